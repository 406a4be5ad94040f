"""The ladder of opponents, by name."""

from collections.abc import Callable

from game.bots.greedy import greedy
from game.core.moves import Move
from game.core.view import View

Bot = Callable[[View], Move]

LEVELS = ("easy", "normal", "hard", "expert")


def bot_for(name: str) -> Bot:
    return {"greedy": greedy}[name]
