"""Judges whether bonuses give back so much that a match might never end.

Any bonus could be hit again and again, so the question is how likely that is. The answer is an
estimate for the last two players, who have no rival but each other for a streak.
"""

from game.core.options import Rules, has_target
from game.core.scoreboard import STREAK_LENGTH
from game.core.scoring import bust_score, score_after

_TOO_LONG = 3  # times the length of the same match with no bonuses
# From two `normal` bots, at call limits of 3 to 15. The size of the hand hardly matters.
_CAUGHT_SHARE = 0.14
_LOSING_HAND_BASE, _LOSING_HAND_PER_LIMIT = 3.5, 1.2
_ROUNDS_PER_STREAK: int = 2 ** (STREAK_LENGTH + 1) - 2  # for one who wins half the time


def may_never_end(rules: Rules) -> bool:
    return has_target(rules) and _lengthening(rules) >= _TOO_LONG


def _lengthening(rules: Rules) -> float:
    """How many times longer the bonuses make a match that has a target."""
    bust = bust_score(rules)
    hand = _LOSING_HAND_BASE + _LOSING_HAND_PER_LIMIT * rules.call_limit
    gain = (hand + _CAUGHT_SHARE * rules.caught_penalty) / 2
    climb = bust + _given_back(rules, hand)
    # A streak takes off no more than the score, which is on average half way to bust.
    streak = min(rules.streak_bonus, bust / 2)
    # Streaks also make a score wander, and that alone brings one of two to a near target.
    kept = gain - streak / _ROUNDS_PER_STREAK * max(0, 1 - 2 * streak / climb)
    return climb / bust * gain / kept


def _given_back(rules: Rules, hand: float) -> float:
    """The points that bonus scores return on the way to bust, to one who scores `hand` a time."""
    beyond = bust_score(rules)
    while beyond in rules.bonus_scores:
        beyond += 1
    returned: dict[int, float] = {}
    for score in sorted(each for each in rules.bonus_scores if each < beyond):
        lowered = score_after(0, score, rules)
        met_again = sum(points for other, points in returned.items() if other > lowered)
        # One try in `hand` lands on it, and each landing earns another try.
        returned[score] = (score - lowered + met_again) / (hand - 1)
    return sum(returned.values())
