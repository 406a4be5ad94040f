"""Why something was refused, as a code and its details. game.text has the sentences."""

from enum import Enum, auto
from typing import Any, Self


class GameError(Exception):
    def __init__(self, code: Enum, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def at(self, **place: Any) -> Self:
        """Adds where it happened, such as the round and the move."""
        self.details = place | self.details
        return self

    def __str__(self) -> str:
        return f"{self.code.name} {self.details}"


class Unreadable(GameError):
    """Input that means nothing: no card, no move, no option, no record."""


class Illegal(GameError):
    """A move or a deal that can be read, and that the rules forbid."""


class BadInput(Enum):
    NOT_A_CARD = auto()  # text
    NOT_A_MOVE = auto()  # text
    UNKNOWN_OPTION = auto()  # name
    BAD_VALUE = auto()  # name, value
    SEAT_COUNT = auto()  # seats
    TABLE_TOO_LARGE = auto()  # seats, rules


class BadMove(Enum):
    ROUND_OVER = auto()
    NOT_YOUR_TURN = auto()
    SLAP_PENDING = auto()
    NO_SLAP = auto()
    OVER_THE_LIMIT = auto()  # total, limit
    NOTHING_THROWN = auto()
    NOT_IN_HAND = auto()  # card
    NO_SET_OR_RUN = auto()  # least
    JOKER_IN_SET = auto()
    RUN_TOO_SHORT = auto()  # least
    RUN_MIXES_SUITS = auto()  # least
    RUN_HAS_GAP = auto()
    ACE_IS_LOW = auto()
    RUN_WRAPS = auto()
    NOT_IN_LATEST_THROW = auto()  # card
    COVERED = auto()  # card
    PICK_RULE = auto()
    NO_RUNS = auto()
    RUN_TOO_LONG = auto()  # most
    JOKER_IN_RUN = auto()
    RUN_NEEDS_TWO_REAL = auto()
    JOKER_ENDS_RUN = auto()
    NOT_THE_TOP = auto()  # card
    NOT_THE_SWAP = auto()  # card, which the joker stands for
    TOO_EARLY = auto()  # turn
    ALREADY_CALLED = auto()


class BadDeal(Enum):
    MATCH_OVER = auto()
    ROUND_UNFINISHED = auto()
    WRONG_STARTER = auto()  # given, expected
    STARTER_NOT_PLAYING = auto()  # given
    HAND_COUNT = auto()  # given, expected
    HAND_SIZE = auto()  # seat, given, expected
    OPENING_SIZE = auto()  # given, expected
    NOT_IN_PACK = auto()  # card
    NOT_IN_PILE = auto()  # card
