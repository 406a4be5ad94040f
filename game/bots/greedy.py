"""The baseline that every strength figure is measured against. Never change how it plays."""

from game.core.cards import card_values, points
from game.core.legality import may_call, may_pick
from game.core.moves import CALL, SLAP, Move, Play
from game.core.throws import throws_in
from game.core.view import View

_WORTH_TAKING = 3


def greedy(view: View) -> Move:
    if view.slap_card is not None:
        return SLAP
    if may_call(view):
        return CALL
    rules = view.rules
    cost, _, cards = min(
        [(-points(cards, rules), len(cards), cards) for cards in throws_in(view.hand, rules)]
    )
    takeable = view.takeable
    if takeable and may_pick(view, cards):
        values = card_values(rules)
        worth, lowest = min([(values[card], card) for card in takeable])
        if worth <= _WORTH_TAKING and worth < -cost:
            return Play(cards, lowest)
    return Play(cards)
