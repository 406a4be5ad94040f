import pytest

from game.career.statistics import MOST_POINTS, WinCount, statistics, trend
from game.career.summary import summarise
from game.coach.findings import Findings
from game.match.record import Seat
from tests.career.records import played


def judged(accuracies):
    return {digest: Findings(value, 1, []) for digest, value in accuracies.items()}


@pytest.fixture(scope="module")
def plain():
    return summarise(played(1), "digest", 0)


def newest_first(plain, count):
    return [plain._replace(digest=str(day), when=day) for day in reversed(range(count))]


@pytest.mark.parametrize(
    ("results", "streak", "best"),
    [("", 0, 0), ("LWW", 0, 2), ("WWLWWWL", 2, 3), ("WWW", 3, 3), ("WGW", 1, 1)],
)
def test_a_streak_ends_with_a_loss_or_a_match_given_up(plain, results, streak, best):
    places = {"W": 1, "L": 2, "G": None}
    figures = statistics([plain._replace(place=places[each]) for each in results], {})
    assert (figures.streak, figures.best_streak) == (streak, best)


def test_a_match_counts_under_its_variant_and_its_strongest_opponent(plain):
    mixed = Seat("Noa", "easy"), Seat("Mira", "expert")
    matches = [
        plain._replace(variant="quick", place=1, opponents=mixed),
        plain._replace(place=1),
        plain._replace(place=2),
    ]
    figures = statistics(matches, {})
    assert list(figures.by_variant.items()) == [("classic", (2, 1)), ("quick", (1, 1))]
    assert list(figures.by_level.values()) == [(0, 0), (2, 1), (0, 0), (0, 0), (1, 1)]
    assert figures.overall == WinCount(3, 2)


def test_the_curve_runs_from_old_to_new_and_leaves_out_what_is_not_judged(plain):
    figures = statistics(newest_first(plain, 4), judged({"0": 50, "1": None, "3": 0}))
    assert [(point.first, point.accuracy) for point in figures.curve] == [(0, 50), (3, 0)]


def test_a_long_history_is_charted_whole_and_recent_accuracy_is_of_the_last_ten(plain):
    figures = statistics(
        newest_first(plain, 1000), judged({str(day): day / 10 for day in range(1000)})
    )
    assert len(figures.curve) <= MOST_POINTS
    assert sum(point.matches for point in figures.curve) == 1000
    assert (figures.curve[0].first, figures.curve[-1].last) == (0, 999)
    assert figures.recent.accuracy == pytest.approx(99.45)


def test_the_trend_smooths_one_bad_match_away():
    line = trend((80,) * 15 + (20,) + (80,) * 15, 31)
    assert line[0] == pytest.approx(80)
    assert 60 < min(line) == line[15] < 75
