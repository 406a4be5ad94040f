from game.core.notation import parse_cards
from game.core.options import Rules
from game.core.scoring import settle
from game.core.standings import standings


def test_whoever_lasted_longer_stands_higher_and_equal_seats_share_a_place():
    rules, first = Rules(target=20), (0, 0, 0, 0)
    one = settle(rules, first, tuple(map(parse_cards, ("AS", "KS KH", "9S", "9H"))), 0, 0)
    two = settle(rules, one.scores, tuple(map(parse_cards, ("AS", "", "KS KD", "KH KC"))), 0, 0)
    rows = standings(first, [one, two])
    assert [(row.seat, row.place, row.out_in) for row in rows] == [
        (0, 1, None),
        (2, 2, 2),
        (3, 2, 2),
        (1, 4, 1),
    ]
    assert rows[1].scores == (0, 9, 29)
