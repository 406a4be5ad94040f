import pytest

from game.core.options import Rules
from game.text import drills


@pytest.mark.parametrize(
    ("penalty", "line"), [(1, "If caught: 1 point"), (30, "If caught: 30 points")]
)
def test_a_drill_states_the_penalty_in_the_right_number(penalty, line):
    assert line in drills.stakes(Rules(caught_penalty=penalty, caught_adds_hand=False))
