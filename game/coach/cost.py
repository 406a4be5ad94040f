"""What a move really costs, given how far `expert` puts it behind the best.

The best of many guesses is likely to be guessed too high, so a gap overstates the cost, and a
small gap is mostly error. A call held back is the exception: it costs more than its gap.
"""

from typing import TYPE_CHECKING, NamedTuple

from game.core.moves import CALL

if TYPE_CHECKING:
    from game.bots.evaluation import MoveValue

LEAST_COST = 0.1  # points. Costs are rounded as they are shown, so a label always fits its figure.


class Discount(NamedTuple):
    share: float  # of a very wide gap that play-outs bear out
    doubt: float  # the gap of which only half that share is left

    def of(self, gap: float) -> float:
        return self.share * gap * gap / (gap + self.doubt)


# Fitted to what `python -m benchmarks.coach costs` finds, on other seeds than its own.
OF_A_PLAY = Discount(0.9, 0.7)
OF_A_CALL = Discount(1.1, 6.0)
OF_A_CALL_HELD_BACK = Discount(1.25, 0.3)


def cost_of(move: "MoveValue", best: "MoveValue") -> float:
    """In points, and never below 0."""
    discount = OF_A_CALL_HELD_BACK if best.move is CALL else OF_A_PLAY
    if move.move is CALL:
        discount = OF_A_CALL
    return round(discount.of(max(0.0, float(best.points - move.points))), 1)
