"""All that the table shows at one moment. It trails the match by the move being acted."""

from dataclasses import dataclass, field
from typing import assert_never

from game.core.cards import JOKER, Card
from game.core.events import Called, Played, Public, Refilled, Slapped
from game.core.scoreboard import Scoreboard
from game.core.scoring import RoundResult
from game.core.throws import swap_cards
from game.core.view import View
from game.ui.art.faces import Mood
from game.ui.screens.table.banner import Banner
from game.ui.screens.table.tableau import Tableau, Token, faces


@dataclass
class Moment:
    view: View
    tableau: Tableau
    scores: tuple[int, ...]
    out: tuple[int, ...]
    active: int | None  # whose turn is lit
    last_moves: dict[int, tuple[Played, Card | None]] = field(default_factory=dict)  # and a slap
    thrower: int | None = None  # of the latest throw
    result: RoundResult | None = None
    shown: set[int] = field(default_factory=set)  # seats whose hands have been turned up
    held_up: int | None = None  # whose hand is being turned, in the middle of the table
    scored: bool = False
    banner: Banner | None = None
    dealing: bool = False
    cleared: bool = False  # the stock and the pile have made way for the showdown
    caller: int | None = None  # while last turns are played
    had_last_turn: set[int] = field(default_factory=set)
    taken: Token | None = None  # by the player, on their latest turn

    @property
    def scoreboard(self) -> Scoreboard:
        counted = self.result if self.result is not None and self.scored else self.view
        return Scoreboard(self.scores, counted.round_winners)

    def mood(self, seat: int) -> Mood:
        """It follows from what is on show alone, so a face gives no hand away."""
        result = self.result
        if seat in self.out:
            return "out"
        if result is None:
            return "thinking" if seat == self.active else "calm"
        if self.scored and seat in result.winners:
            return "winning"
        catchers = self.shown.intersection(result.catchers)
        if catchers and seat == result.caller:
            return "caught"
        lowered = self.scored and self.scores[seat] < result.lines[seat].reached
        won = self.scored and seat == result.winner
        return "pleased" if seat in catchers or won or lowered else "calm"

    def swappable(self) -> dict[Token, Card]:
        """The jokers of the latest throw that can be swapped, and the card that each wants."""
        latest, tokens = self.view.latest, self.tableau.latest
        wanted = swap_cards(latest, self.view.rules)
        if latest is None or not wanted or faces(tokens) != latest.cards:
            return {}
        return dict(zip((token for token in tokens if token.card == JOKER), wanted, strict=True))

    def note(self, event: Public) -> None:
        match event:
            case Played():
                self.last_moves[event.seat], self.thrower = (event, None), event.seat
                if self.caller is not None:
                    self.had_last_turn.add(event.seat)
            case Slapped():
                self.last_moves[event.seat] = self.last_moves[event.seat][0], event.card
            case Called():
                self.caller = event.seat
            case Refilled():
                pass
            case _:
                assert_never(event)


def at_rest(view: View) -> Moment:
    result = view.result
    moment = Moment(view, Tableau(view), view.scores, view.out, view.to_move)
    for event in view.history:
        moment.note(event)
    if result is not None:
        moment.result, moment.shown, moment.scored = result, set(result.shown), True
        moment.scores, moment.out, moment.active = result.scores, result.out, None
        for seat in set(result.shown) - {view.seat}:
            moment.tableau.show_faces(seat, result.hands[seat])
    return moment
