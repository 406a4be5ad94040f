"""Someone who learned today: sheds high cards, overlooks things, and calls on impulse."""

from hashlib import blake2b
from typing import assert_never

from game.bots import normal
from game.bots.stalling import overtime
from game.bots.throw_choice import sensible_throws
from game.core.cards import JOKER, RANK, Card, Cards, card_values, points, without
from game.core.errors import BadMove, Illegal
from game.core.legality import may_call, may_pick
from game.core.moves import CALL, KEEP, SLAP, Move, Play
from game.core.phase import Phase
from game.core.view import View

# How often each thing catches its eye.
_SEES_RUN = 0.4
_SEES_LOW_CARD = 0.6
_SEES_PAIR_ON_OFFER = 0.1
_SEES_SLAP = 0.85
_LOW = 3


def easy(view: View) -> Move:
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return CALL if may_call(view) else _play(view)
        case Phase.SLAP:
            return SLAP if _notices(view, "slap", _SEES_SLAP) else KEEP
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def _play(view: View) -> Play:
    if overtime(view):
        return normal.best_play(view)
    throws = [cards for cards in sensible_throws(view) if _sees_throw(view, cards)]
    cards = max(throws, key=lambda cards: (points(cards, view.rules), len(cards)))
    return Play(cards, _take(view, cards) if may_pick(view, cards) else None)


def _sees_throw(view: View, cards: Cards) -> bool:
    """It sees every plain set and some runs, and saves its jokers for their value."""
    if JOKER in cards:
        return False
    return len({RANK[card] for card in cards}) == 1 or _notices(view, "run", _SEES_RUN)


def _take(view: View, thrown: Cards) -> Card | None:
    values = card_values(view.rules)
    kept = {RANK[card] for card in without(view.hand, thrown)}
    for card in sorted(view.takeable, key=values.__getitem__):
        is_low = values[card] <= _LOW and values[card] < points(thrown, view.rules)
        if card == JOKER or (is_low and _notices(view, "low", _SEES_LOW_CARD)):
            return card
        if RANK[card] in kept and _notices(view, "pair", _SEES_PAIR_ON_OFFER):
            return card
    return None


def _notices(view: View, what: str, chance: float) -> bool:
    """A lot drawn from the view itself, so the same position always gets the same move."""
    key = f"{what} {view.round_number} {view.throws} {view.hand} {view.scores}"
    return int.from_bytes(blake2b(key.encode(), digest_size=2).digest(), "big") < chance * 65536
