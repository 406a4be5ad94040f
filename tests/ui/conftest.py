import pytest

from game.ui.widgets.card_pictures import smoothly_turned
from tools.driver import Driver


@pytest.fixture
def launch(monkeypatch):
    """Starts the game as Driver does. Calling it again closes the last one: a restart."""
    # The driver's worker is inline, and would play eight matches for each estimate.
    monkeypatch.setattr("game.match.length._MOST_MATCHES", 1)
    drivers = []

    def start(*args, **kwargs):
        if drivers:
            drivers.pop().close()
        # A card's first frames at a new angle depend on what has been drawn before.
        smoothly_turned.clear()
        drivers.append(Driver(*args, **kwargs))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
