"""The faults of `skilled`."""

from game.bots.beliefs import known_cards
from game.bots.hard import hard
from game.bots.skilled import remembered, skilled
from game.core.cards import points
from game.core.legality import may_call, turns_to_wait
from game.core.moves import CALL, Play
from game.core.notation import parse_cards
from game.core.options import Rules
from tests.bots.matches import own_view, states_of
from tests.core.positions import after, position
from tools.matches import played


def test_it_forgets_a_take_after_two_more_turns_of_that_player():
    state = position(
        "2C 5D 8H 9S KD", "3C 4D 6H JS QD", pile="AS", stock="7C 7D 10H 10S 2S", starter=1
    )
    state = after(state, "QD > AS", "KD > stock", "JS > stock")
    assert known_cards(remembered(own_view(state)))[1] == parse_cards("AS")
    view = own_view(after(state, "9S > stock", "6H > stock"))
    assert known_cards(view)[1] == parse_cards("AS")
    assert known_cards(remembered(view))[1] == ()


def test_it_never_forgets_how_long_it_must_wait_to_call():
    views = map(own_view, states_of(played(Rules(first_call_turn=5), ["normal"] * 3, rounds=3)))
    waits = [(turns_to_wait(view), turns_to_wait(remembered(view))) for view in views]
    assert all(real == recalled for real, recalled in waits) and len(set(waits)) == 5


def test_its_departures_from_hard_lean_the_way_of_its_faults():
    views = [own_view(state) for state in states_of(played(Rules(), ["hard"] * 2, 3))]
    moves = [(view, skilled(view), hard(view)) for view in views]
    calls = [(own is CALL) - (best is CALL) for view, own, best in moves if may_call(view)]
    plays = [(a, b) for _, a, b in moves if isinstance(a, Play) and isinstance(b, Play) and a != b]
    takes = [(own.take is not None) - (best.take is not None) for own, best in plays]
    thrown = [points(own.cards, Rules()) - points(best.cards, Rules()) for own, best in plays]
    for leaning in (calls, takes, thrown):
        assert sum(each > 0 for each in leaning) > 3 * sum(each < 0 for each in leaning)
