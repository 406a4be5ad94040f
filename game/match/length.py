"""Roughly how long a match will take. tools/fit_match_length.py makes the weights."""

from collections.abc import Mapping, Sequence
from math import exp, log

from game.core.options import Rules

BOT_TURN_SECONDS = {"relaxed": 1.6, "normal": 1.05, "fast": 0.55, "instant": 0.03}
# Allowances, not measurements: a person's turn, and the call, score sheet and deal of a round.
_PLAYER_TURN_SECONDS = 4.0
_ROUND_END_SECONDS = 4.0
_ROUND_END_BOT_TURNS = 5

# Each trait's weight in the logarithms of a match's turns and of its rounds.
_WEIGHTS: dict[str, tuple[float, float]] = {
    "any match": (1.376, -0.690),
    "seats": (0.918, 0.161),
    "target": (0.972, 1.071),
    "target with seats": (-0.039, -0.110),
    "first bust": (-0.024, 0.112),
    "first bust with seats": (-0.261, -0.417),
    "hand size": (0.934, -0.043),
    "call limit": (-1.452, -0.788),
    "call limit with seats": (0.073, 0.199),
    "penalty": (-0.475, -0.423),
    "jokers": (-0.169, -0.043),
    "shortest run": (0.040, -0.036),
    "bonuses": (0.003, 0.017),
    "easy opponents": (-0.024, -0.095),
    "strong opponents": (-0.111, -0.010),
}


def traits(rules: Rules, levels: Sequence[str]) -> dict[str, float]:
    """What the length depends on. `levels` are the opponents'."""
    seats, first_bust = log(len(levels) + 1), rules.match_end == "first_bust"
    bonuses = [score for score in rules.bonus_scores if score <= rules.target]
    return {
        "any match": 1,
        "seats": seats,
        "target": log(rules.target),
        "target with seats": log(rules.target) * seats,
        "first bust": first_bust,
        "first bust with seats": first_bust * seats,
        "hand size": log(rules.hand_size),
        "call limit": log(rules.call_limit),
        "call limit squared": log(rules.call_limit) ** 2,
        "call limit with seats": log(rules.call_limit) * seats,
        "decks": rules.decks,
        "slapdown": rules.slapdown,
        "penalty": rules.caught_penalty / 100,
        "jokers": rules.jokers,
        "shortest run": rules.min_run,
        "bonuses": len(bonuses) * (rules.bonus != "none"),
        "easy opponents": levels.count("easy") / len(levels),
        "strong opponents": (levels.count("hard") + levels.count("expert")) / len(levels),
    }


def turns_and_rounds(rules: Rules, levels: Sequence[str]) -> tuple[float, float]:
    return _predicted(traits(rules, levels), 0), _predicted(traits(rules, levels), 1)


def match_minutes(rules: Rules, levels: Sequence[str], pace: str) -> float:
    turns, rounds = turns_and_rounds(rules, levels)
    bot = BOT_TURN_SECONDS[pace]
    turn = (_PLAYER_TURN_SECONDS + len(levels) * bot) / (len(levels) + 1)
    return (turns * turn + rounds * (_ROUND_END_SECONDS + _ROUND_END_BOT_TURNS * bot)) / 60


def _predicted(values: Mapping[str, float], column: int) -> float:
    return exp(sum(weights[column] * values[name] for name, weights in _WEIGHTS.items()))
