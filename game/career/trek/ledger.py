"""Treks in the player's progress.

Each choice and each round's scores are entered as they happen, and an entry never changes. So
nothing is undone by quitting, or by deleting a save, or by putting back an earlier one.
"""

import os
import re
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from game.career.trek.forks import NUMBERS, SEASONS, TABLES, Season, fork, route
from game.career.trek.house_rules import HOUSE_RULES, ROUNDS
from game.career.trek.walk import Trek
from game.match.match import Match
from game.storage.progress import Ledger, Sections

TREKS = "treks"  # by key: the number. Keys sort in the order in which treks were begun.
LEGS = "trek_tables"  # by "KEY LEG": the entry of its match, its place at the fork, and its prize
ROUND_SCORES = "trek_rounds"  # by "ENTRY ROUND": what the round did to each seat's score
BAGS = "trek_bags"  # by "KEY LEG": the rules that are carried to it
GIVEN_UP = "treks_given_up"  # by key

_NOTE = re.compile(r"(\d{6}-\w{6}) (\d{6}) (\d) (\d) (\d{1,3})((?: \w+)*)", re.ASCII)


class TrekNote(NamedTuple):
    """What a table's record says of its trek: enough to enter it again if the ledger is lost."""

    key: str
    number: int
    leg: int
    choice: int
    prize: int
    bag: tuple[str, ...]

    @classmethod
    def of(cls, trek: Trek, choice: int) -> Self:
        return cls(trek.key, trek.number, len(trek.legs), choice, trek.fork[choice].prize, trek.bag)

    @classmethod
    def read(cls, text: str) -> Self | None:
        """None for a match that is no table of a trek, or whose note makes no sense."""
        if (found := _NOTE.fullmatch(text)) is None:
            return None
        number, leg, choice, prize = map(int, found.group(2, 3, 4, 5))
        bag = tuple(found[6].split())
        is_sound = number in NUMBERS and leg < TABLES and set(bag) <= HOUSE_RULES.keys()
        if not is_sound or choice >= len(fork(number, leg, bag)):
            return None
        return cls(found[1], number, leg, choice, prize, bag)

    @property
    def text(self) -> str:
        return " ".join(map(str, (*self[:-1], *self.bag)))

    @property
    def place(self) -> str:
        return route(self.number)[self.leg]


def trek_entries(match: Match) -> Sections:
    entry, note = match.notes.entry, TrekNote.read(match.notes.trek)
    if note is None:
        return {}
    leg = f"{note.key} {note.leg}"
    return {
        TREKS: {note.key: note.number},
        LEGS: {leg: [entry, note.choice, note.prize]},
        BAGS: {leg: note.bag},
        ROUND_SCORES: {
            f"{entry} {count}": [line.after - line.before for line in result.lines]
            for count, result in enumerate(match.results, 1)
        },
        GIVEN_UP: {note.key: True} if match.notes.given_up else {},
    }


def set_out(ledger: Ledger, number: int) -> None:
    """Begins a trek, which ends any other."""
    ledger.refresh()
    latest = max((int(key[:6]) for key in ledger.section(TREKS)), default=0)
    ledger.add(TREKS, f"{latest + 1:06}-{os.urandom(3).hex()}", number)


def enter_bag(ledger: Ledger, trek: Trek) -> None:
    ledger.add(BAGS, f"{trek.key} {len(trek.legs)}", trek.bag)


def give_up(ledger: Ledger, trek: Trek) -> None:
    ledger.add(GIVEN_UP, trek.key, True)


class Treks:
    """All the player's treks, as of one moment."""

    def __init__(self, ledger: Ledger) -> None:
        self.by_key: dict[str, Trek] = {}  # the oldest first
        begun, walked = sorted(ledger.section(TREKS).items()), set[int]()
        for key, number in begun:
            left = key != begun[-1][0] or key in ledger.section(GIVEN_UP)
            trek = _walked(ledger, Trek(number, is_practice=number in walked, key=key))
            self.by_key[key] = trek._replace(left=left and not trek.is_over)
            if trek.legs:
                walked.add(number)
        self.walked_numbers = frozenset(walked)

    @property
    def latest(self) -> Trek | None:
        """No other can be under way."""
        return next(reversed(self.by_key.values()), None)

    @cached_property
    def open_seasons(self) -> tuple[Season, ...]:
        """Up to the one after the hardest that has been finished."""
        finished = (at for at, season in enumerate(SEASONS) if self.has_finished(season))
        return SEASONS[: max(finished, default=-1) + 2]

    def has_finished(self, season: Season) -> bool:
        return any(trek.is_finished for trek in self.best[season][:1])

    @cached_property
    def best(self) -> dict[Season, list[Trek]]:
        """The furthest first, and then by score. One that was given up follows those played out."""
        best: dict[Season, list[Trek]] = {season: [] for season in SEASONS}
        for trek in sorted(self.by_key.values(), key=lambda t: (-t.passed, t.left, t.score)):
            if trek.is_over and trek.legs and not trek.is_practice:
                best[trek.season].append(trek)
        return best


def treks(ledger: Ledger) -> Treks:
    return _as_of(ledger, ledger.version)


@lru_cache(maxsize=1)
def _as_of(ledger: Ledger, version: int) -> Treks:
    return Treks(ledger)


def _walked(ledger: Ledger, trek: Trek) -> Trek:
    legs, bags, rounds = map(ledger.section, (LEGS, BAGS, ROUND_SCORES))
    while not (trek.is_over or trek.is_at_table):
        leg = f"{trek.key} {len(trek.legs)}"
        if leg in bags:
            trek = trek._replace(packed=tuple(bags[leg]))
        if leg not in legs:
            break
        entry, choice, prize = legs[leg]
        keys = (f"{entry} {count}" for count in range(1, ROUNDS + 1))
        played = [rounds[key] for key in keys if key in rounds]
        scores = tuple(map(sum, zip(*played, strict=False))) or (0,)
        trek = trek.with_leg(choice, prize, scores, len(played) == ROUNDS, entry)
    return trek
