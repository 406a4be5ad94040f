"""One connection, as the tables see it."""

from typing import Protocol

from game.online import limits
from game.online.errors import Denial
from game.online.messages import Denied, FromServer
from game.online.wire import message_text

_LONGEST_ANSWER = 160  # bytes


class Line(Protocol):
    """Neither of these waits, or calls back."""

    def put(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


class Caller:
    def __init__(self, line: Line, now: float) -> None:
        self._line = line
        self.origin = ""
        self.open = True
        self.messages = limits.Allowance(limits.MESSAGES, now)
        self.bytes = limits.Allowance(limits.BYTES, now)

    def tell(self, message: FromServer) -> None:
        if self.open:
            self._line.put(message_text(message))

    def invite_answers(self) -> None:
        """Each step of a match earns its answers, so that no speed of real play is too fast."""
        self.messages.earn(2)
        self.bytes.earn(2 * _LONGEST_ANSWER)

    def dismiss(self, reason: Denial | None = None) -> None:
        if reason is not None:
            self.tell(Denied(reason))
        if self.open:
            self.open = False
            self._line.hang_up()
