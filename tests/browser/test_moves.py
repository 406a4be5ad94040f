"""Every legal move can be made on the page, and no other, under any rules.

YANIV_RULE_SETS says how many random sets of rules to try. CI tries a few. The full run is 100,
and also plays longer matches.
"""

import os
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from game.bots.greedy import greedy
from game.core.cards import JOKER
from game.core.legality import legal_moves, same_move, why_illegal
from game.core.moves import CALL, SLAP, Play
from game.core.notation import move_text, parse_move
from game.core.options import Rules
from game.core.phase import Phase
from game.core.throws import Shape, is_swap, lay
from game.match.match import Match
from game.match.record import Seat
from tests.browser.harness import SMALL_PHONE, button
from tests.browser.player import make
from tests.browser.stage import NOTES, Stage, stacked
from tools.random_rules import random_table

RULE_SETS = int(os.environ.get("YANIV_RULE_SETS", "4"))
EVERY_TAP = Path(__file__).with_name("every_tap.js").read_text(encoding="utf-8")


@pytest.fixture
def stage(server, phone):
    return Stage(phone("en", SMALL_PHONE), server)


def check_every_tap(stage, match):
    seat = match.state.to_move
    view = match.view(seat)
    stage.sit(match, seat)
    found = stage.page.evaluate(EVERY_TAP)
    made = set(map(parse_move, found["moves"]))
    assert [move_text(move) for move in made if why_illegal(view, move)] == []
    wanted = {each for move in legal_moves(view) for each in in_every_order(move, view.rules)}
    missing = [move for move in wanted if not any(same_move(move, m, view.rules) for m in made)]
    assert list(map(move_text, missing)) == []
    assert found["silent"] == 0


def in_every_order(move, rules):
    if not isinstance(move, Play):
        return {move}
    throws = (lay(order, rules) for order in set(permutations(move.cards)))
    return {Play(throw.cards, move.take) for throw in throws if throw}


def telling_positions(number):
    """Of a random match: the position with the most moves, and one of each rarer kind."""
    chance = Random(number)
    rules, seats = random_table(chance, 60)
    match = Match.new("classic", rules, [Seat(f"P{at}") for at in range(seats)], number, NOTES)
    best = {}
    for _ in range(300):
        if match.is_over:
            break
        if match.state.result:
            match.next_round()
        view = match.view(match.state.to_move)
        legal = legal_moves(view)
        plays = [move for move in legal if isinstance(move, Play)]
        swaps = any(is_swap(*play, view.latest, rules) for play in plays)
        kind = "swap" if swaps else "call" if CALL in legal else view.phase
        if len(legal) > best.get(kind, (0, None))[0]:
            best[kind] = len(legal), match.record()
        # Long throws make the discard piles that are hardest to take from.
        longest = max(plays, key=lambda play: len(play.cards), default=None)
        match.play(longest if longest and len(longest.cards) > 2 else greedy(view))
    return [Match.replay(record) for _, record in best.values()]


@pytest.mark.parametrize("first", range(0, RULE_SETS, 10))
def test_under_random_rules_every_legal_move_can_be_made_and_no_other(stage, first):
    for number in range(first, min(first + 10, RULE_SETS)):
        for match in telling_positions(number):
            check_every_tap(stage, match)


@pytest.mark.parametrize("pickup", ["ends", "top"])
def test_jokers_twins_and_a_swap_can_be_thrown_in_every_order(stage, pickup):
    hands = "5C 5C 5H JK JK", "4C JK 6C 9H 9S"
    options = {"decks": 2, "joker_swap": True, "joker_in_sets": True, "pick_rule": True}
    match = stacked(*hands, starter=1, moves=["4C JK 6C > stock"], pickup=pickup, **options)
    check_every_tap(stage, match)


