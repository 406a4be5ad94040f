"""A position for each house rule that changes what the levels below `expert` should do."""

import math
from itertools import islice

import pytest

from game.bots import easy, hard, normal, skilled
from game.bots.levels import bot_for
from game.core.cards import JOKER
from game.core.legality import why_illegal
from game.core.moves import CALL, SLAP
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from tests.bots.matches import own_view, states_of
from tests.core.positions import after, position
from tools.matches import played

LOTS = 40

every_level = pytest.mark.parametrize("level", ["easy", "normal", "skilled", "hard"])
from_normal_up = pytest.mark.parametrize("level", ["normal", "skilled", "hard"])


def holding(*hands, **options):
    """A position whose hands may be shorter than the five cards dealt."""
    spare = iter(["7C", "7D", "8D", "8S", "10D", "10S", "6C", "6S"])
    dealt = [" ".join([hand, *islice(spare, 5 - len(hand.split()))]) for hand in hands]
    held = tuple(tuple(sorted(parse_cards(hand))) for hand in hands)
    return position(*dealt, **options)._replace(hands=held)


def share(level, state, is_wanted):
    """`easy` notices things by lot, so it is shown the position in many rounds."""
    rounds = range(1, 1 + (LOTS if level == "easy" else 1))
    views = [own_view(state)._replace(round_number=number) for number in rounds]
    return sum(is_wanted(bot_for(level)(view)) for view in views) / len(views)


def assert_rule_makes_it(level, is_wanted, with_rule, without_rule):
    """Never without the rule. With it, always, but `easy` only when it notices."""
    assert share(level, without_rule, is_wanted) == 0
    found = share(level, with_rule, is_wanted)
    assert 0.2 < found < 1 if level == "easy" else found == 1


def throws(text):
    return lambda move: sorted(move.cards) == sorted(parse_cards(text))


def plays(text):
    return lambda move: move == parse_move(text)


def holds_back(move):
    return move is not CALL


@every_level
def test_a_joker_is_swapped_for(level):
    def state(**options):
        dealt = position("9H JK JH 2S 8D", "10H 2C 4D 7S 5C", stock="KS", **options)
        return after(dealt, "9H JK JH > stock")

    assert_rule_makes_it(level, plays("10H > JK"), state(joker_swap=True), state())


@every_level
def test_a_run_is_slapped(level):
    dealt = holding("5H 6H 7H 2S KD", "3C 4D", stock="8H", slapdown=True, slap_on_runs=True)
    assert share(level, after(dealt, "5H 6H 7H > stock"), lambda move: move is SLAP) > 0.7


@every_level
def test_the_last_card_is_slapped(level):
    dealt = holding("9H 9S", "3C 4D", stock="9D", slapdown=True, slap_last_card=True)
    assert share(level, after(dealt, "9H 9S > stock"), lambda move: move is SLAP) > 0.7


@every_level
def test_a_joker_that_will_cost_is_shed(level):
    def state(**options):
        return holding("JK 4C 6D 7S 9H", "3C 4D", pile="QC", **options)

    assert_rule_makes_it(level, throws("JK"), state(joker_penalty=50), state())


@every_level
def test_a_joker_that_will_cost_is_left_on_the_pile(level):
    def state(**options):
        return holding("2C 4H 6D 7S 9C", "3C 4D", pile="JK", **options)

    assert_rule_makes_it(level, lambda move: move.take != JOKER, state(joker_penalty=50), state())


@every_level
def test_a_call_allows_for_last_turns(level):
    """The rival is known to hold an ace, and a last turn would shed its other card."""

    def state(**options):
        dealt = holding("AC 3H 2S", "KS QD QH 9H", pile="2C", call_limit=7, **options)
        return after(dealt, "AC > 2C", "QD QH > AC")

    assert_rule_makes_it(level, holds_back, state(last_turn=True), state())


@every_level
def test_a_last_turn_sheds_the_most_and_builds_nothing(level):
    hands = "AC 2D", "9H 10H 4S 6D 5C"
    called = after(holding(*hands, pile="JH", last_turn=True), "call")
    assert share(level, called, plays("10H > stock")) == 1
    if level != "easy":
        assert share(level, holding(*hands, pile="JH", starter=1), plays("6D > JH")) == 1


def test_easy_may_see_that_a_card_would_catch_the_caller():
    hands = "AC 2D 2S", "AH 9S"
    called = after(holding(*hands, pile="4D", last_turn=True), "call")
    assert_rule_makes_it("easy", plays("9S > 4D"), called, holding(*hands, pile="4D", starter=1))


@from_normal_up
def test_a_last_turn_passes_up_a_low_card_when_only_a_draw_can_catch(level):
    def state(penalty):
        dealt = holding("AC 2D 2S", "2H 9S", pile="4D", last_turn=True, caught_penalty=penalty)
        return after(dealt, "call")

    assert share(level, state(30), plays("9S > stock")) == 1
    assert share(level, state(0), plays("9S > 4D")) == 1


@from_normal_up
def test_nothing_is_built_when_the_stock_is_about_to_end_the_round(level):
    def state(**options):
        dealt = position("9H 10H 4S 6D 5C", "3C 4D 6H JS QD", pile="JH", **options)
        return dealt._replace(stock=dealt.stock[:1])

    assert_rule_makes_it(level, throws("10H"), state(empty_stock="ends_round"), state())


@every_level
def test_a_jokers_penalty_is_no_reason_to_shed_it_when_only_wins_count(level):
    state = holding("JK 4C 6D 7S 9H", "3C 4D", pile="QC", joker_penalty=50, match_end="wins")
    assert share(level, state, throws("9H")) == 1


def facing_a_short_hand(**options):
    dealt = holding("3H 4S", "QS QD QH 2D", pile="JC", starter=1, call_limit=7, **options)
    return after(dealt, "QS QD QH > stock")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_catch_with_no_penalty_is_feared_when_only_wins_count(level):
    for_wins = facing_a_short_hand(caught_penalty=0, match_end="wins")
    assert_rule_makes_it(level, holds_back, for_wins, facing_a_short_hand(caught_penalty=0))


def test_hard_calls_through_the_heaviest_penalty_when_only_wins_count():
    assert share("hard", facing_a_short_hand(caught_penalty=100), holds_back) == 1
    assert share("hard", facing_a_short_hand(caught_penalty=100, match_end="wins"), holds_back) == 0


@pytest.mark.parametrize("module", [easy, normal, skilled, hard])
def test_a_level_ranks_legal_moves_from_the_one_that_it_plays(module):
    rules = Rules(slapdown=True, last_turn=True, joker_swap=True, joker_penalty=10)
    choices = 0
    for state in states_of(played(rules, ["normal"] * 3, rounds=3)):
        view = own_view(state)
        moves, behind = zip(*module.ranked_moves(view), strict=True)
        assert behind[0] == 0 and list(behind) == sorted(behind) and math.isfinite(behind[-1])
        assert len(set(moves)) == len(moves)
        assert not any(why_illegal(view, move) for move in moves)
        assert moves[0] == bot_for(module.__name__.split(".")[-1])(view)
        choices += len(moves) - 1
    assert choices > 100
