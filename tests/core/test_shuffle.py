from collections import Counter
from math import sqrt

from game.core.cards import pack
from game.core.deal import shuffled_deal
from game.core.notation import cards_text
from game.core.options import Rules
from game.core.shuffle import drawn_by_lot, shuffled


def assert_even(counts, cells, freedom):
    """Chi-square, within four standard deviations."""
    expected = counts.total() / cells
    assert len(counts) == cells
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(chi_square - freedom) < 4 * sqrt(2 * freedom)


def test_a_deal_number_gives_the_same_cards_for_ever():
    assert cards_text(shuffled(pack(Rules()), 2024, 1)) == (
        "2S AC 10S 7H QH JK 4D 10H QS 9H 9D 3H AD JK 10C 4C 10D 8C 6C 2H 8H 6H 4S 4H JD KS AS "
        "5H 6S 9S KC 3D 6D 5C KH 7C AH JH 7S 5D 3S QC 8D 5S 2D JS 7D JC 8S QD 3C 9C 2C KD"
    )
    assert cards_text(shuffled(range(8), 2024, 3, refill=2)) == "6C 4C 2C 8C AC 7C 3C 5C"
    assert [drawn_by_lot(seed, 8) for seed in range(8)] == [0, 0, 6, 4, 5, 6, 1, 1]


def test_a_deal_number_gives_the_same_hands_for_ever():
    deal = shuffled_deal(Rules(), [0, 0], 1, 0, 2024)
    dealt = deal.hands[0] + deal.hands[1] + deal.opening + deal.stock
    assert dealt == shuffled(pack(Rules()), 2024, 1)


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(
        pair for seed in range(4000) for pair in enumerate(shuffled(range(52), seed, 1))
    )
    assert_even(counts, 52 * 52, 52 * 51)


def test_every_order_is_as_likely_from_round_to_round_and_refill_to_refill():
    assert_even(Counter(shuffled(range(5), 7, number) for number in range(6000)), 120, 119)
    assert_even(Counter(shuffled(range(5), 7, 1, refill) for refill in range(6000)), 120, 119)


def test_the_last_cards_placed_in_two_decks_are_as_well_mixed_as_the_first():
    assert_even(Counter(shuffled(range(108), seed, 1)[0] for seed in range(2500)), 108, 107)


def test_every_seat_is_as_likely_to_start():
    assert_even(Counter(drawn_by_lot(seed, 7) for seed in range(3500)), 7, 6)


def test_a_refill_does_not_depend_on_the_order_of_the_pile():
    assert shuffled([5, 1, 9, 3], 1, 1, 1) == shuffled([9, 5, 3, 1], 1, 1, 1)


def test_a_seat_gets_the_same_cards_whoever_starts_and_whoever_is_out():
    full = shuffled_deal(Rules(), [0, 0, 0], 4, 0, 11)
    short = shuffled_deal(Rules(), [0, 200, 0], 4, 2, 11)
    assert short.hands == (full.hands[0], (), full.hands[2])
