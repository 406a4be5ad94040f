from collections import Counter
from itertools import islice

from hypothesis import given

from game.bots.greedy import greedy
from game.bots.lookahead import possible_state
from game.core.cards import pack
from game.core.engine import apply
from game.core.notation import card_text, parse_card, parse_cards
from tests.core.positions import after, position
from tests.core.test_random_matches import chances, new_match, seeded, short_matches, states


@seeded(25)
@given(short_matches, chances)
def test_a_possible_state_has_the_whole_pack_gives_back_its_view_and_plays_on(table, chance):
    match = new_match(table, chance)
    played = list(islice(states(match, chance), 200))
    slaps = [state for state in played if state.slap_card is not None]
    for real in [*chance.choices(played, k=3), *slaps[:1], match.state]:
        for seat in {real.to_move, real.left_of(real.to_move)}:
            view = real.view(seat)
            state = possible_state(view, chance.getrandbits(32))
            pile = state.buried + (state.latest.cards if state.latest else ())
            assert sorted(sum(state.hands, state.stock + pile)) == list(pack(view.rules))
            assert state.view(seat) == view
        while state.result is None:
            state, _ = apply(state, greedy(state.view(state.to_move)))
        assert state.result.round_winners[:-1] == real.round_winners


def test_a_card_seen_to_be_taken_stays_with_its_taker_and_the_rest_are_dealt_evenly():
    view = after(position("KC QD 3S", "7H 7C 2D"), "KC > 8C").view(1)
    hands = [possible_state(view, seed).hands[0] for seed in range(600)]
    counts = Counter(card for hand in hands for card in hand)
    assert counts.pop(parse_card("8C")) == 600
    assert set(counts) == set(pack(view.rules)) - set(parse_cards("KC 8C 7H 7C 2D"))
    assert counts.most_common(2)[1][1] < 50  # 24 are expected of each, but for the two jokers


def test_a_new_stock_holds_only_the_cards_that_were_shuffled_into_it():
    real = position("KC QD 3S", "7H 7C 2D", "9H 9D 4S")
    while not real.refills:
        real = after(real, f"{_first(real)} > stock")
    for seed in range(5):
        assert sorted(possible_state(real.view(0), seed).stock) == sorted(real.stock)
    drew = real.to_move
    later = after(real, f"{_first(real)} > stock")
    for seed in range(5):
        state = possible_state(later.view(later.to_move), seed)
        assert set(real.stock) <= {*state.stock, *state.hands[drew]}


def _first(state):
    return card_text(state.hands[state.to_move][0])
