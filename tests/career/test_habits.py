import pytest

from game.career.habits import RECENT_MATCHES, Trend, costliest_habits
from game.coach.findings import OwnChoice, findings_of
from game.coach.habits import Habit
from game.core.moves import CALL, KEEP


def match(choices=20, **costs):
    """A match in which each habit, by its value, was fallen into at each of its costs."""
    faults = [(Habit(name), cost) for name, each in costs.items() for cost in each]
    moves = [*faults, *[(None, 0)] * (choices - len(faults))]
    return findings_of(
        [OwnChoice(1, n, cost, KEEP, CALL, habit) for n, (habit, cost) in enumerate(moves, 1)]
    )


def test_the_three_that_cost_most_are_named_and_a_rare_slip_is_not():
    usual = match(feeds=[1, 1], calls_late=[3], holds_high=[1], passes_pile=[2, 2])
    named = costliest_habits([match(calls_early=[40, 40]), *[usual] * 3])
    assert [(each.habit.value, each.moves, each.cost) for each in named] == [
        ("passes_pile", 6, 12),
        ("calls_late", 3, 9),
        ("feeds", 6, 6),
    ]


def test_a_habit_that_was_given_up_is_no_longer_named():
    old = [match(feeds=[5, 5, 5])]
    assert costliest_habits([match()] * (RECENT_MATCHES - 1) + old)
    assert not costliest_habits([match()] * RECENT_MATCHES + old)


def test_the_examples_are_the_worst_moves_each_from_another_match():
    (named,) = costliest_habits([match(feeds=costs) for costs in ([1], [8, 9], [2], [3, 1])])
    examples = [(each.match, each.number, each.loss) for each in named.examples]
    assert examples == [(1, 2, 9), (3, 1, 3), (2, 1, 2)]


@pytest.mark.parametrize(
    ("newest_first", "trend"),
    [
        ([1, 2, 1, 8, 9, 7], Trend.BETTER),
        ([8, 9, 7, 1, 2, 1], Trend.WORSE),
        ([9, 1, 7, 2, 8, 1], Trend.STEADY),
        ([1, 1, 9, 9, 9], Trend.UNKNOWN),
    ],
)
def test_a_trend_is_told_only_when_it_is_clear(newest_first, trend):
    (named,) = costliest_habits([match(feeds=[cost]) for cost in newest_first])
    assert named.trend is trend


def test_longer_matches_do_not_make_a_habit_look_worse():
    (named,) = costliest_habits([match(40, feeds=[2, 2])] * 3 + [match(20, feeds=[2])] * 3)
    assert named.trend is Trend.STEADY
