"""Which moves are legal, and why the others are not. All of it follows from a view."""

from typing import assert_never

from game.core.cards import JOKER, RANK, Card, Cards, first_missing
from game.core.errors import BadMove, Illegal
from game.core.moves import CALL, KEEP, SLAP, Choice, Move, Play
from game.core.options import Rules
from game.core.phase import Phase
from game.core.throws import Shape, Throw, lay, offered, throws_in, why_no_throw
from game.core.view import View

STALEMATE_THROWS = 50  # for each seat in the round


def why_illegal(view: View, move: Move) -> Illegal | None:
    """The one judge of a move: None if it is legal."""
    if view.result is None and view.seat != view.to_move:
        return Illegal(BadMove.NOT_YOUR_TURN)
    match view.phase:
        case Phase.TURN:
            return _why_not_in_turn(view, move)
        case Phase.SLAP:
            return None if move in (SLAP, KEEP) else Illegal(BadMove.SLAP_PENDING)
        case Phase.OVER:
            return Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def legal_moves(view: View) -> list[Move]:
    """Every legal move, with each throw once, in pack order."""
    if view.seat != view.to_move:
        return []
    match view.phase:
        case Phase.TURN:
            return [CALL, *_plays(view)] if may_call(view) else [*_plays(view)]
        case Phase.SLAP:
            return [SLAP, KEEP]
        case Phase.OVER:
            return []
        case unknown:
            assert_never(unknown)


def same_move(one: Move, other: Move, rules: Rules) -> bool:
    """Whether two moves have one effect. A throw's order counts only in what it offers."""
    if not (isinstance(one, Play) and isinstance(other, Play)):
        return one == other
    if (one.take, sorted(one.cards)) != (other.take, sorted(other.cards)):
        return False
    first, second = (set(offered(lay(play.cards, rules), rules)) for play in (one, other))
    return first == second


def may_call(view: View) -> bool:
    """Whether the hand is low enough, whoever's turn it is."""
    return view.total <= view.rules.call_limit


def may_pick(view: View, thrown: Cards) -> bool:
    """Whether the pick rule lets this throw be followed by a take from the pile."""
    return not view.rules.pick_rule or len(thrown) > 1 or view.seat in view.opened


def may_slap(throw: Throw, drawn: Card, hand_size: int, rules: Rules) -> bool:
    """`hand_size` counts the card that was drawn from the stock."""
    return (
        rules.slapdown
        and throw.shape is not Shape.RUN
        and drawn != JOKER
        and hand_size > 1
        and any(RANK[card] == RANK[drawn] for card in throw.cards)
    )


def _plays(view: View) -> list[Play]:
    plays, takeable = [], view.takeable
    for cards in throws_in(view.hand, view.rules):
        plays.append(Play(cards))
        if may_pick(view, cards):
            plays += [Play(cards, card) for card in takeable]
    return plays


def _why_not_in_turn(view: View, move: Move) -> Illegal | None:
    match move:
        case Play():
            return _why_not_play(view, move)
        case Choice.CALL:
            if may_call(view):
                return None
            return Illegal(BadMove.OVER_THE_LIMIT, total=view.total, limit=view.rules.call_limit)
        case Choice.SLAP | Choice.KEEP:
            return Illegal(BadMove.NO_SLAP)
        case _:
            assert_never(move)


def _why_not_play(view: View, play: Play) -> Illegal | None:
    stranger = first_missing(play.cards, view.hand)
    if stranger is not None:
        return Illegal(BadMove.NOT_IN_HAND, card=stranger)
    if lay(play.cards, view.rules) is None:
        return why_no_throw(play.cards, view.rules)
    if play.take is None:
        return None
    if view.latest is None or play.take not in view.latest.cards:
        return Illegal(BadMove.NOT_IN_LATEST_THROW, card=play.take)
    if play.take not in view.takeable:
        return Illegal(BadMove.COVERED, card=play.take)
    return None if may_pick(view, play.cards) else Illegal(BadMove.PICK_RULE)
