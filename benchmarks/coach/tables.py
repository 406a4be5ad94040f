"""Matches at mixed tables, from which the coach's positions are taken."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.core.options import table_fits, with_options
from game.match.match import Step, steps
from game.storage.variants.catalogue import built_in_variants
from tools.matches import played
from tools.random_rules import random_rules


class Moment(NamedTuple):
    steps: list[Step]  # of the round, up to and including the move in question
    levels: list[str]  # by seat


def moments(seed: int, random_share: float = 0, **options: object) -> Iterator[Moment]:
    """Every move, at tables of two to five drawn from all the levels.

    The rules are a built-in variant with `options`, or for a share of the matches wholly random.
    """
    for number in count(seed):
        chance = Random(number)
        levels = chance.choices(LEVELS, k=chance.randint(2, 5))
        rules = with_options(chance.choice(built_in_variants()).rules, options)
        if chance.random() < random_share:
            rules = random_rules(chance, target=100, match_rounds=chance.randint(3, 10))
        if not table_fits(rules, len(levels)):
            continue
        so_far: list[Step] = []
        for step in steps(played(rules, levels, number).record()):
            so_far = [*so_far, step] if step.number > 1 else [step]
            yield Moment(so_far, levels)
