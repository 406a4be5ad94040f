import pytest

from game.core.cards import JOKER
from game.core.engine import apply
from game.core.errors import BadDeal, BadMove
from game.core.events import Called, Drew, Refilled, seen_by
from game.core.legality import legal_moves, why_illegal
from game.core.moves import CALL, KEEP, SLAP, Play
from game.core.notation import cards_text, parse_card, parse_move
from game.core.phase import Phase
from game.core.scoring import Ending
from game.core.throws import Shape
from tests.core.positions import after, position, refusal

OTHER = "KC QD 5S"


@pytest.mark.parametrize(
    ("hand", "move", "stock", "may"),
    [
        ("7H 9C 2D", "7H > stock", "7S", True),
        ("7H 7C 2D", "7H 7C > stock", "7S", True),
        ("7H JK 2D", "JK 7H > stock", "7S", True),
        ("7H 9C 2D", "7H > stock", "9S", False),
        ("7H 9C 2D", "7H > 7D", "7S", False),
        ("7H 7C 2D", "7H 7C > 7D", "7S", False),
        ("JK 9C 2D", "JK > stock", "JK", False),
        ("7H JK 2D", "7H JK > stock", "JK", False),
        ("5H 6H 7H 2D", "5H 6H 7H > stock", "7S", False),
        ("7H 7C JK", "7H 7C JK > stock", "7S", False),
        ("KH 9C 2D", "KH > stock", "QS", False),
    ],
)
def test_a_slap_needs_the_thrown_rank_from_the_stock_and_a_card_to_spare(hand, move, stock, may):
    other = OTHER + " 4S" * (len(hand.split()) - 3)
    state = position(hand, other, pile="7D", stock=stock, slapdown=True, joker_in_sets=True)
    state = after(state, move)
    assert (legal_moves(state.view(0)) == [SLAP, KEEP]) is may
    assert state.to_move == (0 if may else 1)


def test_a_card_and_a_joker_laid_as_a_run_take_no_slap():
    state = position("7H JK 2D", OTHER, stock="7S", slapdown=True, min_run=2)
    assert refusal(after, state, "7H JK > stock", "slap").code is BadMove.NO_SLAP


def slap_pending(**options):
    state = position("7H 7C 2D", OTHER, stock="7S", slapdown=True, **options)
    return after(state, "7H 7C > stock")


def test_a_slapped_card_becomes_the_end_of_a_set_and_nothing_more_is_taken():
    before = slap_pending()
    state = after(before, "slap")
    assert (state.latest.shape, cards_text(state.latest.cards)) == (Shape.SET, "7H 7C 7S")
    assert cards_text(state.view(1).takeable) == "7H 7S"
    assert (cards_text(state.hands[0]), state.stock) == ("2D", before.stock)


@pytest.mark.parametrize("move", ["call", "2D > stock", "KC > stock"])
def test_nothing_else_happens_until_the_slap_is_decided(move):
    assert refusal(after, slap_pending(), move).code is BadMove.SLAP_PENDING


def test_the_others_cannot_tell_a_keep_from_a_plain_draw():
    plain = after(position("7H 7C 2D", OTHER, stock="9S", slapdown=True), "7H 7C > stock")
    kept, events = apply(slap_pending(), KEEP)
    assert events == ()
    assert kept.view(1) == plain.view(1)


def test_while_a_slap_is_decided_the_others_have_not_seen_the_throw_and_have_no_move():
    before = position("7H 7C 2D", OTHER, stock="7S", slapdown=True)
    assert slap_pending().view(1) == before.view(1)
    assert legal_moves(slap_pending().view(1)) == []


def test_only_its_taker_learns_the_card_from_the_stock():
    _, events = apply(position("7H 7C 2D", OTHER, stock="9S"), parse_move("2D > stock"))
    assert seen_by(events, 0) == (events[0], Drew(0, parse_card("9S")))
    assert seen_by(events, 1) == events[:1]


def test_a_slap_does_not_open_the_pile():
    state = position("7H 9C 2D", OTHER, stock="7S 3H", slapdown=True, pick_rule=True)
    state = after(state, "7H > stock", "slap", "KC > stock")
    assert refusal(after, state, "9C > KC").code is BadMove.PICK_RULE


def test_a_set_opens_the_pile_for_its_thrower_alone():
    state = after(position("7H 7C 2D", OTHER, pick_rule=True), "7H 7C > stock")
    assert refusal(after, state, "KC > 7H").code is BadMove.PICK_RULE
    assert parse_card("KC") in after(state, "KC > stock", "2D > KC").hands[0]


def test_a_card_cannot_be_thrown_twice_at_once():
    state = position("7H 9C 2D", OTHER, decks=2)
    assert refusal(after, state, "7H 7H > stock").code is BadMove.NOT_IN_HAND


def test_a_joker_on_an_end_is_taken_though_its_twin_is_covered():
    state = after(position("4C JK JK", OTHER), "4C JK JK > stock", "KC > JK")
    assert JOKER in state.hands[1] and cards_text(state.buried) == "8C 4C JK"


def test_a_seat_cannot_move_out_of_turn():
    view = position(OTHER, "AS AH 2C").view(1)
    assert (why_illegal(view, CALL).code, legal_moves(view)) == (BadMove.NOT_YOUR_TURN, [])


def draw_once(state):
    return apply(state, Play(state.hands[state.to_move][:1]))


