"""Why a table cannot be joined, or a request is refused. game.text has the sentences."""

from enum import Enum, StrEnum, auto
from typing import TypeVar

from game.core.errors import GameError, Unreadable

T = TypeVar("T")


class OnlineError(GameError):
    """A table that cannot be reached, or that says no."""


class BadCode(Enum):
    """Raised as Unreadable, before any connection is made."""

    NOT_A_CODE = auto()
    MISTYPED = auto()
    OTHER_LAYOUT = auto()
    SEVERAL = auto()
    LINK_CUT_SHORT = auto()
    NOT_AN_ADDRESS = auto()  # text


class BadLink(Enum):
    """What goes wrong at this end, or on the way."""

    UNREACHABLE = auto()  # address
    LOCAL_NETWORK = auto()  # address. macOS may be keeping the game off the network.
    PROXY_FAILED = auto()  # address, proxy
    CANNOT_LOAD = auto()  # cause
    LOST = auto()  # address
    NOT_A_SERVER = auto()  # address
    BAD_CERTIFICATE = auto()  # address
    CANNOT_LISTEN = auto()  # address, cause
    IN_USE = auto()
    NOT_SAVED = auto()  # path, reason, system


class Denial(StrEnum):
    """A server's refusals. The values are part of the protocol."""

    OTHER_VERSION = auto()
    BAD_MESSAGE = auto()
    TOO_MUCH = auto()
    TOO_SLOW = auto()
    UNKNOWN_TABLE = auto()
    TOO_MANY_TRIES = auto()
    TABLE_FULL = auto()
    ALREADY_STARTED = auto()
    WRONG_KEY = auto()
    TOO_MANY_TABLES = auto()
    CANNOT_SAVE = auto()
    REMOVED = auto()
    REPLACED = auto()
    CLOSED = auto()
    # These refuse one request, and the connection stays.
    NOT_ALLOWED = auto()
    STALE = auto()


def required(value: T | None) -> T:
    """For what an earlier message must have brought. Raises Unreadable."""
    if value is None:
        raise Unreadable(Denial.BAD_MESSAGE)
    return value


def expect(holds: bool) -> None:
    """Refuses a message unless this holds, as it does for all that the game itself sends."""
    if not holds:
        raise Unreadable(Denial.BAD_MESSAGE)
