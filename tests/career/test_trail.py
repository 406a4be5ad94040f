from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.greedy import greedy
from game.bots.levels import LEVELS
from game.career.entries import STARS, entries_of
from game.career.feats import FEATS
from game.career.trail import WIN, star_progress, stars_in, stops
from game.core.deal import Deal
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules, differences
from game.core.throws import lay, slap_cards, swap_cards
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.text.trail import STAR_NAMES
from game.text.trail_stops import TELLINGS, TITLES, WELCOMES

LOW, HIGH = "AC AD AH AS JK", "KC QD JH 9S 8C"
WON = f"{LOW} | {HIGH} | 2D | | call"
WON_WITH_SEVEN = (
    "AC AD AH JK JK 9D 9H | 8S 9S 10S JS QS KS 2H | 2D | 2C 4C"
    " | 9D 9H > stock; 8S 9S 10S JS QS KS > stock; call"
)
NEARLY_CAUGHT = (
    "AC AD JK 7S 7D | 9S 10S JS QS 3C | 2D | 3D 3H | 7S 7D > stock; 9S 10S JS QS > stock; call"
)
PASS = "8C > stock"

# Each round is: the player's hand | the other's | the pile | the stock | its first moves.
# Then come the words that are changed, in the last round, to make a record that just misses.
FEAT_RECORDS = {
    "middle_card": (
        ["2C KS QC 9D 7C | 4H 5H 6H 9S 8C | 2D | | KS > stock; 4H 5H 6H > stock; QC > 5H"],
        "> 5H",
        "> 6H",
    ),
    "call_stands": ([WON, WON, NEARLY_CAUGHT], "3C", "2C"),
    "heavy_throw": (
        ["9H 10H JH 8H 2C | KC QD JD 9S 8C | 2D | | 9H 10H JH > stock"],
        "9H 10H JH >",
        "8H 9H 10H >",
    ),
    "king_left": (
        [f"AC AD AH 7S 7D | {HIGH} | 2D | AS 3C | 7S 7D > stock; {PASS}; call"],
        PASS,
        "KC > stock",
    ),
    "opens_at_once": (
        [f"7S 7D 2C 4H 5D | {HIGH} | 2D | | 7S 7D > 2D"],
        "7S 7D > 2D",
        f"7S 7D > stock; {PASS}; 5D > 8C",
    ),
    "stock_only": (
        [f"AC AD JK 7S 7D | {HIGH} | 2D | 2C 3C | 7S 7D > stock; {PASS}; call"],
        "7D > stock",
        "7D > 2D",
    ),
    "short_run": (
        [f"4H 5H 6H 9D KS | {LOW} | 2D | | 4H 5H > stock; call"],
        "4H 5H >",
        "4H 5H 6H >",
    ),
    "king_and_ace": (
        ["QH KH AH 9D 4S | AC AD AS JK JK | 2D | | KH AH > stock; call"],
        "KH AH >",
        "QH KH >",
    ),
    "bonus": ([f"KS 3C 3D 2H 9D | {LOW} | 2D | 3H | 9D > 2D; call"], "> 2D", "> stock"),
    "two_bonuses": (
        [
            "KS 4C 3D AH 9D | AC AD AS JK JK | 2D | | 9D > 2D; call",
            f"KS 4C 2D 2H 2S | {LOW} | 3D | | call",
        ],
        "4C",
        "5C",
    ),
    "four_cards": (
        ["4H 5H 6H 7H KS QC 2C | AC AD AH AS JK JK 8C | 2D | 9C | 4H 5H 6H 7H > stock"],
        "7H > ",
        "> ",
    ),
    "two_rounds": ([WON_WITH_SEVEN] * 2, "2C 4C", "2C 3C"),
    "slap": ([f"9C KS QC 4D 2C | {LOW} | 2D | 9H | 9C > stock; slap; call"], "slap", "keep"),
    "bold_call": ([f"AC AD AH 3S JK | {HIGH} | 2D | | call"], "3S", "2S"),
    "joker_swap": (
        [
            "6D KS QC 9H 2C | 5D JK 7D AS AC | 2D | 3C AH"
            " | KS > stock; 5D JK 7D > stock; 6D > JK; call"
        ],
        "> JK",
        "> 5D",
    ),
    "joker_in_run": (
        [f"5D JK 7D 6D KS | {LOW} | 2D | | 5D JK 7D > stock; call"],
        "5D JK 7D >",
        "5D 6D 7D >",
    ),
    "catch": (
        ["KS AC AD 2H 3S | AH AS 2C 2D 3C | 4D | 2S 5C | KS > stock; call"],
        "2S 5C",
        "3D 5C",
    ),
    "daring_call": ([f"AC AD AH 6S JK | {HIGH} | 2D | | call"], "6S", "5S"),
    "heavy_last_turn": (
        [f"KS QC 9D 4C 2C | {LOW} | 2D | 3C | KS > stock; call; QC > stock"],
        "QC >",
        "9D >",
    ),
    "late_catch": (
        [f"KS QC QD QH 2C | {LOW} | 3D | JK 2H | KS > stock; call; QC QD QH > stock"],
        "JK 2H",
        "JK 3H",
    ),
    "streak": ([WON, WON, NEARLY_CAUGHT], "3C", "2C"),
    "call_with_joker": (
        [f"AC AD JK 7S 7D | {HIGH} | 2D | AS 3C | 7S 7D > stock; {PASS}; call"],
        "AD JK",
        "AD AH",
    ),
    "slap_on_run": (
        [f"6S 7S 8D KC QD | {LOW} | 2D | 8S | 6S 7S > stock; slap; call"],
        "6S 7S >",
        "8D >",
    ),
    "last_card": (
        [
            f"2H 3H 4H 5H 6H | {HIGH} | 2D | JD 3C JC"
            f" | 2H 3H 4H 5H 6H > stock; {PASS}; JD > stock; slap"
        ],
        "slap",
        "keep",
    ),
}


