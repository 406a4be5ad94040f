"""The daily deal. Nothing here may change: a date's deal is the same in every release."""

from bisect import bisect_left
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from game.bots.cast import player_of
from game.career.trail import seat_of
from game.core.options import Rules, Value, with_options
from game.match.bot_seats import played_out
from game.match.match import Match
from game.match.record import Record, Seat

VARIANT = "daily"
FIRST_DAY = date(2026, 1, 1)  # of the calendar

# The lead goes round by seat, so that each round is the same whoever won the last.
_BASE = Rules(match_end="rounds", match_rounds=5, next_starter="rotate")
# From Monday: the differences from classic, and the opponents.
WEEK: tuple[tuple[dict[str, Value], tuple[str, ...]], ...] = (
    ({}, ("normal", "normal", "easy")),
    (
        {"jokers": 0, "face_values": "rank", "pickup": "any", "caught_penalty": 25},
        ("normal", "normal", "normal"),
    ),
    (
        {"slapdown": True, "call_limit": 7, "pickup": "run_ends", "caught_zero": "winner"},
        ("hard", "normal", "normal"),
    ),
    ({"decks": 2, "joker_swap": True, "joker_in_sets": True}, ("hard", "hard", "normal")),
    ({"last_turn": True, "call_limit": 9}, ("hard", "hard")),
    ({"hand_size": 7, "min_run": 2, "ace": "wraps"}, ("hard", "normal", "hard")),
    (
        {"bonus": "halve", "bonus_scores": (20, 30, 40, 50), "call_limit": 7},
        ("expert", "hard", "hard"),
    ),
)
_CAST = ("asha", "bikram", "dolma", "eitan", "mira", "noa", "pasang", "tashi")
_DEAL_NUMBERS = 10**12
MARK_LIMITS = (0, 10, 24)  # the most that a round may score for each mark but the worst


class Daily(NamedTuple):
    day: date
    seed: int
    rules: Rules
    company: tuple[Seat, ...]


def daily(day: date) -> Daily:
    changes, levels = WEEK[day.weekday()]
    cast = sorted(_CAST, key=lambda name: _number(f"daily {day.isoformat()} {name}"))
    company = tuple(seat_of(f"{level}:{name}") for level, name in zip(levels, cast, strict=False))
    seed = _number(f"daily {day.isoformat()}") % _DEAL_NUMBERS
    return Daily(day, seed, with_options(_BASE, changes), company)


def round_scores(match: Match, seat: int) -> list[int]:
    """What each round did to the seat's total. A bonus can make it less than 0."""
    return [result.lines[seat].after - result.lines[seat].before for result in match.results]


def round_mark(score: int) -> int:
    """From 0, for a round that cost nothing, to 3, for one as bad as being caught."""
    return bisect_left(MARK_LIMITS, score)


def experts_match(day: date) -> Record:
    """With `expert` in the player's seat. It takes most of a second, so it is for the worker."""
    _, seed, rules, company = daily(day)
    players = "expert", *(player_of(seat.level or "", seat.emblem) for seat in company)
    match = Match.new(VARIANT, rules, (Seat(""), *company), seed)
    return played_out(match, players).record()


def _number(key: str) -> int:
    return int.from_bytes(sha256(key.encode()).digest(), "big")
