"""How one move compares with the best, judged only by what its player could see."""

from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.coach.cost import LEAST_COST, cost_of
from game.coach.habits import Habit, habit_behind, rules_at_stake
from game.coach.hint import explained, hint_among
from game.coach.reasons import Hint
from game.core.legality import same_move
from game.core.moves import Move
from game.core.view import View

if TYPE_CHECKING:
    from game.bots.evaluation import MoveValue

SHOWN_MOVES = 4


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
    Label.GOOD: LEAST_COST,
    Label.INACCURACY: 1.0,
    Label.MISTAKE: 2.0,
    Label.BLUNDER: 4.0,
}


class CostedMove(NamedTuple):
    move: Move
    loss: float


class Verdict(NamedTuple):
    move: Move
    label: Label
    loss: float  # the chance of winning the match that was given up, expressed in points
    best: Hint  # the move itself, where the hint is no better
    chance: float  # of winning the match, after the move
    best_chance: float
    top_moves: tuple[CostedMove, ...] = ()  # the best and the next best, in order
    habit: Habit | None = None


class Appraisal:
    """A position whose moves have been valued once, so that any number of them can be judged."""

    def __init__(self, view: View) -> None:
        from game.bots.evaluation import value_moves

        self.view, self.ranked = view, value_moves(view)

    @cached_property
    def costs(self) -> tuple[CostedMove, ...]:
        """Every legal move, the best first."""
        costs = (CostedMove(each.move, cost_of(each, self.ranked[0])) for each in self.ranked)
        return tuple(sorted(costs, key=lambda each: each.loss))

    def loss(self, move: Move) -> float:
        return cost_of(self._value(move), self.ranked[0])

    def habit(self, move: Move) -> Habit | None:
        """A fault that would be slight without some rule is put down to overlooking that rule."""
        if not (loss := self.loss(move)):
            return None
        slight = min(loss / 2, LEAST_LOSS[Label.MISTAKE])
        for habit, rules in rules_at_stake(self.view, move) if label_for(loss).is_fault else ():
            if Appraisal(self.view._replace(rules=rules)).loss(move) < slight:
                return habit
        return habit_behind(self.view, self._value(move), self.ranked)

    def verdict(self, move: Move) -> Verdict:
        """Raises Illegal for a move that the rules forbid."""
        view, best, played = self.view, self.ranked[0], self._value(move)
        top = self.costs
        if loss := cost_of(played, best):
            advice = explained(view, best, [played])
        else:
            others = [each for each in self.ranked if not self._is(each.move, move)]
            advice, best = hint_among(view, [played, *others]), played
            top = (CostedMove(move, 0.0), *(each for each in top if not self._is(each.move, move)))
        chances = float(played.win_chance), float(best.win_chance)
        return Verdict(
            move, label_for(loss), loss, advice, *chances, top[:SHOWN_MOVES], self.habit(move)
        )

    def _is(self, one: Move, other: Move) -> bool:
        return same_move(one, other, self.view.rules)

    def _value(self, move: Move) -> "MoveValue":
        from game.bots.evaluation import value_of

        listed = next((each for each in self.ranked if self._is(each.move, move)), None)
        # Only the best order of each throw is listed.
        return listed._replace(move=move) if listed else value_of(self.view, move)


def label_for(loss: float) -> Label:
    return next(label for label in reversed(Label) if loss >= LEAST_LOSS[label])


def judge(view: View, move: Move) -> Verdict:
    """Raises Illegal for a move that the rules forbid."""
    return Appraisal(view).verdict(move)
