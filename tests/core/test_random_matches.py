"""Seeded matches over random options and 2 to 8 seats."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.greedy import greedy
from game.core.cards import pack
from game.core.engine import apply
from game.core.errors import Illegal
from game.core.legality import legal_moves
from game.core.moves import CALL, KEEP, SLAP, Play
from game.core.throws import arrangements
from game.match.match import Match
from game.match.record import Seat
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from tests.core.positions import tables

chances = st.randoms(use_true_random=True)
short_matches = tables(target=st.integers(20, 50), match_rounds=st.integers(1, 4))


def seeded(examples):
    return settings(max_examples=examples)


def new_match(table, chance):
    rules, seats = table
    return Match.new("random", rules, [Seat("Bot")] * seats, chance.getrandbits(32))


def states(match, chance):
    """Plays to the end, well or carelessly, and yields the state before each move."""
    care = chance.choice([0.5, 0.9, 0.9])
    while not match.is_over:
        if match.state.result:
            match.next_round()
        yield match.state
        view = match.view(match.state.to_move)
        move = greedy(view) if chance.random() < care else chance.choice(legal_moves(view))
        if isinstance(move, Play):
            move = move._replace(cards=tuple(chance.sample(move.cards, len(move.cards))))
        match.play(move)


def accepted(state, move):
    try:
        apply(state, move)
    except Illegal:
        return False
    return True


@seeded(80)
@given(short_matches, chances)
def test_no_card_is_lost_every_round_ends_and_the_record_replays(table, chance):
    match = new_match(table, chance)
    whole_pack = list(pack(match.rules))
    for state in states(match, chance):
        pile = state.buried + (state.latest.cards if state.latest else ())
        assert sorted(sum(state.hands, state.stock + pile)) == whole_pack
        assert state.stock or (
            match.rules.empty_stock == "ends_round" and state.slap_card is not None
        )
        assert state.to_move not in state.out
        laps = 50 if state.caller is None else 51
        assert state.throws <= laps * (len(state.hands) - len(state.out))
        for seat, hand in enumerate(state.hands):
            assert not hand if seat in state.out else 0 < len(hand) <= match.rules.hand_size
    assert match.winners
    record = read_record(record_text(match.record()).encode(), lambda name: None)
    again = Match.replay(record)
    assert record == match.record()
    assert (again.state[2:], again.results) == (match.state[2:], match.results)


@seeded(40)
@given(short_matches, chances)
def test_every_listed_move_is_accepted_and_no_other(table, chance):
    played = list(states(new_match(table, chance), chance))
    slaps = [state for state in played if state.slap_card is not None]
    for state in chance.choices(played, k=4) + slaps[:1]:
        hand = state.hands[state.to_move]
        parts = {part for size in range(8) for part in combinations(hand, size)}
        parts |= {state.stock[:1], hand[:1] * 2}
        latest = state.latest.cards if state.latest else ()
        takes = {None, *latest, *state.buried[-1:], hand[0]}
        tried = [CALL, SLAP, KEEP, *(Play(part, take) for part in parts for take in takes)]
        listed = legal_moves(state.view(state.to_move))
        assert len(listed) == len(set(listed))
        assert {move for move in tried if accepted(state, move)} == set(listed)
        for move in listed:
            if isinstance(move, Play):
                for way in arrangements(move.cards, state.rules):
                    assert apply(state, Play(way, move.take))[0].latest.cards == way


@seeded(30)
@given(short_matches, chances)
def test_swapping_the_cards_that_a_seat_cannot_see_leaves_its_view_the_same(table, chance):
    for state in chance.choices(list(states(new_match(table, chance), chance)), k=10):
        seat = chance.randrange(len(state.hands))
        others = [hand for other, hand in enumerate(state.hands) if other != seat]
        hidden = list(sum(others, state.stock))
        chance.shuffle(hidden)
        hands = tuple(
            hand if other == seat else tuple(sorted(hidden.pop() for _ in hand))
            for other, hand in enumerate(state.hands)
        )
        deal = state.deal._replace(hands=hands, stock=(), refills=(), seed=-1)
        swapped = state._replace(hands=hands, stock=tuple(hidden), deal=deal, refills=())
        if state.before_throw:
            earlier = state.before_throw._replace(stock=state.before_throw.stock[::-1], deal=deal)
            swapped = swapped._replace(before_throw=earlier)
        assert swapped.view(seat) == state.view(seat)
