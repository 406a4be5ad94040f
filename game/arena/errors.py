"""Why a player cannot take a seat, or could not go on. game.text has the sentences."""

from enum import Enum, auto

from game.core.errors import GameError


class PlayerFailed(GameError):
    """An outside player did not give a legal move."""


class BadPlayer(Enum):
    UNKNOWN = auto()  # name, known
    BAD_COMMAND = auto()  # command
    CANNOT_START = auto()  # seat, command, cause
    EXITED = auto()  # seat, command
    SILENT = auto()  # seat, command, seconds
    BAD_ANSWER = auto()  # seat, command, answer, refusal
    WORKER_LOST = auto()
