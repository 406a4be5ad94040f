import pytest

from game.ui.paint.cache import PictureCache
from game.ui.widgets import card_pictures
from tools.driver import Driver


@pytest.fixture
def launch(monkeypatch):
    """Starts the game as Driver does. Calling it again closes the last one: a restart."""
    drivers = []

    def start(*args, **kwargs):
        if drivers:
            drivers.pop().close()
        # A card's first frames at a new angle depend on what has been drawn before.
        monkeypatch.setattr(card_pictures, "_cache", PictureCache(0))
        drivers.append(Driver(*args, **kwargs))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
