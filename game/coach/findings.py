"""What the history keeps of a review: the accuracy, and what each habit cost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coach.habits import Habit
from game.coach.review import accuracy
from game.coach.verdict import Appraisal, label_for
from game.core.moves import Move
from game.core.notation import move_text
from game.match.match import Step, steps
from game.match.record import Record


class OwnChoice(NamedTuple):
    round_number: int
    number: int
    loss: float
    move: Move
    best: Move
    habit: Habit | None


class HabitCost(NamedTuple):
    """Of one habit, in one match. Only the moves that were blamed are counted."""

    habit: str  # its value: all of this is stored as it is
    moves: int
    cost: float
    # The worst of them
    round_number: int
    number: int
    loss: float
    move: str
    best: str


class Findings(NamedTuple):
    accuracy: float | None  # None if the player made no choice of their own
    choices: int
    habits: Sequence[HabitCost]


def own_choices(played: Iterable[Step], seat: int) -> list[OwnChoice]:
    """A review without its reasons, and without the moves that were hinted or timed out."""
    found = []
    for step in played:
        if step.before.to_move == seat and step.mark is None:
            appraisal = Appraisal(step.before.view(seat))
            loss = appraisal.loss(step.move)
            habit = appraisal.habit(step.move) if label_for(loss).is_fault else None
            place = step.before.deal.number, step.number
            found.append(OwnChoice(*place, loss, step.move, appraisal.ranked[0].move, habit))
    return found


def accuracy_of(record: Record, seat: int = 0) -> float | None:
    return findings_of(own_choices(steps(record), seat)).accuracy


def findings_of(choices: Sequence[OwnChoice]) -> Findings:
    habits = []
    for habit in Habit:
        if moves := [choice for choice in choices if choice.habit is habit]:
            cost = round(sum(move.loss for move in moves), 2)
            worst = max(moves, key=lambda move: move.loss)
            texts = move_text(worst.move), move_text(worst.best)
            habits.append(HabitCost(habit.value, len(moves), cost, *worst[:3], *texts))
    return Findings(accuracy(choice.loss for choice in choices), len(choices), habits)