def played(stop, rounds, scores=(0, 0)):
    """The record of these rounds. `greedy` makes any moves that one still needs."""
    seats, notes = (Seat("You"), Seat("Host", "easy")), Notes(stop=stop.name)
    record, starter = Record("trail", stop.variant.rules, seats, scores, notes=notes), 0
    for number, text in enumerate(rounds, 1):
        *cards, moves = text.split("|")
        own, other, pile, stock = map(parse_cards, cards)
        deal = Deal(number, starter, (own, other), pile, stock)
        given = RoundRecord(deal, tuple(map(parse_move, moves.split(";"))))
        match = Match.replay(replace(record, rounds=(*record.rounds, given)))
        while match.state.result is None:
            match.play(greedy(match.view(match.state.to_move)))
        record, starter = match.record(), match.state.result.next_starter
    return match


@pytest.mark.parametrize("stop", stops().values(), ids=stops())
def test_each_feat_has_a_record_that_earns_it_and_one_that_just_misses(stop):
    for feat in stop.feats:
        (*earlier, last), old, new = FEAT_RECORDS[feat]
        assert feat in stars_in(played(stop, [*earlier, last])), feat
        assert feat not in stars_in(played(stop, [*earlier, last.replace(old, new)])), feat


@pytest.mark.parametrize("stop", stops().values(), ids=stops())
def test_the_star_for_a_win_goes_to_the_winner_of_the_match_and_not_of_a_round(stop):
    rules = stop.variant.rules
    call = "AC AD AH 7S 7D | KC QD JH 9S 8C | 2D | AS 3C | 7S 7D > stock; 8C > stock; call"
    if rules.match_end == "rounds":
        won, missed = (played(stop, [WON_WITH_SEVEN] * (rules.match_rounds - n)) for n in (0, 1))
    else:
        scored = played(stop, [call]).results[0].lines[1].reached
        bust = rules.target + (rules.bust_when == "passed") - scored
        won, missed = (played(stop, [call], (0, bust - short)) for short in (0, 1))
    assert WIN in stars_in(won)
    assert WIN not in stars_in(missed)
    record = won.record()
    assert WIN not in stars_in(Match.replay(replace(record, seats=record.seats[::-1])))


