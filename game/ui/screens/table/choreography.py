"""Acts out what has already happened. Each script changes the tableau, and yields its pauses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from game.core.cards import Card
from game.core.events import Called, Drew, Event, Played, Refilled, RoundEnded, Slapped
from game.core.scoring import Ending, RoundResult, clockwise
from game.core.throws import open_places
from game.core.view import View
from game.match.record import Notes, Seat
from game.presenter import announcements
from game.presenter.announcements import Announcement
from game.presenter.emblems import emblem_of
from game.ui.screens.table.banner import Banner
from game.ui.screens.table.moment import Moment
from game.ui.screens.table.sprites import FLIGHT, FLIP
from game.ui.screens.table.tableau import Token

Script = Iterator[float]

_THOUGHT = 0.25
_DEAL_SECONDS = 1.0
_ROLL = 0.85  # before the last hand, whether or not it catches the caller
_GLIMPSE = 0.3  # of the hand that catches, before the banner takes its place


@dataclass
class Choreography:
    moment: Moment
    seats: Sequence[Seat]
    notes: Notes
    sound: Callable[[str], None]

    def deal(self, view: View) -> Script:
        moment, tableau = self.moment, self.moment.tableau
        old = [*tableau.buried, *tableau.latest, *(t for hand in tableau.hands for t in hand)]
        tableau.buried, tableau.latest, tableau.arranged = [], [], False
        tableau.hands = [[] for _ in tableau.hands]
        tableau.stock_size = view.stock_size + sum(view.hand_sizes) + len(view.opening)
        moment.view, moment.scores, moment.out, moment.dealing = view, view.scores, view.out, True
        moment.active = moment.thrower = moment.result = moment.caller = moment.taken = None
        moment.last_moves, moment.shown, moment.had_last_turn = {}, set(), set()
        moment.scored = moment.cleared = False
        yield from self._shuffle_in(old)
        order = clockwise(view.starter, len(self.seats), view.out)
        gap = min(0.09, _DEAL_SECONDS / sum(view.hand_sizes))
        for place in range(view.rules.hand_size):
            for seat in order:
                card = view.hand[place] if seat == view.seat else None
                tableau.hands[seat].append(tableau.take_from_stock(card))
                self.sound("deal")
                yield gap
        tableau.latest = [tableau.take_from_stock(card) for card in view.opening]
        yield FLIGHT
        moment.dealing = False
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
                    self.moment.note(event)
                case RoundEnded():
                    yield from self._showdown(event.result)
                case _:
                    assert_never(event)
        self._arrive(view)

    def _arrive(self, view: View) -> None:
        moment = self.moment
        was_active, moment.active = moment.active, None if view.result else view.to_move
        moment.view, moment.tableau.stock_size = view, view.stock_size
        if moment.active == view.seat != was_active:
            self.sound("turn")

    def _shuffle_in(self, tokens: list[Token]) -> Script:
        self.sound("shuffle")
        self.moment.tableau.gather(tokens)
        yield FLIGHT + 0.15
        self.moment.tableau.gathered = []

    def _play(self, played: Played, drawn: Card | None, chosen: Sequence[Token]) -> Script:
        moment, tableau, view = self.moment, self.moment.tableau, self.moment.view
        theirs = played.seat != view.seat
        if theirs:
            yield _THOUGHT
        thrown = tableau.pull(played.seat, played.throw.cards, chosen)
        self.sound("throw")
        if theirs:
            tableau.beside = thrown
            yield FLIGHT + 0.06
        if played.take is None or view.latest is None:
            taken = tableau.take_from_stock(drawn)
        else:
            swapped = [
                at for at, card in moment.swappable().items() if played.throw.cards == (card,)
            ]
            places = [*map(tableau.latest.index, swapped), *open_places(view.latest, view.rules)]
            taken = tableau.take(played.take, places)
        tableau.hands[played.seat].append(taken)
        moment.taken = moment.taken if theirs else taken
        tableau.cover(thrown)
        moment.note(played)
        self.sound("take")
        # A card from the pile stays face up for a moment, for those who are watching.
        yield FLIGHT + (0.2 if theirs and played.take is not None else 0)

    def _slap(self, slapped: Slapped) -> Script:
        tableau = self.moment.tableau
        [token] = tableau.pull(slapped.seat, (slapped.card,))
        tableau.latest.insert(0 if slapped.below else len(tableau.latest), token)
        self.moment.note(slapped)
        yield FLIGHT * 0.7
        self.sound("slap")
        yield FLIGHT

    def _call(self, caller: int) -> Script:
        view = self.moment.view
        if caller != view.seat:
            yield _THOUGHT
        yield from self._announce(announcements.call(view, self.seats, self.notes, caller))

    def _showdown(self, result: RoundResult) -> Script:
        moment, view, me = self.moment, self.moment.view, self.moment.view.seat
        moment.result, moment.active, moment.cleared = result, result.caller, True
        if ending := announcements.end_of_play(view, self.seats, self.notes, result):
            if result.ending is Ending.CALL and result.caller != me:
                yield _THOUGHT
            yield from self._announce(ending)
        order = announcements.turning_order(result)
        catch = announcements.catch(view, self.seats, self.notes, result)
        in_doubt = result.ending is Ending.CALL
        for seat in order:
            moment.active, moment.held_up = seat, None if seat == me else seat
            if in_doubt and seat == order[-1] != me:
                self.sound("roll")
                yield _ROLL
            if seat != me:
                moment.tableau.show_faces(seat, result.hands[seat])
            self.sound("flip")
            yield FLIP if seat == me else FLIGHT
            if catch and seat == catch.seats[0]:
                yield 0 if seat == me else _GLIMPSE
                in_doubt, moment.held_up = False, None
                moment.shown.add(seat)
                yield from self._announce(catch)
            else:
                moment.shown.add(seat)
                yield 0.55 if len(order) < 5 else 0.35
        moment.active, moment.held_up = result.winner, None
        if result.winner == me and not result.catchers:
            self.sound("round_won")
        yield from self._score(result)

    def _score(self, result: RoundResult) -> Script:
        moment = self.moment
        moment.scores, moment.scored = tuple(line.reached for line in result.lines), True
        yield 0.9
        for news in announcements.after_scoring(moment.view, self.seats, result):
            [seat] = news.seats
            if news.score is not None:
                moment.scores = (*moment.scores[:seat], news.score, *moment.scores[seat + 1 :])
            if news.kind == "out":
                moment.out = (*moment.out, seat)
            yield from self._announce(news)

    def _announce(self, news: Announcement) -> Script:
        emblems = tuple(emblem_of(self.seats, seat) for seat in news.seats)
        self.moment.banner = Banner(news.kind, news.headline, news.sentence, emblems)
        self.sound("stalemate" if news.kind == "plain" else news.kind)
        yield Banner.SECONDS
        self.moment.banner = None
