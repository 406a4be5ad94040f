"""The best at the table: plans from a table of hands, counts cards, and weighs each call."""

from game.bots.beliefs import rivals
from game.bots.planner import Planner
from game.bots.ranking import MoveCosts, RankedMove, ranked, with_call
from game.bots.stalling import deadlock_costs, overtime
from game.bots.throw_choice import (
    help_to_next_seat,
    least_helpful_order,
    sensible_throws,
    takes_after,
)
from game.core.cards import Card
from game.core.legality import may_call, may_pick
from game.core.moves import Move, Play
from game.core.view import View

_PICK_RULE_LIFTED = 1.0
_RIVALS_CATCH_UP = 4.0  # the table's rivals never improve, so it flatters waiting by this much
_LATE_RISK = 0.05  # the chance of a catch that it bears for each turn that a round drags on


def hard(view: View) -> Move:
    return ranked_moves(view)[0].move


def ranked_moves(view: View) -> list[RankedMove]:
    return ranked(view, _turn_costs)


def best_play(view: View) -> Play:
    """Its move if it could not call."""
    return next(each.move for each in ranked_moves(view) if isinstance(each.move, Play))


def play_costs(view: View, planner: Planner) -> tuple[dict[Play, float], float]:
    """What each play costs in all, and what the best hand that any of them leaves costs alone."""
    extras = _side_effects(view, planner.seen_plays[rivals(view)[0]].known)
    plays = list(extras)
    costs, pulls = planner.costs(plays), deadlock_costs(view, [*plays])
    each = zip(plays, costs, pulls, strict=True)
    return {play: cost + extras[play] - pull for play, cost, pull in each}, min(costs)


def call_gain(view: View, planner: Planner, playing_on: float, caution: float = 0) -> float:
    """How much better a call is than playing on. `caution` adds to the cost of being caught."""
    cost, risk = planner.call()
    gain = playing_on + _RIVALS_CATCH_UP - cost - caution * risk
    return max(gain, 0) if risk < _LATE_RISK * overtime(view) else gain


def _turn_costs(view: View) -> MoveCosts:
    planner = Planner(view)
    plays, best = play_costs(view, planner)
    listed: MoveCosts = [*plays.items()]
    return with_call(listed, call_gain(view, planner, best)) if may_call(view) else listed


def _side_effects(view: View, wanted: list[Card]) -> dict[Play, float]:
    """The plays worth a thought, each with what it costs apart from the hand that it leaves."""
    rules, others = view.rules, rivals(view)
    lifts_pick_rule = view.caller is None and not may_pick(view, ())
    extras: dict[Play, float] = {}
    for cards in sensible_throws(view):
        way = least_helpful_order(cards, wanted, rules)
        extra = 0.0 if others[0] == view.caller else help_to_next_seat(way, wanted, rules)
        extra = extra / len(others) - _PICK_RULE_LIFTED * (lifts_pick_rule and len(cards) > 1)
        for take in (None, *takes_after(view, cards)):
            extras[Play(way, take)] = extra
    return extras
