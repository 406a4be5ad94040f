"""The house rules that a trek's tables offer, and which of them can hold together."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from game.core.options import Rules, idle_because

ROUNDS = 3  # at each table

Effect = Literal["kind", "neutral", "harsh"]  # whether it lowers or raises everybody's scores


class HouseRule(NamedTuple):
    effect: Effect
    changes: dict[str, Any]


HOUSE_RULES = {
    "call_at_4": HouseRule("kind", {"call_limit": 4}),
    "halving": HouseRule("kind", {"bonus": "halve", "bonus_scores": tuple(range(10, 60, 5))}),
    "minus_25": HouseRule("kind", {"bonus": "minus_25", "bonus_scores": (25, 50)}),
    "safe_ties": HouseRule("kind", {"tie_is_caught": False}),
    "no_penalty": HouseRule("kind", {"caught_penalty": 0}),
    "last_turn": HouseRule("kind", {"last_turn": True}),
    "all_spared": HouseRule("kind", {"caught_zero": "everyone"}),
    "short_runs": HouseRule("kind", {"min_run": 2}),
    "no_jokers": HouseRule("kind", {"jokers": 0}),
    "slow_start": HouseRule("kind", {"first_call_turn": 5}),
    "slapdown": HouseRule("neutral", {"slapdown": True, "slap_on_runs": True}),
    "any_card": HouseRule("neutral", {"pickup": "any"}),
    "four_cards": HouseRule("neutral", {"hand_size": 4}),
    "seven_cards": HouseRule("neutral", {"hand_size": 7}),
    "four_jokers": HouseRule("neutral", {"decks": 2, "joker_in_sets": True}),
    "joker_swap": HouseRule("neutral", {"joker_swap": True}),
    "pick_rule": HouseRule("neutral", {"pick_rule": True}),
    "call_at_7": HouseRule("harsh", {"call_limit": 7}),
    "call_at_9": HouseRule("harsh", {"call_limit": 9}),
    "big_penalty": HouseRule("harsh", {"caught_penalty": 50}),
    "costly_jokers": HouseRule("harsh", {"joker_penalty": 15}),
    "heavy_courts": HouseRule("harsh", {"face_values": "rank"}),
}

_PLAIN = Rules(match_end="rounds", match_rounds=ROUNDS)


def rules_with(names: Iterable[str]) -> Rules:
    return replace(_PLAIN, **dict(_changes(names)))


def fit_together(*names: str) -> bool:
    """False if two of them set the same option, or one leaves another with no effect."""
    options, rules = [option for option, _ in _changes(names)], rules_with(names)
    is_idle = any(idle_because(option, rules) for option in options)
    return len(set(options)) == len(options) and not is_idle


def _changes(names: Iterable[str]) -> list[tuple[str, Any]]:
    return [change for name in names for change in HOUSE_RULES[name].changes.items()]
