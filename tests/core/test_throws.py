"""Throws, against a definition that tries every rank that each card could stand for."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product

import pytest

from game.core.cards import JOKER, RANK, SUIT
from game.core.errors import BadMove
from game.core.legality import same_move
from game.core.moves import Play
from game.core.notation import cards_text, parse_cards
from game.core.options import OPTIONS, Rules, differences
from game.core.throws import (
    Shape,
    arrangements,
    lay,
    offered,
    slap_cards,
    swap_cards,
    throws_in,
    why_no_throw,
)

ACES = OPTIONS["ace"].choices
RULE_SETS = [
    *(
        Rules(decks=2, min_run=least, ace=ace, joker_in_sets=wild)
        for least, ace, wild in product((2, 3, 4), ACES, (False, True))
    ),
    *(
        Rules(decks=2, min_run=least, ace=ace, joker_in_runs=where)
        for (least, ace), where in product(
            zip((4, 3, 2), ACES, strict=True), OPTIONS["joker_in_runs"].choices[1:]
        )
    ),
    *(Rules(decks=2, min_run=4, max_run=most, ace="wraps") for most in (3, 4, 6)),
    Rules(decks=2, max_run=3),
]
every_rule_set = pytest.mark.parametrize(
    "rules", RULE_SETS, ids=lambda rules: str(differences(rules, Rules(decks=2)))
)


def is_set(cards, rules):
    ranks = {RANK[card] for card in cards if card != JOKER}
    return not ranks or (len(ranks) == 1 and (JOKER not in cards or rules.joker_in_sets))


@cache
def reads_upwards(cards, top):
    return any(
        all(
            card == JOKER or RANK[card] == (rank - 1) % 13 + 1
            for rank, card in enumerate(cards, low)
        )
        for low in range(1, top - len(cards) + 2)
    )


def sorted_run(natural, spare, top):
    for ace in (1, 14):
        at = {ace if RANK[card] == 1 else RANK[card]: card for card in natural}
        run = [at.get(rank, JOKER) for rank in range(min(at), max(at) + 1)]
        left = spare - run.count(JOKER)
        if len(at) == len(natural) and max(at) <= top and left >= 0:
            above = min(left, top - max(at))
            return (*[JOKER] * (left - above), *run, *[JOKER] * above)
    return None


def sorted_round_the_corner(natural, spare):
    at = {RANK[card] % 13: card for card in natural}
    stretches = [
        [at.get((low + step) % 13, JOKER) for step in range(max((r - low) % 13 for r in at) + 1)]
        for low in at
    ]
    run = min(stretches, key=len)
    left = spare - run.count(JOKER)
    return (*run, *[JOKER] * left) if len(at) == len(natural) and left >= 0 else None


def defined(cards, rules):
    if len(cards) == 1:
        return Shape.SINGLE, cards
    if is_set(cards, rules):
        return Shape.SET, cards
    natural, spare = [card for card in cards if card != JOKER], cards.count(JOKER)
    if not rules.min_run <= len(cards) <= rules.max_run or len({SUIT[c] for c in natural}) > 1:
        return None
    top = {"low": 13, "low_or_high": 14, "wraps": 26}[rules.ace]
    run = next((order for order in (cards, cards[::-1]) if reads_upwards(order, top)), None)
    if run is None and rules.ace == "wraps":
        run = sorted_round_the_corner(natural, spare)
    elif run is None:
        run = sorted_run(natural, spare, top)
    allowed = (
        run
        and {
            "anywhere": True,
            "two_real": len(natural) >= 2,
            "gaps": JOKER not in (run[0], run[-1]),
            "never": not spare,
        }[rules.joker_in_runs]
    )
    return (Shape.RUN, run) if allowed else None


def crowded_hands(count, size):
    """Hands rich in sets, runs, jokers, doubles and cards near the ace."""
    chance = random.Random(size)
    cards = parse_cards("AH 2H 3H 4H 5H 10H JH QH KH JK JK AS KS 2S") * 2
    return [tuple(chance.sample(cards, size)) for _ in range(count)]


@every_rule_set
def test_every_order_of_a_few_cards_lies_as_defined(rules):
    cards = parse_cards("AH 2H 3H 5H JH QH KH AS JK")
    for size in (1, 2, 3, 4):
        for given in product(cards, repeat=size):
            assert lay(given, rules) == defined(given, rules), cards_text(given)


@every_rule_set
def test_long_runs_in_any_order_lie_as_defined(rules):
    chance = random.Random(1)
    for _ in range(400):
        size, low = chance.randint(5, 7), chance.randrange(13)
        given = [(low + step) % 13 for step in range(size)]
        for place in chance.sample(range(size), chance.randint(0, 4)):
            given[place] = JOKER
        chance.choice([chance.shuffle, list.reverse, len])(given)
        assert lay(given, rules) == defined(tuple(given), rules), cards_text(given)


@every_rule_set
def test_a_hand_lists_each_of_its_throws_once_and_nothing_else(rules):
    for hand in crowded_hands(40, 7) + crowded_hands(40, 4):
        hand = tuple(sorted(hand))
        parts = {part for size in range(1, 8) for part in combinations(hand, size)}
        expected = sorted(part for part in parts if defined(part, rules))
        assert sorted(throws_in(hand, rules)) == expected, cards_text(hand)


@every_rule_set
def test_the_arrangements_of_a_throw_are_all_the_pairs_of_ends_that_it_can_show(rules):
    def ends(cards):
        return tuple(sorted((cards[0], cards[-1])))

    for hand in crowded_hands(25, 5):
        for cards in throws_in(tuple(sorted(hand)), rules):
            ways = arrangements(cards, rules)
            possible = {ends(defined(order, rules)[1]) for order in permutations(cards)}
            assert sorted(map(ends, ways)) == sorted(possible), cards_text(cards)
            assert [lay(way, rules).cards for way in ways] == ways


@pytest.mark.parametrize("ace", ACES)
@pytest.mark.parametrize(
    "options", [{"pickup": "top"}, {"joker_swap": True}, {"slap_on_runs": True}]
)
def test_the_arrangements_of_a_throw_reach_every_effect_that_an_order_can_have(ace, options):
    rules = Rules(decks=2, ace=ace, slapdown=True, **options)
    for hand in crowded_hands(15, 5):
        for cards in throws_in(tuple(sorted(hand)), rules):
            ways = [Play(way) for way in arrangements(cards, rules)]
            for order in set(permutations(cards)):
                assert any(same_move(Play(order), way, rules) for way in ways), cards_text(order)


@every_rule_set
def test_a_run_takes_a_slap_or_a_swap_of_just_the_cards_that_keep_it_a_run(rules):
    rules = replace(rules, slapdown=True, slap_on_runs=True, joker_swap=True)
    top = {"low": 13, "low_or_high": 14, "wraps": 26}[rules.ace]
    hearts = parse_cards("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")
    for hand in crowded_hands(25, 7):
        for cards in throws_in(tuple(sorted(hand)), rules):
            for run in arrangements(cards, rules):
                throw = lay(run, rules)
                if throw.shape is not Shape.RUN or min(run) not in hearts:
                    continue
                longer = [(c, way) for c in hearts for way in ((c, *run), (*run, c))]
                slaps = {c for c, way in longer if reads_upwards(way, top)}
                assert set(slap_cards(throw, rules)) == (
                    slaps if len(run) < rules.max_run else set()
                )
                swaps = [
                    card
                    for place in range(len(run))
                    for card in hearts
                    if run[place] == JOKER
                    and reads_upwards((*run[:place], card, *run[place + 1 :]), top)
                ]
                assert list(swap_cards(throw, rules)) == swaps


@pytest.mark.parametrize(
    ("given", "ace", "lies"),
    [
        ("6C 4C 5C", "low", "4C 5C 6C"),
        ("JK 5C 6C", "low", "JK 5C 6C"),
        ("6C 5C JK", "low", "JK 5C 6C"),
        ("5C JK 6C", "low", "5C 6C JK"),
        ("QC KC JK", "low", "JK QC KC"),
        ("QC KC JK", "low_or_high", "QC KC JK"),
        ("JK JK AC", "low", "AC JK JK"),
        ("JK JK AC", "low_or_high", "JK JK AC"),
        ("JK AC JK", "low_or_high", "AC JK JK"),
        ("AC QC KC", "low_or_high", "QC KC AC"),
        ("JK JK QC JK", "low", "JK JK QC JK"),
        ("9S 9C 9H", "low", "9S 9C 9H"),
    ],
)
def test_a_throw_lies_as_the_rules_say(given, ace, lies):
    assert cards_text(lay(parse_cards(given), Rules(ace=ace)).cards) == lies


@pytest.mark.parametrize(
    ("pickup", "of_a_set", "of_a_run"),
    [
        ("ends", "9C 9H", "4C 6C"),
        ("run_ends", "9C 9S 9H", "4C 6C"),
        ("any", "9C 9S 9H", "4C JK 6C"),
        ("top", "9H", "6C"),
    ],
)
def test_pickup_says_what_a_throw_offers(pickup, of_a_set, of_a_run):
    rules = Rules(pickup=pickup)
    for thrown, expected in [("9C 9S 9H", of_a_set), ("6C 4C JK", of_a_run), ("JK JK", "JK")]:
        assert cards_text(offered(lay(parse_cards(thrown), rules), rules)) == expected


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("", BadMove.NOTHING_THROWN),
        ("KH QS", BadMove.RUN_MIXES_SUITS),
        ("KH 4S", BadMove.NO_SET_OR_RUN),
        ("4H 5H 6S", BadMove.RUN_MIXES_SUITS),
        ("7H 7S JK", BadMove.JOKER_IN_SET),
        ("4H 5H", BadMove.RUN_TOO_SHORT),
        ("4H 5H 7H", BadMove.RUN_HAS_GAP),
        ("4H 5H 5H", BadMove.RUN_HAS_GAP),
        ("QH KH AH", BadMove.ACE_IS_LOW),
        ("KH AH 2H", BadMove.RUN_WRAPS),
        ("KH JK 2H", BadMove.RUN_WRAPS),
    ],
)
def test_cards_that_are_no_throw_get_the_nearest_reason(cards, code):
    assert lay(parse_cards(cards), Rules()) is None
    assert why_no_throw(parse_cards(cards), Rules()).code is code


@pytest.mark.parametrize(
    ("cards", "options", "code"),
    [
        ("4H 5H 6H 7H", {"max_run": 3}, BadMove.RUN_TOO_LONG),
        ("4H 5H 6H", {"max_run": 3, "min_run": 4}, BadMove.NO_RUNS),
        ("4H JK 6H", {"joker_in_runs": "never"}, BadMove.JOKER_IN_RUN),
        ("4H JK JK", {"joker_in_runs": "two_real"}, BadMove.RUN_NEEDS_TWO_REAL),
        ("4H 5H JK", {"joker_in_runs": "gaps"}, BadMove.JOKER_ENDS_RUN),
        ("KH AH 3H", {"ace": "wraps"}, BadMove.RUN_HAS_GAP),
    ],
)
def test_a_run_that_a_house_rule_forbids_gets_that_rule_as_its_reason(cards, options, code):
    assert lay(parse_cards(cards), Rules(**options)) is None
    assert why_no_throw(parse_cards(cards), Rules(**options)).code is code
