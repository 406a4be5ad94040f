"""`python -m release.wine` builds what these test, and runs them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import ImageGrab

from release.installer import INSTALLER_NAME
from release.wine import stop_wine
from tests.browser.harness import enter_own_network
from tests.windows.computer import Computer, start_wine, wait_for
from tools.x11 import running


@pytest.fixture(scope="session")
def built():
    return Path(os.environ["YANIV_WINDOWS_BUILD"])


@pytest.fixture(scope="session")
def setup(built):
    return built / INSTALLER_NAME


@pytest.fixture(scope="session")
def screenshots(built):
    shutil.rmtree(folder := built / "screenshots", ignore_errors=True)
    folder.mkdir()
    return folder


@pytest.fixture(scope="session")
def wine():
    """On a screen and a network of its own."""
    enter_own_network()
    screen = "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            os.environ["DISPLAY"] = f":{display.stdout.readline().strip()}"
            with running("openbox"):
                listing = "wmctrl", "-l"
                wait_for(lambda: not subprocess.run(listing, capture_output=True).returncode)
                try:
                    start_wine()
                    yield
                finally:
                    stop_wine()
        finally:
            display.terminate()


@pytest.fixture
def computer(wine, screenshots, request):
    """With no Yaniv on it. A test that fails leaves a picture of the screen."""
    computer, failed = Computer(screenshots), request.session.testsfailed
    computer.reset()
    yield computer
    if request.session.testsfailed > failed:
        screen = ImageGrab.grab(xdisplay=os.environ["DISPLAY"])
        screen.save(screenshots / f"failed {request.node.name}.png")
    computer.reset()


@pytest.fixture
def installed(computer, setup):
    assert computer.run(setup, "/S")[0] == 0
    return computer
