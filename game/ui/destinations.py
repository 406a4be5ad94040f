"""The places that a screen can ask to go to, with `app.go`. `routes.py` opens them.

They are named tuples because each dataclass would add most of a millisecond to start-up. So tell
them apart by type: as tuples, any two without fields are equal.
"""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.options import Rules
from game.match.record import Notes, Record, Seat
from game.match.request import MatchRequest

if TYPE_CHECKING:  # a player who is alone never loads the network
    from datetime import date

    from game.online.client import Client


class ToNewMatch(NamedTuple):
    """The screen that sets up a match."""


class ToPlay(NamedTuple):
    """The table, with a new match as the player last set one up, at its usual length."""


class ToMatch(NamedTuple):
    """The table, with a new match on it. Every screen above the menu is closed."""

    request: MatchRequest


class ToSharedMatch(NamedTuple):
    """The table, with a new match for several people at this computer."""

    variant: str
    rules: Rules
    seats: tuple[Seat, ...]
    aids: bool


class ToTrail(NamedTuple):
    """The map of the trail and, over it, the stop of this name."""

    stop: str | None = None


class ToTrek(NamedTuple):
    """The map of the trek and, over it, the result of the table that has this entry."""

    entry: str = ""


class ToDaily(NamedTuple):
    """The calendar, at a day or at today. `played` is a try at it that has just ended."""

    day: "date | None" = None
    played: Record | None = None


class ToBesideExpert(NamedTuple):
    """A round of a daily deal, as Expert played it and, if that is kept, as the player did."""

    experts: Record
    own: Record | None
    round_number: int


class ToFriends(NamedTuple):
    """The ways to play with friends."""


class ToJoin(NamedTuple):
    """The table with this code. With no name, here or in the settings, one is asked for first."""

    code: str
    name: str = ""


class ToLobby(NamedTuple):
    """A table on the network, from its lobby on."""

    client: "Client"


class ToResumedMatch(NamedTuple):
    """The table, with the unfinished match that is saved at `path`."""

    path: Path


class ToSavedMatches(NamedTuple):
    """The list of unfinished matches."""


class ToSettings(NamedTuple):
    """The settings. In a match, they open at those that take effect at once."""

    in_match: bool = False


class ToFindRules(NamedTuple):
    """The questions that find a group's variant."""

    then_play: bool = False


class ToRulebook(NamedTuple):
    """The rules and call words of one match or, without them, those of the next match."""

    rules: Rules | None = None
    notes: Notes | None = None


class ToLesson(NamedTuple):
    """The lesson, from its first chapter."""


class ToTactics(NamedTuple):
    """The drills and, over them, the five that teach tactics."""


class ToDrills(NamedTuple):
    """The drills: those that are due, and the themes."""


class ToHistory(NamedTuple):
    """The finished matches and their statistics."""


class ToReview(NamedTuple):
    """The review of a whole match, or of one finished round, or of one move in that round."""

    record: Record
    round_number: int | None = None
    seat: int = 0
    move_number: int | None = None


class ToDroppedFile(NamedTuple):
    """A file dropped on the window. A record is reviewed; any other is imported as a variant."""

    path: Path


class ToUnsaved(NamedTuple):
    """The question about matches that cannot be saved. With none, it just quits if `quitting`."""

    quitting: bool


Destination = (
    ToNewMatch
    | ToPlay
    | ToMatch
    | ToSharedMatch
    | ToTrail
    | ToTrek
    | ToDaily
    | ToBesideExpert
    | ToFriends
    | ToJoin
    | ToLobby
    | ToResumedMatch
    | ToSavedMatches
    | ToSettings
    | ToFindRules
    | ToRulebook
    | ToLesson
    | ToTactics
    | ToDrills
    | ToHistory
    | ToReview
    | ToDroppedFile
    | ToUnsaved
)
