"""What it costs, on average, to hold each hand of ranks: `hard`'s table, by value iteration.

Each turn a usual rival calls with a fixed chance. Otherwise the hand calls if that is best, or
makes its best set and takes the better of the stock and one card on offer.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.endings import Endings
from game.bots.hands import melding
from game.bots.rival_hands import TOTALS, Floats, Forecast, call_chances
from game.bots.round_worth import usual_worth
from game.core.cards import RANK, Cards
from game.core.options import Rules

Rows = NDArray[np.intp]

_CROWD = 3  # the rivals that stand for any number above one
_WITHIN_LIMIT = {1: 0.22, _CROWD: 0.12}  # how often a rival could call, by the number of them
_OVER_LIMIT = 20  # the most by which the other hands are over it
_SWEEPS = 9
_RANKS = 14  # with the joker at 0
_BITS = 3  # a hand's key holds this many for the count of each rank
_CARD_KEYS = tuple(1 << _BITS * rank for rank in RANK)


class TurnCosts(NamedTuple):
    """The cost of each hand at two moments of a turn."""

    before_throw: Floats
    before_take: Floats  # for hands that have room


class HandTable(NamedTuple):
    """Rows are hands, the shortest first."""

    rows: dict[int, int]
    grown: Rows  # the row after taking each rank, for hands that have room
    totals: Rows
    scores: Rows
    turn: TurnCosts
    last_turn: TurnCosts

    def row(self, hand: Cards) -> int:
        return self.rows[sum([_CARD_KEYS[card] for card in hand])]


def hand_table(rules: Rules, rival_count: int) -> HandTable:
    return _table(rules, 1 if rival_count == 1 else _CROWD)


def usual_caller(rules: Rules) -> Forecast:
    """The hand of a caller that nothing else is known of."""
    chances = (TOTALS + 1) * call_chances(rules)
    return _forecast(chances / chances.sum())


def cost_of(ending: Floats, totals: Rows, scores: Rows) -> Floats:
    """What one of the `Endings` costs hands with these totals and scores."""
    cost: Floats = ending[0][totals] + ending[1][totals] * scores
    return cost


@lru_cache(maxsize=4)
def _table(rules: Rules, rival_count: int) -> HandTable:
    rows, keys, grown = _all_hands(rules.hand_size)
    totals = np.zeros(len(keys), np.intp)
    for rank, points in enumerate(melding(rules).rank_points):
        totals += (keys >> _BITS * rank & 7) * points
    scores = totals + (keys & 7) * rules.joker_penalty
    odds = np.array([rules.jokers] + [4] * 13)[:, None] / (52 + rules.jokers)
    by_rank = np.ascontiguousarray(grown.T)

    def turn_before(held: Floats) -> TurnCosts:
        after_take = held[by_rank]
        from_stock = (after_take * odds).sum(axis=0)
        kept = (np.minimum(after_take, from_stock) * odds).sum(axis=0)
        return TurnCosts(_best_throw(kept, by_rank, len(keys), rules.hand_size), kept)

    endings = Endings(rules, usual_worth(rules, rival_count))
    rivals = [_usual_rival(rules, _WITHIN_LIMIT[rival_count])] * rival_count
    hazard = 1 - (1 - (rivals[0].chances * call_chances(rules)).sum()) ** rival_count
    calling = cost_of(endings.own_call(rivals), totals, scores)
    calling[totals > rules.call_limit] = np.inf
    called = cost_of(endings.rival_call(0, usual_caller(rules), rivals[1:]), totals, scores)
    turn = last_turn = turn_before(called)
    if rules.last_turn:
        called = last_turn.before_throw
    for _ in range(_SWEEPS):
        turn = turn_before(hazard * called + (1 - hazard) * np.minimum(calling, turn.before_throw))
    return HandTable(rows, grown, totals, scores, turn, last_turn)


def _usual_rival(rules: Rules, within_limit: float) -> Forecast:
    excess = TOTALS - rules.call_limit
    low, high = (TOTALS + 1) * (excess <= 0), (excess > 0) & (excess <= _OVER_LIMIT)
    return _forecast(within_limit * low / low.sum() + (1 - within_limit) * high / _OVER_LIMIT)


def _forecast(chances: Floats) -> Forecast:
    return Forecast(chances, chances * TOTALS)


@lru_cache(maxsize=5)
def _all_hands(hand_size: int) -> tuple[dict[int, int], NDArray[np.int64], Rows]:
    one_card = 1 << _BITS * np.arange(_RANKS, dtype=np.int64)
    layers, grown = [np.zeros(1, np.int64)], []
    for _ in range(hand_size):
        longer, places = np.unique((layers[-1][:, None] + one_card).ravel(), return_inverse=True)
        grown.append(places.reshape(-1, _RANKS) + sum(map(len, layers)))
        layers.append(longer)
    keys = np.concatenate(layers)
    return dict(zip(keys.tolist(), range(len(keys)), strict=True)), keys, np.concatenate(grown)


def _best_throw(kept: Floats, by_rank: Rows, hands: int, hand_size: int) -> Floats:
    """For each hand, the least cost that throwing cards of one rank can leave."""
    best = np.full(hands, np.inf)
    best[0] = 0  # the empty hand has ended the round
    for longer in by_rank:
        rows = longer
        for _ in range(hand_size):
            best[rows] = np.minimum(best[rows], kept[: len(rows)])
            # Rows run shortest first, so those with room for one more card lead the list.
            rows = longer[rows[: np.count_nonzero(rows < len(kept))]]
    return best
