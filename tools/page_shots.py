"""The gallery's shots of the long pages, a windowful at a time, and of names in every script."""

from collections.abc import Iterator
from itertools import count

from game.core.options import GROUPS
from game.ui.destinations import ToRulebook, ToSettings
from tools.driver import Driver


def page_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    before = game.app.settings
    game.app.go_home()
    game.app.change_settings(variant="hostel")
    game.app.go(ToRulebook())
    yield from _scrolled(game, "rulebook")
    game.app.go_home()
    game.app.go(ToSettings())
    game.tick()
    for group in GROUPS:
        game.click(f"group {group}")
        if "rare" in game.spots:
            game.click("rare")
        yield from _scrolled(game, f"options-{group}")
    game.click("save")
    yield "save-variant"
    game.click("cancel")
    game.click("page play")
    game.click("name")
    game.type("दिल श्रेष्ठ דנה Dana")
    yield "name"
    game.press("escape")
    game.app.go_home()
    game.app.change_settings(before)


def _scrolled(game: Driver, name: str) -> Iterator[str]:
    game.wait(0.5)
    scroller = max(game.scene.controls.shown_scrollers, key=lambda each: each.rect.width)
    for number in count(1):
        scroller.move_to((number - 1) * (scroller.rect.height - 60))
        game.app.redraw()
        yield f"{name}-{number}"
        if scroller.offset >= scroller.content - scroller.rect.height - 1:
            return