def differs(view, move, **without):
    """Whether the choice here would be another one without the rule."""
    usual = view._replace(rules=replace(view.rules, **without))
    if why_illegal(usual, move):
        return True
    return bool(set(legal_moves(usual)) - set(legal_moves(view)))


SLAPS = {"slapdown": True, "decks": 2}
# Each rule, and how to tell that a move met it. With None, `differs` tells.
TURN_RULES = [
    ({"hand_size": 3}, lambda view, move: True),
    ({"hand_size": 7}, lambda view, move: True),
    (
        {"decks": 2},
        lambda view, move: len(set(view.hand) - {JOKER}) < len(view.hand) - view.hand.count(JOKER),
    ),
    ({"opening_card": False}, lambda view, move: view.latest is None),
    ({"min_run": 2}, None),
    ({"min_run": 4}, None),
    ({"max_run": 3}, None),
    ({"ace": "low_or_high"}, None),
    ({"ace": "wraps"}, None),
    ({"joker_in_sets": True}, None),
    *(({"joker_in_runs": value}, None) for value in ("two_real", "gaps", "never")),
    *(({"pickup": value}, None) for value in ("run_ends", "any", "top")),
    ({"pick_rule": True}, None),
    ({"joker_swap": True}, None),
    ({"slapdown": True}, lambda view, move: move is SLAP),
    (
        SLAPS | {"slap_on_runs": True},
        lambda view, move: move is SLAP and view.latest.shape is Shape.RUN,
    ),
    (SLAPS | {"slap_last_card": True}, lambda view, move: move is SLAP and len(view.hand) == 1),
    ({"empty_stock": "ends_round"}, lambda view, move: view.stock_size == 1),
    ({"first_call_turn": 4}, None),
    ({"last_turn": True}, lambda view, move: view.phase is Phase.LAST_TURN),
]
ROUNDS = 3 if RULE_SETS >= 100 else 1
MOST_MOVES = 6 * ROUNDS


def planned(options, meets):
    """The first deal on which a short match meets the rule, and all the moves of that match."""
    rules = Rules(match_end="rounds", match_rounds=ROUNDS, call_limit=15, **options)
    without = {name: getattr(Rules(), name) for name in options}
    meets = meets or (lambda view, move: differs(view, move, **without))
    seats = [Seat(f"P{at}") for at in range(8 if "empty_stock" in options else 2)]
    for deal in count(1):
        match, own, met = Match.new("classic", rules, seats, deal, NOTES), 0, False
        moves = []
        while not match.is_over and own <= MOST_MOVES:
            if match.state.result:
                match.next_round()
            view = match.view(match.state.to_move)
            move = greedy(view)
            if view.seat == 0:
                meeting = [each for each in (move, *legal_moves(view)) if meets(view, each)]
                move, own, met = (*meeting, move)[0], own + 1, met or bool(meeting)
            match.play(move)
            moves.append(move)
        if met and match.is_over:
            return Match.new("classic", rules, seats, deal, NOTES), moves
    raise AssertionError


@pytest.mark.parametrize(
    ("options", "meets"), TURN_RULES, ids=[str(each[0]) for each in TURN_RULES]
)
def test_a_match_is_played_by_touch_under_each_rule_that_changes_a_turn(stage, options, meets):
    match, moves = planned(options, meets)
    host, page = stage.sit(match).host, stage.page
    others = [host.join(seat) for seat in range(1, len(match.seats))]
    for move in moves:
        if match.state.result:
            for link in others:
                link.ask_next_round()
            button(page, "Next round").tap()
            stage.answer()
        if match.state.to_move == 0:
            make(page, move)
            [made] = stage.answer()
            assert not isinstance(move, Play) or sorted(made.cards) == sorted(move.cards)
            assert (made.take if isinstance(move, Play) else made) == getattr(move, "take", move)
        else:
            host.play(match.state.to_move, move)
            stage.show()
        stage.finish_acting()
    assert match.is_over
    expect(page.get_by_role("link", name="Save the match")).to_be_visible()
