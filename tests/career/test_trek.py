import json
import os
from dataclasses import replace
from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from benchmarks.career.trek import AT_RANDOM, WELL, measure, walk
from game.career.entries import entries_of, new_entry
from game.career.trail import stops
from game.career.trek.forks import LADDER, SEASONS, TABLES, fork, number_in, numbers_in, route
from game.career.trek.house_rules import HOUSE_RULES, ROUNDS, fit_together, rules_with
from game.career.trek.ledger import TrekNote, enter_bag, give_up, set_out, treks
from game.career.trek.walk import Trek
from game.core.options import Rules, check_table, option_values, with_options
from game.match.bot_seats import played_out
from game.match.match import Match
from game.match.record import Notes, Seat
from game.match.secret_deal import deal_number, hidden_round
from game.storage.progress import Ledger

# With YANIV_TREK_SWEEP=all, every set of rules that can be packed is played.
_SWEEP = os.environ.get("YANIV_TREK_SWEEP", "25")


def every_bag():
    sets = (bag for size in range(4) for bag in combinations(HOUSE_RULES, size))
    return [bag for bag in sets if fit_together(*bag)]


def number_for(bag, lot):
    """In a season in which that bag can be packed."""
    seasons = [season for season in SEASONS if fit_together(*season.house_rules, *bag)]
    return lot.choice(numbers_in(lot.choice(seasons)))


def test_every_bag_makes_legal_rules_and_a_table_of_them_ends():
    bags, lot = every_bag(), Random(1)
    assert len(bags) > 900
    for bag in bags:
        rules = rules_with(bag)
        assert with_options(Rules(), option_values(rules)) == rules
        check_table(rules, 4)
    for bag in bags if _SWEEP == "all" else lot.sample(bags, int(_SWEEP)):
        table = lot.choice(fork(number_for(bag, lot), lot.randrange(TABLES), bag))
        seats = Seat("You"), *table.opponents
        match = Match.new("", rules_with(table.in_force), seats, table.seed)
        assert len(played_out(match, ["normal"] * len(seats)).results) == ROUNDS


def test_rules_that_set_one_option_do_not_fit_nor_one_that_would_do_nothing():
    assert not fit_together("call_at_4", "call_at_9")
    assert not fit_together("any_card", "joker_swap")
    assert all(map(fit_together, HOUSE_RULES))


def test_a_fork_has_two_or_three_tables_whose_rules_fit_and_stronger_opponents_pay_more():
    lot, bags = Random(2), every_bag()
    for _ in range(300):
        leg, bag = lot.randrange(TABLES), lot.choice(bags)
        tables = fork(number_for(bag, lot), leg, bag)
        strengths = [sum(LADDER.index(seat.level) for seat in each.opponents) for each in tables]
        prizes = [table.prize for table in tables]
        assert len(tables) in (2, 3)
        assert strengths == sorted(set(strengths)) and prizes == sorted(set(prizes))
        for table in tables:
            assert table.house_rules and fit_together(*table.in_force)
            assert {*bag, *table.house_rules} <= set(table.in_force)
            assert len({seat.name for seat in table.opponents}) == len(table.players)
            assert deal_number(table.seed) is None
            assert leg < TABLES - 1 or {seat.level for seat in table.opponents} == {"expert"}


def test_a_route_follows_the_trail_from_its_first_stop_to_its_last():
    for number in range(100_000, 600_000, 25_001):
        places = route(number)
        assert len(places) == TABLES and (places[0], places[-1]) == ("tea_house", "jaffa")
        assert list(places) == [name for name in stops() if name in places]


def test_a_number_gives_the_same_forks_and_cards_in_every_release():
    numbers = range(100_000, 600_000, 49_999)
    forks = [(route(n), fork(n, leg, ("halving",))) for n in numbers for leg in range(TABLES)]
    assert sha256(json.dumps(forks).encode()).hexdigest()[:16] == "a36589d63aba8cc1"


@pytest.mark.parametrize(
    "typed",
    ["148203", " 148 203 ", "148,203", "#148203", "१४८२०३", "Yaniv trek 148203 (Spring): 112 🟩🟨"],
)
def test_a_number_is_read_as_people_type_or_paste_it(typed):
    assert number_in(typed) == 148203


@pytest.mark.parametrize("typed", ["", "42", "648203", "1482031", "148203 or 148204", "spring"])
def test_what_is_not_one_treks_number_is_refused(typed):
    assert number_in(typed) is None


def test_the_same_number_and_choices_give_the_same_trek():
    assert walk(111111, "easy", AT_RANDOM) == walk(111111, "easy", AT_RANDOM)


def test_the_benchmark_accounts_for_every_trek():
    shares = measure(SEASONS[0], "normal", WELL, 2, seed=1)
    assert shares.finished * 2 + sum(shares.lost_at) == 2


