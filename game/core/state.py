"""Everything about a round in progress, hidden cards included. Only the engine changes it."""

from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.deal import Deal
from game.core.events import Public
from game.core.options import Rules
from game.core.scoreboard import Scoreboard, Seats
from game.core.scoring import RoundResult
from game.core.throws import Throw
from game.core.view import NO_SEAT, View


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
    round_winners: Seats  # of the rounds before this one
    before_throw: "State | None"  # what the others still see, while a slap is decided
    caller: int | None  # once there is a call: last turns may follow it

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.scores, self.round_winners)

    def view(self, seat: int) -> View:
        """What one seat may know."""
        if self.before_throw is not None and seat != self.to_move:
            # The others learn of a throw only with its slap, or they would know of a keep.
            return self.before_throw.view(seat)
        deal = self.deal
        # In the order of View's fields: a view is made twice a move, and names cost time.
        return View(
            self.rules,
            seat,
            deal.number,
            deal.starter,
            self.scores,
            self.out,
            () if seat == NO_SEAT else self.hands[seat],
            tuple(map(len, self.hands)),
            len(self.stock),
            deal.opening,
            self.latest,
            self.buried,
            self.to_move,
            self.slap_card,
            self.opened,
            self.throws,
            self.history,
            self.result,
            self.round_winners,
            self.caller,
        )

    def public_view(self) -> View:
        """What everybody may know: the view of somebody who has no seat and no hand."""
        return self.view(NO_SEAT)

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is still in the match."""
        seat = (seat + 1) % len(self.hands)
        return self.left_of(seat) if seat in self.out else seat
