"""The chances that the player is told of: on the call button, in a hint and in a review."""

from game.core.view import View


def call_odds(view: View, total: int | None = None) -> float:
    """The chance of being caught, if this seat called now on its hand, or on `total`."""
    from game.bots.evaluation import catch_chance

    return catch_chance(view, total)


def holding_odds(view: View, seat: int, total: int) -> float:
    """The chance that a rival's hand comes to exactly `total`."""
    from game.bots.expert.position import Position

    position = Position(view)
    chances = position.readings.totals[position.others.index(seat)]
    return float(chances[total]) if total < len(chances) else 0.0
