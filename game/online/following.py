"""Follows a match from what one seat is told, by replaying it with the core, as a record is.

Jokers fill in for the hidden cards, and give way to each card as it is shown. So a server can bring
about no view that the rules could not: anything else raises Illegal or Unreadable.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from game.core.cards import JOKER, Card, Cards, pack
from game.core.deal import Deal
from game.core.engine import apply, start_round
from game.core.errors import Unreadable
from game.core.events import Event, RoundEnded, seen_by
from game.core.legality import legal_moves
from game.core.moves import KEEP, SLAP, Move, Play
from game.core.notation import parse_card, parse_cards, parse_move
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.scoring import Ending, RoundResult, bust_seats, match_is_over, settle
from game.core.state import State
from game.match.seat import Moved, SeatPosition
from game.online.errors import Denial
from game.online.messages import Deals, PastRound, Turn

_MOST_ROUNDS = 5000


class Follower:
    def __init__(
        self, rules: Rules, seats: int, seat: int, earlier: Sequence[PastRound], deal: Deals
    ) -> None:
        self._rules, self._seats, self._seat = rules, seats, seat
        self._pack = Counter(pack(rules))
        self.results: list[RoundResult] = []
        for past in earlier:
            board, playing = self._next_round(past.starter)
            by_call = past.ending in (Ending.CALL, Ending.LAST_CARD)
            expect(past.caller in playing if by_call else past.caller is None)
            hands = self._shown(past.hands)
            self.results.append(settle(rules, board, hands, past.starter, past.caller, past.ending))
        self._begin(deal)

    def deal(self, told: Deals) -> SeatPosition:
        expect(self._state.result is not None)
        self._begin(told)
        return self.position

    def turn(self, told: Turn) -> Moved:
        move, mover = parse_move(told.move), self._state.to_move
        own, drew = mover == self._seat, isinstance(move, Play) and move.take is None
        expect(bool(told.drawn) == (own and drew) and not (told.slapped and (own or not drew)))
        top = parse_card(told.drawn or told.slapped) if told.drawn or told.slapped else JOKER
        state, events = apply(self._ready_for(move, top), move)
        if not own and (told.slapped or state.slap_card is not None):
            state, more = apply(state, SLAP if told.slapped else KEEP)
            events += more
        if not own and isinstance(move, Play):
            self._taken[mover] -= Counter(move.cards)
            self._taken[mover].update(() if move.take is None else (move.take,))
        expect(bool(told.hands) == (state.result is not None))
        if state.result is not None:
            state, events = self._show(state, state.result.ending, events, told.hands)
        self._arrive_at(state)
        return Moved(seen_by(events, self._seat), self.position)

    def _next_round(self, starter: int) -> tuple[Scoreboard, list[int]]:
        last = self.results[-1] if self.results else None
        board = last.scoreboard if last else Scoreboard((0,) * self._seats)
        out = bust_seats(board.scores, self._rules)
        playing = [seat for seat in range(self._seats) if seat not in out]
        expect(not match_is_over(board, self._rules) and board.rounds < _MOST_ROUNDS)
        expect(starter == last.next_starter if last else starter in playing)
        return board, playing

    def _begin(self, told: Deals) -> None:
        rules, (board, playing) = self._rules, self._next_round(told.starter)
        hands = [(JOKER,) * rules.hand_size * (seat in playing) for seat in range(self._seats)]
        hand, opening = parse_cards(told.hand), parse_cards(told.opening)
        expect(len(hand) == len(hands[self._seat]) and len(opening) == rules.opening_card)
        hands[self._seat] = hand
        stock = (JOKER,) * (self._pack.total() - sum(map(len, hands)) - len(opening))
        deal = Deal(board.rounds + 1, told.starter, tuple(hands), opening, stock)
        # The cards that each other seat took from the pile, and has not thrown since.
        self._taken: list[Counter[Card]] = [Counter() for _ in hands]
        self._arrive_at(start_round(rules, board, deal))

    def _ready_for(self, move: Move, top: Card) -> State:
        """The state with the cards that this move shows put where they must have been."""
        state = self._state
        hands, size = list(state.hands), len(state.hands[state.to_move])
        if state.to_move != self._seat:
            thrown = move.cards if isinstance(move, Play) else ()
            hands[state.to_move] = (*thrown, *(JOKER,) * size)[:size]
        stock = (top, *state.stock[1:]) if state.stock else ()
        return state._replace(hands=tuple(hands), stock=stock)

    def _show(
        self, state: State, ending: Ending, events: tuple[Event, ...], told: Sequence[str]
    ) -> tuple[State, tuple[Event, ...]]:
        """Scores the round again, now with the real hands."""
        hands = self._shown(told)
        expect(list(map(len, hands)) == list(map(len, state.hands)))
        expect(hands[self._seat] == state.hands[self._seat])
        starter, caller = state.deal.starter, state.caller
        result = settle(self._rules, state.scoreboard, hands, starter, caller, ending)
        self.results.append(result)
        self._taken = [Counter(() if at == self._seat else hand) for at, hand in enumerate(hands)]
        return state._replace(result=result), (*events[:-1], RoundEnded(result))

    def _shown(self, told: Sequence[str]) -> tuple[Cards, ...]:
        hands = tuple(tuple(sorted(parse_cards(hand))) for hand in told)
        expect(len(hands) == self._seats and max(map(len, hands)) <= self._rules.hand_size)
        expect(Counter(chain(*hands)) <= self._pack)
        return hands

    def _arrive_at(self, state: State) -> None:
        view = state.view(self._seat)
        known = Counter(chain(view.hand, view.buried, view.latest.cards if view.latest else ()))
        for taken, size in zip(self._taken, view.hand_sizes, strict=True):
            expect(taken.total() <= size)
            known.update(taken)
        expect(all(count <= self._pack[card] for card, count in known.items()))
        self._state, self.position = state, SeatPosition(view, tuple(legal_moves(view)))


def expect(holds: bool) -> None:
    """For what any true server's messages bear out."""
    if not holds:
        raise Unreadable(Denial.BAD_MESSAGE)
