"""A match played by the levels, for the tests and the benchmarks."""

from collections.abc import Sequence

from game.bots.levels import bot_for
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat


def played(rules: Rules, levels: Sequence[str], seed: int = 1, rounds: int = 1000) -> Match:
    match = Match.new("classic", rules, [Seat(level, level) for level in levels], seed)
    bots = [bot_for(level) for level in levels]
    while not match.is_over and len(match.results) < rounds:
        if match.state.result:
            match.next_round()
        seat = match.state.to_move
        match.play(bots[seat](match.view(seat)))
    return match
