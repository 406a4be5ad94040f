"""A hosted match that nobody can stall: the clocks around a Host. It is told the time."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from game.core.moves import KEEP, Move
from game.core.notation import move_text
from game.core.options import option_values
from game.core.scoring import bust_seats
from game.core.view import NO_SEAT
from game.match.host import Host
from game.match.match import Match
from game.match.record import Mark, people_in
from game.match.seat import Dealt, Moved, SeatPosition, Update
from game.online import limits
from game.online import messages as m
from game.online.seating import Member
from game.online.setup import TableSetup
from game.online.table_data import NotesData, SeatData
from game.online.view_data import PositionData, ResultData
from game.worker import InlineWorker

_KEPT_UPDATES = 10  # a window that is further behind than this skips them anyway


class Change(NamedTuple):
    """One step of a match: some moves and their mark, or a new deal."""

    moves: tuple[str, ...] = ()
    mark: Mark | None = None

    @property
    def is_deal(self) -> bool:
        return not self.moves


class TimedMatch:
    """After each Change that it returns, its table stores that and then hands out the `news`."""

    def __init__(
        self,
        number: int,
        match: Match,
        worker: InlineWorker,
        setup: TableSetup,
        stood_in: Collection[int],
        now: float,
    ) -> None:
        self.number, self.match, self.setup = number, match, setup
        self.seen: set[int] = set()  # the ids of those who have watched the last turn
        self._host = Host(match, worker)
        self._links = {seat: self._host.join(seat) for seat in people_in(match.seats)}
        self._links[NO_SEAT] = self._host.watch()
        # For each link, the round's last few updates. The first is kept only for its position.
        self._recent: dict[int, deque[Update]] = {
            seat: deque([Dealt(link.position)], _KEPT_UPDATES) for seat, link in self._links.items()
        }
        self._stood_in = set(stood_in)
        for seat in stood_in:
            self._host.stand_in(seat, Mark.STAND_IN)
        self._out_of_time: int | None = None  # the seat that a bot is making one turn for
        self._overdue = False  # a bot has taken over this turn, so it does not pause first
        self._stored = len(match.record().rounds[-1].moves)  # of this round's moves
        self.restart_clocks(now)

    @property
    def awaited_seat(self) -> int:
        """The seat of the person whose move it is, or else NO_SEAT."""
        state = self.match.state
        by_a_person = state.to_move in self._links and state.to_move not in self._stood_in
        return state.to_move if by_a_person and state.result is None else NO_SEAT

    def waited(self, now: float) -> float:
        return now - self._turn_began

    def slow_seat(self, now: float) -> int:
        slow = not self.setup.turn_seconds and self.waited(now) >= limits.SLOW_SECONDS
        return self.awaited_seat if slow else NO_SEAT

    def free_seats(self, members: Sequence[Member]) -> tuple[int, ...]:
        """Those that a latecomer may take. A record has room for one change of player in each."""
        match = self.match
        if match.is_over:
            return ()
        taken = {*bust_seats(match.scores, match.rules), *(each.seat for each in members)}
        return tuple(at for at, seat in enumerate(match.seats) if not (at in taken or seat.joined))

    def restart_clocks(self, now: float) -> None:
        self._turn_began = self._slap_began = now

    def position(self, seat: int) -> SeatPosition:
        return self._links[seat].position

    def position_id(self, seat: int) -> m.PositionId:
        return m.PositionId.of(self.number, self.position(seat).view)

    def snapshot(self, seat: int, now: float) -> m.Snapshot:
        (first, *later), match = self._recent[seat], self.match
        return m.Snapshot(
            self.number,
            option_values(match.rules),
            NotesData.of(match.notes),
            tuple(map(SeatData.of, match.seats)),
            tuple(map(ResultData.of, match.results[: first.position.view.round_number - 1])),
            PositionData.of(first.position),
            tuple(m.Moved.of(update) for update in later if isinstance(update, Moved)),
            self._seconds(now),
        )

    def stand_in(self, seat: int, wanted: bool, now: float) -> None:
        if wanted == (seat in self._stood_in):
            return
        self._stood_in ^= {seat}
        self._host.stand_in(seat, Mark.STAND_IN if wanted else None)
        if seat == self._out_of_time:
            self._out_of_time = None
        if seat == self.match.state.to_move and self.match.state.result is None:
            self._overdue = wanted
            self.restart_clocks(now)

    def play(self, seat: int, move: Move, mark: Mark | None, now: float) -> Change:
        """Raises Illegal."""
        self._host.play(seat, move, mark)
        return self._moved(now)

    def due(self, members: Sequence[Member]) -> float:
        """When `go_on` next has something to do, or is waiting for a bot to decide.

        Watchers set the pace only while no person is playing.
        """
        state, setup = self.match.state, self.setup
        connected = [each for each in members if each.peer]
        if not connected or self.match.is_over:
            return inf
        players = [each for each in members if each.seat != NO_SEAT and not each.stood_in]
        if state.result is not None:
            awaited = [each for each in players if each.peer or each.seat not in state.result.out]
            awaited = awaited or [each for each in connected if not each.screen] or connected
            return self._turn_began + setup.sheet_seconds * any(not each.ready for each in awaited)
        if self._host.is_played_by_bot(state.to_move):
            viewers = [each for each in connected if each in players or each.screen] or connected
            watched = self._overdue or all(each.id in self.seen for each in viewers)
            return self._turn_began + (0 if watched else limits.BOT_PAUSE_SECONDS)
        end = self._turn_began + (setup.turn_seconds or inf) + limits.GRACE_SECONDS
        if state.slap_card is None:
            return end
        # A slap is part of its turn: a clock that ran on past its end would tell of a keep.
        return min(end, self._slap_began + limits.THROW_SECONDS + setup.slap_seconds)

    def go_on(self, now: float) -> Change | None:
        """Does what has fallen due. It gives None while a bot is still thinking."""
        before = self.match.state
        if before.result is not None:
            for seat in self._links:
                self._host.ask_next_round(seat)
            self._stored = 0
            self._new_turn(now)
            return Change()
        if not self._host.is_played_by_bot(before.to_move):
            if before.slap_card is not None:
                return self.play(before.to_move, KEEP, Mark.TIMED_OUT, now)
            self._out_of_time, self._overdue = before.to_move, True
            self._host.stand_in(before.to_move, Mark.TIMED_OUT)
        self._host.let_bots_move()
        return None if self.match.state is before else self._moved(now)

    def news(self, now: float, seats: Collection[int]) -> Iterator[tuple[int, m.Dealt | m.Moved]]:
        """What these seats have not been told yet. The others find it in their next snapshot."""
        seconds = self._seconds(now)
        for seat, link in self._links.items():
            for update in iter(link.receive, None):
                if not isinstance(update, Moved):
                    self._recent[seat].clear()
                self._recent[seat].append(update)
                if seat in seats and isinstance(update, Moved):
                    yield seat, m.Moved.of(update, seconds)
                elif seat in seats:
                    yield seat, m.Dealt(PositionData.of(update.position), seconds)

    def close(self) -> None:
        self._host.close()

    def _moved(self, now: float) -> Change:
        if self._out_of_time is not None:
            self._host.stand_in(self._out_of_time, None)
            self._out_of_time = None
        if self.match.state.slap_card is None:
            self._new_turn(now)
        else:
            self._slap_began = now
        record = self.match.record()
        deal, moves = record.rounds[-1]
        marked = record.marked and record.marked[-1][:2] == (deal.number, len(moves))
        made, self._stored = moves[self._stored :], len(moves)
        return Change(tuple(map(move_text, made)), record.marked[-1].mark if marked else None)

    def _new_turn(self, now: float) -> None:
        self.seen.clear()
        self._overdue = False
        self.restart_clocks(now)

    def _seconds(self, now: float) -> int | None:
        """What the clock that everybody sees has left. No slap changes it."""
        state = self.match.state
        if state.result is not None:
            whole = 0 if self.match.is_over else self.setup.sheet_seconds
        else:
            whole = self.setup.turn_seconds * (self.awaited_seat != NO_SEAT)
        return max(0, ceil(whole - (now - self._turn_began))) if whole else None
