from dataclasses import replace

import pytest

from game.bots.greedy import greedy
from game.core.errors import BadDeal, BadMove
from game.core.moves import SLAP, Play
from game.core.options import Rules
from game.match.match import Match, steps
from game.match.record import Seat
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from tests.core.positions import refusal

CROWDED = Rules(hand_size=6, slapdown=True, target=80)


def new_match(rules=CROWDED, seats=8, seed=5):
    return Match.new("classic", rules, [Seat("Bot")] * seats, seed)


def played_on(match, moves=10**6):
    for _ in range(moves):
        if match.is_over:
            break
        if match.state.result:
            match.next_round()
        match.play(greedy(match.view(match.state.to_move)))
    return match


def test_a_match_saved_at_any_point_goes_on_with_the_same_cards():
    whole = played_on(new_match()).record()
    assert any(played.deal.refills for played in whole.rounds)
    for moves in (0, 1, 7, 30, 90, 150):
        saved = record_text(played_on(new_match(), moves).record()).encode()
        assert played_on(Match.replay(read_record(saved, lambda name: None))).record() == whole


def test_cards_that_a_record_holds_come_before_its_seed():
    record = new_match().record()
    (first,) = record.rounds
    bottom = first.deal.stock[-1]
    deal = first.deal._replace(stock=(bottom,))
    match = Match.replay(replace(record, rounds=(first._replace(deal=deal),)))
    assert match.state.stock == (bottom, *first.deal.stock[:-1])


def test_a_record_is_not_changed_by_later_moves():
    match = new_match()
    record = match.record()
    played_on(match, 3)
    assert record == new_match().record() != match.record()


def test_an_illegal_move_changes_nothing():
    match = played_on(new_match(), 3)
    state, record = match.state, match.record()
    assert refusal(match.play, Play(())).code is BadMove.NOTHING_THROWN
    assert (match.state, match.record()) == (state, record)


def test_no_round_is_dealt_in_the_middle_of_one_or_after_the_match():
    assert refusal(new_match().next_round).code is BadDeal.ROUND_UNFINISHED
    assert refusal(played_on(new_match()).next_round).code is BadDeal.MATCH_OVER


def test_any_seat_may_be_drawn_to_start():
    assert {new_match(seed=seed).state.to_move for seed in range(60)} == set(range(8))


def test_the_pick_rule_starts_afresh_each_round():
    record = played_on(new_match(Rules(pick_rule=True), seats=2)).record()
    assert any(step.after.opened for step in steps(record))
    assert all(step.before.opened == () for step in steps(record) if step.number == 1)


def other_starter(played):
    return played._replace(deal=played.deal._replace(starter=1 - played.deal.starter))


@pytest.mark.parametrize(
    ("spoil", "code", "place"),
    [
        (lambda a, b: (a, other_starter(b)), BadDeal.WRONG_STARTER, (2, None)),
        (lambda a, b: (a._replace(moves=a.moves[:-1]), b), BadDeal.ROUND_UNFINISHED, (2, None)),
        (lambda a, b: (a, b._replace(moves=(b.moves[0], SLAP))), BadMove.NO_SLAP, (2, 2)),
    ],
)
def test_a_fault_in_a_later_round_is_found_and_placed(spoil, code, place):
    record = played_on(new_match(Rules(), seats=2)).record()
    error = refusal(Match.replay, replace(record, rounds=spoil(*record.rounds[:2])))
    assert (error.code, (error.details["round"], error.details.get("move"))) == (code, place)
