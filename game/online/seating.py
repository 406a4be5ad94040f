"""The people at a table: who they are, who is there, and who acts for the host."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from hashlib import sha256
from math import inf
from typing import Any

from game.core.view import NO_SEAT
from game.match.names import clean_name
from game.online import limits
from game.online.lineup import unlike
from game.online.messages import FromServer, Person, Wish
from game.online.peer import Peer
from game.online.setup import BOT_EMBLEMS, bot_seat
from game.online.table_data import Count, SeatOrNone
from game.storage.forms.fields import LONGEST_NAME
from game.storage.settings.values import PEOPLES_EMBLEMS


def key_of(token: str) -> str:
    """What a server keeps of a token: enough to know it again, and not to sit down with."""
    return sha256(token.encode()).hexdigest()


@dataclass(eq=False)
class StoredMember:
    """What the table's file keeps of a person. `Person` explains most of it."""

    id: Count
    name: str
    key: str  # empty once they have gone for good
    emblem: str | None = None
    seat: SeatOrNone = NO_SEAT
    playing: bool = False
    host: bool = False
    screen: bool = False
    program: bool = False
    sleeps: bool = False
    late: bool = False  # they came in mid-match, and need the host's leave to play
    stood_in: bool = False
    wish: Wish | None = None
    granted: bool = False


@dataclass(eq=False, kw_only=True)
class Member(StoredMember):
    came_at: float
    last_present: float
    asked_at: float  # of their wish, or of being ready
    phrases: limits.Allowance = field(repr=False)
    wishes: limits.Allowance = field(repr=False)
    peer: Peer | None = None  # None while they are away
    missed: bool = False  # the match has waited for their sleeping phone
    ready: bool = False
    refused: bool = False

    def stored(self) -> StoredMember:
        return StoredMember(**_stored_fields(self))

    def send(self, message: FromServer) -> None:
        if self.peer:
            self.peer.send(message)

    def away(self, now: float) -> float:
        return 0 if self.peer else now - self.last_present

    def is_asleep(self, now: float) -> bool:
        """A locked phone has no connection, but its owner is still at the table."""
        if self.peer or not self.sleeps or self.missed or self.stood_in:
            return False
        return bool(self.key) and self.away(now) < limits.ASLEEP_SECONDS


class Seating:
    def __init__(self, stored: Iterable[StoredMember], arrivals: int, now: float) -> None:
        self.members = [_member(each, now) for each in stored]  # in the order in which they came
        self.arrivals = arrivals  # so that no id is given twice
        self._leader: Member | None = None
        self._led_at = now

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self.members))

    @property
    def connected(self) -> list[Member]:
        return [each for each in self.members if each.peer]

    @property
    def staying(self) -> list[Member]:
        return [each for each in self.members if each.key]

    def with_id(self, number: int | None) -> Member | None:
        return next((each for each in self.members if each.id == number), None)

    def at(self, seat: int) -> Member | None:
        return next((each for each in self.members if each.seat == seat), None)

    def add(self, name: str, emblem: str, token: str, now: float) -> Member:
        """The name is made unlike the others. Whoever brings an emblem first keeps it."""
        spare_name = bot_seat("", BOT_EMBLEMS[self.arrivals % len(BOT_EMBLEMS)]).name
        name = unlike(clean_name(name, LONGEST_NAME) or spare_name, [each.name for each in self])
        free = emblem in PEOPLES_EMBLEMS and all(each.emblem != emblem for each in self)
        stored = StoredMember(self.arrivals, name, key_of(token), emblem if free else None)
        self.arrivals += 1
        self.members.append(_member(stored, now))
        return self.members[-1]

    def heard_from(self, member: Member, now: float) -> None:
        """They did something themselves, so they are paying attention."""
        if member.host or member is self._leader:
            self._led_at = now

    def acting(self, now: float, in_play: bool) -> list[Member]:
        """The guests who have the host's powers.

        The first is for a host who is gone or has no seat. One more joins them for each spell in
        which those in charge leave somebody waiting for an answer or for the match to start.
        """
        spell = limits.HOST_AWAY_SECONDS
        there = [each for each in self.staying if each.away(now) < spell and not each.program]
        host = next((each for each in there if each.host and not each.screen), None)
        guests = [each for each in there if not each.host]
        players = [each for each in guests if each.seat != NO_SEAT or each.playing]
        # A watcher comes last, and not at once: it may be a lone host who has lost their token.
        guests = players + [
            each for each in guests if each not in players and now - each.came_at >= spell
        ]
        leader = host or next(iter(guests), None)
        if leader is not self._leader:
            self._leader, self._led_at = leader, now
        waits = (
            each.asked_at
            for each in there
            if each is not leader
            and ((each.ready and not in_play) or (each.wish and not each.granted))
        )
        ignored = max(0, now - max(self._led_at, min(waits, default=inf)))
        return guests[: (host is None) + int(ignored // spell)]

    def people(self, now: float, in_play: bool, slow: int, at_home: bool) -> tuple[Person, ...]:
        """`slow` is the seat that keeps the others waiting, or NO_SEAT."""
        acting = self.acting(now, in_play)
        return tuple(
            Person(
                each.id,
                each.name,
                each.emblem,
                each.seat,
                playing=each.playing,
                host=each.host,
                acting=each in acting,
                screen=each.screen,
                serves=each.host and at_home,
                present=each.peer is not None or each.is_asleep(now),
                asleep=each.is_asleep(now),
                slow=each.seat == slow != NO_SEAT,
                stood_in=each.stood_in,
                gone=not each.key,
                ready=each.ready,
                wish=each.wish,
                granted=each.granted,
                refused=each.refused,
            )
            for each in self.members
        )

    def lapsed(self, now: float) -> list[Member]:
        """The guests with no seat in a match who have been away too long to keep their place."""
        return [
            each
            for each in self.absent_watchers()
            if each.away(now)
            >= (limits.PHONE_SEAT_SECONDS if each.sleeps else limits.LOBBY_SEAT_SECONDS)
        ]

    def absent_watchers(self) -> list[Member]:
        return [each for each in self if each.seat == NO_SEAT and not (each.peer or each.host)]


def _stored_fields(member: StoredMember) -> dict[str, Any]:
    return {each.name: getattr(member, each.name) for each in fields(StoredMember)}


def _member(stored: StoredMember, now: float) -> Member:
    return Member(
        **_stored_fields(stored),
        came_at=now,
        last_present=now,
        asked_at=now,
        phrases=limits.Allowance(limits.PHRASES, now),
        wishes=limits.Allowance(limits.WISHES, now),
    )
