"""Turns a key press into one of the table's actions."""

from pygame import Event

from game.storage.forms.key_names import SHIFT
from game.storage.settings.keys import TableAction, TableKeys, action_with

_REPEATING = (
    *(TableAction.MOVE_CARD_LEFT, TableAction.MOVE_CARD_RIGHT),
    *(TableAction.PREVIOUS_DRILL, TableAction.NEXT_DRILL),
)


def action_for(event: Event, keys: TableKeys) -> TableAction | None:
    """Shift changes only the keys that have a meaning with it. A key held down makes one move."""
    action = action_with(event.name, keys) or action_with(event.name.removeprefix(SHIFT), keys)
    return None if event.repeats and action not in _REPEATING else action
