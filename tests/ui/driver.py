from tools.driver import Driver as Driver
