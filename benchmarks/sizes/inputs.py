"""A player's folder and a record, of each size."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.career.drills.book import OWN, TRIES
from game.career.drills.shipped import shipped_drills
from game.career.entries import BEGUN, ENDED, RESULTS, entries_of
from game.core.options import Rules
from game.dealing import seats_for
from game.match.bot_seats import played_out
from game.match.match import Match
from game.match.record import Notes, Record
from game.match.record_writer import record_text
from game.storage.disk.paths import user_folders
from game.storage.matches.saver import Saver
from game.storage.progress import Ledger, Sections
from game.storage.variants.catalogue import find_variant
from game.storage.variants.file import variant_bytes

_DISTINCT = 20  # matches that are really played; the rest are these on other dates
_LONG = Rules(
    target=1000, caught_penalty=0, bonus="halve", bonus_scores=tuple(range(810, 1000, 20))
)


class Size(NamedTuple):
    matches: int  # finished, and all rated
    days: int  # with a first try at the daily deal, and with one drill learned
    saves: int
    variants: int
    rules: Rules  # of the one match that is replayed, reviewed and continued
    seats: int
    rounds: range


SIZES = {
    "small": Size(10, 3, 1, 1, Rules(), 4, range(15, 30)),
    "large": Size(10_000, 1000, 50, 100, _LONG, 4, range(250, 280)),
    "8 seats": Size(10, 3, 1, 1, Rules(decks=2), 8, range(15, 30)),
}


def store(size: Size, folder: Path) -> None:
    """Fills YANIV_HOME. Puts whole.json in the folder, and unfinished.json, a move short of it."""
    matches = [_played(Rules(), 4, seed) for seed in range(_DISTINCT)]
    _store_career(matches, size)
    for number in range(size.saves):
        record, saver = matches[number % _DISTINCT].record(), Saver()
        saver.save(Match.replay(replace(record, rounds=record.rounds[:9], notes=Notes())))
        saver.close()
    user_folders().variants.mkdir(parents=True)
    for number in range(size.variants):
        variant = replace(find_variant("hostel"), title=f"Ours {number}")
        (user_folders().variants / f"{variant.title}.yaml").write_bytes(variant_bytes(variant))
    tries = (_played(size.rules, size.seats, seed) for seed in count())
    record = next(match for match in tries if len(match.results) in size.rounds).record()
    (folder / "whole.json").write_text(record_text(record))
    (folder / "unfinished.json").write_text(record_text(_a_move_short(record)))


def _played(rules: Rules, seats: int, seed: int) -> Match:
    company = seats_for("", ("normal",) * (seats - 1), seed)
    return played_out(Match.new("classic", rules, company, seed), ["greedy"] * seats)


def _a_move_short(record: Record) -> Record:
    *earlier, last = record.rounds
    return replace(record, rounds=(*earlier, last._replace(moves=last.moves[:-1])))


def _store_career(matches: list[Match], size: Size) -> None:
    """Results go where version 1.1 kept them, so that it can be the baseline."""
    sections: Sections = {BEGUN: {}, ENDED: {"first reading": {}}, OWN: {}, TRIES: {}}
    user_folders().finished.mkdir(parents=True)
    lot = Random(1)
    for number in range(size.matches):
        match, entry = lot.choice(matches), f"{number:014}-000000"
        started = (datetime(2024, 1, 1) + timedelta(hours=2 * number)).isoformat()
        match.notes = Notes("Classic Yaniv", started=started, rated=True, entry=entry)
        (user_folders().finished / f"{number:05}.json").write_text(record_text(match.record()))
        entries = entries_of(match)
        sections[BEGUN] |= entries[BEGUN]
        sections[ENDED] |= entries[RESULTS]
    drills = shipped_drills()
    for number in range(size.days):
        day, key = date.today() - timedelta(number + 1), f"{number:016x}"
        sections[BEGUN][f"day {number}"] = {"started": str(day), "daily": str(day)}
        sections[ENDED][f"day {number}"] = {"places": [2, 1, 3], "scores": [0, 9, 14, 3, 0]}
        sections[OWN][key] = {**drills[number % len(drills)].stored, "when": number}
        sections[TRIES] |= {f"{key} {at}": [day.toordinal(), True] for at in range(3)}
    ledger = Ledger()
    ledger.merge(sections)
    ledger.close()
