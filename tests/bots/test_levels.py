"""What every level must do. How strong each is belongs to benchmarks/strength.py."""

import os
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.evaluation import best_move, catch_chance
from game.bots.levels import LEVELS, bot_for
from game.core.cards import JOKER, points, without
from game.core.legality import may_call
from game.core.moves import CALL, SLAP, Play
from game.core.notation import move_text, parse_cards
from game.core.options import Rules, with_options
from game.core.scoring import Ending
from game.core.throws import lay
from game.match.match import steps
from game.storage.variants.catalogue import find_variant
from tests.bots.matches import own_view, states_of, with_hidden_cards_swapped
from tests.core.positions import after, position, tables
from tools.matches import played

DEADLOCKED_DEAL = 13

every_level = pytest.mark.parametrize("level", LEVELS)
from_normal_up = pytest.mark.parametrize("level", LEVELS[1:])
from_skilled_up = pytest.mark.parametrize("level", LEVELS[2:])


def choice(level, state):
    return bot_for(level)(own_view(state))


def short_match(table, seed):
    """The engine refuses any illegal move."""
    rules, seats = table
    match = played(
        rules, [LEVELS[(seed + seat) % len(LEVELS)] for seat in range(seats)], seed, rounds=2
    )
    assert all(result.ending is not Ending.STALEMATE for result in match.results)
    return match


@settings(max_examples=25)
@given(tables(joker_penalty=st.just(0)), st.integers(0, 2**30))
def test_every_level_plays_any_rules_legally_and_never_wastes_a_joker(table, seed):
    rules = table[0]
    for step in steps(short_match(table, seed).record()):
        view = own_view(step.before)
        sees_a_catch_coming = LEVELS[(seed + view.seat) % len(LEVELS)] in LEVELS[2:]
        may_throw_one = set(view.hand) == {JOKER} and (sees_a_catch_coming or not may_call(view))
        if isinstance(step.move, Play) and JOKER in step.move.cards and not may_throw_one:
            rest = without(step.move.cards, (JOKER,))
            assert points(rest, rules) and lay(rest, rules) is None


@settings(max_examples=8)
@given(tables(jokers=st.just(2), joker_penalty=st.integers(1, 50)), st.integers(0, 2**30))
def test_every_level_plays_legally_where_jokers_cost(table, seed):
    assert short_match(table, seed).results


@every_level
def test_a_move_is_the_same_when_the_unseen_cards_are_swapped(level):
    chance = random.Random(1)
    states = states_of(played(find_variant("hostel").rules, ["normal"] * 3, rounds=3))
    for state in states:
        swapped = with_hidden_cards_swapped(state, chance)
        assert swapped.stock != state.stock
        assert choice(level, swapped) == choice(level, state)


def test_a_seed_gives_the_same_match_in_another_process_with_other_arithmetic():
    code = (
        "from tools.matches import played; from game.core.options import Rules;"
        f"print(played(Rules(), {LEVELS}, 5, rounds=3).record())"
    )
    oldest_kernels = os.environ | {"OPENBLAS_CORETYPE": "Nehalem"}
    elsewhere = subprocess.check_output([sys.executable, "-c", code], text=True, env=oldest_kernels)
    assert elsewhere.strip() == str(played(Rules(), LEVELS, 5, rounds=3).record())


def deadlock(levels):
    """A deal on which greedy seats pass high cards round until the stalemate."""
    return played(find_variant("dhumbal").rules, levels, DEADLOCKED_DEAL, rounds=1).results[0]


@every_level
def test_a_level_breaks_a_deadlock_that_greedy_cannot(level):
    assert deadlock(["greedy"] * 5).caller is None
    assert deadlock([level] * 5).caller is not None


def test_experts_dare_to_call_under_the_heaviest_penalty():
    match = played(with_options(Rules(), {"caught_penalty": 100}), ["expert"] * 3, rounds=8)
    assert all(result.caller is not None for result in match.results)


@every_level
def test_a_joker_on_offer_is_taken(level):
    state = position("2C 5D 8H 9S KD", "3C 4D 6H JS QD", pile="JK")
    assert choice(level, state).take == JOKER


