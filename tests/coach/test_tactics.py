import pytest

from game.coach.tactics import TACTICS
from game.coach.verdict import Appraisal
from game.core.notation import parse_move
from game.match.record import Notes, Seat


@pytest.mark.parametrize("tactic", TACTICS, ids=lambda tactic: tactic.habit.value)
def test_the_lesson_and_the_coach_agree(tactic):
    appraisal = Appraisal(tactic.match((Seat("a"), Seat("b")), Notes()).view(0))
    answer, tempting = map(parse_move, (tactic.answer, tactic.tempting))
    assert appraisal.loss(answer) == 0 < appraisal.loss(tempting)
    assert appraisal.habit(tempting) is tactic.habit
