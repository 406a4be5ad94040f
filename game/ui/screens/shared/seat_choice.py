"""The list from which one chooses who sits in a seat: a person, or a bot of some level."""

from collections.abc import Callable
from functools import partial

from game.text import new_match as words
from game.text.language import Text
from game.text.seats import LEVEL_LINES, LEVEL_NAMES
from game.ui.toolkit.app import App
from game.ui.widgets.pick_list import Entry, PickList


def level_entries(choose: Callable[[str], object]) -> list[Entry]:
    return [
        Entry(f"pick {level}", name, partial(choose, level), LEVEL_LINES[level])
        for level, name in LEVEL_NAMES.items()
    ]


def choose_player(
    app: App, level: str | None, choose: Callable[[str | None], object], person: Text | None = None
) -> None:
    """None stands for a person, who is offered only if `person` names them.

    The entries' keys are "pick person", "pick easy" and so on.
    """
    entries = [Entry("pick person", person, partial(choose, None))] if person else []
    entries += level_entries(choose)
    title = words.WHO_PLAYS if person else words.HOW_STRONG
    app.push(PickList(app, title, entries, f"pick {level or 'person'}"))
