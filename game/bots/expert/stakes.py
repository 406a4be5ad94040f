"""Turns the scoreboard into a chance of winning the match, and that chance back into points.

A match with a target is a race away from it. A seat's room is the points that it can still take,
with an allowance for the bonus scores ahead of it, and a lead in room counts for more as the end
nears. In a match of rounds a lead counts for more as they run out. In a match of wins, all that
counts is how many each seat still needs.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.core.options import Rules, has_target
from game.core.scoreboard import STREAK_LENGTH, Scoreboard
from game.core.scoring import bust_score, score_after

_EDGE = 0.005  # within this of 0 or 1, a chance bends so as never to get there
_FAR = 1000  # the room of a seat that no score can put out


class Race(NamedTuple):
    """What counts of a scoreboard, for the seats still in, clockwise from the one that asks."""

    scores: tuple[int, ...]
    needs: tuple[int, ...]  # the wins still needed, in a match of wins
    streaks: tuple[int, ...]  # where a streak pays
    rounds_left: int  # in a match of rounds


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


def race_of(rules: Rules, board: Scoreboard, seats: Sequence[int]) -> Race:
    nothing = (0,) * len(board.scores)
    needs = [rules.match_rounds - n for n in board.wins] if rules.match_end == "wins" else nothing
    streaks = board.streaks if rules.streak_bonus else nothing
    return Race(
        tuple([board.scores[seat] for seat in seats]),
        tuple([needs[seat] for seat in seats]),
        tuple([streaks[seat] for seat in seats]),
        rules.match_rounds - board.rounds if rules.match_end == "rounds" else 0,
    )


@lru_cache(maxsize=32)
def stakes_of(rules: Rules, race: Race) -> Stakes:
    seats, before = len(race.scores), np.array(race.scores)
    extra = np.array([0, L.OVERSHOOT, -L.OVERSHOOT])
    now, ahead, behind = _chances(rules, race, np.tile(before, (3, 1)), extra).tolist()
    later = race._replace(rounds_left=race.rounds_left - 1)
    won = [_won_by(rules, later, row) for row in range(seats)]
    if_won = np.array([_chance(rules, each) for each in won])
    if rules.match_end == "wins":
        rise = (if_won[0] - if_won[1:].mean()) / L.ROUND_WORTH
    else:
        rise = (ahead - behind) / (2 * L.OVERSHOOT)
    slope = max(rise, 0) + L.POINT_FLOOR

    reached = np.array([_scores_after(rules, score) for score in race.scores])
    after = np.tile(before, (seats, L.CURVE, 1))
    after[np.arange(seats), :, np.arange(seats)] = reached
    gain = _chances(rules, later, after.reshape(-1, seats)).reshape(seats, -1)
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


def _won_by(rules: Rules, race: Race, winner: int) -> Race:
    scores, needs, streaks = list(race.scores), list(race.needs), [0] * len(race.scores)
    needs[winner] -= 1
    streaks[winner] = (race.streaks[winner] + 1) % STREAK_LENGTH
    if not streaks[winner]:
        scores[winner] = max(0, scores[winner] - rules.streak_bonus)
    return Race(tuple(scores), tuple(needs), tuple(streaks), race.rounds_left)


def _scores_after(rules: Rules, score: int) -> list[int]:
    scores = list(range(score, score + L.CURVE))
    for bonus in rules.bonus_scores:
        if score < bonus < score + L.CURVE:
            scores[bonus - score] = score_after(score, bonus - score, rules)
    return scores


def _chance(rules: Rules, race: Race) -> float:
    return float(_chances(rules, race, np.array([race.scores]))[0])


def _chances(
    rules: Rules, race: Race, scores: NDArray[np.int_], extra: NDArray[np.float64] | float = 0
) -> NDArray[np.float64]:
    """The first seat's chance, with `extra` room, were the scores those of each row."""
    seats = len(race.scores)
    hope = (0.0, 1 / seats / seats, 1 / seats)  # of completing a streak of each length
    room = np.array([rules.streak_bonus * hope[streak] for streak in race.streaks]) - scores
    room[:, 0] += extra
    lowest = scores == scores.min(axis=1, keepdims=True)
    strength: NDArray[np.float64]
    if rules.match_end == "wins":
        needs = np.tile(race.needs, (len(scores), 1))
        strength = np.exp(-L.WINS_SHARPNESS * np.sqrt(needs)) if needs.all() else 1.0 * (needs == 0)
    elif rules.match_end == "rounds":
        room -= room.max(axis=1, keepdims=True)
        left = race.rounds_left
        strength = np.exp(L.ROUNDS_SHARPNESS * room / math.sqrt(left)) if left else 1.0 * lowest
    else:
        alive = scores < bust_score(rules)
        room += bust_score(rules) + L.OVERSHOOT
        for bonus in rules.bonus_scores:
            if bonus <= rules.target:
                room += (scores < bonus) * (L.BONUS_REACH * (bonus - score_after(0, bonus, rules)))
        room *= alive
        first_bust = rules.match_end == "first_bust"
        ranked = np.sort(room, axis=1)
        horizon = np.maximum(ranked[:, -1] + ranked[:, 0 if first_bust else -2], 1)
        strength = alive * np.exp(L.RACE_SHARPNESS * room / np.sqrt(horizon)[:, None])
        goes_on = alive.sum(axis=1, keepdims=True) >= (seats if first_bust else 1)
        strength = np.where(goes_on, strength, lowest)
    chances: NDArray[np.float64] = strength[:, 0] / strength.sum(axis=1)
    return chances