@every_level
def test_a_call_that_nobody_can_catch_is_made(level):
    state = after(
        position("AC AD KH KS KD", "9C 9D 6H JS QD", pile="2C", stock="3S"),
        "KH KS KD > 2C",
        "6H > KH",
    )
    assert choice(level, state) is CALL


@from_normal_up
def test_a_card_that_completes_a_high_run_is_taken(level):
    state = position("2C 9H 10H 4S KD", "3C 4D 6H JS QD", pile="JH")
    move = choice(level, state)
    assert (move.take,) == parse_cards("JH")
    assert not set(move.cards) & set(parse_cards("9H 10H"))


@from_normal_up
def test_a_high_card_is_slapped(level):
    state = after(
        position("2C 5D 8H 9S KD", "3C 4D 6H JS QD", stock="KS", slapdown=True), "KD > stock"
    )
    assert choice(level, state) is SLAP


@from_normal_up
def test_the_joker_of_a_set_is_not_thrown_with_it(level):
    state = position("KC KD KH JK 4S", "3C 4D 6H JS QD", joker_in_sets=True)
    assert sorted(choice(level, state).cards) == list(parse_cards("KC KD KH"))


@from_skilled_up
def test_no_call_is_made_into_a_hand_known_to_be_lower(level):
    low = after(position("AC 2D 2H", "QC QD QH", pile="AS"), "AC > AS", "QC QD QH > AC")
    assert choice(level, low) is not CALL


@from_skilled_up
@pytest.mark.parametrize(("offered", "calls"), [("JK", False), ("KD", True)])
def test_a_lone_joker_calls_unless_a_rival_is_known_to_hold_the_other(level, offered, calls):
    hands = "9S 9H 9D 9C AS", "3H 4H 5H 6H 7H"
    state = position(*hands, pile=offered, stock="JK 8D 10C QD 2C 4S", starter=1)
    state = after(state, f"3H 4H 5H 6H 7H > {offered}")
    state = state._replace(hands=((JOKER,), state.hands[1]), stock=state.stock[1:])
    assert (choice(level, state) is CALL) == calls


@from_skilled_up
def test_the_card_that_the_next_seat_collects_is_covered(level):
    state = position("9C 9D 9H 2S 10C", "KS KD QH 3H 4S", pile="8C", starter=1)
    state = after(state, "QH > 8C", "10C > stock", "KS KD > 10C")
    assert choice(level, state).cards[1:2] == parse_cards("9C")


def test_expert_takes_the_card_that_lands_it_on_a_bonus():
    def move(**options):
        hands = "AC 6D KH", "QC QD QH"
        state = position(*hands, pile="AS", starter=1, scores=[83, 60], **options)
        return move_text(choice("expert", after(state, "QC QD QH > AS")))

    assert move(bonus="minus_50") in ("KH > QC", "KH > QH")
    assert move(bonus="none") == "KH > stock"


@pytest.fixture(scope="module")
def chances_to_call():
    matches = (played(Rules(), ["hard", "hard"], seed) for seed in range(12))
    views = (own_view(state) for match in matches for state in states_of(match))
    return [view for view in views if may_call(view)]


def risky_calls(views, own, rival):
    placed = (v._replace(scores=(rival, own) if v.seat else (own, rival)) for v in views)
    return sum(catch_chance(view) > 0.25 and best_move(view) is CALL for view in placed)


def test_expert_risks_more_when_far_behind_than_when_far_ahead(chances_to_call):
    assert risky_calls(chances_to_call, 190, 20) > risky_calls(chances_to_call, 20, 150)


def test_expert_risks_a_call_that_would_put_its_rival_out(chances_to_call):
    assert risky_calls(chances_to_call, 150, 196) > 2 * risky_calls(chances_to_call, 150, 150)


def test_expert_sometimes_lies_in_wait_with_a_call_that_is_safe(chances_to_call):
    safe = [view for view in chances_to_call if catch_chance(view) < 0.05]
    waits = sum(best_move(view) is not CALL for view in safe)
    assert 0 < waits < len(safe) / 5
