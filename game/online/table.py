"""One table, from its lobby to its last rematch. All its time and its I/O are handed to it.

`requests` says what it does when somebody asks for something, and `advance` does all the rest.
"""

from collections.abc import Sequence
from datetime import datetime

from game.core.moves import KEEP
from game.core.view import NO_SEAT
from game.match.match import Match
from game.match.record import Mark
from game.online import limits, wishes
from game.online import messages as m
from game.online.errors import Denial
from game.online.journal import StoredTable
from game.online.lineup import Lineup, lineup_of
from game.online.owed_records import OwedRecords
from game.online.peer import Peer
from game.online.rights import Rights, Stage
from game.online.seating import Member, Seating
from game.online.services import Services
from game.online.setup import TableSetup
from game.online.table_data import SetupData
from game.online.timed_match import Change, TimedMatch


class Table:
    def __init__(self, stored: StoredTable, services: Services, at_home: bool) -> None:
        self._services, self._at_home, self.clock = services, at_home, services.clock
        self.name, self.secret, self.address = stored.name, stored.secret, stored.address
        self.setup, self.origin = stored.setup, stored.origin
        self.last_used = self.clock() - stored.idle_seconds
        self.closed = False
        self.seating = Seating(stored.people, stored.arrivals, self.clock())
        self.timed: TimedMatch | None = None
        self.owed = OwedRecords(stored.owed)
        self._told: m.Roster | None = None
        if stored.match is not None:
            self._owe_record(self._host(stored.number, stored.match))

    @property
    def unsaved(self) -> bool:
        return self.name in self._services.journal.failures

    @property
    def in_play(self) -> bool:
        return self.timed is not None and not self.timed.match.is_over

    def rights(self) -> Rights:
        stage = Stage.PLAYING if self.in_play else Stage.OVER if self.timed else Stage.LOBBY
        return Rights(self.setup, stage, self._people(), self._free_seats())

    def lineup(self) -> Lineup:
        return lineup_of(self.setup, self._people())

    def sit(self, peer: Peer, member: Member, filed: int = 0) -> None:
        """Lets a member in, whether new or back, and tells them all that they have missed."""
        now = self.last_used = self.clock()
        if self.timed and not self.seating.connected:
            self.timed.restart_clocks(now)
        if member.peer is not None:
            member.peer.disconnect(Denial.REPLACED)
        claimed = any(holder is member for _, holder in wishes.claims(self.seating, now))
        member.peer, member.missed = peer, False
        self.seating.heard_from(member, now)
        self.stand_in(member, member.stood_in and claimed)
        self.owed.filed(member.id, filed)
        self._introduce([member])
        self.advance()

    def woke(self) -> None:
        """The server was asleep, so nobody could move or come back: their time starts again."""
        now = self.clock()
        for member in self.seating:
            member.last_present = member.asked_at = now
        if self.timed:
            self.timed.restart_clocks(now)
            self._introduce(self.seating.connected)

    def dropped(self, member: Member) -> None:
        member.peer, member.last_present = None, self.clock()
        self.advance()

    def advance(self) -> None:
        """Does all that has fallen due."""
        if self.closed:
            return
        now = self.clock()
        for member in self.seating.lapsed(now):
            self.unseat(member)
        self._follow_wishes()
        if not self.in_play and self._starts_itself():
            self.start()
        while (timed := self.timed) and timed.due(self.seating.members) <= now:
            mover = self.seating.at(timed.match.state.to_move)
            if (change := timed.go_on(now)) is None:
                break
            if mover and change.mark is Mark.TIMED_OUT and change.moves != (KEEP.value,):
                mover.missed = not mover.peer
                self.publish(timed, change, m.Said(mover.id, None))
            else:
                self.publish(timed, change)
        if self.timed and (mover := self.seating.at(self.timed.awaited_seat)):
            mover.missed |= min(mover.away(now), self.timed.waited(now)) >= limits.WAKE_SECONDS
        self._send_roster()

    def start(self) -> None:
        services, setup, places = self._services, self.setup, self.lineup().places
        seats = {place.person.id: at for at, place in enumerate(places) if place.person}
        self.seating.members = self.seating.staying
        for member in self.seating:
            member.seat, member.ready = seats.get(member.id, NO_SEAT), False
            if member.seat == NO_SEAT:
                member.stood_in = False
            else:
                wishes.drop(member)
        started = datetime.fromtimestamp(services.wall_clock()).astimezone()
        notes = setup.notes._replace(started=started.isoformat(timespec="seconds"))
        players = [place.seat for place in places]
        match = Match.new(setup.variant, setup.rules, players, services.seed(), notes)
        self._host(self.timed.number + 1 if self.timed else 1, match)
        self.last_used = self.clock()
        self.save()
        self._introduce(self.seating.connected)

    def configure(self, setup: TableSetup) -> None:
        self.setup, self.last_used = setup, self.clock()
        self.save()
        if self.timed and self.in_play:
            self.timed.setup = setup
            self._introduce(self.seating.connected)  # the score pad's clock may have changed
        else:
            self.send_all(m.Configured(SetupData.of(setup)))

    def stand_in(self, member: Member, wanted: bool) -> None:
        if member.stood_in != wanted and self.timed:
            member.stood_in = wanted
            self.timed.stand_in(member.seat, wanted, self.clock())
            self.save()

    def unseat(self, member: Member, reason: Denial | None = None) -> None:
        """For good. Somebody who has a seat is listed until the next match, as a bot plays it."""
        peer, member.peer, member.key = member.peer, None, ""
        member.host = member.playing = member.ready = False
        wishes.drop(member)
        self.owed.forget(member.id)
        if member.seat == NO_SEAT:
            self.seating.members.remove(member)
        else:
            self.stand_in(member, True)
        players = [each for each in self.seating if each.playing]
        if len(players) == 1 and not self.in_play and member.seat != NO_SEAT:
            players[0].ready = False  # who asked for a rematch did not ask for one against bots
        wishes.settle(self.seating, self._free_seats())
        self.save()
        if peer:
            peer.disconnect(reason)

    def publish(self, timed: TimedMatch, change: Change, said: m.Said | None = None) -> None:
        """Stores a change, and only then tells of it."""
        now = self.last_used = self.clock()
        if change.is_deal:
            for member in self.seating:
                member.ready = False
            if self._change_seats(timed):
                return
        if self.unsaved:
            self.save()
        else:
            self._services.journal.add(self.name, change)
        if self._told and self._told.unsaved != self.unsaved:
            self._send_roster()
        if said:
            self.send_all(said)
        listeners = self.seating.connected
        for seat, message in timed.news(now, {member.seat for member in listeners}):
            for member in listeners:
                if member.peer and member.seat == seat:
                    member.peer.allow_answers()
                    member.peer.send(message)
        if timed.match.is_over:
            self._owe_record(timed)
            for member in listeners:
                member.send(self.owed.last(member, timed))
        self._follow_wishes()

    def save(self) -> None:
        """Stores the whole table. If the disk refuses, it is `unsaved` and everybody is told."""
        number, match = (self.timed.number, self.timed.match) if self.timed else (0, None)
        self._services.journal.save(
            StoredTable(
                self.name,
                self.secret,
                self.setup,
                self.origin,
                self.address,
                tuple(member.stored() for member in self.seating),
                self.seating.arrivals,
                number,
                match,
                tuple(each for each in self.owed.records if each.match < number),
            )
        )

    def close(self) -> None:
        """Ends the table for good."""
        self.closed = True
        self._services.journal.delete(self.name)
        if self.timed:
            self.timed.close()
        for member in self.seating:
            if member.peer:
                member.peer.disconnect(Denial.CLOSED)

    def send_all(self, message: m.FromServer) -> None:
        for member in self.seating:
            member.send(message)

    def _starts_itself(self) -> bool:
        """When its players are all ready or, at a planned table with no host, have all come."""
        hostless = self.timed is None and not any(member.host for member in self.seating)
        if not (hostless or any(member.ready for member in self.seating)):
            return False
        lineup = self.lineup()
        awaited = [each for each in lineup.people if each.present or self.timed is None]
        if not (lineup.can_start and awaited and self.seating.connected):
            return False
        full = hostless and len(awaited) == len(self.setup.friends)
        return full or all(each.ready for each in awaited)

    def _host(self, number: int, match: Match) -> TimedMatch:
        if self.timed:
            self.timed.close()
        worker = self._services.worker(match.seats, self.advance)
        stood_in = [member.seat for member in self.seating if member.stood_in]
        self.timed = TimedMatch(number, match, worker, self.setup, stood_in, self.clock())
        return self.timed

    def _follow_wishes(self) -> None:
        """A claimed seat changes hands at once if it holds no cards. Otherwise a bot plays them."""
        if not any(member.wish for member in self.seating):
            return
        if wishes.settle(self.seating, self._free_seats()):
            self.save()
        for claimer, holder in wishes.claims(self.seating, self.clock()):
            if self.in_play and holder.seat != NO_SEAT:
                self.stand_in(holder, True)
            else:
                self.stand_in(holder, False)
                wishes.take_over(self.seating, claimer, holder)
                wishes.settle(self.seating, self._free_seats())
                self.save()
                self._introduce([claimer])
                return  # as that may have ended another claim

    def _change_seats(self, timed: TimedMatch) -> bool:
        """At a deal, before anybody has seen their cards. Returns whether any seat changed."""
        claims = wishes.claims(self.seating, self.clock())
        latecomers, match = wishes.latecomers(self.seating), timed.match
        if not (claims or latecomers):
            return False
        for claimer, holder in claims:
            wishes.take_over(self.seating, claimer, holder)
        for member, seat in latecomers:
            if match.seats[seat].level:
                self.setup = self.setup.without_bot(match.seats[seat].emblem)
            match = wishes.seat_latecomer(self.seating, member, match, seat)
        self._host(timed.number, match)
        wishes.settle(self.seating, self._free_seats())
        self.save()
        self._introduce(self.seating.connected)
        return True

    def _owe_record(self, timed: TimedMatch) -> None:
        if timed.match.is_over:
            self.owed.add(timed.number, timed.match.record(), self.seating.staying)

    def _people(self) -> tuple[m.Person, ...]:
        now = self.clock()
        slow = self.timed.slow_seat(now) if self.timed else NO_SEAT
        return self.seating.people(now, self.in_play, slow, self._at_home)

    def _free_seats(self) -> tuple[int, ...]:
        return self.timed.free_seats(self.seating.staying) if self.timed else ()

    def _introduce(self, members: list[Member]) -> None:
        """Tells these members all about the table, and the others of any change to the roster."""
        setup, timed, now = SetupData.of(self.setup), self.timed, self.clock()
        for member in members:
            member.send(m.Welcome(setup, member.id, timed is not None))
        self._send_roster(members)
        if timed:
            for member in members:
                member.send(timed.snapshot(member.seat, now))
                for finished in self.owed.messages(member, timed):
                    member.send(finished)

    def _send_roster(self, also_to: Sequence[Member] = ()) -> None:
        """To everybody if it has changed."""
        roster = m.Roster(
            self.secret, self._people(), self._free_seats(), self.address, self.unsaved
        )
        for member in self.seating if roster != self._told else also_to:
            member.send(roster)
        self._told = roster
