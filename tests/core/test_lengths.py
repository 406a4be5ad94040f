from dataclasses import replace
from random import Random

import pytest

from game.core.lengths import goal, lengths
from game.core.options import Rules, has_target, in_force, option_values, with_options
from game.storage.variants.catalogue import find_variant
from tools.random_rules import random_rules


@pytest.mark.parametrize(
    ("rules", "goals"),
    [
        (Rules(), {"short": 100, "usual": 200, "long": 300}),
        (Rules(target=101), {"short": 50, "usual": 101, "long": 150}),
        (Rules(target=20), {"usual": 20, "long": 30}),
        (Rules(target=1000), {"short": 500, "usual": 1000}),
        (Rules(match_end="rounds"), {"short": 3, "usual": 5, "long": 8}),
        (Rules(match_end="wins", match_rounds=1), {"usual": 1, "long": 2}),
        (Rules(match_end="rounds", match_rounds=3, streak_bonus=5), {"usual": 3, "long": 5}),
    ],
)
def test_the_lengths_on_offer(rules, goals):
    assert [(name, goal(each)) for name, each in lengths(rules).items()] == list(goals.items())


def test_a_short_match_keeps_a_bonus_within_reach():
    hostel = find_variant("hostel").rules
    assert lengths(hostel)["short"] == replace(hostel, target=100, bonus_scores=(100,))
    assert lengths(replace(hostel, target=150))["short"].bonus_scores == (50, 100)
    assert lengths(hostel)["long"] == replace(hostel, target=300)


def test_every_length_of_any_rules_is_valid_in_order_and_keeps_the_bonuses():
    chance = Random(1)
    for _ in range(300):
        rules = random_rules(chance)
        offered = lengths(rules)
        goals = [goal(each) for each in offered.values()]
        assert offered["usual"] == rules and goals == sorted(set(goals))
        for each in offered.values():
            assert with_options(Rules(), option_values(each)) == each
            assert in_force("streak_bonus", each) >= in_force("streak_bonus", rules)
            if has_target(rules) and rules.bonus != "none" and rules.bonus_scores:
                assert (
                    min(each.bonus_scores) <= each.target or min(rules.bonus_scores) > rules.target
                )
