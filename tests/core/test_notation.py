import pytest

from game.core.cards import pack
from game.core.errors import BadInput, Unreadable
from game.core.notation import card_text, cards_text, move_text, parse_card, parse_move
from game.core.options import Rules
from tests.core.positions import refusal
from tests.match.fuzzing import mangled, runs


def test_pack_order_is_clubs_diamonds_hearts_spades_then_jokers_with_equals_together():
    assert cards_text(pack(Rules())[::13]) == "AC AD AH AS JK"
    assert cards_text(pack(Rules())[:13]) == "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC"
    assert cards_text(pack(Rules(decks=2))[:4]) == "AC AC 2C 2C"


def test_every_card_reads_back_in_either_case():
    for card in pack(Rules()):
        assert parse_card(card_text(card)) == parse_card(card_text(card).lower()) == card


@pytest.mark.parametrize(
    ("typed", "written"),
    [("7h  7s>STOCK", "7H 7S > stock"), (" 4c jk 6c > 10d\r", "4C JK 6C > 10D"), ("Call", "call")],
)
def test_case_and_spacing_do_not_matter_in_a_move(typed, written):
    assert move_text(parse_move(typed)) == written


@pytest.mark.parametrize(
    "text", ["", "7H", "> stock", "7H >", "7H > 8H 9H", "7H > 8H > 9H", "pass"]
)
def test_text_of_another_shape_is_no_move(text):
    assert refusal(parse_move, text).code is BadInput.NOT_A_MOVE


@pytest.mark.parametrize("text", ["1H > stock", "7X > stock", "7H > pile", "7H,7S > stock"])
def test_a_move_with_a_word_that_is_no_card_says_so(text):
    assert refusal(parse_move, text).code is BadInput.NOT_A_CARD


def test_mangled_moves_are_refused_or_survive_a_round_trip():
    outcomes = set()
    for chance in runs(times=10):
        sample = chance.choice([b"7H 7S > stock", b"4C JK 6C > 10D", b"call", b"slap", b"keep"])
        try:
            move = parse_move(mangled(sample, chance).decode("utf-8", "surrogateescape"))
        except Unreadable:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert parse_move(move_text(move)) == move
    assert outcomes == {"refused", "read"}
