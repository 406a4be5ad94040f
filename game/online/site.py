"""What a server needs in order to seat browsers. `game.web` provides it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from websockets.http11 import Request, Response

from game.online.peer import Peer, Socket
from game.online.registry import TableRegistry
from game.worker import InlineWorker


class Tables(NamedTuple):
    registry: TableRegistry
    at_home: bool  # so that nobody else may open one
    has_key: bool
    worker: Callable[[Callable[[], None]], InlineWorker]  # it calls back after each job


class Browser(Socket, Protocol):
    """Stands between a page and the tables, to which it is a socket like an app's."""

    def receive(self, peer: Peer, data: bytes) -> None:
        """A message from the page."""


class Site(Protocol):
    def respond(self, request: Request) -> Response:
        """Answers a plain request."""

    def browser(self, page: Socket, tables: Tables) -> Browser: ...
