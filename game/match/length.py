"""Roughly how long a match will take."""

from collections.abc import Sequence

from game.core.options import Rules

BOT_TURN_SECONDS = {"relaxed": 1.6, "normal": 1.05, "fast": 0.55, "instant": 0.03}
_PLAYER_TURN_SECONDS = 4.0


def match_minutes(rules: Rules, levels: Sequence[str], pace: str) -> float:
    turns_each = rules.target * 1.05
    return turns_each * (_PLAYER_TURN_SECONDS + len(levels) * BOT_TURN_SECONDS[pace]) / 60
