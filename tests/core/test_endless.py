from dataclasses import replace

import pytest

from game.core.endless import may_never_end
from game.core.options import Rules
from game.storage.variants.catalogue import built_in_variants

WALL = Rules(call_limit=3, bonus="minus_50", bonus_scores=tuple(range(41, 51)), target=51)
STREAKS = Rules(call_limit=3, caught_penalty=0, streak_bonus=50, target=1000)


@pytest.mark.parametrize("rules", [WALL, replace(WALL, target=41), STREAKS])
def test_bonuses_that_give_back_what_is_scored_may_never_end_a_match(rules):
    assert may_never_end(rules)
    assert may_never_end(replace(rules, match_end="first_bust"))
    assert not may_never_end(replace(rules, match_end="rounds"))
    assert not may_never_end(replace(rules, match_end="wins"))
    assert not may_never_end(replace(rules, bonus="none", streak_bonus=0))


@pytest.mark.parametrize(
    "rules",
    [
        *(variant.rules for variant in built_in_variants()),
        Rules(bonus="halve", bonus_scores=tuple(range(50, 501, 50)), target=500, streak_bonus=25),
        replace(WALL, call_limit=10),  # hands are large enough to jump the wall
        replace(WALL, target=30),  # bust comes before it
        replace(STREAKS, target=100),  # a run of bad luck gets there
    ],
)
def test_the_bonuses_that_groups_play_with_are_no_cause_for_a_warning(rules):
    assert not may_never_end(rules)
