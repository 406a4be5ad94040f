"""A match as it is stored: the cards and the moves, from which all else is replayed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.core.deal import Deal
from game.core.moves import Move
from game.core.options import Rules
from game.core.scoreboard import Scoreboard, Seats


class Seat(NamedTuple):
    name: str
    level: str | None = None  # None for a person
    emblem: str | None = None
    own: bool | None = None  # among several people, the one whose copy of the record this is
    # For a person who took the seat in mid-match: their first round, and who had it before.
    joined: int | None = None
    took_over_from: str | None = None


def people_in(seats: Sequence[Seat]) -> Seats:
    return tuple(at for at, seat in enumerate(seats) if seat.level is None)


def own_seat(seats: Sequence[Seat]) -> int:
    """The player's seat: the one that is marked, or else the first person's."""
    return min(range(len(seats)), key=lambda at: (not seats[at].own, seats[at].level is not None))


class Notes(NamedTuple):
    """What the game adds about a match. None of it bears on the play."""

    # The variant's own words travel with the match, as its file may be changed or deleted.
    title: str = ""
    call_word: str = ""
    caught_word: str = ""
    started: str = ""  # ISO 8601
    assisted: bool = False  # played with hints or aids
    given_up: bool = False
    # Which of the two it was. A record of the first release does not say.
    hints: bool = False
    aids: bool = False
    # Noted when the hint is asked for. Older records have none, so their stars all stay.
    hinted_rounds: tuple[int, ...] = ()
    # What it is played for, if anything.
    stop: str = ""  # of the trail
    daily: str = ""  # the date of a daily deal
    rated: bool = False
    trek: str = ""  # which table of which trek, as `TrekNote` writes it
    entry: str = ""  # its key in the player's progress. A daily deal has one only on the first try.

    @property
    def forbids_help(self) -> bool:
        return self.rated or bool(self.trek or (self.daily and self.entry))

    def with_hint(self, round_number: int) -> "Notes":
        rounds = tuple(dict.fromkeys((*self.hinted_rounds, round_number)))
        return self._replace(assisted=True, hints=True, hinted_rounds=rounds)

    def afresh(self, same_deal: bool) -> "Notes | None":
        """For another match like this one. None if the variant's own words will do."""
        rated = self.rated and not same_deal
        words = Notes(self.title, self.call_word, self.caught_word)
        again = words._replace(stop=self.stop, daily=self.daily, rated=rated)
        return None if again == words and not self.trek else again


class Mark(Enum):
    """Why a move was not the player's own choice. The value is its key in a record."""

    HINTED = "hinted"
    TIMED_OUT = "timed_out"
    STAND_IN = "stand_in"  # made for a player who was away, or who had not yet come


class MarkedMove(NamedTuple):
    round_number: int
    number: int  # among all the moves of its round, from 1
    mark: Mark


class RoundRecord(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Record:
    variant: str
    rules: Rules
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]  # before the first round
    rounds: tuple[RoundRecord, ...] = ()
    seed: int | None = None
    notes: Notes = field(default_factory=Notes)
    round_winners: Seats = ()  # before the first round, where this is a part cut from a match
    marked: tuple[MarkedMove, ...] = ()  # in the order of play

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.scores, self.round_winners)
