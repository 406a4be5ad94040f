from dataclasses import replace
from statistics import mean

import pytest

from game.arena.contest import Contest
from game.arena.simulation import simulate
from game.match.length import BOT_TURN_SECONDS, match_minutes, turns_and_rounds
from game.storage.settings.values import SETTINGS
from game.storage.variants.catalogue import find_variant


@pytest.mark.parametrize(("variant", "seats"), [("classic", 2), ("dhumbal", 5)])
def test_the_estimate_is_near_the_length_of_matches_that_are_played(variant, seats):
    rules = replace(find_variant(variant).rules, target=80)
    matches = [simulate(Contest(rules, ("normal",) * seats, 1, seed)) for seed in range(900, 908)]
    played = mean(each.turns for each in matches), mean(each.rounds for each in matches)
    assert turns_and_rounds(rules, ("normal",) * (seats - 1)) == pytest.approx(played, rel=0.35)


def test_a_faster_pace_makes_a_shorter_match():
    assert tuple(BOT_TURN_SECONDS) == SETTINGS["pace"].choices
    rules = find_variant("classic").rules
    minutes = [match_minutes(rules, ("normal",) * 3, pace) for pace in BOT_TURN_SECONDS]
    assert minutes == sorted(set(minutes), reverse=True)
