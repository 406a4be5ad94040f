import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PATIENCE, Server, enter_own_network, launch_chromium, new_phone

expect.set_options(timeout=PATIENCE)

# What Chromium says when a test cuts the connection.
_BREAKS = ("net::ERR_", "WebSocket connection to")


def pytest_addoption(parser):
    parser.addoption("--program", help="for evening.py: the app's executable, and not the source")
    parser.addoption("--shots", help="for evening.py: a folder for pictures of every screen")


@pytest.fixture(scope="session", autouse=True)
def own_network():
    enter_own_network()


@pytest.fixture(scope="package")
def chromium(own_network):
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server(own_network, tmp_path_factory):
    """Shared by the tests. One that kills its server takes `own_server`."""
    started = Server(tmp_path_factory.mktemp("server"))
    yield started
    started.kill()


@pytest.fixture
def own_server(tmp_path):
    """Starts one, with these options."""
    started = []

    def start(*options):
        started.append(Server(tmp_path / "server", *options))
        return started[-1]

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def phone(chromium):
    """Opens a page, as `new_phone` does. An error in its console fails the test."""
    contexts, errors = [], []

    def heard(message):
        if message.type == "error" and not any(each in message.text for each in _BREAKS):
            errors.append(message.text)

    def open_one(*args, **options):
        contexts.append(context := new_phone(chromium, *args, **options))
        context.on("console", heard)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    assert not errors
