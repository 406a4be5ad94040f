"""The baseline that every strength figure is measured against. Never change how it plays."""

from typing import assert_never

from game.core.cards import card_values, points
from game.core.errors import BadMove, Illegal
from game.core.legality import may_call, may_pick
from game.core.moves import CALL, SLAP, Move, Play
from game.core.phase import Phase
from game.core.throws import throws_in
from game.core.view import View

_WORTH_TAKING = 3


def greedy(view: View) -> Move:
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return CALL if may_call(view) else _play(view)
        case Phase.SLAP:
            return SLAP
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def _play(view: View) -> Play:
    rules, values = view.rules, card_values(view.rules)
    cost, _, cards = min(
        [
            (-values[cards[0]], 1, cards)
            if len(cards) == 1
            else (-points(cards, rules), len(cards), cards)
            for cards in throws_in(view.hand, rules)
        ]
    )
    takeable = view.takeable
    if takeable and may_pick(view, cards):
        worth, lowest = min([(values[card], card) for card in takeable])
        if worth <= _WORTH_TAKING and worth < -cost:
            return Play(cards, lowest)
    return Play(cards)
