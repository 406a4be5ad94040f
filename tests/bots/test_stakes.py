"""What `expert` takes a scoreboard, and so a round, to be worth."""

from random import Random

import numpy as np
import pytest

from game.bots.expert.race import Race, chance_of
from game.bots.expert.stakes import stakes_of
from game.core.options import Rules
from tools.random_rules import random_table


def race(*scores, streaks=None, left=0):
    nothing = (0,) * len(scores)
    return Race(scores, nothing, streaks or nothing, left)


def test_a_streak_is_worth_only_what_it_can_take_off_the_score():
    rules = Rules(streak_bonus=50, target=100)

    def gain(score):
        begun = chance_of(rules, race(score, score, streaks=(2, 0)))
        return begun - chance_of(rules, race(score, score))

    assert gain(0) == 0
    assert 0 < gain(5) < gain(50) / 5


def test_a_streak_that_the_match_is_too_short_for_is_worth_nothing():
    rules = Rules(streak_bonus=30, match_end="rounds")
    assert chance_of(rules, race(40, 40, streaks=(1, 0), left=1)) == 0.5
    assert chance_of(rules, race(40, 40, streaks=(1, 0), left=2)) > 0.5


def test_the_points_of_a_lost_round_get_no_refund_from_the_streak_that_it_ends():
    rules = Rules(streak_bonus=50, target=100)
    on_a_streak = stakes_of(rules, race(20, 20, streaks=(2, 0)))
    without_one = stakes_of(rules, race(20, 20))
    costs = [each.slope * each.curves[0, 15] for each in (on_a_streak, without_one)]
    assert costs[0] == pytest.approx(costs[1], abs=0.001)


def test_a_bonus_too_close_to_aim_for_is_worth_less_than_one_a_hand_away():
    def gain(score):
        return chance_of(Rules(bonus="halve"), race(score, 110)) - chance_of(
            Rules(), race(score, 110)
        )

    assert 0 < gain(99) < gain(85) / 3


def test_a_bonus_counts_in_a_match_of_rounds_too():
    rules = Rules(bonus="halve", match_end="rounds", target=20)
    plain = Rules(match_end="rounds")
    assert chance_of(rules, race(90, 101, left=4)) > chance_of(plain, race(90, 101, left=4))


def test_a_lead_holds_less_where_a_round_swings_more():
    calm, wild = (chance_of(Rules(caught_penalty=each), race(50, 90)) for each in (0, 100))
    assert 0.5 < wild < calm


def test_the_last_few_points_before_the_target_matter_little():
    chances = [chance_of(Rules(), race(score, 180)) for score in (199, 196, 183, 180)]
    assert 0 < chances[1] - chances[0] < 0.75 * (chances[3] - chances[2])


def test_under_any_rules_the_seats_share_one_win_and_only_a_bonus_makes_points_welcome():
    chance = Random(3)
    for _ in range(200):
        rules, seats = random_table(chance, 300)
        scores = [chance.randrange(rules.target) for _ in range(seats)]
        needs = [chance.randint(1, rules.match_rounds) for _ in range(seats)]
        streaks = [chance.randrange(3)] + [0] * (seats - 1)
        left = chance.randint(1, rules.match_rounds)
        races = [
            Race(*(tuple(each[seat:] + each[:seat]) for each in (scores, needs, streaks)), left)
            for seat in range(seats)
        ]
        assert sum(chance_of(rules, each) for each in races) == pytest.approx(1)
        if rules.bonus == "none":
            assert np.diff(stakes_of(rules, races[0]).curves[0]).max() <= 0, (rules, races[0])
