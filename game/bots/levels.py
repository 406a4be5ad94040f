"""The ladder of opponents, by name."""

from collections.abc import Callable

from game.bots.easy import easy, on_second_thoughts
from game.bots.greedy import greedy
from game.bots.normal import normal
from game.bots.normal import ranked_moves as normal_ranking
from game.bots.ranking import RankedMove
from game.bots.styles import STYLES
from game.core.moves import Move
from game.core.view import View

Bot = Callable[[View], Move]

LEVELS = ("easy", "normal", "skilled", "hard", "expert")


def bot_for(name: str) -> Bot:
    """A level, `LEVEL:NAME` for one of the cast, or `greedy`. The top three load numpy."""
    level, _, character = name.partition(":")
    if character:
        style, ranking, rung = STYLES[character], _ranking_of(level), LEVELS.index(level)
        return lambda view: style.choose(view, ranking(view), rung)
    if name == "skilled":
        from game.bots.skilled import skilled

        return skilled
    if name == "hard":
        from game.bots.hard import hard

        return hard
    if name == "expert":
        from game.bots.evaluation import best_move

        return best_move
    return {"greedy": greedy, "easy": easy, "normal": normal}[name]


def _ranking_of(level: str) -> Callable[[View], list[RankedMove]]:
    if level == "skilled":
        from game.bots import skilled

        return skilled.ranked_moves
    if level == "hard":
        from game.bots.hard import ranked_moves

        return ranked_moves
    if level == "expert":
        from game.bots.evaluation import open_choices

        return open_choices
    return {"easy": on_second_thoughts, "normal": normal_ranking}[level]
