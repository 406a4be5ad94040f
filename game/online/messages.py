"""All that a client and a server say to each other. `wire` turns these into JSON and back.

Dealt, Moved and Refused are the updates that a seat gets from its host, so a guest is sent just
what a player at the host's own computer is given.
"""

import re
from enum import StrEnum, auto
from typing import Any, Self

from msgspec import Struct

from game.core.errors import BadMove, Illegal
from game.core.notation import card_text, parse_card
from game.core.options import Rules
from game.core.view import NO_SEAT, View
from game.match import seat as updates
from game.match.record import Mark
from game.online.errors import Denial, expect
from game.online.setup import TableSetup
from game.online.table_data import (
    Count,
    Data,
    NotesData,
    SeatData,
    SeatNumber,
    SeatOrNone,
    SetupData,
)
from game.online.view_data import EventData, PositionData, ResultData, event_data, read_event

PROTOCOL = 2


def _type_name(class_name: str) -> str:
    """NextRound has the type "next_round"."""
    return re.sub("(?<=.)([A-Z])", r"_\1", class_name).lower()


class Envelope(Struct, frozen=True, kw_only=True, tag=_type_name):
    protocol: int = PROTOCOL


class Phrase(StrEnum):
    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    OUCH = auto()
    YOUR_TURN = auto()
    ONE_MOMENT = auto()
    THANKS = auto()
    GOOD_GAME = auto()


class PositionId(Data, frozen=True):
    """Names a position. It counts only public events, so it does not reveal a declined slap."""

    match: Count  # at this table, from 1
    round: Count
    events: Count  # in the round's public history

    @classmethod
    def of(cls, match_number: int, view: View) -> Self:
        return cls(match_number, view.round_number, len(view.history))


class Wish(Data, frozen=True, omit_defaults=True):
    """A seat that somebody asks for. With neither field, it is any seat in the next match."""

    seat: SeatOrNone = NO_SEAT  # one that a bot plays, from the next round
    person: Count | None = None  # the asker says that they are this person, and lost the token


# From a client. Its first message is Open or Join.


class Open(Envelope, frozen=True):
    setup: SetupData
    key: str = ""
    token: str = ""  # with none, the table has no host, and the opener does not stay
    name: str = ""
    emblem: str = ""
    screen: bool = False  # the host takes no seat, and shows the public view
    sleeps: bool = False  # as in Join


class Join(Envelope, frozen=True):
    secret: str
    token: str  # made by the client, so that asking twice takes one seat
    name: str
    filed: Count = 0  # as in Filed
    emblem: str = ""
    program: bool = False  # it is turned away if there is no seat, and never acts for the host
    sleeps: bool = False  # it may be a phone, which loses its connection whenever it locks


class Act(Envelope, frozen=True):
    """A move, and the position that it was made in."""

    at: PositionId
    move: str
    mark: Mark | None = None


class Seen(Envelope, frozen=True):
    """The player has watched up to here, so a bot may move."""

    at: PositionId


class NextRound(Envelope, frozen=True):
    at: PositionId


class Start(Envelope, frozen=True):
    pass


class Ready(Envelope, frozen=True):
    """For the next match, which starts when all its players are."""


class Configure(Envelope, frozen=True):
    setup: SetupData

    @classmethod
    def of(cls, setup: TableSetup) -> Self:
        return cls(SetupData.of(setup))


class Publish(Envelope, frozen=True):
    address: str  # of a tunnel or proxy that leads to the table, or empty for none


class Remove(Envelope, frozen=True):
    person: Count


class StandIn(Envelope, frozen=True):
    seat: SeatNumber


class Back(Envelope, frozen=True):
    """The player takes their seat back from a bot that stands in."""


class Ask(Envelope, frozen=True):
    wish: Wish


class Answer(Envelope, frozen=True):
    person: Count
    wish: Wish  # so that leave for one thing is not taken as leave for another
    yes: bool


class SitOut(Envelope, frozen=True):
    """The player will watch the next match."""


class Say(Envelope, frozen=True):
    phrase: Phrase


class Filed(Envelope, frozen=True):
    """The client has stored its records up to this match, so the table need not keep them."""

    match: Count


class Leave(Envelope, frozen=True):
    pass


_OfPlay = Act | Seen | NextRound | StandIn | Back | Say | Filed
_OfSeats = Ready | Ask | Answer | SitOut | Leave
Request = _OfPlay | _OfSeats | Start | Configure | Publish | Remove
FromClient = Open | Join | Request


