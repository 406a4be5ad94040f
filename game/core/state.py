"""Everything about a round in progress, hidden cards included. Only the engine changes it."""

from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.deal import Deal
from game.core.events import Public
from game.core.options import Rules
from game.core.scoring import RoundResult, Seats
from game.core.throws import Throw
from game.core.view import View


class State(NamedTuple):
    rules: Rules
    deal: Deal
    scores: tuple[int, ...]  # at the deal; `result` has the new ones
    out: Seats  # at the deal
    hands: tuple[Cards, ...]  # each in pack order
    stock: Cards
    latest: Throw | None
    buried: Cards
    to_move: int
    slap_card: Card | None
    opened: Seats  # who has thrown two or more cards, for the pick rule
    throws: int
    history: tuple[Public, ...]
    refills: tuple[Cards, ...]
    result: RoundResult | None

    def view(self, seat: int) -> View:
        """What one seat may know."""
        to_move, slap_card = self.to_move, self.slap_card
        if slap_card is not None and seat != to_move:
            # To the others, a slap that is being decided looks like a finished turn.
            to_move, slap_card = self.left_of(to_move), None
        return View(
            self.rules,
            seat,
            self.deal.number,
            self.deal.starter,
            self.scores,
            self.out,
            self.hands[seat],
            tuple(map(len, self.hands)),
            len(self.stock),
            self.deal.opening,
            self.latest,
            self.buried,
            to_move,
            slap_card,
            self.opened,
            self.throws,
            self.history,
            self.result,
        )

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is still in the match."""
        seat = (seat + 1) % len(self.hands)
        return self.left_of(seat) if seat in self.out else seat
