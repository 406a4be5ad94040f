"""A phone at a table that the game's window has opened."""

import pytest
from playwright.sync_api import expect

from game.bots.greedy import greedy
from game.core.options import Rules
from game.online.addresses import OwnAddress
from game.text import lobby
from game.ui.automation.autoplay import play, waits
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.table.scene import TableScene
from tests.browser.harness import IP, button, join
from tests.ui.screens.friends.test_lobby import open_table, scanned
from tools.driver import Driver

SHORT = Rules(hand_size=3, call_limit=15, match_end="rounds", match_rounds=1)


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr("game.online.addresses.own_addresses", lambda: [OwnAddress(IP, "Wi-Fi")])
    monkeypatch.setattr("game.online.addresses.DEFAULT_PORT", 0)
    driver = Driver(name="Maya")
    yield driver
    driver.close()


@pytest.mark.parametrize("way", ["invite", "screen"])
def test_a_phone_scans_the_window_and_plays_a_match_with_a_bot(game, phone, way):
    guests, page = open_table(game, way, SHORT), phone()
    join(page, scanned(game), "Dana")
    guests.until(lambda: "Dana" in game.words)
    guests.change("add bot")
    if way == "screen":
        button(page, lobby.START).tap()
    else:
        game.click("start")

    def play_on():
        """Returns whether the window shows the standings."""
        if page.get_by_text("Your turn", exact=True).is_visible():
            page.get_by_role("group", name="Your hand").get_by_role("button").last.tap()
            button(page, "Deck").tap()
        if isinstance(game.scene, TableScene) and waits(game):
            play(game, greedy(game.scene.view))
        elif way == "invite" and "next" in game.spots:
            game.click("next")
        return isinstance(game.scene, MatchResultScene)

    guests.until(play_on)
    people = [seat.name for seat in guests.now.finished.seats if not seat.level]
    assert people == (["Dana"] if way == "screen" else ["Maya", "Dana"])
    expect(page.get_by_role("link", name="Save the match")).to_be_visible()
