"""The table for several people at one computer, with a curtain between their turns."""

from pygame import FRect

from game.core.cards import Cards
from game.match.host import Host
from game.match.match import Match
from game.match.seat import SeatLink
from game.match.shared_seats import SharedSeats
from game.storage.matches.saver import Saver
from game.text import friends as words
from game.ui.destinations import ToSharedMatch
from game.ui.paint.tween import ease_in_out
from game.ui.screens.match.curtain import CurtainScene, draw_drapes
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.pause import PauseScene, ways_out
from game.ui.screens.match.scene import MatchTableScene
from game.ui.screens.table.selection import matching
from game.ui.screens.table.tableau import faces
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, button_width

_PARTING_SECONDS = 0.45


class SharedTableScene(MatchTableScene):
    """It only ever shows the holder's view, and the holder changes only behind the curtain."""

    def __init__(self, app: App, match: Match, saver: Saver) -> None:
        self.offers_hints = self.offers_aids = match.notes.assisted
        self._arranged: dict[int, Cards] = {}  # the hands that their owners have put in order
        self._parted = 1.0
        self._waits_to_pass = False
        super().__init__(app, match, saver)

    def join(self, host: Host) -> SeatLink:
        self._seats = SharedSeats(host)
        return self._seats

    def close_curtain(self) -> None:
        """Unless no hand is secret: between rounds, and once every person is out."""
        view, seats = self.view, self.link.seats
        if view.result is None and view.seat not in view.out:
            self._parted = float(self.app.settings.reduced_motion)
            heading, pause = self.heading(), self._open_pause
            self.app.push(CurtainScene(self.app, seats, view.seat, heading, pause, self.show_help))

    def next_round(self) -> None:
        self._arranged.clear()
        self.link.ask_next_round()
        self._hand_on()

    def update(self, elapsed: float) -> None:
        if self._parted < 1:
            self._parted = min(1, self._parted + elapsed / _PARTING_SECONDS)
            self.app.redraw()
        super().update(elapsed)
        view = self.view
        waits = view.to_move == self._seats.next_person != view.seat and not self.board.busy
        if waits and not self._waits_to_pass:
            self.controls.focus = "pass"
            self.app.redraw()
        self._waits_to_pass = waits

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._waits_to_pass:
            label = words.HIDE_AND_PASS.format(name=self.link.seats[self.view.to_move].name)
            room = self.board.plan(canvas).prompt
            rect = FRect(0, 0, min(room.width, button_width(canvas, label, "eye_off") + 16), 52)
            rect.center = room.center
            button(canvas, "pass", rect, label, self._pass, "primary", "eye_off")
        if self._parted < 1:
            draw_drapes(canvas, ease_in_out(self._parted))

    def pause(self) -> None:
        self.close_curtain()
        self._open_pause()

    def reader(self) -> None:
        return None

    def show_standings(self) -> None:
        record, results = self.record(), self.results()
        self.app.push(MatchResultScene(self.app, record, results, None, None, self._rematch))

    def _open_pause(self) -> None:
        self.app.push(PauseScene(self.app, self.show_help, ways_out(self.app, self.give_up)))

    def _rematch(self) -> None:
        match = self.match
        self.app.go(ToSharedMatch(match.variant, match.rules, match.seats, self.offers_hints))

    def _pass(self) -> None:
        if self.board.tableau.arranged:
            self._arranged[self.view.seat] = faces(self.board.tableau.hand)
        self._hand_on()

    def _hand_on(self) -> None:
        self.aids.forget()
        self._seats.hand_on()
        self.sit(self._seats)
        self._waits_to_pass = False
        if order := self._arranged.pop(self.view.seat, None):
            tableau = self.board.tableau
            tableau.hand[:], tableau.arranged = matching(order, tableau.hand), True
        self.close_curtain()
