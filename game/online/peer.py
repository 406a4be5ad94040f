"""One connection, as the tables see it."""

from typing import Protocol

from game.online import limits
from game.online.errors import Denial
from game.online.messages import Denied, FromServer
from game.online.wire import message_text

_LONGEST_ANSWER, _LONGEST_SETUP = 160, 2048  # bytes


class Socket(Protocol):
    """Neither of these waits, or calls back."""

    def send_now(self, text: str) -> None: ...

    def close_now(self) -> None: ...


class Peer:
    def __init__(self, socket: Socket, now: float) -> None:
        self.socket = socket
        self.origin = ""
        self.open = True
        self.messages = limits.Allowance(limits.MESSAGES, now)
        self.bytes = limits.Allowance(limits.BYTES, now)

    def send(self, message: FromServer) -> None:
        if self.open:
            self.socket.send_now(message_text(message))

    def allow_answers(self) -> None:
        """Allows two more messages for each update, so that fast play is never cut off."""
        self.messages.earn(2)
        self.bytes.earn(2 * _LONGEST_ANSWER)

    def allow_another_setup(self) -> None:
        """So that a host who clicks quickly through the choices is not cut off."""
        self.bytes.earn(_LONGEST_SETUP)

    def disconnect(self, reason: Denial | None = None) -> None:
        if reason is not None:
            self.send(Denied(reason))
        if self.open:
            self.open = False
            self.socket.close_now()
