"""Owns a match: takes each move from a named seat, and tells each seat only what it may know."""

from collections import deque
from collections.abc import Callable, Mapping

from game.bots.levels import Bot
from game.core.errors import BadMove, Illegal
from game.core.events import seen_by
from game.core.legality import legal_moves
from game.core.moves import Move
from game.core.view import NO_SEAT
from game.match.bot_seats import BotSeats
from game.match.match import Match
from game.match.record import Mark
from game.match.seat import Dealt, Moved, Refused, SeatLink, SeatPosition, Update
from game.worker import InlineWorker


class Host:
    """Bots play every seat that nobody has joined."""

    def __init__(
        self,
        match: Match,
        worker: InlineWorker,
        bots: Mapping[int, Bot] | None = None,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        """`bots` overrides the seats' levels. `on_change` follows each deal and each move."""
        self.match, self._on_change = match, on_change
        self._bots = BotSeats(match.seats, worker, bots or {})
        self._links: dict[int, _LocalLink] = {}
        self._watchers: list[_LocalLink] = []
        self._want_next_round: set[int] = set()
        self._stood_in: dict[int, Mark] = {}
        self._rushing = False

    def join(self, seat: int) -> SeatLink:
        link = self._links[seat] = _LocalLink(self, seat, self._position(seat))
        self._start_thinking()
        return link

    def watch(self) -> SeatLink:
        """A link with the public view. Neither the bots nor the next round wait for it."""
        self._watchers.append(_LocalLink(self, NO_SEAT, self._position(NO_SEAT)))
        return self._watchers[-1]

    def play(self, seat: int, move: Move, mark: Mark | None = None) -> None:
        """Raises Illegal, and changes nothing, unless the move is that seat's to make."""
        state = self.match.state
        if state.result is None and seat != state.to_move:
            raise Illegal(BadMove.NOT_YOUR_TURN)
        self._make([move], mark)

    def let_bots_move(self) -> None:
        """Makes a bot's turn if it has been decided, and every player has received the last."""
        behind = any(link.updates for link in self._links.values())
        if not behind and (moves := self._bots.decided()):
            self._make(moves, self._stood_in.get(self.match.state.to_move))

    def stand_in(self, seat: int, why: Mark | None) -> None:
        """Has a bot make a joined seat's moves, each with this mark. None ends that."""
        if why is None:
            self._stood_in.pop(seat, None)
        else:
            self._stood_in[seat] = why
        if seat == self.match.state.to_move:
            self._start_thinking()

    def is_played_by_bot(self, seat: int) -> bool:
        return seat not in self._links or seat in self._stood_in

    def ask_next_round(self, seat: int) -> None:
        if self.match.state.result is None or self.match.is_over:
            return
        self._want_next_round.add(seat)
        if self._want_next_round >= self._links.keys():
            self._want_next_round.clear()
            self.match.next_round()
            for link in (*self._links.values(), *self._watchers):
                link.updates.append(Dealt(self._position(link.seat)))
            self._changed()

    def rush(self) -> None:
        """For when every player is out: from now on, the bots play a whole round at a time."""
        self._rushing = True
        self._start_thinking()

    def close(self) -> None:
        self._bots.stop()

    def _make(self, moves: list[Move], mark: Mark | None = None) -> None:
        earlier = self.match.state.history
        events = tuple(event for move in moves for event in self.match.play(move, mark))
        # A seat hears only when its view changes, and then of all that its last view lacked.
        # So `State.view` alone decides how long a throw stays hidden.
        for link in (*self._links.values(), *self._watchers):
            known, position = link.newest_position.view, self._position(link.seat)
            if position.view != known:
                untold = earlier[len(known.history) :] + seen_by(events, link.seat)
                link.updates.append(Moved(untold, position))
        self._changed()

    def _changed(self) -> None:
        self._on_change()
        self._start_thinking()

    def _start_thinking(self) -> None:
        self._bots.stop()
        state = self.match.state
        if state.result is None and self.is_played_by_bot(state.to_move):
            self._bots.think(state, whole_round=self._rushing)

    def _position(self, seat: int) -> SeatPosition:
        view = self.match.view(seat)
        return SeatPosition(view, tuple(legal_moves(view)))


class _LocalLink:
    """A seat in the same process as its host."""

    def __init__(self, host: Host, seat: int, position: SeatPosition) -> None:
        self._host, self.seat = host, seat
        self.seats, self.notes, self.position = host.match.seats, host.match.notes, position
        self.updates: deque[Update] = deque()

    @property
    def newest_position(self) -> SeatPosition:
        """As of the latest update, whether or not it has been received."""
        return self.updates[-1].position if self.updates else self.position

    def receive(self) -> Update | None:
        if not self.updates:
            return None
        update = self.updates.popleft()
        self.position = update.position
        return update

    def send(self, move: Move, mark: Mark | None = None) -> None:
        try:
            self._host.play(self.seat, move, mark)
        except Illegal as reason:
            self.updates.append(Refused(reason, self.newest_position))

    def caught_up(self) -> None:
        self._host.let_bots_move()

    def ask_next_round(self) -> None:
        self._host.ask_next_round(self.seat)
