"""A regular: builds sets and runs from the pile, keeps jokers, and is wary of a short hand."""

from typing import assert_never

from game.bots.beliefs import rivals
from game.bots.hands import Melding, melding, plan_of
from game.bots.stalling import deadlock_costs, overtime
from game.bots.throw_choice import least_helpful_order, sensible_throws
from game.core.cards import JOKER, Cards, without
from game.core.errors import BadMove, Illegal
from game.core.legality import may_call, may_pick
from game.core.moves import CALL, SLAP, Move, Play
from game.core.phase import Phase
from game.core.view import View

_NEXT_THROW = 0.58  # how much a point that goes with the next throw is discounted
_STOCK_CARD = 3.5  # what it reckons that an unseen card will cost
_JOKER_IN_HAND = 2.0


def normal(view: View) -> Move:
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return CALL if may_call(view) and not _fears_a_short_hand(view) else best_play(view)
        case Phase.SLAP:
            return SLAP
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def best_play(view: View) -> Play:
    """The throw and take that leave least, looking one throw ahead and counting no cards."""
    how, takeable = melding(view.rules), view.takeable
    plays: list[Play] = []
    costs: list[float] = []
    for cards in sensible_throws(view):
        kept = without(view.hand, cards)
        plays.append(Play(cards))
        costs.append(_cost(kept, how) + _STOCK_CARD)
        for card in takeable if may_pick(view, cards) else ():
            plays.append(Play(cards, card))
            costs.append(_cost(tuple(sorted((*kept, card))), how))
    pulls = deadlock_costs(view, [*plays])
    best = plays[min(range(len(plays)), key=lambda index: costs[index] - pulls[index])]
    return Play(least_helpful_order(best.cards, (), view.rules), best.take)


def _cost(hand: Cards, how: Melding) -> float:
    left = plan_of(hand, how).left
    next_throw = left[0] - left[1] if left[0] else 0
    return left[0] - _NEXT_THROW * next_throw - _JOKER_IN_HAND * hand.count(JOKER)


def _fears_a_short_hand(view: View) -> bool:
    shortest = min(view.hand_sizes[seat] for seat in rivals(view))
    is_high = view.total > view.rules.call_limit * 2 // 3
    return shortest <= 2 and is_high and view.rules.caught_penalty > 10 and not overtime(view)
