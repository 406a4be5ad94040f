"""How a match that is played for something is entered in the ledger.

Its notes carry the key of its entry, and keys sort in the order in which matches were begun. All
that is written here comes from the record, so it can be written again if the ledger is lost.
"""

import os
import time
from collections.abc import Sequence
from typing import Any

from game.bots.levels import LEVELS
from game.career.daily import round_scores
from game.career.rating import Outcome, last_place, length_of
from game.career.trail import stars_in
from game.career.trek.ledger import trek_entries
from game.core.standings import standings
from game.match.match import Match
from game.match.record import own_seat
from game.storage.progress import Ledger, Sections

BEGUN = "begun"  # by entry: what it is played for
RESULTS = "results"  # by entry: its places and scores, or nothing if it was given up
# By entry: nothing, once its record has been looked for in vain. A result outranks that.
# Version 1.1 kept its results here too.
ENDED = "ended"
STARS = "stars"  # by "STOP STAR"
EARLIER = "earlier"  # the outcomes of matches from before there was a rating, by time


def new_entry(ledger: Ledger) -> str:
    """Later than every other, whatever is done to the clock."""
    latest = max(
        (int(key[:14]) for key in ledger.section(BEGUN) if key[:14].isdecimal()), default=0
    )
    return f"{max(int(time.time() * 1000), latest + 1):014}-{os.urandom(3).hex()}"


def entries_of(match: Match) -> Sections:
    """All that the match has to say, as far as it has gone."""
    notes, seat = match.notes, own_seat(match.seats)
    if not notes.entry:
        return {}
    begun: dict[str, Any] = {"started": notes.started}
    if notes.daily:
        begun["daily"] = notes.daily
    if notes.rated and (levels := _levels(match)):
        begun |= {"levels": levels, "length": length_of(match.rules)}
    sections: Sections = {BEGUN: {notes.entry: begun}}
    if places := _places(match):
        scores = {"scores": round_scores(match, seat)} if notes.daily else {}
        sections[RESULTS] = {notes.entry: {"places": places, **scores}}
    elif notes.given_up:
        sections[RESULTS] = {notes.entry: {}}
    sections[STARS] = {f"{notes.stop} {star}": True for star in stars_in(match)}
    return sections | trek_entries(match)


def results_in(ledger: Ledger) -> dict[str, dict[str, Any]]:
    """By entry, for the matches that are known to have been played out or given up."""
    older = {entry: result for entry, result in ledger.section(ENDED).items() if result}
    return {**ledger.section(RESULTS), **older}


def outcome_in(begun: dict[str, Any], result: dict[str, Any]) -> Outcome:
    """Of a rated match. One that was given up, or is missing, is a last place."""
    if "places" not in result:
        return last_place(tuple(begun["levels"]), begun["length"])
    return Outcome(tuple(begun["levels"]), tuple(result["places"]), begun["length"])


def earlier_outcome(match: Match) -> Outcome | None:
    """Of an unrated match that can stand for a rated one: against bots, unaided and played out."""
    levels, places = _levels(match), _places(match)
    if match.notes.assisted or any(match.record().scores) or not (levels and places):
        return None
    return Outcome(levels, places, length_of(match.rules))


def _levels(match: Match) -> Sequence[str]:
    """Empty unless one person plays against the game's own levels."""
    first, *others = (seat.level or "" for seat in match.seats)
    return others if not first and set(others) <= set(LEVELS) else ()


def _places(match: Match) -> Sequence[int]:
    """By seat, as they stood once the player's own was settled. Empty until then."""
    seat = own_seat(match.seats)
    for count, result in enumerate(match.results, 1):
        if result.winners or seat in result.out:
            rows = standings(match.rules, match.record().scores, match.results[:count])
            return [row.place for row in sorted(rows, key=lambda row: row.seat)]
    return ()
