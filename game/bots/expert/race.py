"""Turns the scoreboard into a chance of winning the match, among equal players.

A match with a target is a race away from it. A seat's room is the points that it can still take,
with an allowance for the bonuses and streaks ahead of it, and a lead in room counts for more as
the end nears. In a match of rounds a lead counts for more as they run out. In a match of wins, all
that counts is how many each seat still needs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.bots.expert.network import Floats
from game.core.options import Rules, has_target
from game.core.scoreboard import STREAK_LENGTH, Scoreboard
from game.core.scoring import bust_score, score_after

_Scores = NDArray[np.int_]  # a row for each case, and a column for each seat


class Race(NamedTuple):
    """What counts of a scoreboard, for the seats still in, clockwise from the one that asks."""

    scores: tuple[int, ...]
    needs: tuple[int, ...]  # the wins still needed, in a match of wins
    streaks: tuple[int, ...]  # where a streak pays
    rounds_left: int  # in a match of rounds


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


def won_by(rules: Rules, race: Race, winner: int) -> Race:
    scores, needs, streaks = list(race.scores), list(race.needs), [0] * len(race.scores)
    needs[winner] -= 1
    streaks[winner] = (race.streaks[winner] + 1) % STREAK_LENGTH
    if not streaks[winner]:
        scores[winner] = max(0, scores[winner] - rules.streak_bonus)
    return Race(tuple(scores), tuple(needs), tuple(streaks), race.rounds_left)


def chance_of(rules: Rules, race: Race) -> float:
    return float(chances(rules, race, np.array([race.scores]))[0])


def chances(rules: Rules, race: Race, scores: _Scores, extra: Floats | float = 0) -> Floats:
    """The first seat's chance, with `extra` room, were the scores those of each row."""
    lowest = scores == scores.min(axis=1, keepdims=True)
    strength: Floats
    if rules.match_end == "wins":
        needs = np.tile(race.needs, (len(scores), 1))
        strength = np.exp(-L.WINS_SHARPNESS * np.sqrt(needs)) if needs.all() else 1.0 * (needs == 0)
    elif rules.match_end == "rounds":
        strength = _in_rounds(rules, race, scores, extra) if race.rounds_left else 1.0 * lowest
    else:
        alive = (scores < bust_score(rules)).sum(axis=1, keepdims=True)
        goes_on = alive >= (len(race.scores) if rules.match_end == "first_bust" else 1)
        strength = np.where(goes_on, _in_a_race(rules, race, scores, extra), lowest)
    shares: Floats = strength[:, 0] / strength.sum(axis=1)
    return shares


def _in_rounds(rules: Rules, race: Race, scores: _Scores, extra: Floats | float) -> Floats:
    ahead = np.full((len(scores), 1), float(race.rounds_left))
    room = _allowance(rules, race, scores, ahead) - scores
    room[:, 0] += extra
    room -= room.max(axis=1, keepdims=True)
    strength: Floats = np.exp(L.ROUNDS_SHARPNESS * _steadiness(rules, race) * room / np.sqrt(ahead))
    return strength


def _in_a_race(rules: Rules, race: Race, scores: _Scores, extra: Floats | float) -> Floats:
    left = np.maximum(bust_score(rules) - scores, 0.0)
    alive, ahead = 1.0 * (left > 0), 1 + _horizon(rules, left) / L.ROOM_A_ROUND
    room = np.hypot(left + _allowance(rules, race, scores, ahead), L.LEAST_LOSS) + L.OVERSHOOT
    room[:, 0] += extra
    room *= alive
    sharpness = L.RACE_SHARPNESS * _steadiness(rules, race) / np.sqrt(_horizon(rules, room))
    strength: Floats = alive * np.exp(sharpness * room)
    return strength


def _horizon(rules: Rules, room: Floats) -> Floats:
    """The room that must be used up before the match can end."""
    ranked = np.sort(room, axis=1)
    other = ranked[:, 0 if rules.match_end == "first_bust" else -2]
    horizon: Floats = np.maximum(ranked[:, -1] + other, 1)[:, None]
    return horizon


def _steadiness(rules: Rules, race: Race) -> float:
    """How well a lead holds, against how it does between two seats under classic's rules."""
    power = L.CROWD_POWER + L.FIRST_BUST_POWER * (rules.match_end == "first_bust")
    swing = 1 + L.PENALTY_SWING * (rules.caught_penalty - 30) + L.STREAK_SWING * rules.streak_bonus
    swing += L.LIMIT_SWING * (rules.call_limit - 5)
    return float((len(race.scores) / 2) ** power / swing)


def _allowance(rules: Rules, race: Race, scores: _Scores, ahead: Floats) -> Floats:
    """What streaks and bonuses may take off each score, with about `ahead` rounds to come."""
    win, streak = 1 / len(race.scores), rules.streak_bonus
    begun = np.array(race.streaks)
    hope = win * (begun == 2) + L.SECOND_WIN_HOPE * win * win * (begun == 1) * (ahead > 1)
    later = L.LATER_STREAKS * win * win * (ahead - 1) / (ahead - 1 + L.STREAK_ROUNDS)
    # A streak takes no score below zero, so it is worth little to a low one.
    room: Floats = hope * np.minimum(streak, scores)
    room += later * streak * scores / (streak + scores + 1)
    reach = L.BONUS_REACH * (1 + L.LAST_TURN_REACH * rules.last_turn)
    for bonus in rules.bonus_scores:
        saved = bonus - score_after(0, bonus, rules)
        if saved and (bonus <= rules.target or not has_target(rules)):
            gap = np.maximum(bonus - scores, 0)
            far = gap / (L.BONUS_PACE * ahead)
            room += reach * saved * gap / ((gap + L.AIMING_GAP) * (1 + far * far))
    return room
