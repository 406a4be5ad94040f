"""The mode for several people at one computer. Between their turns it shows the public table."""

from dataclasses import replace

from pygame import FRect

from game.core.cards import Cards
from game.core.moves import CALL, Move
from game.core.view import NO_SEAT
from game.match.match import Match
from game.match.record import Mark
from game.match.shared_seats import SharedSeats
from game.storage.matches.saver import Saver
from game.text import friends as words
from game.text.isolation import isolated
from game.ui.destinations import ToSharedMatch
from game.ui.screens.match.hosting import Hosting
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.pause import PauseScene, ways_out
from game.ui.screens.match.rounds import Rounds
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.selection import matching
from game.ui.screens.table.tableau import faces
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, button_width

# The press that hid one hand, if it is doubled, must not show the next.
_LOCKED_SECONDS = 0.7


class SharedMatch:
    """A hand is on show only from its owner's Show my cards to their Hide my cards."""

    def __init__(self, app: App, match: Match, saver: Saver) -> None:
        self._app, self._match = app, match
        self._hosting = hosting = Hosting(app, match, saver, allows_help=match.notes.assisted)
        self._seats = SharedSeats(hosting.host)
        self._arranged: dict[int, Cards] = {}  # the hands that their owners have put in order
        self._unlocks_at = app.clock + _LOCKED_SECONDS
        self._offered = ""  # the key of the button that shows or hides a hand, while there is one
        hosted = hosting.mode(self._pause)
        mode = replace(
            hosted,
            attempt=self._attempt,
            prompt=self._prompt,
            overlays=[*hosted.overlays, self._draw],
            on_tick=[*hosted.on_tick, self._tick],
            bots_may_move=lambda: hosted.bots_may_move() and not self._must_hide(),
        )
        scores = hosting.scorekeeping(self._show_standings)
        scores = scores._replace(next_round=self._next_round, shared=True)
        self.table = Rounds(app, self._seats, mode, scores).table

    def _must_hide(self) -> bool:
        """The last person who is still in has nobody to hide their hand from."""
        view = self.table.view
        return not view.is_public and self._seats.next_person not in (None, view.seat)

    def _tick(self, elapsed: float) -> None:
        table, view, offered = self.table, self.table.view, ""
        if self._must_hide():
            offered = "pass"
        elif view.is_public and view.to_move == self._seats.next_person:
            offered = "show"
        offered = "" if table.board.busy else offered
        if offered != self._offered:
            self._offered = table.controls.focus = offered
            self._app.redraw()

    def _prompt(self) -> Prompt | None:
        if self._offered != "show":
            return None
        name = self._match.seats[self.table.view.to_move].name
        return Prompt(words.PASS_TO.format(name=isolated(name)))

    def _draw(self, canvas: Canvas) -> None:
        plan = self.table.board.plan(canvas)
        if self._offered == "pass":
            width = button_width(canvas, words.HIDE_MY_CARDS, "eye_off") + 16
            rect = FRect(0, 0, width, 52).move_to(center=plan.prompt.center)
            button(canvas, "pass", rect, words.HIDE_MY_CARDS, self._hide, "primary", "eye_off")
        elif self._offered == "show":
            ready = self._app.clock >= self._unlocks_at
            canvas.moving |= not ready
            rect = plan.skip.move_to(top=min(plan.skip.top, plan.prompt.bottom + 14))
            button(canvas, "show", rect, words.SHOW_MY_CARDS, self._show, "primary", "eye", ready)

    def _show(self) -> None:
        if self._app.clock < self._unlocks_at:
            return
        self._hand_to(self.table.view.to_move)
        tableau = self.table.board.tableau
        if order := self._arranged.pop(tableau.seat, None):
            tableau.hand[:], tableau.arranged = matching(order, tableau.hand), True

    def _hide(self) -> None:
        tableau = self.table.board.tableau
        if tableau.arranged:
            self._arranged[tableau.seat] = faces(tableau.hand)
        self._unlocks_at = self._app.clock + _LOCKED_SECONDS
        self._hand_to(NO_SEAT)

    def _hand_to(self, holder: int, deals: bool = False) -> None:
        self.table.aids.forget()
        self._seats.hand_to(holder)
        self.table.sit(self._seats, deals)
        self._offered = ""

    def _attempt(self, move: Move) -> None:
        """A call is for the whole room to watch."""
        table = self.table
        if move is CALL and table.turn.allows(CALL) and not table.accidental_call(move):
            mark = Mark.HINTED if table.aids.hinted_move else None
            self._hide()
            self._seats.send(CALL, mark)
        else:
            table.play(move)

    def _next_round(self) -> None:
        self._arranged.clear()
        self._seats.ask_next_round()
        self._hand_to(NO_SEAT, deals=True)

    def _pause(self) -> None:
        view = self.table.view
        if not view.is_public and view.result is None:
            self._hide()
        entries = ways_out(self._app, self._match, self._hosting.give_up)
        self._app.push(PauseScene(self._app, self.table.show_help, entries))

    def _show_standings(self) -> None:
        app, match = self._app, self._match
        app.push(MatchResultScene(app, match.record(), match.results, None, None, self._rematch))

    def _rematch(self) -> None:
        match = self._match
        self._app.go(ToSharedMatch(match.variant, match.rules, match.seats, self.table.mode.hints))
