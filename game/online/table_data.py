"""A table's setup and seats as JSON, for messages and for the table's file.

Each `of` makes the data from the game's own value, and each `read` is the way back. Text is cleaned
as it is read, since it reaches a screen or a terminal.
"""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from game.core.options import MAX_SEATS, Rules, option_values, with_options
from game.core.view import NO_SEAT
from game.match.names import clean_name
from game.match.record import Notes, Seat
from game.online import limits
from game.online.setup import TableSetup
from game.storage.forms.fields import LONGEST_NAME

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
SeatOrNone = Annotated[int, Meta(ge=0, le=NO_SEAT)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]

_LONGEST_TEXT = 255


class Data(Struct, frozen=True):
    """msgspec checks the type and the bounds of every field as it decodes."""


class SeatData(Data, frozen=True, omit_defaults=True):
    name: str
    level: str | None = None
    emblem: str | None = None
    joined: Count | None = None
    took_over_from: str | None = None

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(seat.name, seat.level, seat.emblem, seat.joined, seat.took_over_from)

    def read(self) -> Seat:
        level, emblem = (text and _cleaned(text) for text in (self.level, self.emblem))
        name, before = self.name, self.took_over_from
        before = before and clean_name(before, LONGEST_NAME)
        return Seat(clean_name(name, LONGEST_NAME), level, emblem, None, self.joined, before)


class NotesData(Data, frozen=True):
    title: str = ""
    call_word: str = ""
    caught_word: str = ""

    @classmethod
    def of(cls, notes: Notes) -> Self:
        return cls(notes.title, notes.call_word, notes.caught_word)

    def read(self) -> Notes:
        return Notes(_cleaned(self.title), _cleaned(self.call_word), _cleaned(self.caught_word))


class SetupData(Data, frozen=True):
    variant: str
    rules: dict[str, Any]
    notes: NotesData
    bots: tuple[SeatData, ...]
    friends: tuple[SeatNumber, ...]
    turn_seconds: Count = 0
    aids: bool = False
    slap_seconds: Count = limits.SLAP_CHOICES[0]
    sheet_seconds: Count = limits.SHEET_CHOICES[0]

    @classmethod
    def of(cls, setup: TableSetup) -> Self:
        return cls(
            setup.variant,
            option_values(setup.rules),
            NotesData.of(setup.notes),
            tuple(map(SeatData.of, setup.bots)),
            setup.friends,
            setup.turn_seconds,
            setup.aids,
            setup.slap_seconds,
            setup.sheet_seconds,
        )

    def read(self) -> TableSetup:
        """Raises Unreadable."""
        setup = TableSetup(
            _cleaned(self.variant),
            with_options(Rules(), self.rules),
            self.notes.read(),
            tuple(bot.read() for bot in self.bots),
            self.friends,
            self.turn_seconds,
            self.aids,
            self.slap_seconds,
            self.sheet_seconds,
        )
        setup.check()
        return setup


def _cleaned(text: str) -> str:
    return clean_name(text, _LONGEST_TEXT)
