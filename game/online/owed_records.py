"""The records that a table keeps until each person who played has said that theirs is filed."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from game.match.match import steps
from game.match.record import Mark, Record, people_in
from game.match.record_writer import record_text
from game.online import limits
from game.online.messages import Finished
from game.online.seating import Member
from game.online.timed_match import TimedMatch


class OwedRecord(NamedTuple):
    match: int
    record: Record
    seats: dict[int, int]  # by the id of each person that it is still owed to


class OwedRecords:
    def __init__(self, stored: Iterable[OwedRecord]) -> None:
        self.records = list(stored)  # the oldest first

    def add(self, match: int, record: Record, members: Sequence[Member]) -> None:
        played = players_of(record, [each.seat for each in members if each.stood_in])
        seats = {each.id: each.seat for each in members if each.seat in played}
        self.records.append(OwedRecord(match, record, seats))
        for person in seats:  # a client that never files must not fill the disk
            for owed in self._to(person)[: -limits.OWED_RECORDS]:
                self.filed(person, owed.match)

    def filed(self, person: int, latest: float) -> None:
        """The person needs no record up to and including that of match `latest`."""
        records = (
            owed._replace(seats={who: seat for who, seat in owed.seats.items() if who != person})
            if owed.match <= latest
            else owed
            for owed in self.records
        )
        self.records = [owed for owed in records if owed.seats]

    def forget(self, person: int) -> None:
        self.filed(person, inf)

    def messages(self, member: Member, timed: TimedMatch) -> list[Finished]:
        """For somebody who sits down: what they are owed, and the table's match if it is over."""
        earlier = [
            Finished(owed.match, record_text(owed.record), owed.seats[member.id], to_file=True)
            for owed in self._to(member.id)
            if owed.match < timed.number
        ]
        return [*earlier, self.last(member, timed)] if timed.match.is_over else earlier

    def last(self, member: Member, timed: TimedMatch) -> Finished:
        """Everybody sees the standings, but the match is history only for those who played it."""
        to_file = any(owed.match == timed.number for owed in self._to(member.id))
        return Finished(timed.number, record_text(timed.match.record()), member.seat, to_file)

    def _to(self, person: int) -> list[OwedRecord]:
        return [owed for owed in self.records if person in owed.seats]


def players_of(record: Record, stood_in: Iterable[int] = ()) -> frozenset[int]:
    """The people's seats, but for those that a bot played wholly.

    Somebody whose turn never came counts, unless a bot was standing in for them.
    """
    people, by_bot, in_person = frozenset(people_in(record.seats)), set(stood_in), set[int]()
    for step in steps(record):
        by_a_bot = step.mark in (Mark.STAND_IN, Mark.TIMED_OUT)
        (by_bot if by_a_bot else in_person).add(step.before.to_move)
        if people <= in_person:
            break
    return people - (by_bot - in_person)
