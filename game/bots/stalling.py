"""Breaks the two deadlocks: nobody dares to call, and nobody can.

Seats that each hold on to four low cards pass the high ones round for good. The way out is a
shorter hand, and that takes letting go of low cards so that a pair can form.
"""

from typing import assert_never

from game.core.cards import RANK, without
from game.core.events import Played
from game.core.moves import Choice, Move, Play
from game.core.view import View

PATIENCE = 15  # turns for each seat; few rounds last so long
_LATELY = 3  # times round the table


def overtime(view: View) -> int:
    """The turns for which the round has been dragging on. A call puts an end to that."""
    if view.caller is not None:
        return 0
    return max(0, view.throws // (len(view.scores) - len(view.out)) - PATIENCE)


def deadlock_costs(view: View, moves: list[Move]) -> list[float]:
    """The points, never above 0, to add to each move's worth. They grow as the round drags on."""
    late = overtime(view)
    if not late:
        return [0.0] * len(moves)
    seats = len(view.scores) - len(view.out)
    going_round = {
        RANK[card]
        for event in view.history[-_LATELY * seats :]
        if isinstance(event, Played)
        for card in event.throw.cards
    }
    pulls = [_pull(view, move, late, going_round) for move in moves]
    strongest = max(pulls)
    return [pull - strongest for pull in pulls]


def _pull(view: View, move: Move, late: int, going_round: set[int]) -> float:
    match move:
        case Play():
            return _pull_of_play(view, move, late, going_round)
        case Choice.CALL:
            return 0.2 * late * late
        case Choice.SLAP | Choice.KEEP:
            return 0.0
        case _:
            assert_never(move)


def _pull_of_play(view: View, move: Play, late: int, going_round: set[int]) -> float:
    held = [RANK[card] for card in without(view.hand, move.cards)]
    if move.take is not None:
        held.append(RANK[move.take])
    ranks = set(held) - {0}
    groups = len(ranks) + (move.take is None)
    stuck = sum(rank not in going_round and held.count(rank) == 1 for rank in ranks)
    return -0.5 * late * (groups + 0.5 * stuck + 0.25 * (len(held) + (move.take is None)))
