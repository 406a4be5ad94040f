"""A client's side of the talk with a table. It has no I/O, and outlasts any one connection."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import assert_never

from msgspec import structs

from game.core.options import Rules, check_table, with_options
from game.core.scoring import RoundResult
from game.core.view import NO_SEAT
from game.match.match import Match
from game.match.names import clean_name
from game.match.record import Notes, Seat, people_in
from game.match.record_reader import read_record
from game.match.seat import Dealt, Moved, SeatPosition, Update
from game.online import messages as m
from game.online.addresses import server_address
from game.online.checks import check_deal, check_move, check_position, check_result, check_roster
from game.online.codes import Code
from game.online.errors import Denial, OnlineError, expect, required
from game.online.remote_seat import RemoteSeat
from game.online.rights import Stage
from game.online.situation import SaidPhrase, Situation, Status
from game.online.table_data import NotesData, SeatData
from game.online.wire import from_server
from game.storage.forms.fields import LONGEST_NAME

_KEPT_PHRASES = 16
_MOST_ROUNDS = 5000
_MOST_WAITING = 1000  # updates; past that, the player is put straight at the latest position


class Session:
    def __init__(
        self, address: str, ask: Callable[[m.Request], None], clock: Callable[[], float]
    ) -> None:
        """`ask` is how a link's requests reach `request`, from whichever thread plays it."""
        self._address, self._ask, self._clock = address, ask, clock
        self.situation = Situation()
        self.outbox: list[m.Request] = []
        # The matches that the person played, by number, for the owner to take away and file.
        self.records: dict[int, Match] = {}
        # A welcome, its roster and its snapshot are shown together, as seats may have changed.
        self._welcome: m.Welcome | None = None
        self._roster: m.Roster | None = None
        # The newest from the server. The link's copies lag until its updates are received.
        self._position: SeatPosition | None = None
        self._results: list[RoundResult] = []
        self._unanswered: m.Act | m.NextRound | m.Ready | None = None  # asked again after a break
        self._seen: m.Seen | None = None  # sent only when a bot is to move

    def receive(self, data: bytes) -> None:
        """Raises OnlineError if turned away, and another GameError for what cannot be shown."""
        message, now = from_server(data), self.situation
        match message:
            case m.Welcome():
                self._welcome, self._roster = message, None
            case m.Configured():
                expect(now.setup is not None and now.stage is not Stage.PLAYING)
                self.situation = now._replace(setup=message.setup.read())
            case m.Roster():
                self._hear_roster(message)
            case m.Snapshot():
                self._snapshot(message)
            case m.Dealt() | m.Moved() | m.Refused():
                self._update(message)
            case m.Finished():
                self._finished(message)
            case m.Said(person, phrase):
                number = now.phrases_said[-1].number + 1 if now.phrases_said else 1
                said = SaidPhrase(number, person, required(now.person(person)).seat, phrase)
                self.situation = now._replace(
                    phrases_said=(*now.phrases_said, said)[-_KEPT_PHRASES:]
                )
            case m.Denied(reason):
                if reason not in (Denial.NOT_ALLOWED, Denial.STALE):
                    raise OnlineError(reason)
            case m.Opened():
                expect(False)
            case _:
                assert_never(message)

    def request(self, request: m.Request) -> None:
        if isinstance(request, m.Act | m.NextRound | m.Seen) and request.at != self._position_id():
            return  # made in an old position: the newer updates are already queued
        if isinstance(request, m.Seen):
            self._seen = request
            self._report_seen()
            return
        if isinstance(request, m.Act | m.NextRound | m.Ready):
            self._unanswered = request
        elif isinstance(request, m.SitOut) and isinstance(self._unanswered, m.Ready):
            self._unanswered = None
        self._send(request)

    def disconnected(self) -> None:
        self.outbox.clear()
        if self.situation.status is Status.SEATED:
            self.situation = self.situation._replace(status=Status.RECONNECTING, deadline=None)

    def _send(self, request: m.Request) -> None:
        if self.situation.status is Status.SEATED:
            self.outbox.append(request)

    def _position_id(self) -> m.PositionId | None:
        link = self.situation.link
        return m.PositionId.of(link.number, required(self._position).view) if link else None

    def _hear_roster(self, roster: m.Roster) -> None:
        welcome, now = self._welcome, self.situation
        if welcome is None:
            required(now.setup)
            seats = now.link.seats if now.link else ()
            self.situation = self._with_roster(now, roster, now.seat, seats)
            self._report_seen()
        elif welcome.started:
            self._roster = roster
        else:  # also if the host has lost the match, as its disk was full
            self._welcome = self._position = self._unanswered = self._seen = None
            now = now._replace(setup=welcome.setup.read(), person_id=welcome.person)
            self.situation = self._with_roster(now, roster)._replace(link=None, finished=None)

    def _with_roster(
        self, now: Situation, roster: m.Roster, own: int = NO_SEAT, seats: Sequence[Seat] = ()
    ) -> Situation:
        check_roster(roster, now.person_id, own, seats)
        left_alone = _players(roster.people) == 1 < _players(now.people)
        if left_alone and isinstance(self._unanswered, m.Ready):
            self._unanswered = None  # the table has dropped it too: it was not for one against bots
        return now._replace(
            status=Status.SEATED,
            problem=None,
            code=Code(self._address, roster.secret),
            people=tuple(map(_with_clean_name, roster.people)),
            free_seats=roster.free_seats,
            public_address=roster.address and server_address(roster.address),
            unsaved=roster.unsaved,
        )

    def _snapshot(self, snapshot: m.Snapshot) -> None:
        """The link goes on if the snapshot holds all that it missed. If not, there is a new one."""
        welcome, roster, link = required(self._welcome), required(self._roster), self.situation.link
        rules = with_options(Rules(), snapshot.rules)
        positions, own = [snapshot.position.read(rules)], snapshot.position.view.seat
        seats = _marked([seat.read() for seat in snapshot.seats], own)
        check_table(rules, len(seats))
        check_position(positions[0], own, len(seats))
        moves = [moved.read(rules) for moved in snapshot.latest]
        for moved in moves:
            self._check(positions[-1], moved)
            positions.append(moved.position)
        results = _results_in(snapshot, positions[-1])
        now = self.situation._replace(setup=welcome.setup.read(), person_id=welcome.person)
        self.situation = self._with_roster(now, roster, own, seats)
        known, self._position, self._results = self._position, positions[-1], results
        self._welcome = self._roster = None
        if link and (link.number, link.seats) == (snapshot.match, seats) and known in positions:
            link.updates.extend(moves[positions.index(required(known)) :])
        else:
            self._sit(snapshot.match, seats, snapshot.notes.read())
        if self.situation.link is not link or known != self._position:
            self._unanswered = self._seen = None
        self._set_clock(snapshot.seconds)
        if self._unanswered is not None:
            self._send(self._unanswered)
        self._report_seen()

    def _update(self, message: m.Update) -> None:
        update = message.read(required(self._position).view.rules)
        self._check(required(self._position), update)
        if isinstance(message, m.Refused):
            if isinstance(self._unanswered, m.Act):  # or else a later update has answered it
                self._unanswered = None
                self._queue(update)
            return
        self._position, self._unanswered, self._seen = update.position, None, None
        if update.position.view.result is not None:
            self._results.append(update.position.view.result)
        self._queue(update)
        self._set_clock(message.seconds)

    def _check(self, before: SeatPosition, update: Update) -> None:
        check_position(update.position, before.view.seat, len(before.view.scores))
        if isinstance(update, Dealt):
            check_deal(before.view, update.position.view)
        elif isinstance(update, Moved):
            check_move(before.view, update)
        else:
            expect(update.position == before)

    def _sit(self, number: int, seats: Sequence[Seat], notes: Notes) -> None:
        link = RemoteSeat(number, seats, notes, required(self._position), self._results, self._ask)
        self.situation = self.situation._replace(link=link, finished=None)

    def _queue(self, update: Update) -> None:
        link = self.situation.link
        assert link is not None
        if len(link.updates) < _MOST_WAITING:
            link.updates.append(update)
        else:
            self._sit(link.number, link.seats, link.notes)

    def _set_clock(self, seconds: int | None) -> None:
        deadline = None
        if seconds is not None:
            in_round = required(self._position).view.result is None
            setup = required(self.situation.setup)
            whole = setup.turn_seconds if in_round else setup.sheet_seconds
            expect(seconds <= whole and whole > 0)
            deadline = self._clock() + seconds
        self.situation = self.situation._replace(deadline=deadline)

    def _report_seen(self) -> None:
        if self._seen is not None:
            view = required(self._position).view
            playing = [each.seat for each in self.situation.people if not each.stood_in]
            if view.result is None and view.to_move not in playing:
                self._send(self._seen)
                self._seen = None

    def _finished(self, finished: m.Finished) -> None:
        link = required(self.situation.link)
        record = read_record(finished.record.encode(), lambda variant: None)
        expect(finished.match <= link.number)
        expect(finished.seat in people_in(record.seats) or not finished.to_file)
        # Other notes would have the match count towards a rating or a daily deal.
        notes = NotesData.of(record.notes).read()._replace(started=record.notes.started)
        seats = _marked([SeatData.of(seat).read() for seat in record.seats], finished.seat)
        match = Match.replay(replace(record, seats=seats, notes=notes))
        expect(match.is_over)
        if link.number == finished.match:
            expect((match.rules, seats) == (link.position.view.rules, link.seats))
            expect(match.results == self._results)
            self.situation = self.situation._replace(finished=match)
        if finished.to_file:
            self.records[finished.match] = match


def _marked(seats: Sequence[Seat], own: int) -> tuple[Seat, ...]:
    return tuple(seat._replace(own=at == own or None) for at, seat in enumerate(seats))


def _results_in(snapshot: m.Snapshot, latest: SeatPosition) -> list[RoundResult]:
    winners, view = tuple(result.winner for result in snapshot.results), latest.view
    expect(winners == view.round_winners and len(winners) <= _MOST_ROUNDS)
    results = [result.read(winners[:at]) for at, result in enumerate(snapshot.results)]
    for result in results:
        check_result(result, view.rules, len(view.scores))
    return [*results, view.result] if view.result else results


def _with_clean_name(person: m.Person) -> m.Person:
    return structs.replace(person, name=clean_name(person.name, LONGEST_NAME))


def _players(people: tuple[m.Person, ...]) -> int:
    return sum(person.playing for person in people)
