"""The places that a screen can ask to go to, with `app.go`. `routes.py` opens them."""

from dataclasses import dataclass
from pathlib import Path

from game.core.options import Rules
from game.match.record import Notes, Record
from game.match.request import MatchRequest


@dataclass(frozen=True)
class ToNewMatch:
    """The screen that sets up a match."""


@dataclass(frozen=True)
class ToMatch:
    """The table, with a new match on it. Every screen above the menu is closed."""

    request: MatchRequest


@dataclass(frozen=True)
class ToResumedMatch:
    """The table, with the unfinished match that is saved at `path`."""

    path: Path


@dataclass(frozen=True)
class ToSavedMatches:
    """The list of unfinished matches."""


@dataclass(frozen=True)
class ToSettings:
    """The settings. In a match, they open at those that take effect at once."""

    in_match: bool = False


@dataclass(frozen=True)
class ToRulebook:
    """The rules and call words of one match or, without them, those of the next match."""

    rules: Rules | None = None
    notes: Notes | None = None


@dataclass(frozen=True)
class ToLesson:
    """The lesson, from its first chapter."""


@dataclass(frozen=True)
class ToHistory:
    """The finished matches and their statistics."""


@dataclass(frozen=True)
class ToReview:
    """The review of a whole match, or of one finished round."""

    record: Record
    round_number: int | None = None


@dataclass(frozen=True)
class ToDroppedFile:
    """A file dropped on the window. A record is reviewed; any other is imported as a variant."""

    path: Path


Destination = (
    ToNewMatch
    | ToMatch
    | ToResumedMatch
    | ToSavedMatches
    | ToSettings
    | ToRulebook
    | ToLesson
    | ToHistory
    | ToReview
    | ToDroppedFile
)
