from dataclasses import replace
from datetime import datetime

import pytest

from game.career.statistics import statistics
from game.career.summary import same_match_again, summarise
from game.core.deal import Deal
from game.core.moves import CALL
from game.core.notation import parse_cards
from game.core.options import Rules
from game.dealing import seats_for
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.storage.matches.finished import load_match
from game.text.history import outcome
from tests.career.records import played
from tests.cli.test_replay import CASES

RULES = Rules(hand_size=3, opening_card=False, target=25, call_limit=15, caught_penalty=10)
SEATS = Seat("You"), Seat("Noa", "hard"), Seat("Mira", "easy")
LOW, MIDDLE, HIGH, BUST = "AC AD AH", "2C 2D 2H", "5C 5D 5H", "KC KD KH"


def summary_of(*rounds, seats=SEATS, rules=RULES, **notes):
    """Each round is its starter, who calls at once, and the hands."""
    recorded = tuple(
        RoundRecord(Deal(number, starter, tuple(map(parse_cards, hands)), (), ()), (CALL,))
        for number, (starter, *hands) in enumerate(rounds, 1)
    )
    record = Record("classic", rules, seats, (0,) * len(seats), recorded, notes=Notes(**notes))
    return summarise(Match.replay(record), "digest", 1_700_000_000)


def test_calls_and_catches_are_counted_for_the_player_alone():
    summary = summary_of(
        (0, MIDDLE, LOW, HIGH),  # caught
        (1, LOW, MIDDLE, "3C 3D AS"),  # catches
        (0, LOW, MIDDLE, BUST),  # stands
    )
    assert (summary.calls, summary.caught, summary.others_calls, summary.catches) == (2, 1, 1, 1)
    assert (summary.rounds_won, summary.rounds_played, summary.place) == (2, 3, 1)


def test_lasting_longer_beats_a_lower_score():
    summary = summary_of((1, HIGH, LOW, "9C 9D 9H"), (1, BUST, LOW, ""))
    assert summary.place == 2


def test_rounds_after_going_out_are_not_the_players():
    summary = summary_of((1, BUST, LOW, HIGH), (1, "", LOW, HIGH))
    assert (summary.place, summary.rounds, summary.rounds_played) == (3, 2, 1)
    assert summary.others_calls == 1


def test_at_the_first_bust_the_scores_give_the_places():
    rules = replace(RULES, match_end="first_bust")
    assert summary_of((1, HIGH, LOW, BUST), rules=rules).place == 2


def test_in_a_match_of_wins_the_wins_give_the_places():
    rules = replace(RULES, match_end="wins", match_rounds=2)
    rounds = (0, LOW, MIDDLE, HIGH), (0, HIGH, LOW, "6C 6D 6H"), (1, BUST, LOW, HIGH)
    summary = summary_of(*rounds, rules=rules)
    assert outcome(summary) == "2nd of 3, with 1/2 wins"


def test_a_match_of_rounds_that_was_given_up_says_how_far_it_got():
    rules = replace(RULES, match_end="rounds")
    summary = summary_of((0, LOW, MIDDLE, HIGH), rules=rules, given_up=True)
    assert outcome(summary) == "Gave up in round 1 of 5"


@pytest.mark.parametrize(("bonus", "counts"), [(10, (1, 2)), (0, (0, 0))])
def test_streaks_are_counted_where_they_pay(bonus, counts):
    rules = replace(RULES, target=200, streak_bonus=bonus)
    summary = summary_of(*[(0, LOW, MIDDLE, HIGH)] * 5, (0, MIDDLE, LOW, HIGH), rules=rules)
    figures = statistics([summary], {})
    assert (figures.streaks_paid, figures.streak_chances) == counts


def test_a_slap_of_the_last_card_wins_a_round_and_is_no_call():
    match = load_match(CASES / "last-card-slapped-cannot-be-caught.json")
    figures = statistics([summarise(match, "digest", 0)], {})
    assert (figures.last_cards, figures.rounds_won, figures.calls) == (1, 1, 0)


def test_a_shared_win_is_a_win():
    rules = replace(RULES, match_end="first_bust", caught_penalty=30)
    assert summary_of((2, LOW, "AS 2S JK", HIGH), rules=rules).won


def test_a_match_given_up_has_no_place_unless_the_player_was_already_out():
    assert summary_of((0, LOW, MIDDLE, HIGH), given_up=True).place is None
    assert summary_of((1, BUST, LOW, HIGH), given_up=True).place == 3


def test_the_player_is_the_person_wherever_they_sit():
    summary = summary_of((1, BUST, LOW, "QC QD QH"), seats=(SEATS[2], SEATS[0], SEATS[1]))
    assert summary.won
    assert [seat.name for seat in summary.opponents] == ["Noa", "Mira"]
    assert summary.level == "hard"


@pytest.mark.parametrize("started", ["", "soon", "0001-01-01", "9999-12-31T23:59:59-23:00"])
def test_a_strange_starting_time_still_gives_a_date(started):
    when = summary_of((0, LOW, MIDDLE, HIGH), started=started).when
    assert 1970 <= datetime.fromtimestamp(when).year < 2200


def test_playing_a_match_again_deals_the_same_cards():
    match = played(7, ("easy", "hard"))
    variant, rules, levels, seed, faces, _ = same_match_again(match.record())
    again = Match.new(variant, rules, seats_for("", levels, seed, faces), seed)
    assert again.seats == match.seats
    assert again.state.deal == match.record().rounds[0].deal


@pytest.mark.parametrize(
    "change", [{"seed": None}, {"scores": (5, 0)}, {"seats": (SEATS[0], Seat("Bot", "exec:bot"))}]
)
def test_a_record_from_elsewhere_cannot_be_played_again(change):
    assert same_match_again(replace(played(1).record(), **change)) is None


def test_a_loss_against_one_opponent_is_no_second_place():
    summary = summary_of((1, BUST, LOW), seats=SEATS[:2])
    assert outcome(summary) == "Lost in 1 round"
