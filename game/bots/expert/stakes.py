"""Turns scores into a chance of winning the match, and that chance back into points.

A match is a race away from the target. A seat's room is the points that it can still take, with
an allowance for the bonus scores ahead of it. A lead in room counts for more as the end nears.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.core.options import Rules
from game.core.scoring import bust_score, score_after

_EDGE = 0.005  # within this of 0 or 1, a chance bends so as never to get there


class Stakes(NamedTuple):
    """What a round means to one seat. Rows run clockwise from that seat."""

    chance: float  # of the match, at the deal
    slope: float  # the chance that one point is worth
    curves: NDArray[np.float32]  # [row, n]: the worth, in points, of that row alone scoring n
    own_outlook: NDArray[np.float32]  # [n]: that worth, the bonus, and whether it is bust

    def win_chance(self, points: float) -> float:
        chance = self.chance + self.slope * points
        if chance < _EDGE:
            return _EDGE * math.exp(chance / _EDGE - 1)
        if chance > 1 - _EDGE:
            return 1 - _EDGE * math.exp((1 - chance) / _EDGE - 1)
        return chance


@lru_cache(maxsize=32)
def stakes_of(rules: Rules, scores: tuple[int, ...]) -> Stakes:
    """`scores` are those of the seats still in the match, the seat's own first."""
    seats, before = len(scores), np.array(scores)
    reached = np.array([_scores_after(rules, score) for score in scores])
    extra = np.array([0, L.OVERSHOOT, -L.OVERSHOOT])
    now, ahead, behind = _chances(rules, np.tile(before, (3, 1)), extra).tolist()
    slope = max(ahead - behind, 0) / (2 * L.OVERSHOOT) + L.POINT_FLOOR

    after = np.tile(before, (seats, L.CURVE, 1))
    after[np.arange(seats), :, np.arange(seats)] = reached
    gain = _chances(rules, after.reshape(-1, seats), np.zeros(1)).reshape(seats, -1) - now
    # Points count a little for themselves, so play stays sound when the match is all but over.
    lead = (reached - before[:, None]) * np.array([-1] + [1 / (seats - 1)] * (seats - 1))[:, None]
    curves = np.clip((gain + L.POINT_FLOOR * lead) / slope, -L.WORTH_LIMIT, L.WORTH_LIMIT)

    outlook = np.zeros((L.CURVE, L.OUTLOOK), np.float32)
    outlook[:, 0] = curves[0] / L.POINT_SCALE
    outlook[:, 1] = (scores[0] + np.arange(L.CURVE) - reached[0]) / L.POINT_SCALE
    outlook[:, 2] = reached[0] >= bust_score(rules)
    return Stakes(now, slope, curves.astype(np.float32), outlook)


def bonus_gap(rules: Rules, score: int) -> int:
    """The points that would land on the next bonus score, if it is near."""
    if rules.bonus == "none":
        return L.FAR_GAP
    return min([L.FAR_GAP, *(bonus - score for bonus in rules.bonus_scores if bonus > score)])


def _scores_after(rules: Rules, score: int) -> list[int]:
    scores = list(range(score, score + L.CURVE))
    for bonus in rules.bonus_scores:
        if score < bonus < score + L.CURVE:
            scores[bonus - score] = score_after(score, bonus - score, rules)
    return scores


def _chances(
    rules: Rules, scores: NDArray[np.int_], extra: NDArray[np.float64]
) -> NDArray[np.float64]:
    """The first seat's chance, with `extra` room, in rows of scores where at most one is bust."""
    alive = scores < bust_score(rules)
    rooms = bust_score(rules) - scores + L.OVERSHOOT
    for bonus in rules.bonus_scores:
        if bonus <= rules.target:
            rooms += (scores < bonus) * (L.BONUS_REACH * (bonus - score_after(0, bonus, rules)))
    rooms[:, 0] += extra
    rooms *= alive
    first_bust = rules.match_end == "first_bust"
    ranked = np.sort(rooms, axis=1)
    horizon = ranked[:, -1] + ranked[:, 0 if first_bust else -2]
    strength = alive * np.exp(L.RACE_SHARPNESS * rooms / np.sqrt(horizon)[:, None])
    if first_bust:
        lowest = scores == scores.min(axis=1, keepdims=True)
        strength = np.where(alive.all(axis=1, keepdims=True), strength, lowest)
    chances: NDArray[np.float64] = strength[:, 0] / strength.sum(axis=1)
    return chances