# From a server. `seconds` is what is left on the clock, if one runs.


class Person(Data, frozen=True, omit_defaults=True):
    id: Count  # theirs for as long as they stay. Seats change from match to match.
    name: str
    emblem: str | None = None  # None if they brought none, or one that somebody there has
    seat: SeatOrNone = NO_SEAT  # in the match that is in play, or has just ended
    playing: bool = False  # in the next match, if there is room
    host: bool = False
    acting: bool = False  # for the host
    screen: bool = False  # the host, when they take no seat and show the public view
    serves: bool = False  # the table is in their game
    present: bool = True
    asleep: bool = False  # their phone is locked, and they still count as present
    slow: bool = False  # it has been their turn for a long time
    stood_in: bool = False  # a bot plays for them
    gone: bool = False  # for good: they left the match, or were removed
    ready: bool = False  # for the next round or, outside play, for the next match
    wish: Wish | None = None
    granted: bool = False  # the wish has the host's leave
    refused: bool = False  # their last wish was

    @property
    def in_charge(self) -> bool:
        return self.host or self.acting

    def answer(self, yes: bool) -> Answer:
        """To this person's wish."""
        return Answer(self.id, self.wish or Wish(), yes)


class Opened(Envelope, frozen=True):
    secret: str


class Welcome(Envelope, frozen=True):
    """A Roster follows. It comes again whenever seats change."""

    setup: SetupData
    person: Count
    started: bool  # so a Snapshot follows the Roster


class Configured(Envelope, frozen=True):
    setup: SetupData


class Roster(Envelope, frozen=True):
    secret: str
    people: tuple[Person, ...]  # in the order in which they came
    free_seats: tuple[SeatNumber, ...] = ()  # that a latecomer may ask for
    address: str = ""  # as in Publish
    unsaved: bool = False  # the host's disk does not hold the table as it is now


class Dealt(Envelope, frozen=True):
    position: PositionData
    seconds: Count | None = None

    def read(self, rules: Rules) -> updates.Dealt:
        return updates.Dealt(self.position.read(rules))


class Moved(Envelope, frozen=True):
    events: tuple[EventData, ...]
    position: PositionData
    seconds: Count | None = None

    @classmethod
    def of(cls, moved: updates.Moved, seconds: int | None = None) -> Self:
        return cls(tuple(map(event_data, moved.events)), PositionData.of(moved.position), seconds)

    def read(self, rules: Rules) -> updates.Moved:
        position = self.position.read(rules)
        events = tuple(read_event(event, position.view.result) for event in self.events)
        return updates.Moved(events, position)


class Refused(Envelope, frozen=True):
    """An illegal move. Each reason uses only the details that BadMove lists for it."""

    position: PositionData
    reason: str
    card: str = "JK"
    total: Count = 0
    limit: Count = 0
    least: Count = 0
    most: Count = 0
    turn: Count = 0

    @classmethod
    def of(cls, refused: updates.Refused) -> Self:
        details = dict(refused.reason.details)
        if "card" in details:
            details["card"] = card_text(details["card"])
        return cls(PositionData.of(refused.position), refused.reason.code.name.lower(), **details)

    def read(self, rules: Rules) -> updates.Refused:
        expect(self.reason.upper() in BadMove.__members__)
        numbers = {key: getattr(self, key) for key in ("total", "limit", "least", "most", "turn")}
        reason = Illegal(BadMove[self.reason.upper()], card=parse_card(self.card), **numbers)
        return updates.Refused(reason, self.position.read(rules))


class Snapshot(Envelope, frozen=True):
    """A match as it stands, for somebody who sits down or comes back."""

    match: Count
    rules: dict[str, Any]  # with the notes, as the table's may have changed since the match ended
    notes: NotesData
    seats: tuple[SeatData, ...]
    results: tuple[ResultData, ...]  # of the rounds before this one
    position: PositionData  # before `latest`
    latest: tuple[Moved, ...]  # the last few updates, so that a short break skips no move
    seconds: Count | None = None


class Finished(Envelope, frozen=True):
    match: Count
    record: str  # as in a file
    seat: SeatOrNone  # that the person had in it
    to_file: bool  # the person played in it, and has not yet said that it is filed


class Said(Envelope, frozen=True):
    person: Count
    phrase: Phrase | None  # None tells that their turn clock ran out


class Denied(Envelope, frozen=True):
    reason: Denial


Update = Dealt | Moved | Refused
FromServer = Opened | Welcome | Configured | Roster | Snapshot | Update | Finished | Said | Denied
