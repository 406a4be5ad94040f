"""The tables at which the trainer is held to the game, drawn from the options' declaration."""

from dataclasses import replace
from itertools import permutations

from game.core.options import MAX_SEATS, MIN_SEATS, MOST_NUMBERS, OPTIONS, Rules, table_fits

SMALL_RANGE = 5


def values_of(option):
    """Every value of a flag, a choice or a small range, and the ends and default of the rest."""
    usual = getattr(Rules(), option.name)
    if option.kind == "numbers":
        return [usual, tuple(range(usual[0] + 1, usual[0] + 1 + MOST_NUMBERS))]
    if option.kind != "number":
        return list(option.choices or (False, True))
    whole = range(option.low, option.high + 1)
    return list(whole) if len(whole) <= SMALL_RANGE else sorted({option.low, usual, option.high})


def contrasts():
    """Each value of each option, with each other value that the trainer could mistake it for."""
    for option in OPTIONS.values():
        for value, other in permutations(values_of(option), 2):
            yield option.name, value, other


def random_table(chance, **fixed):
    """Rules with the fixed values, and scores that are often a round from a bonus or the target."""
    while True:
        drawn = {name: _random_value(chance, option) for name, option in OPTIONS.items()}
        rules = replace(Rules(), **drawn | fixed)
        seats = chance.choice((2, 3, chance.randint(MIN_SEATS, MAX_SEATS)))
        if table_fits(rules, seats):
            marks = (rules.target, rules.bonus_scores[0], chance.randint(0, rules.target))
            near = [min(chance.choice(marks), rules.target) for _ in range(seats)]
            return rules, [max(0, mark - chance.randint(1, 20)) for mark in near]


def _random_value(chance, option):
    if option.kind == "number" and chance.random() < 0.7:
        return chance.randint(option.low, option.high)
    return chance.choice(values_of(option))
