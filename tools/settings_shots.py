"""The gallery's shots of Find our rules, the ways to look through the house rules, and the keys."""

from collections.abc import Iterator

from pygame import KMOD_SHIFT

from game.ui.destinations import ToNewMatch, ToRulebook, ToSettings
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
    yield from _key_shots(game)
    game.app.go(ToNewMatch())
    yield "new-match-endless"
    game.app.change_settings(house_rules={"hostel": {"match_end": "wins"}})
    game.wait(1)
    yield "new-match-of-wins"
    game.app.change_settings(before)
    game.app.go_home()


def _key_shots(game: Driver) -> Iterator[str]:
    game.click("page keys")
    yield "keys"
    for action, key in (("slap", "["), ("card_1", "q"), ("take_from_deck", "f2")):
        game.click(f"key {action}")
        game.press(key)
    game.click("key take_from_pile")
    game.press("page down", mod=KMOD_SHIFT)
    yield "keys-changed"
    game.click("key slap")
    yield "new-key"
    game.press("tab")
    yield "new-key-refused"
    game.press("escape")
    game.app.go(ToRulebook())
    game.tick()
    game.click("section keys")
    yield "keys-in-the-rulebook"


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
