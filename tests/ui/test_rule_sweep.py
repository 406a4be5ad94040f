import pytest

from tools.rule_sweep import check_set


@pytest.mark.parametrize("number", [42, 47])
def test_the_lesson_and_the_review_work_under_a_random_set_of_rules(launch, tmp_path, number):
    assert check_set(launch(), number, tmp_path)["moves"] > 0
