"""What a move really costs, given how far `expert` puts it behind the best.

The best of many guesses is likely to be guessed too high, so a gap overstates the cost, and a
small gap is mostly error.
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


OF_A_PLAY = Discount(1.0, 0.5)
OF_A_CALL = Discount(1.0, 1.0)  # where either of the two moves is a call


def cost_of(move: "MoveValue", best: "MoveValue") -> float:
    """In points, and never below 0."""
    discount = OF_A_CALL if CALL in (move.move, best.move) else OF_A_PLAY
    return round(discount.of(max(0.0, float(best.points - move.points))), 1)
