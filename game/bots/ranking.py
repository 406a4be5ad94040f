"""The moves that a level thinks of, in its order of liking. It plays the first."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, assert_never

from game.core.cards import points
from game.core.errors import BadMove, Illegal
from game.core.moves import CALL, KEEP, SLAP, Move
from game.core.phase import Phase
from game.core.view import View

MoveCosts = list[tuple[Move, float]]

_LONGER_HAND = 2.0  # what a card kept costs besides its points


class RankedMove(NamedTuple):
    move: Move
    behind: float  # the points by which the level reckons it worse than its first choice


def ranked(view: View, turn_costs: Callable[[View], MoveCosts]) -> list[RankedMove]:
    """For a level that never misses a slap."""
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return cheapest_first(turn_costs(view))
        case Phase.SLAP:
            return cheapest_first(slap_costs(view))
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def cheapest_first(costs: Iterable[tuple[Move, float]]) -> list[RankedMove]:
    """Equal moves stay in the order given."""
    order = sorted(costs, key=lambda pair: pair[1])
    return [RankedMove(move, float(cost - order[0][1])) for move, cost in order]


def slap_costs(view: View) -> MoveCosts:
    assert view.slap_card is not None
    return [(SLAP, 0.0), (KEEP, points((view.slap_card,), view.rules) + _LONGER_HAND)]


def with_call(plays: MoveCosts, gain: float) -> MoveCosts:
    """The plays, and a call that is better than the best of them by `gain`."""
    return [(CALL, min(cost for _, cost in plays) - gain), *plays]
