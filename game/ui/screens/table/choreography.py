"""Acts out what has already happened. Each script changes the tableau, and yields its pauses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from game.core.cards import Card
from game.core.events import Called, Drew, Event, Played, Public, Refilled, RoundEnded, Slapped
from game.core.scoring import RoundResult, clockwise
from game.core.throws import open_places
from game.core.view import View
from game.match.record import Notes, Seat
from game.text import table as words
from game.ui.screens.table.banner import Banner
from game.ui.screens.table.sprites import FLIGHT, FLIP
from game.ui.screens.table.tableau import Tableau, Token

Script = Iterator[float]

_THOUGHT = 0.25
_DEAL_SECONDS = 1.0


@dataclass
class Moment:
    """All that the table shows at one moment. It trails the match by the move being acted."""

    view: View
    tableau: Tableau
    scores: tuple[int, ...]
    out: tuple[int, ...]
    active: int | None  # whose turn is lit
    last_moves: dict[int, tuple[Played, Card | None]] = field(default_factory=dict)  # and a slap
    thrower: int | None = None  # of the latest throw
    result: RoundResult | None = None
    shown: set[int] = field(default_factory=set)  # seats whose hands have been turned up
    scored: bool = False
    banner: Banner | None = None
    dealing: bool = False

    def note(self, event: Public) -> None:
        match event:
            case Played():
                self.last_moves[event.seat], self.thrower = (event, None), event.seat
            case Slapped():
                self.last_moves[event.seat] = self.last_moves[event.seat][0], event.card
            case Refilled() | Called():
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


@dataclass
class Choreography:
    moment: Moment
    seats: Sequence[Seat]
    notes: Notes
    sound: Callable[[str], None]

    def deal(self, view: View) -> Script:
        now, tableau = self.moment, self.moment.tableau
        old = [*tableau.buried, *tableau.latest, *(t for hand in tableau.hands for t in hand)]
        tableau.buried, tableau.latest, tableau.arranged = [], [], False
        tableau.hands = [[] for _ in tableau.hands]
        tableau.stock_size = view.stock_size + sum(view.hand_sizes) + len(view.opening)
        now.view, now.scores, now.out, now.dealing = view, view.scores, view.out, True
        now.active = now.thrower = now.result = None
        now.last_moves, now.shown, now.scored = {}, set(), False
        yield from self._shuffle_in(old)
        order = clockwise(view.starter, len(self.seats), view.out)
        gap = min(0.09, _DEAL_SECONDS / sum(view.hand_sizes))
        for place in range(view.rules.hand_size):
            for seat in order:
                card = view.hand[place] if seat == view.seat else None
                tableau.hands[seat].append(tableau.draw(card))
                self.sound("deal")
                yield gap
        tableau.latest = [tableau.draw(card) for card in view.opening]
        yield FLIGHT
        now.dealing = False
        self._arrive(view)

    def turn(self, events: Sequence[Event], view: View, chosen: Sequence[Token]) -> Script:
        """`chosen` are the tokens that the player picked, where the hand has equal cards."""
        drawn = next((event.card for event in events if isinstance(event, Drew)), None)
        for event in events:
            match event:
                case Played():
                    yield from self._play(event, drawn, chosen)
                case Drew():
                    pass  # acted with its throw
                case Slapped():
                    yield from self._slap(event)
                case Refilled():
                    pile, self.moment.tableau.buried = self.moment.tableau.buried, []
                    yield from self._shuffle_in(pile)
                case Called():
                    yield from self._call(event.seat)
                case RoundEnded():
                    yield from self._showdown(event.result)
                case _:
                    assert_never(event)
        self._arrive(view)

    def _arrive(self, view: View) -> None:
        now = self.moment
        was_active, now.active = now.active, None if view.result else view.to_move
        now.view, now.tableau.stock_size = view, view.stock_size
        if now.active == view.seat != was_active:
            self.sound("turn")

    def _shuffle_in(self, tokens: list[Token]) -> Script:
        self.sound("shuffle")
        self.moment.tableau.gather(tokens)
        yield FLIGHT + 0.15
        self.moment.tableau.gathered = []

    def _play(self, played: Played, drawn: Card | None, chosen: Sequence[Token]) -> Script:
        now, tableau, view = self.moment, self.moment.tableau, self.moment.view
        theirs = played.seat != view.seat
        if theirs:
            yield _THOUGHT
        thrown = tableau.pull(played.seat, played.throw.cards, chosen)
        self.sound("throw")
        if theirs:
            tableau.beside = thrown
            yield FLIGHT + 0.06
        if played.take is None or view.latest is None:
            taken = tableau.draw(drawn)
        else:
            taken = tableau.take(played.take, open_places(view.latest, view.rules))
        tableau.hands[played.seat].append(taken)
        tableau.cover(thrown)
        now.note(played)
        self.sound("take")
        # A card from the pile stays face up for a moment, for those who are watching.
        yield FLIGHT + (0.2 if theirs and played.take is not None else 0)

    def _slap(self, slapped: Slapped) -> Script:
        tableau = self.moment.tableau
        tableau.latest += tableau.pull(slapped.seat, (slapped.card,))
        self.moment.note(slapped)
        yield FLIGHT * 0.7
        self.sound("slap")
        yield FLIGHT

    def _call(self, caller: int) -> Script:
        me = self.moment.view.seat
        if caller != me:
            yield _THOUGHT
        who = words.YOU_CALL if caller == me else words.CALLS
        line = who.format(name=self.seats[caller].name)
        yield from self._announce("call", words.call_word(self.notes), line, "call")

    def _showdown(self, result: RoundResult) -> Script:
        now, me, caller = self.moment, self.moment.view.seat, result.caller
        now.result, now.active = result, caller
        if caller is None:
            yield from self._announce("plain", words.STALEMATE, words.STALEMATE_WHY, "out")
        elif now.view.caller is None:
            yield from self._call(caller)
        for seat in result.shown:
            if seat != me:
                now.tableau.show_faces(seat, result.hands[seat])
            now.shown.add(seat)
            self.sound("flip")
            yield FLIP + (0.5 if len(result.shown) < 5 else 0.25)
        now.active = result.winner
        if caller is not None and result.catchers:
            who = words.YOU_CATCH if result.winner == me else words.CATCHES
            line = (words.CATCHES_YOU if caller == me else who).format(
                catcher=self.seats[result.winner].name, caller=self.seats[caller].name
            )
            yield from self._announce("caught", words.caught_word(self.notes), line, "caught")
        elif result.winner == me:
            self.sound("round_won")
        yield from self._score(result)

    def _score(self, result: RoundResult) -> Script:
        now, me = self.moment, self.moment.view.seat
        now.scores, now.scored = tuple(line.reached for line in result.lines), True
        yield 0.9
        for seat in result.shown:
            line, name = result.lines[seat], self.seats[seat].name
            if line.after != line.reached:
                now.scores = (*now.scores[:seat], line.after, *now.scores[seat + 1 :])
                why = words.BONUS_FOR_YOU if seat == me else words.BONUS_FOR.format(name=name)
                word = words.BONUS.format(reached=line.reached, after=line.after)
                yield from self._announce("bonus", word, why, "bonus")
            if seat in result.out:
                now.out = (*now.out, seat)
                why = words.YOU_GO_OUT_WHY if seat == me else words.GOES_OUT_WHY
                why = why.format(name=name, score=line.after)
                yield from self._announce("plain", words.GOES_OUT, why, "out")

    def _announce(self, kind: str, word: str, line: str, sound: str) -> Script:
        self.moment.banner = Banner(kind, word, line)
        self.sound(sound)
        yield Banner.SECONDS
        self.moment.banner = None
