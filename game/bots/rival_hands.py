"""What `hard` reckons that a rival holds, now and after its next turns.

A seat seldom keeps a card worth more than what it throws, and seldom passes up a call. A fixed
spread of hands that fit is played forward, so the same view always gives the same figures.
"""

from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.bots.beliefs import SeenPlay
from game.core.cards import RANK, Card, card_values, points
from game.core.options import Rules

Floats = NDArray[np.float64]

TOTALS = np.arange(7 * 13 + 1)  # every total that a hand can have

_KEPT_HIGHER = 0.05  # how often a seat keeps a card worth more than its throw
_CALLS = 0.9  # how often a seat calls on nothing
_CAUTION = 0.005  # how much each point of penalty puts it off a call at the limit
_CALLS_AFTER_WAITING = 0.3  # and how much of its nerve is left to one that let a call go
_LOW = 3  # a card that anyone takes from the pile
_UNSEEN = 13  # the ceiling of a card that nothing is known of
_HANDS = np.arange(256)
_RANKS = np.arange(14)[:, None]
# Multiples of irrational numbers cover the range from 0 to 1 more evenly than lots do.
_ROOTS: Floats = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31])
_SPREAD: Floats = _ROOTS[:, None] * (_HANDS + 1.0) % 1.0


class Forecast(NamedTuple):
    """A hand that cannot be seen, by its total."""

    chances: Floats
    scores: Floats  # each chance times what that hand would score


@lru_cache(maxsize=8)
def call_chances(rules: Rules) -> Floats:
    """How often a seat calls on each total."""
    caution = _CAUTION * rules.caught_penalty * (TOTALS / rules.call_limit) ** 2
    return np.where(rules.call_limit >= TOTALS, _CALLS / (1 + caution), 0.0)


class RivalHands:
    """The hands that one rival may hold, each with a weight."""

    def __init__(
        self, rules: Rules, seen: SeenPlay, size: int, unseen: list[int], could_call: bool
    ) -> None:
        """`unseen` is by rank. `could_call` is whether its latest turn might have been a call."""
        self._rules, self._unseen = rules, np.array(unseen)
        self._points = np.array((0, *card_values(rules)[:13]))
        self._turns, self._turns_ahead = len(seen.turns), 0
        self._counts = np.zeros((len(_RANKS), len(_HANDS)), np.int64)
        for card in seen.known:
            self._counts[RANK[card]] += 1
        ranks = _HANDS * 0
        for ceiling, spread in zip(_ceilings(seen, size, rules), _SPREAD, strict=False):
            ranks = _drawn(self._unseen * np.where(self._points > ceiling, _KEPT_HIGHER, 1), spread)
            self._counts[ranks, _HANDS] += 1
        self._totals = self._points @ self._counts
        self._weights = self._nerve = np.ones(len(_HANDS))
        if could_call and self._turns >= rules.first_call_turn:
            turn = seen.turns[-1]
            newest = ranks if turn.take is None else RANK[turn.take]
            kept = self._totals - (0 if turn.slapped else self._points[newest])
            passed = call_chances(rules).take(kept + points(turn.throw.cards, rules), mode="clip")
            self._weights, self._nerve = 1 - passed, np.where(passed, _CALLS_AFTER_WAITING, 1)

    def held(self) -> Forecast:
        return self._forecast(self._weights)

    def calling(self) -> Forecast:
        """The hands that it calls on at its next turn. The chances add up to that of a call."""
        return self._forecast(self._weights * self._calls())

    def after_turn(self, may_call: bool) -> Self:
        """Once it has thrown its best set, and taken a low card from the pile or else drawn."""
        later = copy(self)
        if may_call:
            later._weights = self._weights * (1 - self._calls())
        shed, rank = divmod((self._counts * self._points[:, None] * 16 + _RANKS).max(axis=0), 16)
        place = 7 + 2 * self._turns_ahead
        drawn, offered = _drawn(self._unseen, _SPREAD[place : place + 2])
        taken = np.where(offered <= _LOW, offered, drawn)
        later._counts = self._counts * (rank != _RANKS) + (taken == _RANKS)
        later._totals = np.minimum(self._totals - shed + self._points[taken], TOTALS[-1])
        later._turns_ahead += 1
        return later

    def _calls(self) -> Floats:
        is_allowed = self._turns + 1 >= self._rules.first_call_turn
        calls: Floats = call_chances(self._rules)[self._totals] * self._nerve * is_allowed
        return calls

    def _forecast(self, weights: Floats) -> Forecast:
        chances = weights / self._weights.sum()
        scores = chances * (self._totals + self._counts[0] * self._rules.joker_penalty)
        return Forecast(self._by_total(chances), self._by_total(scores))

    def _by_total(self, weights: Floats) -> Floats:
        return np.asarray(np.bincount(self._totals, weights, len(TOTALS)), np.float64)


def _drawn(weights: NDArray[np.number], spread: Floats) -> NDArray[np.intp]:
    steps = weights.cumsum()
    ranks: NDArray[np.intp] = steps.searchsorted(spread * steps[-1], side="right")
    return ranks


def _ceilings(seen: SeenPlay, size: int, rules: Rules) -> list[int]:
    """For each hidden card, oldest first: the least that the seat has thrown while keeping it."""
    dealt = size + sum(len(turn.throw.cards) + turn.slapped - 1 for turn in seen.turns)
    values, ceilings = card_values(rules), [_UNSEEN] * dealt
    known: list[Card] = []
    for turn in seen.turns:
        for card in turn.throw.cards:
            if card in known:
                known.remove(card)
            else:
                ceilings.remove(next((c for c in ceilings if c >= values[card]), ceilings[-1]))
        # A joker is thrown for its penalty, which says nothing of the other cards.
        thrown = points(turn.throw.cards, rules) or _UNSEEN
        ceilings = [min(ceiling, thrown) for ceiling in ceilings]
        if turn.take is not None:
            known.append(turn.take)
        elif not turn.slapped:
            ceilings.append(_UNSEEN)
    return ceilings
