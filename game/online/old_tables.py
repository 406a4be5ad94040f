"""Reads a table that was stored when its seats were planned, and each person was a seat number."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from game.core.view import NO_SEAT
from game.online.errors import expect
from game.online.seating import StoredMember
from game.online.table_data import SeatNumber, SetupData


class _Person(msgspec.Struct):
    seat: SeatNumber
    name: str
    inviter: bool = False
    stood_in: bool = False
    emblem: str | None = None


class OldOwed(msgspec.Struct):
    match: int
    record: dict[str, Any]
    seats: frozenset[SeatNumber] | None = None


class OldTable(msgspec.Struct, tag="table_image"):
    secret: str
    setup: SetupData
    people: tuple[_Person, ...] = ()
    keys: tuple[str, ...] = ()
    origin: str = ""
    number: int = 0
    record: dict[str, Any] | None = None
    earlier: list[OldOwed] | OldOwed = []  # version 1.1 kept only one, and not its seats
    format: Literal[1] = 1

    def todays_setup(self) -> SetupData:
        """It had a bot for every seat, the friends' too."""
        bots = (bot for at, bot in enumerate(self.setup.bots) if at not in self.setup.friends)
        return replace(self.setup, bots=tuple(bots))

    def members(self) -> tuple[StoredMember, ...]:
        """Each person's seat becomes their id."""
        expect(len(self.people) == len(self.keys))
        return tuple(
            StoredMember(
                person.seat,
                person.name,
                key,
                person.emblem,
                person.seat if self.record else NO_SEAT,
                playing=bool(key),
                host=person.inviter,
                stood_in=person.stood_in,
            )
            for person, key in zip(self.people, self.keys, strict=True)
        )

    def owed(self) -> list[OldOwed]:
        return self.earlier if isinstance(self.earlier, list) else [self.earlier]
