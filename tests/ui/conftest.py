import random

import pytest

from game.storage.writer import Document
from game.ui.widgets.card_pictures import _roughly_turned, smoothly_turned
from tests.ui.shortcuts import render_each_svg_once, turn_pictures
from tools.driver import Driver
from tools.guests import on_loopback


@pytest.fixture(autouse=True)
def saves_take_no_time(monkeypatch):
    """The window's clock is simulated, so each save must be over before it moves on."""
    changed = Document.changed

    def change_and_wait(document):
        changed(document)
        document.flush()

    monkeypatch.setattr(Document, "changed", change_and_wait)


@pytest.fixture(autouse=True)
def fresh_deals_are_the_same_each_run(monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)


@pytest.fixture(autouse=True)
def tables_open_on_loopback(monkeypatch):
    """A single click opens one, even the monkey's."""
    monkeypatch.setattr("game.online.addresses.DEFAULT_PORT", 0)
    with on_loopback():
        yield


@pytest.fixture
def launch(monkeypatch):
    """Starts the game as Driver does. Calling it again closes the last one: a restart."""
    # The driver's worker is inline, and would play eight matches for each estimate.
    monkeypatch.setattr("game.match.length._MOST_MATCHES", 1)
    render_each_svg_once(monkeypatch)
    drivers = []

    def start(*args, paints=False, **kwargs):
        if drivers:
            drivers.pop().close()
        # A card's first frames at a new angle depend on what has been drawn before.
        smoothly_turned.clear()
        _roughly_turned.clear()
        turn_pictures(monkeypatch, truly=paints)
        drivers.append(Driver(*args, paints=paints, **kwargs))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """No test starts a file manager."""
    opened = []
    monkeypatch.setattr("game.ui.platform.sdl.open_folder", lambda it: not opened.append(it))
    return opened
