"""Estimates how long a match will take, by having bots play a few under the same rules."""

from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from game.bots.normal import normal
from game.core.lengths import lengths
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat
from game.worker import stop_if_cancelled

BOT_TURN_SECONDS = {"relaxed": 1.6, "normal": 1.05, "fast": 0.55, "instant": 0.03}
# Allowances, not measurements: a person's turn, and the call, score sheet and deal of a round.
_PLAYER_TURN_SECONDS = 4.0
_ROUND_END_SECONDS = 4.0
_ROUND_END_BOT_TURNS = 5

_MOST_MATCHES = 8
_ENOUGH_TURNS = 4000  # in all, after which no further match is begun
_VERY_LONG_TURNS = 6000  # in one match: over two hours at any table, at normal pace


class MatchLength(NamedTuple):
    seats: int
    turns: float
    rounds: float

    def minutes(self, pace: str, people: int = 1) -> float:
        bot = BOT_TURN_SECONDS[pace]
        turn = (people * _PLAYER_TURN_SECONDS + max(0, self.seats - people) * bot) / self.seats
        round_end = _ROUND_END_SECONDS + _ROUND_END_BOT_TURNS * bot
        return (self.turns * turn + self.rounds * round_end) / 60


Estimates = dict[str, MatchLength | None]


def estimate_lengths(rules: Rules, seats: int) -> Estimates:
    """For each of `lengths(rules)`. It takes about a second, so it is a job for a worker."""
    return {name: usual_length(each, seats) for name, each in lengths(rules).items()}


@lru_cache(maxsize=64)
def usual_length(rules: Rules, seats: int) -> MatchLength | None:
    """The mean length of some seeded matches, or None if one was too long to play out."""
    played: list[MatchLength] = []
    while len(played) < _MOST_MATCHES and sum(each.turns for each in played) < _ENOUGH_TURNS:
        length = _play(rules, seats, seed=len(played))
        if length is None:
            return None
        played.append(length)
    return MatchLength(
        seats, mean(each.turns for each in played), mean(each.rounds for each in played)
    )


def _play(rules: Rules, seats: int, seed: int) -> MatchLength | None:
    """`normal` takes every seat: the opponents' levels matter less than the luck of the deal."""
    match = Match.new("", rules, [Seat(str(seat)) for seat in range(seats)], seed)
    for turns in range(1, _VERY_LONG_TURNS):
        if match.state.result is not None:
            stop_if_cancelled()
            match.next_round()
        match.play(normal(match.view(match.state.to_move)))
        if match.is_over:
            return MatchLength(seats, turns, len(match.results))
    return None
