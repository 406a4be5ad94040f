import pytest

from game.bots.greedy import greedy
from game.core.notation import move_text
from tests.core.positions import after, position

OTHER = "5S 6S 8S 9D JD"


def choice(hand, pile="8C", **options):
    other = " ".join(OTHER.split()[: len(hand.split())])
    return move_text(greedy(position(hand, other, pile=pile, **options).view(0)))


def test_greedy_calls_as_soon_as_it_may():
    assert choice("AH AS 3C") == "call"
    assert choice("AH 2S 3C") == "3C > stock"


def test_greedy_always_slaps():
    state = after(position("KH AS AC", "5S 6S 8S", stock="KS", slapdown=True), "KH > stock")
    assert move_text(greedy(state.view(0))) == "slap"


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("KH 6C 6D 2S AH", "6C 6D"),
        ("KH 4C 4D 2S AH", "KH"),
        ("KH 5C 5D 2S AH", "KH"),
        ("7H 6H JK KS 2C", "6H 7H JK"),
        ("7H 6H 5H JK 2C", "5H 6H 7H"),
        ("KH 10S QD JC 2C", "JC"),
        ("7S 7H 7C AD 2C", "7C 7H 7S"),
        ("KS KH QS QC 2C", "QC QS"),
    ],
)
def test_greedy_throws_the_most_points_then_the_fewest_cards_then_in_pack_order(hand, thrown):
    assert choice(hand) == f"{thrown} > stock"


def test_greedy_counts_faces_as_the_rules_do():
    assert choice("KH 10S QD JC 2C", face_values="rank") == "KH > stock"


@pytest.mark.parametrize(
    ("hand", "pile", "move"),
    [
        ("KH 9S 2C", "3D", "KH > 3D"),
        ("KH 9S 2C", "JK", "KH > JK"),
        ("KH 9S 2C", "4D", "KH > stock"),
        ("3H 2S AC", "3D", "3H > stock"),
        ("3H 2S AC", "2D", "3H > 2D"),
    ],
)
def test_greedy_takes_a_card_of_three_or_less_that_is_lower_than_its_throw(hand, pile, move):
    assert choice(hand, pile) == move


@pytest.mark.parametrize(
    ("thrown", "taken"), [("AH 2H 3H", "AH"), ("2S 2C 2D", "2D"), ("2H JK 4H", "2H")]
)
def test_greedy_takes_the_lowest_card_on_offer_and_the_first_of_equals(thrown, taken):
    state = after(position(thrown, "KH 9S 7C"), f"{thrown} > stock")
    assert move_text(greedy(state.view(1))) == f"KH > {taken}"


def test_greedy_obeys_the_pick_rule():
    assert choice("KH 9S 2C", "AD", pick_rule=True) == "KH > stock"
    assert choice("KH KS 2C", "AD", pick_rule=True) == "KH KS > AD"