def test_the_last_card_of_the_stock_brings_a_refill_at_once():
    state = position("7H 7C 2D", OTHER)
    for _ in range(len(state.stock) - 1):
        state, events = draw_once(state)
        assert Refilled() not in events
    pile = state.buried + state.latest.cards
    state, events = draw_once(state)
    assert Refilled() in events
    assert (state.stock, state.buried) == (tuple(sorted(pile)), ())


@pytest.mark.parametrize(("hands", "throws"), [(2, 100), (3, 150)])
def test_a_stalemate_comes_after_fifty_throws_for_each_seat_still_in(hands, throws):
    dealt = ["7H 7C 2D", OTHER, "9H 9S 9D"][:hands]
    state = position(*dealt, "", scores=[0] * hands + [200])
    for _ in range(throws):
        assert state.result is None
        state, _ = draw_once(state)
    assert state.result.caller is None


@pytest.mark.parametrize(("choice", "scored"), [("slap", 2), ("keep", 9)])
def test_the_last_turn_before_a_stalemate_still_has_its_slap(choice, scored):
    state = position("7H 7C 2D", OTHER, stock="7S", slapdown=True)._replace(throws=99)
    assert after(state, "7H 7C > stock", choice).result.scores == (scored, 25)


@pytest.mark.parametrize(
    ("hands", "setting", "code"),
    [
        (("7H 7C", OTHER), {}, BadDeal.HAND_SIZE),
        (("7H 7C 2D", OTHER, "9H 9S 9D"), {"scores": [0, 0, 200]}, BadDeal.HAND_SIZE),
        (("7H 7C 2D", OTHER), {"scores": [0, 0, 0]}, BadDeal.HAND_COUNT),
        (("7H 7C KC", OTHER), {}, BadDeal.NOT_IN_PACK),
        (("7H 7C 2D", OTHER), {"stock": "8C"}, BadDeal.NOT_IN_PACK),
        (("7H 7C 2D", OTHER), {"pile": ""}, BadDeal.OPENING_SIZE),
        (("7H 7C 2D", OTHER), {"pile": "3C 4C"}, BadDeal.OPENING_SIZE),
        (("7H 7C 2D", OTHER), {"starter": -1}, BadDeal.STARTER_NOT_PLAYING),
        (("7H 7C 2D", OTHER), {"starter": 2}, BadDeal.STARTER_NOT_PLAYING),
        (("", "7H 7C 2D", OTHER), {"scores": [200, 0, 0]}, BadDeal.STARTER_NOT_PLAYING),
        (("7H 7C 2D", OTHER), {"scores": [0, 200]}, BadDeal.MATCH_OVER),
    ],
)
def test_a_deal_that_the_rules_cannot_give_is_refused(hands, setting, code):
    assert refusal(position, *hands, **setting).code is code


def test_last_turns_go_round_once_from_the_caller_and_the_call_is_in_the_history():
    state = position("KC QD 3S", "AH AC 2D", "9H 9D 4S", starter=1, last_turn=True)
    state, events = apply(state, parse_move("call"))
    assert events == state.history == (Called(1),)
    assert (state.view(2).phase, state.view(2).caller) == (Phase.LAST_TURN, 1)
    state = after(state, "4S > stock")
    assert (state.result, state.to_move) == (None, 0)
    assert after(state, "KC > 4S").result.shown == (1, 2, 0)


def test_a_last_turn_refills_the_stock_and_is_no_stalemate():
    state = position("AH AC 2D", OTHER, "9H 9D 4S", last_turn=True, empty_stock="ends_round")
    state = after(state._replace(stock=state.stock[:1], throws=149), "call", "KC > stock")
    assert (state.result, len(state.refills)) == (None, 1)
    assert after(state, "4S > stock").result.ending is Ending.CALL


@pytest.mark.parametrize(("hand", "may"), [("7H 7C 7D", False), ("7H 7C 2S", True)])
def test_a_last_turn_has_its_slap_but_never_of_the_only_card(hand, may):
    options = {"last_turn": True, "slapdown": True, "slap_last_card": True}
    state = position("AH AC 2D", hand, stock="7S", **options)
    state = after(state, "call", f"{hand.removesuffix(' 2S')} > stock")
    assert (state.result is None) is may
    assert (SLAP in legal_moves(state.view(1))) is may


@pytest.mark.parametrize(
    ("choice", "ending"), [("slap", Ending.LAST_CARD), ("keep", Ending.EMPTY_STOCK)]
)
def test_slapping_the_last_card_comes_before_an_empty_stock_and_has_no_last_turns(choice, ending):
    options = {"slapdown": True, "slap_last_card": True, "empty_stock": "ends_round"}
    state = position("7H 7C 7D", OTHER, stock="7S", last_turn=True, **options)
    state = after(state._replace(stock=state.stock[:1]), "7H 7C 7D > stock", choice)
    assert state.result.ending is ending


@pytest.mark.parametrize(
    ("move", "options", "code"),
    [
        ("KC > JK", {"joker_swap": True}, BadMove.NOT_THE_SWAP),
        ("KC > JK", {}, BadMove.COVERED),
        ("KC > 5H", {"pickup": "top"}, BadMove.NOT_THE_TOP),
        ("call", {"first_call_turn": 2}, BadMove.TOO_EARLY),
    ],
)
def test_a_move_that_a_house_rule_forbids_gets_that_rule_as_its_reason(move, options, code):
    state = after(position("5H JK 7H", "KC 6H 2S", **options), "5H JK 7H > stock")
    assert refusal(after, state, move).code is code
