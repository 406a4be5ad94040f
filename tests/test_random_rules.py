"""The rule sets that the sweeps and the benchmarks draw."""

from random import Random

from game.core.options import OPTIONS, table_fits
from tools.random_rules import random_rules, random_table


def test_random_tables_fit_and_meet_every_seat_count_and_choice():
    tables = [random_table(Random(seed), 100) for seed in range(200)]
    assert all(table_fits(rules, seats) and rules.target <= 100 for rules, seats in tables)
    assert {seats for _, seats in tables} == set(range(2, 9))
    for name, option in OPTIONS.items():
        drawn = {getattr(rules, name) for rules, _ in tables}
        assert len(drawn) > 1 and drawn >= set(option.choices), name


def test_a_fixed_option_stays_and_bonuses_are_within_the_target():
    rules = random_rules(Random(1), target=30, last_turn=True)
    assert rules.last_turn and max(rules.bonus_scores) <= rules.target == 30
