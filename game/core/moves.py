"""What a player can do."""

from enum import Enum
from typing import Final, NamedTuple

from game.core.cards import Card, Cards


class Play(NamedTuple):
    """Throw `cards` in this order, then take `take` from the pile, or the stock if None."""

    cards: Cards
    take: Card | None = None


class Choice(Enum):
    CALL = "call"
    SLAP = "slap"
    KEEP = "keep"


CALL: Final = Choice.CALL
SLAP: Final = Choice.SLAP
KEEP: Final = Choice.KEEP

Move = Play | Choice
