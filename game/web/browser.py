"""One browser's connection. It is a client of the table like any other, and runs beside it.

So it knows only what the table would send to an app in the same seat.
"""

import asyncio
import logging
import time

import msgspec

from game.core.errors import Unreadable
from game.online.errors import Denial
from game.online.peer import Peer, Socket
from game.online.site import Tables
from game.online.wire import decoded
from game.web.frames import FROM_PAGE, Choose, End, Frame, FromPage, Hello, Ping, Table
from game.web.visit import Visit


class Browser:
    def __init__(self, page: Socket, tables: Tables, version: str) -> None:
        self._page, self._tables, self._version = page, tables, version
        self._loop = asyncio.get_running_loop()
        self._visit: Visit | None = None  # from the page's hello on
        self._heard = self._answered = 0
        self._due = self._closing = self._closed = False
        self._inbox: list[str] = []

    def receive(self, peer: Peer, data: bytes) -> None:
        if self._closing:
            return
        self._heard += 1
        if self._visit:
            self._visit.talk(self._inbox)  # each message acts on what the one before it did
        try:
            self._handle(peer, decoded(FROM_PAGE, data))
        except (Unreadable, msgspec.ValidationError):
            self._tables.registry.disconnect(peer, Denial.BAD_MESSAGE)
        self._answer_soon()

    def send_now(self, text: str) -> None:
        """From the table, which must not be called back."""
        self._inbox.append(text)
        self._answer_soon()

    def close_now(self) -> None:
        self._closing = True
        self._answer_soon()

    def _handle(self, peer: Peer, message: FromPage) -> None:
        if self._visit is None and isinstance(message, Hello):
            if message.version == self._version:
                self._visit = Visit(peer, message, self._tables, self._answer_soon)
            else:
                self._send(Frame(self._heard, end=End.OUTDATED))
        elif self._visit is None or isinstance(message, Hello):
            raise Unreadable(Denial.BAD_MESSAGE)
        elif not isinstance(message, Ping | Table | Choose):
            self._visit.request(message)
        elif not peer.messages.spend(time.monotonic()):
            self._tables.registry.disconnect(peer, Denial.TOO_MUCH)
        elif isinstance(message, Table):
            self._visit.tap(message)
        elif isinstance(message, Choose):
            self._visit.choose(message)

    def _answer_soon(self) -> None:
        """One frame answers all that comes together, such as a roster and a snapshot."""
        if not self._due:
            self._due = True
            self._loop.call_soon(self._answer)

    def _answer(self) -> None:
        self._due = False
        if self._closed:
            return
        try:
            frame = self._visit and self._visit.frame(self._inbox, self._heard)
        except Exception:
            logging.getLogger(__name__).exception("A page could not be drawn")
            frame, self._closing = None, True
        if frame and frame != Frame(self._answered):
            self._send(frame)
        if self._closing:
            self._closed = True
            self._page.close_now()
            if self._visit:
                self._visit.close()

    def _send(self, frame: Frame) -> None:
        self._answered = frame.heard
        self._closing |= frame.end is not None
        self._page.send_now(msgspec.json.encode(frame).decode())
