"""What it costs, on average, to hold each hand of ranks: `hard`'s table, by value iteration.

Each turn a rival ends the round with a fixed chance, and the hand is scored. Otherwise the hand
calls if it can, or makes its best set and takes the better of the stock and one card on offer.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.hands import Melding
from game.core.cards import RANK, Cards

HAZARD = 0.15
_CALL_GAIN = 14.0  # a call on nothing; the risk of a call at the limit takes some of it back
_CALL_RISK = 6.0
_SWEEPS = 12
_RANKS = 14  # with the joker at 0
_BITS = 3  # a hand's key holds this many for the count of each rank
_CARD_KEYS = tuple(1 << _BITS * rank for rank in RANK)


class HandTable(NamedTuple):
    """Rows are hands, the shortest first."""

    rows: dict[int, int]
    grown: NDArray[np.intp]  # the row after taking each rank, for hands that have room
    held: NDArray[np.float64]  # the cost of ending a turn with the hand
    kept: NDArray[np.float64]  # the cost of the hand between the throw and the take

    def row(self, hand: Cards) -> int:
        return self.rows[sum([_CARD_KEYS[card] for card in hand])]


@lru_cache(maxsize=4)
def hand_table(hand_size: int, jokers: int, how: Melding) -> HandTable:
    keys, grown = _all_hands(hand_size)
    totals = sum(
        ((keys >> _BITS * rank & 7) * points for rank, points in enumerate(how.rank_points)),
        np.zeros(len(keys)),
    )
    odds = np.array([jokers] + [4] * 13) / (52 + jokers)
    calling = _CALL_RISK * totals / how.call_limit - _CALL_GAIN
    held = totals
    for _ in range(_SWEEPS):
        after_take = held[grown]
        from_stock = (after_take * odds).sum(axis=1, keepdims=True)
        kept = (np.minimum(after_take, from_stock) * odds).sum(axis=1)
        playing = _best_throw(kept, grown, len(keys), hand_size)
        next_turn = np.where(totals <= how.call_limit, calling, playing)
        held = HAZARD * totals + (1 - HAZARD) * next_turn
    rows = dict(zip(keys.tolist(), range(len(keys)), strict=True))
    return HandTable(rows, grown, held, kept)


@lru_cache(maxsize=5)
def _all_hands(hand_size: int) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    one_card = 1 << _BITS * np.arange(_RANKS, dtype=np.int64)
    layers, grown = [np.zeros(1, np.int64)], []
    for _ in range(hand_size):
        longer, places = np.unique((layers[-1][:, None] + one_card).ravel(), return_inverse=True)
        grown.append(places.reshape(-1, _RANKS) + sum(map(len, layers)))
        layers.append(longer)
    return np.concatenate(layers), np.concatenate(grown)


def _best_throw(
    kept: NDArray[np.float64], grown: NDArray[np.intp], hands: int, hand_size: int
) -> NDArray[np.float64]:
    """For each hand, the least cost that throwing cards of one rank can leave."""
    best = np.full(hands, np.inf)
    for longer in grown.T:
        rows = longer
        for _ in range(hand_size):
            best[rows] = np.minimum(best[rows], kept[: len(rows)])
            # Rows run shortest first, so those with room for one more card lead the list.
            rows = longer[rows[: np.count_nonzero(rows < len(grown))]]
    return best
