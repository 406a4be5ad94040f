import re
from dataclasses import replace
from enum import Enum
from itertools import product

import pytest

from game.arena import errors as player_errors
from game.core import errors as core_errors
from game.core.errors import BadInput, BadMove, GameError
from game.core.moves import CALL
from game.core.notation import parse_cards
from game.core.options import OPTIONS, Rules, table_fits
from game.match import errors as record_errors
from game.text.cards import card_names
from game.text.problems import allowed_values, explain, ways_out
from game.text.quoting import quoted

CODES = [
    code
    for module in (core_errors, record_errors, player_errors)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Enum)
    for code in kind
]
NUMBERS = """total limit least card given expected seat seconds megabytes depth line column low high
    most turn"""
WORDS = "text value key meant option command answer cause"
DETAILS = {
    **dict.fromkeys(NUMBERS.split(), 3),
    **dict.fromkeys(WORDS.split(), "word"),
    "name": "target",
    "known": ("easy",),
    "seats": 8,
    "rules": Rules(hand_size=7),
    "refusal": GameError(BadMove.NO_SLAP),
}


@pytest.mark.parametrize("code", CODES, ids=str)
def test_every_code_has_a_sentence(code):
    sentence = explain(GameError(code, **DETAILS))
    assert sentence.endswith((".", "?")) and len(sentence.split()) > 3
    assert "{" not in sentence and code.name not in sentence


def test_no_two_codes_share_a_sentence():
    assert len({explain(GameError(code, **DETAILS)) for code in CODES}) == len(CODES) > 50


def test_a_refusal_names_its_round_and_move():
    error = GameError(BadMove.OVER_THE_LIMIT, total=9, limit=5).at(round=2, move=7, played=CALL)
    expected = "Round 2, move 7 (call): You can call with 5 or less, but this hand is worth 9."
    assert explain(error) == expected


def test_only_a_near_miss_gets_a_suggestion():
    assert "Did you mean slapdown?" in explain(GameError(BadInput.UNKNOWN_OPTION, name="SlapDwn"))
    assert "Did you mean" not in explain(GameError(BadInput.UNKNOWN_OPTION, name="zzz"))


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_the_allowed_values_are_those_of_the_option(option):
    limits = [f"{option.low} to {option.high}"] if option.high else option.choices or ["true"]
    assert all(word in allowed_values(option) for word in limits)


def test_every_way_out_of_a_table_too_large_works_and_gives_up_no_more_than_it_must():
    tables = [
        (Rules(hand_size=size, decks=decks, jokers=jokers), seats)
        for size, decks, jokers, seats in product(range(3, 8), (1, 2), range(3), range(2, 9))
    ]
    too_large = [table for table in tables if not table_fits(*table)]
    assert too_large
    for rules, seats in too_large:
        fewer, smaller = map(int, re.findall(r"\d+", ways_out(rules, seats)))
        assert rules.decks == 1 and table_fits(replace(rules, decks=2), seats)
        assert fewer == max(n for n in range(2, 9) if table_fits(rules, n))
        assert smaller == max(
            n for n in range(3, 8) if table_fits(replace(rules, hand_size=n), seats)
        )


@pytest.mark.parametrize("value", ["a\nb\x1b[2J\ud800", "x" * 9999, [["\n"] * 999], {(1, 2): b"x"}])
def test_a_value_from_outside_is_quoted_in_one_short_line(value):
    assert quoted(value).isprintable() and len(quoted(value)) < 80


def test_cards_are_named_with_suit_signs():
    assert card_names(parse_cards("AC 10D QH 7S JK")) == "A♣ 10♦ Q♥ 7♠ Joker"
