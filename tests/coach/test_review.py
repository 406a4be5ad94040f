"""The coach judges the choice and not the luck."""

import random
from dataclasses import replace

import pytest

from game.bots.levels import LEVELS
from game.coach.findings import accuracy_of
from game.coach.hint import hint
from game.coach.keyframes import single_rounds
from game.coach.luck import balance_of, summed
from game.coach.odds import call_odds
from game.coach.review import accuracy, review_match
from game.coach.verdict import SHOWN_MOVES, Label, judge
from game.core.engine import apply
from game.core.errors import Illegal
from game.core.legality import legal_moves
from game.core.moves import CALL, KEEP
from game.core.notation import move_text, parse_move
from game.core.options import Rules
from game.match.match import Match, steps
from game.match.record import Mark, MarkedMove, Record, RoundRecord, Seat
from game.storage.variants.catalogue import find_variant
from game.text.gender import Subject
from game.text.review import LABELS, report
from tests.bots.matches import own_view, with_hidden_cards_swapped
from tests.core.positions import after, position
from tools.matches import played


@pytest.fixture(scope="module")
def record():
    return played(find_variant("hostel").rules, LEVELS, rounds=6).record()


def label(state, move):
    return judge(own_view(state), parse_move(move)).label


def test_swapping_the_unseen_cards_changes_no_hint_odds_or_label(record):
    chance = random.Random(1)
    for step in list(steps(record))[:40]:
        real, swapped = step.before, with_hidden_cards_swapped(step.before, chance)
        assert swapped.stock != real.stock
        for ask in (
            hint,
            lambda view: call_odds(view, 3),
            lambda view, m=step.move: judge(view, m),
        ):
            assert ask(own_view(swapped)) == ask(own_view(real))


def test_the_card_that_the_stock_gave_does_not_change_the_verdict():
    def review(stock):
        state = position("2C 5D 8H 9S KD", "3C 4D 6H JS QD", stock=stock)
        rounds = (RoundRecord(state.deal, (parse_move("9S > stock"),)),)
        return review_match(Record("classic", state.rules, (Seat("a"), Seat("b")), (0, 0), rounds))

    assert review("JK") == review("QS")
    assert len(review("JK").moves) == 1


def test_a_review_run_twice_is_the_same_and_has_every_move_of_its_seat(record):
    review = review_match(record, 1)
    assert review == review_match(Match.replay(record).record(), 1)
    own = [step.move for step in steps(record) if step.before.to_move == 1]
    assert [move.verdict.move for move in review.moves] == own
    assert review.accuracy == accuracy_of(record, 1)
    losses = sorted((move.verdict.loss for move in review.moves), reverse=True)
    assert [move.verdict.loss for move in review.costliest] == losses[:3]


def test_following_the_hint_always_earns_best(record):
    for step in list(steps(record))[::2]:
        view = own_view(step.before)
        verdict = judge(view, hint(view).move)
        assert (verdict.label, verdict.loss) == (Label.BEST, 0)


def test_a_deliberate_landing_on_a_bonus_is_best_and_a_fault_without_the_bonus():
    def state(bonus):
        start = position("AC 6D KH", "QC QD QH", pile="AS", starter=1, scores=[83, 60], bonus=bonus)
        return after(start, "QC QD QH > AS")

    landing = hint(own_view(state("minus_50"))).move
    assert move_text(landing) in ("KH > QC", "KH > QH")
    assert label(state("minus_50"), move_text(landing)) is Label.BEST
    assert label(state("none"), move_text(landing)).is_fault


def test_accuracy_rises_from_easy_to_expert():
    record = played(Rules(target=1000), ("easy", "normal", "hard", "expert"), rounds=20).record()
    marks = [accuracy_of(record, seat) for seat in range(4)]
    assert marks == sorted(set(marks))


def test_accuracy_halves_with_each_point_lost():
    assert (accuracy([]), accuracy([0, 0]), accuracy([1]), accuracy([0, 2])) == (
        None,
        100,
        50,
        62.5,
    )


def test_a_joker_given_away_is_a_blunder():
    assert label(position("JK 5D 8H 9S KD", "3C 4D 6H JS QD"), "JK > stock") is Label.BLUNDER


def test_a_sure_call_missed_is_a_blunder():
    state = position("AC AD KH KS KD", "9C 9D 6H JS QD", pile="2C")
    assert label(after(state, "KH KS KD > 2C", "6H > KH"), "2C > stock") is Label.BLUNDER


def test_a_call_into_a_hand_known_to_be_lower_is_a_blunder():
    state = after(position("AC 2D 2H", "QC QD QH", pile="AS"), "AC > AS", "QC QD QH > AC")
    assert call_odds(own_view(state)) == 1
    assert label(state, "call") is Label.BLUNDER


def test_a_sound_call_that_was_caught_is_not_blamed():
    state = position("AC AD 2H JK JK", "AH AS AH JK JK", decks=2)
    assert apply(state, CALL)[0].result.catchers
    assert label(state, "call") is Label.BEST


def test_an_illegal_move_is_refused_and_not_judged():
    with pytest.raises(Illegal):
        label(position("2C 5D 8H 9S KD", "3C 4D 6H JS QD"), "call")


def test_only_the_players_own_choices_count_towards_the_accuracy(record):
    plain = review_match(record)
    best = [move for move in plain.moves if not move.verdict.loss]
    marked = tuple(MarkedMove(*move[:2], Mark.HINTED) for move in best)
    helped = replace(record, marked=marked)
    review = review_match(helped)
    assert len(review.moves) == len(plain.moves) == len(review.choices) + len(best)
    assert review.accuracy == accuracy_of(helped) < plain.accuracy
    assert review.counts == plain.counts | {Label.BEST: 0}


@pytest.mark.parametrize("mark", [None, *Mark])
def test_a_kept_card_is_a_fault_only_if_it_was_the_players_choice(mark):
    state = position("KH KD 9C", "QC JD 8S", stock="KS", slapdown=True)
    rounds = (RoundRecord(state.deal, (parse_move("KH KD > stock"), KEEP)),)
    marked = (MarkedMove(1, 2, mark),) if mark else ()
    seats = Seat("a"), Seat("b")
    review = review_match(Record("classic", state.rules, seats, (0, 0), rounds, marked=marked))
    kept = review.moves[-1]
    assert kept.is_fault == (kept in review.costliest) == (mark is None)
    assert kept.verdict.label.is_fault == (mark is not Mark.TIMED_OUT)
    lines = report(review, [Subject("a"), Subject("b")], 0, "")
    assert str(LABELS[mark or kept.verdict.label]) in "\n".join(lines)


def test_the_next_best_moves_are_listed_at_the_costs_that_they_would_be_judged_at(record):
    for step in list(steps(record))[:12]:
        view = own_view(step.before)
        moves, costs = zip(*judge(view, step.move).top_moves, strict=True)
        assert list(costs) == sorted(costs) == [judge(view, move).loss for move in moves]
        assert costs[0] == 0 and len(set(moves)) == min(SHOWN_MOVES, len(legal_moves(view)))


def test_the_play_and_the_cards_add_up_to_the_lead():
    match = played(Rules(target=80), ["easy", "expert"], seed=3)
    record, scores = match.record(), match.results[-1].scores
    weak, strong = (balance_of(record, seat) for seat in (0, 1))
    assert weak.play + weak.cards == pytest.approx(scores[1] - scores[0])
    assert weak.play == -strong.play == pytest.approx(-review_match(record).points_lost) != 0
    by_round = summed(balance_of(each, 0) for each in single_rounds(match).values())
    assert by_round == pytest.approx(weak)
