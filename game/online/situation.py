"""How things stand at a table elsewhere, as a client offers it to a window or a command."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.errors import GameError
from game.core.view import NO_SEAT
from game.match.match import Match
from game.online.codes import Code
from game.online.lineup import Lineup, lineup_of
from game.online.messages import Person, Phrase, Request, Wish
from game.online.remote_seat import RemoteSeat
from game.online.rights import Rights, Stage
from game.online.setup import TableSetup


class Status(Enum):
    CONNECTING = auto()
    SEATED = auto()
    RECONNECTING = auto()  # by itself, to the same seat
    ENDED = auto()


class SaidPhrase(NamedTuple):
    number: int  # from 1, so that each is shown once
    person: int
    seat: int  # NO_SEAT for a watcher
    phrase: Phrase | None  # None tells that the seat's turn clock ran out


class Situation(NamedTuple):
    status: Status = Status.CONNECTING
    problem: GameError | None = None  # why it has ended, or why it is still trying to connect
    # These four are known from the moment that it is first SEATED.
    code: Code | None = None  # as this client reaches the table
    setup: TableSetup | None = None  # of the match in play, or else of the next
    person_id: int | None = None
    people: tuple[Person, ...] = ()
    free_seats: tuple[int, ...] = ()  # that a latecomer may ask for
    public_address: str = ""  # of a tunnel or proxy, if the host has given one
    # None in the lobby. It is another object after a rematch, a change of seats, or a long break.
    link: RemoteSeat | None = None
    deadline: float | None = None  # of the turn or the score sheet, by time.monotonic()
    phrases_said: tuple[SaidPhrase, ...] = ()  # the latest few
    finished: Match | None = None  # the link's match, whole, with this seat marked as its own
    unsaved: bool = False  # the host's disk does not hold the table as it is now

    @property
    def me(self) -> Person | None:
        return self.person(self.person_id)

    @property
    def seat(self) -> int:
        """In the link's match, or else NO_SEAT."""
        return self.me.seat if self.me else NO_SEAT

    @property
    def in_charge(self) -> bool:
        return self.me is not None and self.me.in_charge

    @property
    def stage(self) -> Stage:
        return Stage.LOBBY if self.link is None else Stage.OVER if self.finished else Stage.PLAYING

    @property
    def lineup(self) -> Lineup:
        return lineup_of(self.setup, self.people) if self.setup else Lineup((), 0)

    @property
    def watchers(self) -> tuple[Person, ...]:
        """Those with no seat in the match in play or, outside play, in the next."""
        people = (each for each in self.people if not (each.screen or each.gone))
        if self.stage is Stage.PLAYING:
            return tuple(each for each in people if each.seat == NO_SEAT)
        players = self.lineup.people
        return tuple(each for each in people if each not in players)

    @property
    def invitation(self) -> Code | None:
        """What to give a friend."""
        return self.code and Code(self.public_address or self.code.address, self.code.secret)

    @property
    def wishes(self) -> list[Wish]:
        """All that this person may ask for now."""
        rights = self._rights()
        return rights.wishes(self.me) if rights and self.me else []

    def may(self, request: Request) -> bool:
        rights = self._rights()
        return bool(rights and self.me and rights.allow(self.me, request))

    def person(self, person_id: int | None) -> Person | None:
        return next((each for each in self.people if each.id == person_id), None)

    def person_at(self, seat: int) -> Person | None:
        return next((each for each in self.people if each.seat == seat != NO_SEAT), None)

    def _rights(self) -> Rights | None:
        if self.setup is None or self.status is not Status.SEATED:
            return None
        return Rights(self.setup, self.stage, self.people, self.free_seats)
