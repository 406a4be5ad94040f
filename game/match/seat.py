"""A player's end of a match: all that they are told, and all that they can ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from game.core.errors import Illegal
from game.core.events import Event
from game.core.moves import Move
from game.core.view import View
from game.match.record import Mark, Notes, Seat


@dataclass(frozen=True, slots=True)
class SeatPosition:
    view: View
    legal: tuple[Move, ...]  # empty unless this seat is to move


@dataclass(frozen=True, slots=True)
class Dealt:
    position: SeatPosition


@dataclass(frozen=True, slots=True)
class Moved:
    events: tuple[Event, ...]
    position: SeatPosition


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Illegal
    position: SeatPosition


Update = Dealt | Moved | Refused


class SeatLink(Protocol):
    """Nothing here waits or answers: what comes of a request arrives later, through `receive`."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def notes(self) -> Notes: ...

    @property
    def position(self) -> SeatPosition:
        """As of the latest update received, or else of sitting down."""

    def receive(self) -> Update | None:
        """The oldest update that has not been received yet."""

    def send(self, move: Move, mark: Mark | None = None) -> None:
        """Answered by `Moved` or `Refused`."""

    def caught_up(self) -> None:
        """The player has seen all that was received, so a bot may make its move."""

    def ask_next_round(self) -> None:
        """Answered by `Dealt`, once every player has asked."""
