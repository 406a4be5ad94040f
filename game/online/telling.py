"""Puts what a host tells one seat into messages. `following` is the way back."""

from collections.abc import Iterable, Sequence

from game.core.cards import Cards
from game.core.engine import apply, start_round
from game.core.events import Drew, Event, Played, RoundEnded, Slapped, seen_by
from game.core.moves import CALL, KEEP, SLAP, Move, Play
from game.core.notation import card_text, cards_text, move_text
from game.core.view import View
from game.match.match import Match
from game.online.messages import Deals, PastRound, Place, SoFar, Turn


def place_of(match_number: int, view: View) -> Place:
    return Place(match_number, view.round_number, len(view.history))


def deal_told(view: View) -> Deals:
    return Deals(view.starter, cards_text(view.hand), cards_text(view.opening))


def turn_told(before: View, events: Sequence[Event]) -> Turn:
    """`events` are those that the seat may know, and `before` is what it knew until now."""
    # Only two moves have no event: the seat's own keep, and a call that ends the round at once.
    move: Move = CALL if before.slap_card is None else KEEP
    drawn, slapped, hands = "", "", _hands(())
    for event in events:
        if isinstance(event, Played):
            move = Play(event.throw.cards, event.take)
        elif isinstance(event, Drew):
            drawn = card_text(event.card)
        elif isinstance(event, Slapped) and event.seat == before.seat:
            move = SLAP
        elif isinstance(event, Slapped):
            slapped = card_text(event.card)
        elif isinstance(event, RoundEnded):
            hands = _hands(event.result.hands)
    return Turn(move_text(move), drawn, slapped, hands)


def match_told(number: int, match: Match, seat: int) -> SoFar:
    *before, (deal, moves) = match.record().rounds
    earlier = tuple(
        PastRound(played.deal.starter, result.caller, result.ending, _hands(result.hands))
        for played, result in zip(before, match.results, strict=False)
    )
    state = start_round(match.rules, match.state.scoreboard, deal)
    dealt = known = state.view(seat)
    turns: list[Turn] = []
    untold: tuple[Event, ...] = ()
    for move in moves:
        state, events = apply(state, move)
        untold += seen_by(events, seat)
        if state.slap_card is None or state.to_move == seat:
            turns.append(turn_told(known, untold))
            known, untold = state.view(seat), ()
    return SoFar(number, match.seats, earlier, deal_told(dealt), tuple(turns))


def _hands(hands: Iterable[Cards]) -> tuple[str, ...]:
    return tuple(map(cards_text, hands))
