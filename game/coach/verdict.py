"""How one move compares with the best, judged only by what its player could see."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from game.coach.hint import explained, hint_among
from game.coach.reasons import Hint
from game.core.legality import same_move
from game.core.moves import Move
from game.core.view import View

if TYPE_CHECKING:
    from game.bots.evaluation import MoveValue


class Label(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Label.BEST, Label.GOOD)


# The least loss, in points, that earns each label.
LEAST_LOSS = {
    Label.BEST: 0.0,
    Label.GOOD: 0.05,
    Label.INACCURACY: 0.75,
    Label.MISTAKE: 2.0,
    Label.BLUNDER: 4.0,
}


class Verdict(NamedTuple):
    move: Move
    label: Label
    loss: float  # the chance of winning the match that was given up, expressed in points
    best: Hint  # the move itself, where the hint is no better
    chance: float  # of winning the match, after the move
    best_chance: float


def label_for(loss: float) -> Label:
    return next(label for label in reversed(Label) if loss >= LEAST_LOSS[label])


def judge(view: View, move: Move) -> Verdict:
    """Raises Illegal for a move that the rules forbid."""
    ranked, played, loss = _weighed(view, move)
    label = label_for(loss)
    if label is Label.BEST:
        others = [each for each in ranked if not same_move(each.move, move, view.rules)]
        advice = hint_among(view, [played, *others])
    else:
        advice = explained(view, ranked[0], [played])
    return Verdict(move, label, loss, advice, float(played.win_chance), float(ranked[0].win_chance))


def loss_of(view: View, move: Move) -> float:
    """A verdict's loss, without the work of finding a reason."""
    return _weighed(view, move)[2]


def _weighed(view: View, move: Move) -> tuple[list["MoveValue"], "MoveValue", float]:
    from game.bots.evaluation import value_moves, value_of

    ranked = value_moves(view)
    best = ranked[0]
    is_best = same_move(move, best.move, view.rules)
    played = best._replace(move=move) if is_best else value_of(view, move)
    loss = round(float(best.points - played.points), 2)
    return ranked, played, 0.0 if loss < LEAST_LOSS[Label.GOOD] else loss
