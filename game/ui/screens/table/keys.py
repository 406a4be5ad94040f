"""What a player can do at the table, and the key for each.

Esc, F1, Enter, Tab and the plain arrows mean the same on every screen, so they are the toolkit's.
"""

from enum import Enum, auto

import pygame
from pygame import Event


class TableAction(Enum):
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


KEYS = {
    pygame.K_1: TableAction.CARD_1,
    pygame.K_2: TableAction.CARD_2,
    pygame.K_3: TableAction.CARD_3,
    pygame.K_4: TableAction.CARD_4,
    pygame.K_5: TableAction.CARD_5,
    pygame.K_6: TableAction.CARD_6,
    pygame.K_7: TableAction.CARD_7,
    pygame.K_d: TableAction.TAKE_FROM_DECK,
    pygame.K_t: TableAction.TAKE_FROM_PILE,
    pygame.K_r: TableAction.REORDER_THROW,
    pygame.K_y: TableAction.CALL,
    pygame.K_s: TableAction.SLAP,
    pygame.K_k: TableAction.KEEP,
    pygame.K_h: TableAction.HINT,
    pygame.K_o: TableAction.SORT,
    pygame.K_l: TableAction.LOG,
    pygame.K_m: TableAction.MUTE,
    pygame.K_c: TableAction.SCORES,
    pygame.K_p: TableAction.SAY,
    pygame.K_PAGEUP: TableAction.PREVIOUS_DRILL,
    pygame.K_PAGEDOWN: TableAction.NEXT_DRILL,
}
KEYS_WITH_SHIFT = {
    pygame.K_LEFT: TableAction.MOVE_CARD_LEFT,
    pygame.K_RIGHT: TableAction.MOVE_CARD_RIGHT,
}

# For each place in the hand, from the left.
CARD_ACTIONS = tuple(each for each in TableAction if each.name.startswith("CARD_"))


def action_for(event: Event) -> TableAction | None:
    """Shift changes only the keys that have a meaning with it: on some layouts a digit needs it."""
    shifted = KEYS_WITH_SHIFT.get(event.key) if event.mod & pygame.KMOD_SHIFT else None
    return shifted or KEYS.get(event.key)
