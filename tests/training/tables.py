"""The tables at which the trainer is held to the game, drawn from the options' declaration."""

from dataclasses import replace
from itertools import permutations

from game.core.options import MAX_SEATS, MIN_SEATS, MOST_NUMBERS, OPTIONS, Rules, table_fits
from game.core.scoreboard import Scoreboard

SMALL_RANGE = 5
_LONG_RUNS = {"decks": 2, "jokers": 2, "hand_size": 7, "joker_in_runs": "anywhere", "min_run": 3}
# The rules under which an option that seldom matters does so soonest.
STAGES = {
    "max_run": _LONG_RUNS | {"ace": "wraps", "joker_penalty": 0, "pickup": "any"},
    "joker_in_runs": _LONG_RUNS | {"max_run": 7},
    "joker_swap": _LONG_RUNS | {"max_run": 7, "pickup": "top", "joker_penalty": 50},
    "slap_on_runs": _LONG_RUNS | {"max_run": 7, "slapdown": True, "min_run": 2},
    "slap_last_card": {"slapdown": True, "hand_size": 3, "first_call_turn": 5, "call_limit": 3},
    "caught_zero": {
        "call_limit": 15,
        "hand_size": 3,
        "first_call_turn": 5,
        "last_turn": True,
        "decks": 2,
    },
    "ace": _LONG_RUNS | {"max_run": 7, "min_run": 2},
    "bust_when": {"match_end": "last_standing"},
    "target": {"match_end": "last_standing"},
    "match_rounds": {"match_end": "rounds"},
}
STAGES["penalty_per_catcher"] = STAGES["tie_is_caught"] = STAGES["caught_zero"]


def values_of(option):
    """Every value of a flag, a choice or a small range, and the ends and default of the rest."""
    usual = getattr(Rules(), option.name)
    if option.kind == "numbers":
        return [usual, tuple(range(usual[0] + 1, usual[0] + 1 + MOST_NUMBERS))]
    if option.kind != "number":
        return list(option.choices or (False, True))
    whole = range(option.low, option.high + 1)
    return list(whole) if len(whole) <= SMALL_RANGE else sorted({option.low, usual, option.high})


def contrasts():
    """Each value of each option, with each other value that the trainer could mistake it for."""
    for option in OPTIONS.values():
        for value, other in permutations(values_of(option), 2):
            yield option.name, value, other


def random_table(chance, **fixed):
    """Rules with the fixed values, and a board that is often a round from a bonus or the end."""
    while True:
        drawn = {name: _random_value(chance, option) for name, option in OPTIONS.items()}
        rules = replace(Rules(), **drawn | fixed)
        seats = chance.choice((2, 3, chance.randint(MIN_SEATS, MAX_SEATS)))
        if table_fits(rules, seats):
            marks = (rules.target, rules.bonus_scores[0], chance.randint(0, rules.target))
            near = [min(chance.choice(marks), rules.target) for _ in range(seats)]
            scores = tuple(max(0, mark - chance.randint(1, 20)) for mark in near)
            return rules, Scoreboard(scores, _earlier_winners(chance, rules, seats))


def _earlier_winners(chance, rules, seats):
    """Often one seat, so that it is on a streak or about to win the match."""
    most = rules.match_rounds - 1
    rounds = chance.choice((most, min(2, most), chance.randint(0, most)))
    winners = chance.sample(range(seats), chance.choice((1, seats)))
    return tuple(chance.choices(winners, k=rounds))


def _random_value(chance, option):
    if option.kind == "number" and chance.random() < 0.7:
        return chance.randint(option.low, option.high)
    return chance.choice(values_of(option))
