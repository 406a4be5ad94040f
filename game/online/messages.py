"""All that a client and a server say to each other. `wire` turns these into JSON and back.

A seat is sent no view, but the round as it saw it: its own cards, and each turn. So a message holds
nothing but what the table would show, and the client can check it with the core.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.core.scoring import Ending
from game.match.record import Mark, Record, Seat
from game.online.errors import Denial
from game.online.setup import TableSetup

PROTOCOL = 1


class Phrase(Enum):
    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    OUCH = auto()
    YOUR_TURN = auto()
    ONE_MOMENT = auto()
    THANKS = auto()
    GOOD_GAME = auto()


class Place(NamedTuple):
    """Names a position. It counts nothing that the seat was not shown, so no other's keep."""

    match: int  # at this table, from 1
    round: int
    events: int  # in the round's public history


# From a client. Its first message is Open or Join.


class Open(NamedTuple):
    setup: TableSetup
    key: str = ""
    token: str = ""  # with none, the opener takes no seat, and play starts when the table is full
    name: str = ""
    emblem: str = ""


class Join(NamedTuple):
    secret: str
    token: str  # made by the client, so that asking twice takes one seat
    name: str
    filed: int = 0  # the latest match whose record it holds
    emblem: str = ""


class Act(NamedTuple):
    at: Place
    move: str
    mark: Mark | None = None


class Seen(NamedTuple):
    at: Place


class NextRound(NamedTuple):
    at: Place


class Start(NamedTuple):
    pass


class Rematch(NamedTuple):
    pass


class Remove(NamedTuple):
    seat: int


class StandIn(NamedTuple):
    seat: int


class Say(NamedTuple):
    phrase: Phrase


class Leave(NamedTuple):
    pass


Request = Act | Seen | NextRound | Start | Rematch | Remove | StandIn | Say | Leave
FromClient = Open | Join | Request


# From a server. Cards and moves are in the notation of a record.


class Person(NamedTuple):
    seat: int
    name: str
    inviter: bool = False
    present: bool = True
    stood_in: bool = False  # a bot plays for them
    gone: bool = False  # for good: they left the match, or were removed
    ready: bool = False  # for the next round or, after the last, for a rematch
    emblem: str | None = None  # None if they brought none, or one that somebody there has


class Opened(NamedTuple):
    secret: str


class Welcome(NamedTuple):
    setup: TableSetup
    seat: int


class Roster(NamedTuple):
    secret: str
    people: tuple[Person, ...]
    unsaved: bool = False  # the host's disk did not take the latest move


class Deals(NamedTuple):
    starter: int
    hand: str
    opening: str
    seconds: int | None = None  # on the clock from now, if one runs


class Turn(NamedTuple):
    """Another seat's whole turn, or one move of this seat's."""

    move: str
    drawn: str = ""  # from the stock, by this seat
    slapped: str = ""  # by another seat, straight after its throw
    hands: tuple[str, ...] = ()  # as shown, if it ended the round
    seconds: int | None = None


class PastRound(NamedTuple):
    starter: int
    caller: int | None
    ending: Ending
    hands: tuple[str, ...]


class SoFar(NamedTuple):
    """A match from its start, for a seat that sits down or comes back."""

    match: int
    seats: tuple[Seat, ...]
    earlier: tuple[PastRound, ...]
    deal: Deals
    turns: tuple[Turn, ...]
    seconds: int | None = None


class Finished(NamedTuple):
    match: int
    record: Record


class Said(NamedTuple):
    seat: int
    phrase: Phrase | None  # None tells that the seat's turn clock ran out


class Denied(NamedTuple):
    reason: Denial
    at: Place | None = None  # of the move that is refused


FromServer = Opened | Welcome | Roster | Deals | Turn | SoFar | Finished | Said | Denied