@pytest.mark.parametrize(
    ("before", "scores", "after", "is_lost"),
    [
        (100, (20, 30), 90, False),  # first place takes the prize of 30 off
        (100, (20, 20), 90, False),  # and so does a share of it
        (5, (10, 30), 0, False),
        (129, (20, 5), 149, False),
        (130, (20, 5), 150, True),
        (140, (20, 30), 130, False),  # over the limit, and saved by the prize
    ],
)
def test_a_tables_score_is_added_and_the_limit_is_looked_at_as_it_ends(
    before, scores, after, is_lost
):
    trek = Trek(100_000).with_leg(0, 0, (before, 0), is_over=True)
    assert not trek.with_leg(0, 30, scores, is_over=False).is_over
    trek = trek.with_leg(0, 30, scores, is_over=True)
    assert (trek.score, trek.is_lost, trek.passed) == (after, is_lost, 2 - is_lost)


def table_at(ledger, choice=0):
    trek = treks(ledger).latest
    table = trek.fork[choice]
    notes = Notes(trek=TrekNote.of(trek, choice).text, entry=new_entry(ledger))
    rules = rules_with(table.in_force)
    match = Match.new("trek", rules, (Seat("You"), *table.opponents), table.seed, notes)
    ledger.merge(entries_of(match))
    return match


def play_table(ledger, own="normal", others="greedy"):
    match = table_at(ledger)
    played_out(match, [own] + [others] * (len(match.seats) - 1))
    ledger.merge(entries_of(match))
    return match


def enter_scores(ledger, *points):
    """A table for each, lost with so many points."""
    for scored in points:
        match = table_at(ledger)
        rounds = {f"{match.notes.entry} {n}": [scored * (n == 1), -1] for n in (1, 2, 3)}
        ledger.merge({"trek_rounds": rounds})


def test_a_trek_is_made_again_from_its_records_in_any_order():
    ledger, matches = Ledger(), []
    set_out(ledger, 100_001)
    while len(matches) < 4:
        matches.append(play_table(ledger))
        if (trek := treks(ledger).latest).may_pack and len(matches) < 4:
            enter_bag(ledger, trek.packing(trek.table_of(len(matches) - 1).house_rules[0]))
    walked = treks(ledger).latest
    assert walked.bag and [leg.scores for leg in walked.legs] == [m.scores for m in matches]
    ledger.flush()
    for path in ledger.place.parent.glob("progress.*"):
        path.unlink()
    rebuilt = Ledger()
    assert treks(rebuilt).latest is None
    for match in reversed(matches):
        rebuilt.merge(entries_of(match))
    assert treks(rebuilt).latest == walked


def test_playing_an_earlier_save_again_or_editing_it_changes_nothing():
    ledger = Ledger()
    set_out(ledger, 100_001)
    first = play_table(ledger, own="greedy", others="normal")
    walked = treks(ledger).latest
    richer = TrekNote.read(first.notes.trek)._replace(prize=999, bag=("halving",))
    notes = first.notes._replace(trek=richer.text)
    again = Match.replay(replace(first.record(), rounds=(), notes=notes))
    ledger.merge(entries_of(played_out(again, ["normal", "greedy", "greedy"])))
    assert again.scores != first.scores and treks(ledger).latest == walked


def test_a_trek_keeps_its_hands_hidden_and_allows_no_help():
    ledger = Ledger()
    set_out(ledger, 100_001)
    match = table_at(ledger)
    assert hidden_round(match) == 1 and match.notes.forbids_help
    assert not match.notes.afresh(same_deal=True).trek


def test_giving_up_a_table_or_setting_out_again_ends_the_trek():
    ledger = Ledger()
    set_out(ledger, 100_001)
    match = table_at(ledger)
    match.notes = match.notes._replace(given_up=True)
    ledger.merge(entries_of(match))
    assert treks(ledger).latest.is_over
    set_out(ledger, 100_002)
    set_out(ledger, 100_003)
    assert [trek.is_over for trek in treks(ledger).by_key.values()] == [True, True, False]


def test_finishing_opens_a_season_and_a_number_walked_again_is_practice():
    ledger = Ledger()
    set_out(ledger, 100_001)
    enter_scores(ledger, 50, 150)
    set_out(ledger, 100_001)
    enter_scores(ledger, *[1] * TABLES)
    assert treks(ledger).latest.is_practice and treks(ledger).latest.is_finished
    assert treks(ledger).open_seasons == SEASONS[:1]
    for number, points in ((100_002, [15] * TABLES), (100_003, [10] * TABLES), (100_004, [0])):
        set_out(ledger, number)
        enter_scores(ledger, *points)
    give_up(ledger, treks(ledger).latest)
    assert treks(ledger).open_seasons == SEASONS[:2]
    best = [trek.number for trek in treks(ledger).best[SEASONS[0]]]
    assert best == [100_003, 100_002, 100_001, 100_004]


@pytest.mark.parametrize(
    "note",
    ["", "nonsense", *(f"000001-abcdef {rest}" for rest in ("900000 0 0 10", "100000 9 0 10"))]
    + [f"000001-abcdef 100000 {rest}" for rest in ("0 7 10", "0 0 10 no_such_rule")],
)
def test_a_note_that_makes_no_sense_is_no_table_of_a_trek(note):
    assert TrekNote.read(note) is None
