from statistics import mean

import pytest

from game.arena.contest import Contest
from game.arena.simulation import simulate
from game.core.options import Rules
from game.match.length import BOT_TURN_SECONDS, MatchLength, usual_length
from game.storage.settings.values import SETTINGS

estimate = usual_length.__wrapped__  # past the cache

# Few scores get past this wall of bonuses to the target.
WALL = Rules(
    hand_size=3,
    decks=2,
    min_run=2,
    joker_in_sets=True,
    pickup="any",
    call_limit=3,
    caught_penalty=0,
    caught_adds_hand=False,
    bonus="minus_50",
    bonus_scores=tuple(range(41, 51)),
    target=51,
)


def test_the_estimate_is_near_the_length_of_other_matches_and_always_the_same():
    rules = Rules(target=40)
    matches = [simulate(Contest(rules, ("normal",) * 2, 1, seed)) for seed in range(900, 908)]
    played = mean(each.turns for each in matches), mean(each.rounds for each in matches)
    length = estimate(rules, 2)
    assert (length.turns, length.rounds) == pytest.approx(played, rel=0.35)
    assert length == estimate(rules, 2)


def test_bonuses_that_keep_a_match_going_are_counted():
    assert estimate(WALL, 2).rounds > 40


def test_a_match_too_long_to_play_out_has_no_length(monkeypatch):
    monkeypatch.setattr("game.match.length._VERY_LONG_TURNS", 100)
    assert estimate(Rules(), 2) is None


def test_a_faster_pace_makes_a_shorter_match():
    assert tuple(BOT_TURN_SECONDS) == SETTINGS["pace"].choices
    minutes = [MatchLength(4, 600, 25).minutes(pace) for pace in BOT_TURN_SECONDS]
    assert minutes == sorted(set(minutes), reverse=True)
