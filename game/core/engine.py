"""Starts a round, and gives the state that follows a move."""

from typing import assert_never

from game.core.cards import Cards, without
from game.core.deal import Deal, refill
from game.core.events import Drew, Event, Played, Public, Refilled, RoundEnded, Slapped
from game.core.legality import STALEMATE_THROWS, may_slap, why_illegal
from game.core.moves import Choice, Move, Play
from game.core.options import Rules
from game.core.scoreboard import Scores, as_scoreboard
from game.core.scoring import bust_seats, settle
from game.core.state import State
from game.core.throws import Shape, Throw, lay

Step = tuple[State, tuple[Event, ...]]


def start_round(rules: Rules, scores: Scores, deal: Deal) -> State:
    """The state before a round's first move. `deal` comes from `shuffled_deal` or `completed`."""
    board = as_scoreboard(scores)
    return State(
        rules=rules,
        deal=deal,
        scores=board.scores,
        out=bust_seats(board.scores, rules),
        hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
        stock=deal.stock,
        latest=lay(deal.opening, rules),
        buried=(),
        to_move=deal.starter,
        slap_card=None,
        opened=(),
        throws=0,
        history=(),
        refills=(),
        result=None,
        round_winners=board.round_winners,
    )


def apply(state: State, move: Move) -> Step:
    """The next state and what happened. Raises Illegal for a move that the rules forbid."""
    refusal = why_illegal(state.view(state.to_move), move)
    if refusal is not None:
        raise refusal
    match move:
        case Play():
            state, events = _play(state, move)
        case Choice.CALL:
            return _end_round(state, state.to_move, ())
        case Choice.SLAP:
            state, events = _slap(state)
        case Choice.KEEP:
            state, events = _pass_turn(state), ()
        case _:
            assert_never(move)
    playing = len(state.hands) - len(state.out)
    if state.slap_card is None and state.throws >= STALEMATE_THROWS * playing:
        return _end_round(state, None, events)
    return state, events


def _play(state: State, play: Play) -> Step:
    seat, rules, stock, refills = state.to_move, state.rules, state.stock, state.refills
    throw = lay(play.cards, rules)
    assert throw is not None
    played = Played(seat, throw, play.take)
    covered = state.latest.cards if state.latest else ()
    public: tuple[Public, ...] = (played,)
    events: tuple[Event, ...] = public
    if play.take is not None:
        taken, buried = play.take, state.buried + without(covered, (play.take,))
    else:
        taken, stock, buried = stock[0], stock[1:], state.buried + covered
        events += (Drew(seat, taken),)
        if not stock:
            stock, buried = refill(state.deal, len(refills) + 1, buried), ()
            refills += (stock,)
            public += (Refilled(),)
            events += (Refilled(),)
    hand = tuple(sorted((*without(state.hands[seat], play.cards), taken)))
    can_slap = play.take is None and may_slap(throw, taken, len(hand), rules)
    opens = len(play.cards) > 1 and seat not in state.opened
    # Spelt out, because _replace would take a tenth of a simulation's time.
    return State(
        rules,
        state.deal,
        state.scores,
        state.out,
        _with_hand(state, hand),
        stock,
        throw,
        buried,
        seat if can_slap else state.left_of(seat),
        taken if can_slap else None,
        (*state.opened, seat) if opens else state.opened,
        state.throws + 1,
        state.history + public,
        refills,
        None,
        state.round_winners,
        state if can_slap else None,
    ), events


def _slap(state: State) -> Step:
    card = state.slap_card
    assert card is not None and state.latest is not None
    slapped = Slapped(state.to_move, card)
    state = state._replace(
        hands=_with_hand(state, without(state.hands[state.to_move], (card,))),
        latest=Throw(Shape.SET, (*state.latest.cards, card)),
        history=(*state.history, slapped),
    )
    return _pass_turn(state), (slapped,)


def _pass_turn(state: State) -> State:
    return state._replace(to_move=state.left_of(state.to_move), slap_card=None, before_throw=None)


def _with_hand(state: State, hand: Cards) -> tuple[Cards, ...]:
    hands = list(state.hands)
    hands[state.to_move] = hand
    return tuple(hands)


def _end_round(state: State, caller: int | None, events: tuple[Event, ...]) -> Step:
    result = settle(state.rules, state.scoreboard, state.hands, state.deal.starter, caller)
    return state._replace(result=result), (*events, RoundEnded(result))
