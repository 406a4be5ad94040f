"""How a command ends when it cannot do its job."""

from game.arena.errors import PlayerFailed
from game.core.errors import GameError, Illegal

BROKE_THE_RULES = 1
UNREADABLE = 2
INTERRUPTED = 130


class Failure(Exception):
    def __init__(self, message: str, status: int = UNREADABLE) -> None:
        super().__init__(message)
        self.message, self.status = message, status


def status_of(error: GameError) -> int:
    from game.online.errors import OnlineError  # playing alone loads nothing of the network's

    failed = isinstance(error, Illegal | PlayerFailed | OnlineError)
    return BROKE_THE_RULES if failed else UNREADABLE
