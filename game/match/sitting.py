"""One person's place in a match against bots. It hands out that seat's view, and nothing more."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future

from game.bots.levels import LEVELS, Bot, bot_for
from game.core.engine import apply
from game.core.events import Event, seen_by
from game.core.moves import Move
from game.core.state import State
from game.core.view import View
from game.match.match import Match
from game.worker import InlineWorker

_STAND_IN = "normal"  # for a seat of a record that names no level of ours


class Sitting:
    """`bots` overrides the seats' levels. `on_change` is called after each deal and turn."""

    def __init__(
        self,
        match: Match,
        worker: InlineWorker,
        seat: int = 0,
        bots: Mapping[int, Bot] | None = None,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.seat, self.seats, self.results = seat, match.seats, match.results
        self.notes, self.seed, self.record = match.notes, match.seed, match.record
        self._match, self._worker, self._on_change = match, worker, on_change
        self._players: list[Bot | str] = [
            (bots or {}).get(place, each.level if each.level in LEVELS else _STAND_IN)
            for place, each in enumerate(match.seats)
        ]
        self._thinking: Future[list[Move]] | None = None
        self._think()

    @property
    def view(self) -> View:
        return self._match.view(self.seat)

    def play(self, move: Move) -> tuple[Event, ...]:
        """The person's move. Returns what they may see of it."""
        return self._make([move])

    def poll(self) -> tuple[Event, ...] | None:
        """Makes the next bot's turn if it has been decided, and returns what may be seen of it."""
        if self._thinking is None or not self._thinking.done():
            return None
        return self._make(self._thinking.result())

    def next_round(self) -> None:
        self._match.next_round()
        self._on_change()
        self._think()

    def rush_round(self) -> None:
        """For a person who is out: the next `poll` that answers gives the rest of the round."""
        self._think(whole_round=True)

    def close(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = None

    def _make(self, moves: list[Move]) -> tuple[Event, ...]:
        events = tuple(event for move in moves for event in self._match.play(move))
        self._on_change()
        self._think()
        return seen_by(events, self.seat)

    def _think(self, whole_round: bool = False) -> None:
        self.close()
        state = self._match.state
        if state.result is None and state.to_move != self.seat:
            self._thinking = self._worker.submit(decide, state, self._players, whole_round)


def decide(state: State, players: list[Bot | str], whole_round: bool) -> list[Move]:
    """A bot's turn, its slap or keep included, so that no pause gives a kept card away."""
    moves = []
    while True:
        player = players[state.to_move]
        bot = bot_for(player) if isinstance(player, str) else player
        moves.append(bot(state.view(state.to_move)))
        state, _ = apply(state, moves[-1])
        if state.result is not None or not (whole_round or state.slap_card is not None):
            return moves
