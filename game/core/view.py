"""What one seat may know. Bots, hints and the table are given nothing else."""

from typing import NamedTuple

from game.core.cards import Card, Cards, points
from game.core.events import Public
from game.core.options import MAX_SEATS, Rules
from game.core.phase import Phase
from game.core.scoreboard import Scoreboard, Seats
from game.core.scoring import RoundResult
from game.core.throws import Throw, offered

NO_SEAT = MAX_SEATS  # a watcher's. No table has it, so to look it up is an error.


class View(NamedTuple):
    rules: Rules
    seat: int  # NO_SEAT in the public view
    round_number: int
    starter: int
    scores: tuple[int, ...]  # at the deal; `result` has the new ones
    out: Seats  # at the deal
    hand: Cards  # in pack order
    hand_sizes: tuple[int, ...]
    stock_size: int
    opening: Cards
    latest: Throw | None
    buried: Cards  # the rest of the pile, oldest first; all of it was once face up
    to_move: int
    slap_card: Card | None  # the drawn card, while this seat decides on a slap
    opened: Seats  # who has thrown two or more cards, for the pick rule
    throws: int  # by all seats this round
    history: tuple[Public, ...]
    result: RoundResult | None  # once the round is over
    round_winners: Seats  # of the rounds before this one
    caller: int | None  # once there is a call: last turns may follow it

    @property
    def is_public(self) -> bool:
        return self.seat == NO_SEAT

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.scores, self.round_winners)

    @property
    def phase(self) -> Phase:
        if self.result is not None:
            return Phase.OVER
        if self.slap_card is not None:
            return Phase.SLAP
        return Phase.TURN if self.caller is None else Phase.LAST_TURN

    @property
    def total(self) -> int:
        return points(self.hand, self.rules)

    @property
    def takeable(self) -> Cards:
        """What `pickup` offers of the latest throw, the pick rule aside."""
        if self.result is not None or self.slap_card is not None:
            return ()
        return offered(self.latest, self.rules)
