"""A match played by the levels, for the tests and the benchmarks."""

from collections.abc import Sequence

from game.bots.levels import Bot, bot_for
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat


def played(rules: Rules, levels: Sequence[str | Bot], seed: int = 1, rounds: int = 1000) -> Match:
    """A function in place of a level sits as a person would."""
    seats = [Seat(each, each) if isinstance(each, str) else Seat("player") for each in levels]
    match = Match.new("classic", rules, seats, seed)
    bots = [bot_for(each) if isinstance(each, str) else each for each in levels]
    while not match.is_over and len(match.results) < rounds:
        if match.state.result:
            match.next_round()
        seat = match.state.to_move
        match.play(bots[seat](match.view(seat)))
    return match
