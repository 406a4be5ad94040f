"""Which moves are legal, and why the others are not. All of it follows from a view."""

from typing import assert_never

from game.core.cards import JOKER, Card, Cards, first_missing
from game.core.errors import BadMove, Illegal
from game.core.events import Played
from game.core.moves import Choice, Move, Play
from game.core.options import Rules
from game.core.phase import Phase
from game.core.throws import (
    Throw,
    lay,
    offered,
    slap_cards,
    swap_cards,
    throws_in,
    why_no_throw,
)
from game.core.view import View

STALEMATE_THROWS = 50  # for each seat in the round


def why_illegal(view: View, move: Move) -> Illegal | None:
    """The one judge of a move: None if it is legal."""
    if view.result is None and view.seat != view.to_move:
        return Illegal(BadMove.NOT_YOUR_TURN)
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return _why_not_in_turn(view, move)
        case Phase.SLAP:
            return _why_not_at_slap(move)
        case Phase.OVER:
            return Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def legal_moves(view: View) -> list[Move]:
    """Every legal move, with each throw once, in pack order."""
    if view.seat != view.to_move:
        return []
    choices: list[Move] = [choice for choice in Choice if why_illegal(view, choice) is None]
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return [*choices, *_plays(view)]
        case Phase.SLAP | Phase.OVER:
            return choices
        case unknown:
            assert_never(unknown)


def same_move(one: Move, other: Move, rules: Rules) -> bool:
    """Whether two moves have one effect. A throw's order counts only in what it allows."""
    if not (isinstance(one, Play) and isinstance(other, Play)):
        return one == other
    if (one.take, sorted(one.cards)) != (other.take, sorted(other.cards)):
        return False
    return _effect(lay(one.cards, rules), rules) == _effect(lay(other.cards, rules), rules)


def may_call(view: View) -> bool:
    """Whether the seat could call with this hand, now or when its turn next comes."""
    return view.total <= view.rules.call_limit and view.caller is None and not turns_to_wait(view)


def turns_to_wait(view: View) -> int:
    """How many more turns the seat must play before `first_call_turn` lets it call."""
    if view.rules.first_call_turn == 1:
        return 0
    played = sum(isinstance(event, Played) and event.seat == view.seat for event in view.history)
    return max(0, view.rules.first_call_turn - 1 - played)


def may_pick(view: View, thrown: Cards) -> bool:
    """Whether the pick rule lets this throw be followed by a take from the pile."""
    return not view.rules.pick_rule or len(thrown) > 1 or view.seat in view.opened


def swaps(view: View) -> list[Play]:
    """The plays that exchange a card of the hand for a joker that stands for it."""
    wanted = swap_cards(view.latest, view.rules)
    return [Play((card,), JOKER) for card in wanted if card in view.hand]


def may_slap(
    throw: Throw, drawn: Card, hand_size: int, rules: Rules, last_turn: bool = False
) -> bool:
    """Whether a card from the stock may be slapped. `hand_size` counts that card."""
    spared = hand_size > 1 or (rules.slap_last_card and not last_turn)
    return rules.slapdown and spared and drawn in slap_cards(throw, rules)


def _plays(view: View) -> list[Play]:
    plays, takeable = [], view.takeable
    for cards in throws_in(view.hand, view.rules):
        plays.append(Play(cards))
        if may_pick(view, cards):
            plays += [Play(cards, card) for card in takeable]
    return plays + [swap for swap in swaps(view) if swap not in plays]


def _effect(throw: Throw | None, rules: Rules) -> list[set[Card]]:
    slaps = slap_cards(throw, rules) if throw else ()
    return [set(offered(throw, rules)), set(swap_cards(throw, rules)), set(slaps)]


def _why_not_in_turn(view: View, move: Move) -> Illegal | None:
    match move:
        case Play():
            return _why_not_play(view, move)
        case Choice.CALL:
            return _why_not_call(view)
        case Choice.SLAP | Choice.KEEP:
            return Illegal(BadMove.NO_SLAP)
        case _:
            assert_never(move)


def _why_not_at_slap(move: Move) -> Illegal | None:
    match move:
        case Choice.SLAP | Choice.KEEP:
            return None
        case Play() | Choice.CALL:
            return Illegal(BadMove.SLAP_PENDING)
        case _:
            assert_never(move)


def _why_not_call(view: View) -> Illegal | None:
    if may_call(view):
        return None
    if view.caller is not None:
        return Illegal(BadMove.ALREADY_CALLED)
    if turns_to_wait(view):
        return Illegal(BadMove.TOO_EARLY, turn=view.rules.first_call_turn)
    return Illegal(BadMove.OVER_THE_LIMIT, total=view.total, limit=view.rules.call_limit)


def _why_not_play(view: View, play: Play) -> Illegal | None:
    cards = play.cards
    if len(cards) != 1 or cards[0] not in view.hand:  # any one card of the hand is a throw
        if (stranger := first_missing(cards, view.hand)) is not None:
            return Illegal(BadMove.NOT_IN_HAND, card=stranger)
        if lay(cards, view.rules) is None:
            return why_no_throw(cards, view.rules)
    if play.take is None:
        return None
    if view.latest is None or play.take not in view.latest.cards:
        return Illegal(BadMove.NOT_IN_LATEST_THROW, card=play.take)
    if play.take in view.takeable and may_pick(view, play.cards):
        return None
    if play.take == JOKER and (wanted := swap_cards(view.latest, view.rules)):
        if len(play.cards) == 1 and play.cards[0] in wanted:
            return None
        held = [card for card in wanted if card in view.hand]
        if held or play.take not in view.takeable:
            return Illegal(BadMove.NOT_THE_SWAP, card=(held or wanted)[0])
    if play.take in view.takeable:
        return Illegal(BadMove.PICK_RULE)
    covered = BadMove.NOT_THE_TOP if view.rules.pickup == "top" else BadMove.COVERED
    return Illegal(covered, card=play.take)
