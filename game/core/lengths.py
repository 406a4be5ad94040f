"""A short, a usual and a long match under the same rules."""

from dataclasses import replace

from game.core.options import OPTIONS, Rules, has_target, in_force
from game.core.scoreboard import STREAK_LENGTH

USUAL = "usual"
_SHARES = {"short": 0.5, USUAL: 1, "long": 1.5}


def lengths(rules: Rules) -> dict[str, Rules]:
    """The rules for each length. One is left out if an option's range leaves no room for it."""
    change = _with_target if has_target(rules) else _with_rounds
    found = {name: change(rules, share) for name, share in _SHARES.items()} | {USUAL: rules}
    return {
        name: each for name, each in found.items() if name == USUAL or goal(each) != goal(rules)
    }


def goal(rules: Rules) -> int:
    """The score, or the number of rounds or wins, that ends the match."""
    return rules.target if has_target(rules) else rules.match_rounds


def _with_target(rules: Rules, share: float) -> Rules:
    target = _within("target", 5 * round(rules.target * share / 5))
    if target >= rules.target or rules.bonus == "none":
        return replace(rules, target=target)
    # The group's own bonus scores stay. If they all lie beyond the target, they come down with it.
    scores = {score for score in rules.bonus_scores if score <= target} or {
        _within("bonus_scores", score * target // rules.target) for score in rules.bonus_scores
    }
    return replace(rules, target=target, bonus_scores=tuple(sorted(scores)))


def _with_rounds(rules: Rules, share: float) -> Rules:
    fewest = STREAK_LENGTH if in_force("streak_bonus", rules) else 1
    count = max(fewest, int(rules.match_rounds * share + 0.5))
    return replace(rules, match_rounds=_within("match_rounds", count))


def _within(option: str, value: int) -> int:
    return max(OPTIONS[option].low, min(value, OPTIONS[option].high))
