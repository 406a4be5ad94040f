"""Why a move is the best: a code, and the facts of the position that bear it out."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.moves import Move


class Why(Enum):
    # For calling
    SURE_CALL = auto()
    CALL_FOR_BONUS = auto()
    CALL_TO_BUST = auto()
    SAFE_CALL = auto()
    CALL_FIRST = auto()
    CALL_FROM_BEHIND = auto()
    CALL_ON_THE_ODDS = auto()
    # For holding a call back
    WAIT_KNOWN_HAND = auto()
    WAIT_RIVAL_BONUS = auto()
    WAIT_RIVAL_MAY_LAND = auto()
    WAIT_OR_BUST = auto()
    WAIT_SHORT_SEAT = auto()
    WAIT_RISK = auto()
    WAIT_GO_LOWER = auto()
    WAIT_TO_CATCH = auto()
    WAIT_TO_DRAW = auto()
    # For a take
    LANDS_ON_BONUS = auto()
    WITHIN_LIMIT = auto()
    TAKES_JOKER = auto()
    SWAPS_JOKER = auto()
    MAKES_SET = auto()
    MAKES_RUN = auto()
    TAKES_LOW = auto()
    TAKES_LOWER = auto()
    TAKES_FOR_RUN = auto()
    DRAWS_FOR_CALL = auto()
    DRAWS_FOR_SAFER_CALL = auto()
    DRAWS_FOR_BONUS = auto()
    DRAWS_FOR_SLAP = auto()
    DRAWS_FOR_MATCH = auto()
    STOCK_IS_LOWER = auto()
    STOCK_MAY_BE_LOWER = auto()
    # For a throw
    KEEPS_JOKER = auto()
    SHEDS_JOKER = auto()
    OPENS_PILE = auto()
    COVERS = auto()
    STARVES = auto()
    DENIES_LOW = auto()
    STAYS_IN = auto()
    SHEDS_BEFORE_CALL = auto()
    HOLDS_SET = auto()
    HOLDS_RUN = auto()
    SHEDS_MOST = auto()
    KEEPS_RUN_DRAW = auto()
    SHEDS_MORE = auto()
    FEWER_CARDS = auto()
    KEEPS_LIVE_RANK = auto()
    UNWANTED = auto()
    AWAITS_THROW = auto()
    KEEPS_LOW = auto()
    # When no turn will follow
    LAST_MAY_CATCH = auto()
    LAST_SCORES_LESS = auto()
    # At a slap
    SLAP_WINS = auto()
    SLAP_TO_LIMIT = auto()
    SLAP_SHEDS = auto()
    KEEP_FOR_THROW = auto()
    # When no single fact tells two moves apart
    NARROW = auto()
    ON_BALANCE = auto()


class Reason(NamedTuple):
    """Each code fills the fields that its sentence needs."""

    why: Why
    card: Card | None = None
    other: Card | None = None  # a card that `card` is compared with
    cards: Cards = ()
    seat: int | None = None
    points: int = 0
    number: int = 0  # of cards
    score: int = 0
    chance: float = 0
    amount: float = 0  # a mean, or a margin in points
    instead_of: Move | None = None  # the move that the best one was compared with
    versus: float = 0  # the other move's figure, where the sentence gives both


class Hint(NamedTuple):
    move: Move
    reason: Reason
