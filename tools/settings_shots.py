"""The gallery's shots of Find our rules, and of the ways to look through the house rules."""

from collections.abc import Iterator

from game.ui.destinations import ToNewMatch, ToSettings
from tools.driver import Driver

_ISRAELI_ANSWERS = ("jokers ten", "7", "run_ends", None, "winner", "last_standing")


def settings_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    before = game.app.settings
    game.app.go_home()
    game.app.go(ToSettings())
    game.tick()
    yield from _finder_shots(game)
    game.click("group calling")
    game.click("rare")
    yield "rare-options"
    game.click("search")
    game.type("joker")
    yield "search"
    game.type(" poker")
    yield "search-in-vain"
    game.press("escape")
    game.click("variant hostel")
    endless = {"call_limit": 3, "caught_penalty": 0, "streak_bonus": 50, "target": 1000}
    words = {"hostel": {"call_word": "Jhyap!"}}
    game.app.change_settings(house_rules={"hostel": endless}, words=words)
    game.click("differences")
    yield "differences"
    game.app.go(ToNewMatch())
    yield "new-match-endless"
    game.app.change_settings(house_rules={"hostel": {"match_end": "wins"}})
    game.wait(1)
    yield "new-match-of-wins"
    game.app.change_settings(before)
    game.app.go_home()


def _finder_shots(game: Driver) -> Iterator[str]:
    game.click("find rules")
    for number, tile in enumerate(_ISRAELI_ANSWERS, 1):
        if tile:
            game.click(f"tile {tile}")
        yield f"find-{number}"
        game.click("next")
    yield "found"
    game.click("previous")
    game.click("tile rounds")
    game.click("next")
    yield "found-nearly"
    game.click("back")
