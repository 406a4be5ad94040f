"""The quick answers about a hand agree with the rules."""

import random
from itertools import product

import pytest

from game.bots.hands import best_run, mask_of, melding, run_outs
from game.core.cards import JOKER, points
from game.core.notation import parse_cards
from game.core.options import OPTIONS, Rules
from game.core.runs import lay_run
from game.core.throws import throws_in


def test_the_best_run_is_the_best_that_the_rules_allow():
    chance = random.Random(1)
    shapes = product(OPTIONS["ace"].choices, OPTIONS["joker_in_runs"].choices, (2, 3, 4), (3, 4, 8))
    for ace, joker_in_runs, least, most in shapes:
        rules = Rules(ace=ace, joker_in_runs=joker_in_runs, min_run=least, max_run=most)
        for jokers in (0, 1, 2) * 4:
            hand = (*sorted(chance.sample(range(13), 5)), *[JOKER] * jokers)
            runs = [cards for cards in throws_in(hand, rules) if len({*cards} - {JOKER}) > 1]
            found = best_run(hand, melding(rules))
            assert points(found, rules) == max([points(run, rules) for run in runs], default=0)
            assert not found or lay_run(found, rules)


@pytest.mark.parametrize(
    ("hand", "options", "outs"),
    [
        ("QC KC", {}, "JC"),
        ("QC KC", {"ace": "wraps"}, "AC JC"),
        ("AC KC", {"ace": "wraps"}, "2C QC"),
        ("5C JK", {}, "3C 4C 6C 7C"),
        ("5C JK", {"joker_in_runs": "gaps"}, "3C 7C"),
        ("5C JK", {"joker_in_runs": "never"}, ""),
        ("5C JK JK", {"joker_in_runs": "two_real"}, "3C 4C 6C 7C"),
        ("5C 6C 7C", {"min_run": 4, "max_run": 3}, ""),
    ],
)
def test_the_cards_that_would_complete_a_run_follow_the_rules(hand, options, outs):
    cards, how = parse_cards(hand), melding(Rules(**options))
    found = run_outs(mask_of(cards) & 0x1FFF, cards[0], cards.count(JOKER), how)
    assert found == mask_of(parse_cards(outs))
