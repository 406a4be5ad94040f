"""Rule sets drawn from the options' own declarations, so that a new option is drawn too."""

from random import Random

from game.core.options import MAX_SEATS, MIN_SEATS, OPTIONS, Option, Rules, table_fits, with_options

MOST_BONUS_SCORES = 4


def random_rules(chance: Random, **fixed: object) -> Rules:
    """Each option evenly over its range, but for those fixed. A match can reach its bonuses."""
    values = {name: _random_value(chance, option) for name, option in OPTIONS.items()}
    rules = with_options(Rules(), values | fixed)
    within = range(OPTIONS["bonus_scores"].low, rules.target + 1)
    scores = chance.sample(within, chance.randint(1, MOST_BONUS_SCORES))
    return with_options(rules, {"bonus_scores": scores} | fixed)


def random_table(chance: Random, highest_target: int) -> tuple[Rules, int]:
    """Any number of seats, and rules that it fits."""
    seats = chance.randint(MIN_SEATS, MAX_SEATS)
    while True:
        rules = random_rules(chance, target=chance.randint(OPTIONS["target"].low, highest_target))
        if table_fits(rules, seats):
            return rules, seats


def _random_value(chance: Random, option: Option) -> object:
    if option.kind == "number":
        return chance.randint(option.low, option.high)
    return () if option.kind == "numbers" else chance.choice(option.choices or (False, True))
