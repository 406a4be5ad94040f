"""The ladder of opponents, by name."""

from collections.abc import Callable

from game.bots.easy import easy
from game.bots.greedy import greedy
from game.bots.normal import normal
from game.core.moves import Move
from game.core.view import View

Bot = Callable[[View], Move]

LEVELS = ("easy", "normal", "hard", "expert")


def bot_for(name: str) -> Bot:
    """A level, or `greedy`. The top two need numpy, so they load only when asked for."""
    if name == "hard":
        from game.bots.hard import hard

        return hard
    if name == "expert":
        from game.bots.evaluation import best_move

        return best_move
    return {"greedy": greedy, "easy": easy, "normal": normal}[name]
