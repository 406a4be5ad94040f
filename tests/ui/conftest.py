import pytest

from tools.driver import Driver


@pytest.fixture
def launch():
    """Starts the game as Driver does. Calling it again closes the last one: a restart."""
    drivers = []

    def start(*args, **kwargs):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(*args, **kwargs))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
