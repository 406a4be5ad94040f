"""Which throws waste a joker, and what a throw gives away."""

from game.bots.throw_choice import help_to_next_seat, least_helpful_order, wastes_joker
from game.core.notation import parse_cards
from game.core.options import Rules


def test_a_joker_that_costs_is_not_wasted():
    cards = parse_cards("5H 6H 7H JK")
    assert wastes_joker(cards, Rules())
    assert not wastes_joker(cards, Rules(joker_penalty=10))


def test_a_wanted_card_goes_under_the_top_of_a_pair():
    way = least_helpful_order(parse_cards("9C 9H"), parse_cards("8H"), Rules(pickup="top"))
    assert way == parse_cards("9H 9C")


def test_a_covered_joker_is_a_gift_to_a_seat_that_can_swap_for_it():
    def gift(held, **options):
        return help_to_next_seat(parse_cards("5H JK 7H"), parse_cards(held), Rules(**options))

    assert gift("6H", joker_swap=True) > gift("KS", joker_swap=True) > gift("KS")
    assert gift("6H", joker_swap=True, joker_penalty=50) == gift("6H")