def with_hints(match, *rounds):
    match.notes = match.notes._replace(hinted_rounds=rounds)
    return Match.replay(read_record(record_text(match.record()).encode(), None))


@pytest.mark.parametrize("stop", stops().values(), ids=stops())
def test_no_feat_counts_if_any_round_that_it_needed_had_a_hint(stop):
    for feat in stop.feats:
        rounds = FEAT_RECORDS[feat][0]
        for number in range(1, len(rounds) + 1):
            assert feat not in stars_in(with_hints(played(stop, rounds), number)), feat


def test_a_hint_costs_only_its_own_round_and_never_the_win():
    rounds = [WON, *FEAT_RECORDS["slap"][0]]
    assert "slap" in stars_in(with_hints(played(stops()["kasol"], rounds), 1))
    stop = stops()["tea_house"]
    assert WIN in stars_in(with_hints(played(stop, [WON], (0, stop.variant.rules.target - 1)), 1))


def test_a_feat_done_with_a_hint_in_the_released_game_keeps_its_star():
    record = read_record((Path(__file__).parent / "released-hinted-feat.json").read_bytes(), None)
    assert record.marked and entries_of(Match.replay(record))[STARS] == {"kasol slap": True}


def test_progress_counts_towards_a_feat_and_a_streak_begins_again():
    def count(stop, name, rounds, *hinted):
        match = with_hints(played(stops()[stop], rounds), *hinted)
        return next(each[1:] for each in star_progress(match) if each.name == name)

    assert count("tea_house", "call_stands", [WON] * 2) == (2, 3)
    assert count("tea_house", "call_stands", [WON] * 2, 1) == (1, 3)
    streak = FEAT_RECORDS["streak"][0]
    assert count("jerusalem", "streak", streak[:2]) == (2, 3)
    assert count("jerusalem", "streak", streak, 2) == (1, 3)


def test_a_feat_waits_for_the_end_of_its_round_and_is_the_players_own():
    record = played(stops()["kasol"], FEAT_RECORDS["slap"][0]).record()
    ((deal, moves),) = record.rounds
    assert stars_in(Match.replay(replace(record, rounds=(RoundRecord(deal, moves[:2]),)))) == []
    assert "slap" not in stars_in(Match.replay(replace(record, seats=record.seats[::-1])))


def test_each_stop_brings_rules_that_no_earlier_one_had_and_no_rule_comes_unexplained():
    known = {"target", "bust_when", "match_rounds", "bonus_scores"}
    for stop in stops().values():
        changed = differences(stop.variant.rules, Rules())
        assert 1 <= len(stop.brings) <= 2
        assert set(stop.brings) <= changed.keys() - known
        known |= set(stop.brings)
        assert changed.keys() - {"match_end"} <= known
    assert TITLES.keys() == WELCOMES.keys() == stops().keys()
    assert STAR_NAMES.keys() == {WIN, *FEATS} == {s for e in stops().values() for s in e.stars}


def test_the_company_grows_from_easy_to_a_table_of_experts():
    tables = [[LEVELS.index(seat.level) for seat in stop.company] for stop in stops().values()]
    assert (tables[0], tables[-1]) == ([0], [len(LEVELS) - 1] * 3)
    assert [max(table) for table in tables] == sorted(map(max, tables))


def test_the_hosts_cards_show_what_the_rules_allow():
    for stop in stops().values():
        rules = stop.variant.rules
        for _, example, _ in map(TELLINGS.get, stop.brings):
            if example.kind in ("throw", "take", "slap", "swap") and example.allowed:
                throw = lay(example.cards, rules)
                assert throw is not None
                offers = {"slap": slap_cards, "swap": swap_cards}.get(example.kind)
                assert offers is None or example.played in offers(throw, rules)
