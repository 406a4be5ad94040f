from itertools import accumulate, permutations
from random import Random

import pytest

from game.career.rating import (
    LEVEL_RATINGS,
    Outcome,
    Rating,
    chance,
    close_table,
    course,
    last_place,
    length_of,
    provisional,
    rated,
    sharpness,
)
from game.core.options import Rules

SETTLED = Rating(LEVEL_RATINGS["normal"], 70)


def change(levels, places, length=1.0):
    return rated(SETTLED, Outcome(levels, places, length)).value - SETTLED.value


def test_four_hundred_points_are_odds_of_ten_to_one():
    assert chance(1400, [1000], [1, 2], sharpness(2, 1)) == pytest.approx(10 / 11)


def test_the_chances_of_all_the_ways_to_win_come_to_the_chance_of_winning():
    strengths, sharp = [1000, 1100, 1300, 900], sharpness(4, 1)
    total = sum(
        chance(strengths[first], [strengths[at] for at in rest], [1, 2, 3, 4], sharp)
        for first, *rest in permutations(range(4))
    )
    assert total == pytest.approx(1)


def test_a_surprise_a_higher_place_and_a_longer_match_each_move_it_more():
    assert change(["expert"], [1, 2]) > change(["normal"], [1, 2]) > change(["easy"], [1, 2]) > 0
    assert 0 > change(["expert"], [2, 1]) > change(["easy"], [2, 1])
    table = ["normal"] * 3
    by_place = [change(table, [own, *({1, 2, 3, 4} - {own})]) for own in (1, 2, 3, 4)]
    assert by_place == sorted(by_place, reverse=True)
    assert rated(SETTLED, last_place(table, 1)).value - SETTLED.value == pytest.approx(by_place[3])
    one_round = length_of(Rules(match_end="rounds", match_rounds=1))
    assert change(["normal"], [1, 2], one_round) < change(["normal"], [1, 2]) / 2
    assert change(["expert"], [1, 1]) == pytest.approx(0, abs=1e-6)


def test_the_uncertainty_holds_the_truth_of_a_player_who_follows_the_model():
    random, within = Random(1), 0
    for _ in range(100):
        truth, rating = random.uniform(700, 1900), Rating()
        for _ in range(30):
            (level,) = table = close_table(rating, 1)
            won = random.random() < 1 / (1 + 10 ** ((LEVEL_RATINGS[level] - truth) / 400))
            rating = rated(rating, Outcome(table, [1, 2] if won else [2, 1], 1))
        within += abs(rating.value - truth) <= rating.uncertainty < 250
    assert within >= 90


def test_the_longest_and_most_lopsided_careers_stay_finite():
    for level, places in (("easy", [8, *[1] * 7]), ("expert", range(1, 9))):
        rating = provisional([Outcome([level] * 7, list(places), 5)] * 200)
        assert -1000 < rating.value < 4000 and rating.is_provisional


def test_a_close_table_mixes_neighbouring_levels():
    assert close_table(Rating(0), 2) == ("easy", "easy")
    assert close_table(Rating(3000), 1) == ("expert",)
    between = (LEVEL_RATINGS["normal"] + LEVEL_RATINGS["skilled"]) / 2
    assert close_table(Rating(between), 2) == ("skilled", "normal")


def test_a_long_course_is_that_of_each_match_in_turn_even_after_an_early_one_is_mended():
    outcomes = [Outcome(("hard",), (1, 2) if at % 3 else (2, 1), 1) for at in range(250)]
    for played in (outcomes, [outcomes[1], *outcomes[1:]]):
        in_turn = list(accumulate(played, rated, initial=Rating()))[1:]
        assert [rating for batch in course(Rating(), played) for rating in batch] == in_turn


def test_matches_rated_by_version_1_1_give_the_rating_that_they_gave_then():
    played = (
        Outcome(("easy",), (1, 2), 1),
        Outcome(("normal", "hard"), (2, 3, 1), 0.5),
        Outcome(("hard",), (2, 1), 1),
        Outcome(("expert", "hard", "normal", "easy"), (2, 1, 4, 3, 5), 0.25),
    )
    [ratings] = course(Rating(), played)
    assert ratings[-1] == pytest.approx((1325.830790, 253.544296))
