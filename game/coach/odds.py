"""The figure on the call button."""

from game.core.view import View


def call_odds(view: View) -> float:
    """The chance of being caught, if this seat called now."""
    from game.bots.evaluation import catch_chance

    return float(catch_chance(view))
