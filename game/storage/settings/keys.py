"""What a player can do at the table, and the key for each.

Input, the rulebook's list, the tooltips, the lesson and the settings all read `Settings.keys`.
"""

from collections.abc import Mapping
from enum import Enum, auto


class TableAction(Enum):
    """In lower case, the name of one that has a key is its line in settings.yaml."""

    CARD_1 = auto()
    CARD_2 = auto()
    CARD_3 = auto()
    CARD_4 = auto()
    CARD_5 = auto()
    CARD_6 = auto()
    CARD_7 = auto()
    TAKE_FROM_DECK = auto()
    TAKE_FROM_PILE = auto()
    REORDER_THROW = auto()
    CALL = auto()
    SLAP = auto()
    KEEP = auto()
    HINT = auto()
    SORT = auto()
    MOVE_CARD_LEFT = auto()
    MOVE_CARD_RIGHT = auto()
    LOG = auto()
    MUTE = auto()
    RULES = auto()
    PAUSE = auto()
    # These do nothing unless the table's mode says what.
    SCORES = auto()
    SAY = auto()
    PLAYERS = auto()
    PREVIOUS_DRILL = auto()
    NEXT_DRILL = auto()
    BACK_TO_DRILLS = auto()


TableKeys = Mapping[TableAction, str]  # each key is named as in forms/key_names.py

# For each place in the hand, from the left.
CARD_ACTIONS = tuple(each for each in TableAction if each.name.startswith("CARD_"))

# untranslated
DEFAULT_KEYS: TableKeys = {
    **{action: str(place) for place, action in enumerate(CARD_ACTIONS, 1)},
    TableAction.TAKE_FROM_DECK: "D",
    TableAction.TAKE_FROM_PILE: "T",
    TableAction.REORDER_THROW: "R",
    TableAction.CALL: "Y",
    TableAction.SLAP: "S",
    TableAction.KEEP: "K",
    TableAction.HINT: "H",
    TableAction.SORT: "O",
    TableAction.MOVE_CARD_LEFT: "Shift+Left",
    TableAction.MOVE_CARD_RIGHT: "Shift+Right",
    TableAction.LOG: "L",
    TableAction.SCORES: "C",
    TableAction.MUTE: "M",
    TableAction.SAY: "P",
    TableAction.PREVIOUS_DRILL: "Page Up",
    TableAction.NEXT_DRILL: "Page Down",
}


def action_with(key: str, keys: TableKeys) -> TableAction | None:
    return next((action for action, its_key in keys.items() if its_key == key), None)


def changed_keys(keys: TableKeys, base: TableKeys = DEFAULT_KEYS) -> dict[TableAction, str]:
    return {action: key for action, key in keys.items() if key != base[action]}


def with_changes(changes: TableKeys) -> tuple[TableKeys, dict[TableAction, TableAction]]:
    """The keys, and for each change that was refused, the action that has its key.

    Of two changes that want one key, the later is refused. It goes back to its default, which
    may refuse another change in turn.
    """
    refused: dict[TableAction, TableAction] = {}
    kept = changed_keys(changes)
    while True:
        keys = {**DEFAULT_KEYS, **kept}
        clashes = ((one, other) for one in reversed(kept) for other in keys if one is not other)
        clash = next(((one, other) for one, other in clashes if keys[one] == keys[other]), None)
        if clash is None:
            return keys, refused
        refused[clash[0]] = clash[1]
        del kept[clash[0]]
