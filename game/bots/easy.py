"""Someone who learned today: sheds high cards, overlooks things, and calls on impulse."""

from hashlib import blake2b
from typing import assert_never

from game.bots import normal
from game.bots.ranking import MoveCosts, RankedMove, cheapest_first, slap_costs, with_call
from game.bots.round_worth import no_more_turns, round_worth
from game.bots.stalling import overtime
from game.bots.throw_choice import sensible_throws
from game.core.cards import JOKER, RANK, Card, Cards, card_values, points, without
from game.core.errors import BadMove, Illegal
from game.core.legality import may_call, may_pick, swaps
from game.core.moves import KEEP, Move, Play
from game.core.phase import Phase
from game.core.view import View

# How often each thing catches its eye.
_SEES_RUN = 0.4
_SEES_LOW_CARD = 0.6
_SEES_PAIR_ON_OFFER = 0.1
_SEES_SLAP = 0.85
_SEES_SWAP = 0.5
_SEES_COSTLY_JOKER = 0.5
_SEES_THE_END = 0.7
_SEES_RAISED_STAKES = 0.4
_LOW = 3
_IMPULSE = 2.0  # the points by which it prefers what has caught its eye
_SECOND_THOUGHT = 0.1
_OUT_OF_ITS_WAY = 0.3
_CARD_GONE = 0.1  # of two throws worth the same, it likes the longer
_COSTLY = 8  # a joker that would score more is as bad as a high card


def easy(view: View) -> Move:
    return ranked_moves(view)[0].move


def ranked_moves(view: View) -> list[RankedMove]:
    """Only the moves that it notices."""
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            plays = _play_costs(view)
            if may_call(view):
                plays = with_call(plays, -_IMPULSE if _thinks_twice(view) else _IMPULSE)
            return cheapest_first(plays)
        case Phase.SLAP:
            sees = _notices(view, "slap", _SEES_SLAP)
            return cheapest_first(slap_costs(view) if sees else [(KEEP, 0.0)])
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def on_second_thoughts(view: View) -> list[RankedMove]:
    """Its first choice, and then the moves that a habit might draw its eye to."""
    first, others = easy(view), normal.ranked_moves(view)
    if not isinstance(first, Play):
        return ranked_moves(view)
    costs = {_plain(move): behind for move, behind in others}
    own = costs.get(_plain(first), 0)
    # The further a better move is from its own, the less likely it is to think of it.
    rest = (
        RankedMove(move, _SECOND_THOUGHT + max(behind - own, _OUT_OF_ITS_WAY * (own - behind)))
        for move, behind in others
    )
    return [RankedMove(first, 0), *rest]


def _plain(move: Move) -> Move:
    return Play(tuple(sorted(move.cards)), move.take) if isinstance(move, Play) else move


def _thinks_twice(view: View) -> bool:
    """The plain penalty never stops it. Last turns, or more to lose than that, sometimes do."""
    is_raised = view.rules.last_turn or normal.loss_if_caught(view) > _plain_penalty(view)
    sees = is_raised and _notices(view, "stakes", _SEES_RAISED_STAKES)
    return sees and normal.fears_a_short_hand(view)


def _plain_penalty(view: View) -> float:
    return round_worth(view).point * view.rules.caught_penalty


def _play_costs(view: View) -> MoveCosts:
    """The more points thrown, the better. A swap that it spots is too good to think past."""
    is_ending = no_more_turns(view, drawing=True) > 0.5
    if overtime(view) or (is_ending and _notices(view, "end", _SEES_THE_END)):
        return normal.play_costs(view)
    is_costly = round_worth(view).point * view.rules.joker_penalty > _COSTLY
    shuns_jokers = is_costly and _notices(view, "joker", _SEES_COSTLY_JOKER)
    if not shuns_jokers and (found := swaps(view)) and _notices(view, "swap", _SEES_SWAP):
        return [(swap, 0.0) for swap in found]
    throws = [cards for cards in sensible_throws(view) if _sees_throw(view, cards)]
    if not throws or (shuns_jokers and JOKER in view.hand):
        throws = [(JOKER,)]
    costs: MoveCosts = []
    for cards in throws:
        cost = -points(cards, view.rules) - _CARD_GONE * len(cards)
        take = _take(view, cards) if may_pick(view, cards) else None
        if take is None or (shuns_jokers and take == JOKER):
            costs.append((Play(cards), cost))
        else:
            costs += [(Play(cards, take), cost), (Play(cards), cost + _IMPULSE)]
    return costs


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
