"""What a host is told while the disk refuses their table."""

import pytest

from game.online import limits
from game.online.journal import Journal
from game.online.tickets import tickets
from game.ui.screens.table.scene import TableScene
from tests.online.full_disk import full_disk
from tools.guests import Guests


@pytest.fixture
def guests(launch, monkeypatch):
    """At the lobby of a table in the window's own game, with a friend."""
    monkeypatch.setattr(limits, "SAVE_AGAIN_SECONDS", 0)
    game = launch(name="Maya")
    for key in ("friends", "invite"):
        game.click(key)
    guests = Guests(game)
    guests.game, guests.timed = game, False
    guests.join("Omer")
    yield guests
    guests.close()


def start_unsaved(guests):
    guests.game.click("start")
    guests.until(lambda: isinstance(guests.game.scene, TableScene))
    assert guests.lobby.connection.now.unsaved


def quit_and_read(game):
    game.app.quit()
    game.tick()
    return str(game.scene.body)


def test_a_host_who_quits_is_warned_and_then_told_what_was_lost(guests):
    game = guests.game
    with full_disk():
        start_unsaved(guests)
        warning = quit_and_read(game)
        game.click("answer 1")
        guests.until(lambda: "The table was not saved" in game.words or not game.app.running)
    assert "could not be saved" in warning and "It is saved" not in warning
    assert game.app.running and "disk is full" in str(game.scene.body)
    game.click("answer 0")
    guests.until(lambda: not game.app.running)


def test_a_host_is_told_that_it_is_saved_once_it_is(guests):
    game = guests.game
    with full_disk():
        start_unsaved(guests)
    guests.until(lambda: not guests.lobby.connection.now.unsaved)
    assert "It is saved" in quit_and_read(game)
    game.click("answer 1")
    guests.until(lambda: not game.app.running)
    [ticket] = [each for each in tickets() if each.hosted]
    [stored] = Journal(ticket.folder / "table").tables()
    assert stored.match is not None


def test_the_mark_stays_up_for_as_long_as_the_table_is_not_saved(guests):
    toasts = guests.game.app.toasts
    with full_disk():
        start_unsaved(guests)
        guests.game.wait(20)
        assert toasts.unsaved and not toasts.shown
    guests.until(lambda: not guests.lobby.connection.now.unsaved)
    guests.game.tick()
    assert not toasts.unsaved
