"""What a round is worth: the chance of winning the match that it moves, told in points."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.bots.expert.race import Race, chance_of, chances, won_by
from game.core.options import Rules, has_target
from game.core.scoring import bust_score, score_after

_EDGE = 0.005  # within this of 0 or 1, a chance bends so as never to get there
_FAR = 1000  # the room of a seat that no score can put out


class Stakes(NamedTuple):
    """What a round means to one seat. Rows run clockwise from that seat."""

    chance: float  # of the match, at the deal
    slope: float  # the chance that one point is worth
    curves: NDArray[np.float64]  # [row, n]: the worth, in points, of that row alone scoring n
    prizes: NDArray[np.float64]  # [row]: the worth of that row winning the round, points aside
    own_outlook: NDArray[np.float64]  # [n]: the own curve, the bonus, and whether it is bust

    def win_chance(self, points: float) -> float:
        chance = self.chance + self.slope * points
        if chance < _EDGE:
            return _EDGE * math.exp(chance / _EDGE - 1)
        if chance > 1 - _EDGE:
            return 1 - _EDGE * math.exp((1 - chance) / _EDGE - 1)
        return chance

    def points_of(self, win_chance: float) -> float:
        return max(-L.WORTH_LIMIT, min((win_chance - self.chance) / self.slope, L.WORTH_LIMIT))


@lru_cache(maxsize=32)
def stakes_of(rules: Rules, race: Race) -> Stakes:
    seats, before = len(race.scores), np.array(race.scores)
    extra = np.array([0, L.SLOPE_SPAN, -L.SLOPE_SPAN])
    now, ahead, behind = chances(rules, race, np.tile(before, (3, 1)), extra).tolist()
    later = race._replace(rounds_left=race.rounds_left - 1)
    won = [won_by(rules, later, row) for row in range(seats)]
    if_won = np.array([chance_of(rules, each) for each in won])
    if rules.match_end == "wins":
        rise = (if_won[0] - if_won[1:].mean()) / L.ROUND_WORTH
    else:
        rise = (ahead - behind) / (2 * L.SLOPE_SPAN)
    slope = max(rise, 0) + L.POINT_FLOOR

    reached = np.array([_scores_after(rules, score) for score in race.scores])
    gain = np.empty((seats, L.CURVE))
    for row in range(seats):
        lost = won[0 if row else 1]  # a seat that scores has lost the round, and its streak
        after = np.tile(lost.scores, (L.CURVE, 1))
        after[:, row] = reached[row]
        gain[row] = chances(rules, lost, after)
    shares = np.array([-1] + [1 / (seats - 1)] * (seats - 1))
    lead = (reached - before[:, None]) * shares[:, None]
    curves = _worth(rules, slope, gain - gain[:, :1], lead, 0)
    lead = ((np.array([each.scores for each in won]) - before) * shares).sum(axis=1)
    prizes = _worth(rules, slope, if_won - now, lead, (np.arange(seats) == 0) - 1 / seats)

    outlook = np.zeros((L.CURVE, L.OUTLOOK))
    outlook[:, 0] = curves[0] / L.POINT_SCALE
    if rules.match_end != "wins":
        outlook[:, 1] = (before[0] + np.arange(L.CURVE) - reached[0]) / L.POINT_SCALE
    outlook[:, 2] = reached[0] - before[0] >= rooms(rules, race)[0]
    return Stakes(now, slope, curves, prizes, outlook)


def rooms(rules: Rules, race: Race) -> tuple[int, int]:
    """The points that would cost the seat the match, and the fewest that would cost a rival it."""
    own, *others = race.scores
    if has_target(rules):
        return bust_score(rules) - own, bust_score(rules) - max(others)
    if race.rounds_left == 1:
        return max(min(others) - own, 0) + 1, max(own - min(others), 0) + 1
    return _FAR, _FAR


def bonus_gap(rules: Rules, score: int) -> int:
    """The points that would land on the next bonus score, if it is near."""
    if rules.bonus == "none" or rules.match_end == "wins":
        return L.FAR_GAP
    return min([L.FAR_GAP, *(bonus - score for bonus in rules.bonus_scores if bonus > score)])


def _worth(
    rules: Rules,
    slope: float,
    gain: NDArray[np.float64],
    lead: NDArray[np.float64],
    won: NDArray[np.float64] | float,
) -> NDArray[np.float64]:
    """A gain in chance as points. The round counts a little for itself too, as the `lead` in
    score or as `won`, so that play stays sound when the match is all but over."""
    if rules.match_end == "wins":
        points = (gain + L.POINT_FLOOR * L.ROUND_WORTH * won) / slope + L.PLACING * lead
    else:
        points = (gain + L.POINT_FLOOR * lead) / slope
    return points.clip(-L.WORTH_LIMIT, L.WORTH_LIMIT)


def _scores_after(rules: Rules, score: int) -> list[int]:
    scores = list(range(score, score + L.CURVE))
    for bonus in rules.bonus_scores:
        if score < bonus < score + L.CURVE:
            scores[bonus - score] = score_after(score, bonus - score, rules)
    return scores
