"""The one table. It joins a seat to the board and the player's turn, as its mode directs."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never, final

from pygame import Event

from game.core.errors import BadMove, Illegal
from game.core.legality import why_illegal
from game.core.moves import CALL, KEEP, SLAP, Move
from game.core.view import View
from game.match.record import Mark
from game.match.seat import Dealt, Moved, Refused, SeatLink
from game.storage.settings.keys import TableAction
from game.text import table as words
from game.text.language import Text, use_call_word
from game.text.problems import explain
from game.text.seats import subject
from game.ui.destinations import ToRulebook
from game.ui.paint import theme
from game.ui.platform.music import TRACK_AT
from game.ui.screens.table import hud
from game.ui.screens.table.aids import Aids
from game.ui.screens.table.board import Board
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.keys import action_for
from game.ui.screens.table.layout import Highlights
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.plan import TablePlan
from game.ui.screens.table.slap_timer import SlapTimer
from game.ui.screens.table.speech import Speech
from game.ui.screens.table.tools import TableTools
from game.ui.screens.table.turn import TurnInput
from game.ui.screens.table.turn_widgets import TurnWidgets
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import ACCEPT_KEYS, Action


@final
class TableScene(Scene):
    default_focus = "card 0"

    def __init__(self, app: App, link: SeatLink, mode: Mode) -> None:
        super().__init__(app)
        self.mode = mode
        self.speech = Speech(app)
        self.skipping = False  # moves are not acted out
        self.shows_controls = True  # else only the cards are shown, and cannot be played
        self.score_pad: Scene | None = None  # hides the controls while it lies on the table
        self.sit(link)

    @property
    def view(self) -> View:
        """The latest that the seat has been told. The board may still be acting it out."""
        return self.link.position.view

    def track(self) -> str:
        return TRACK_AT[self.mode.place]

    def sit(self, link: SeatLink, deals: bool = True) -> None:
        """Takes a seat, and deals the cards if nobody has moved yet.

        A link with the public view makes this the public table, where nobody has a hand.
        """
        self.link, view, mode = link, link.position.view, self.mode
        self.call_word = link.notes.call_word
        use_call_word(self.call_word)  # the deal may be put into words before the scene is shown
        self.board = Board(self.app, link.seats, link.notes, view, mode.aids)
        self.board.place = mode.place
        self.turn = TurnInput(self.board, self.controls, self.attempt, self._changed_mind)
        self.turn.legal = link.position.legal
        self.aids = Aids(self.app, link, mode.aids)
        self.tools = TableTools(self.app, self.board)
        self._widgets = TurnWidgets(self.turn, self.aids, self.tools, mode, link.notes, self.do)
        self.refused: Text = ""
        self._highlights = Highlights()
        self._slap_timer = SlapTimer()
        self._settled = False
        self._pressed_blindly = False  # before the turn was shown, or to raise the window
        self._sent: Move | None = None  # the move that awaits the host's answer
        if deals and mode.deals and not view.history and view.result is None:
            self.board.deal(view, first=True)

    # From the player to the host

    def actions(self) -> dict[TableAction, Action]:
        """All that a key or a button can do just now."""
        with_cards: dict[TableAction, Action] = {
            **self.turn.actions(),
            TableAction.CALL: partial(self.attempt, CALL),
            TableAction.SLAP: partial(self.attempt, SLAP),
            TableAction.KEEP: partial(self.attempt, KEEP),
            TableAction.HINT: self._ask_hint,
            TableAction.SORT: self.tools.sort_hand,
        }
        return {
            **(with_cards if self.shows_controls and not self.view.is_public else {}),
            TableAction.LOG: self.tools.show_log,
            TableAction.MUTE: self.tools.toggle_sound,
            TableAction.RULES: partial(self.app.go, ToRulebook(self.view.rules, self.link.notes)),
            TableAction.PAUSE: self.app.pop,
            **self.mode.actions,
        }

    def do(self, action: TableAction) -> None:
        self.actions()[action]()

    def key(self, event: Event) -> bool:
        focused = self.controls.spots.get(self.controls.focus or "")
        on_cards = focused is None or focused.group in ("hand", "piles") or not self.turn.can_choose
        if (action := action_for(event, self.app.settings.keys)) and action in self.actions():
            self.do(action)
        elif event.key in ACCEPT_KEYS and self.board.busy and on_cards:
            self.board.hurry()
        else:
            return False
        return True

    def corner_key(self, event: Event) -> bool:
        """For a sheet that leaves the corner buttons in reach."""
        return action_for(event, self.app.settings.keys) in self.mode.buttons and self.key(event)

    def pressed(self) -> None:
        self._pressed_blindly = self.app.pointer.raised_window or not self.turn.is_mine
        if self.controls.spot_at(self.app.pointer.position) is None:
            self.board.hurry()

    def back(self) -> None:
        if self.turn.selection.is_begun:
            self.turn.put_back()
        else:
            self.do(self.mode.way_out)

    def show_help(self) -> None:
        self.do(TableAction.RULES)

    def attempt(self, move: Move) -> None:
        """Every move that the player tries comes here, by mouse or by key."""
        (self.mode.attempt or self.play)(move)

    def play(self, move: Move) -> bool:
        """Sends the move, or says why it cannot be made. Returns whether it was sent."""
        if self.board.busy or self._sent is not None:
            self.board.hurry()
        elif not self.turn.allows(move):
            self.refuse(explain(why_illegal(self.view, move) or Illegal(BadMove.NOT_YOUR_TURN)))
        elif warning := self.accidental_call(move):
            self.refuse(warning)
        else:
            self._send(move, Mark.HINTED if self.aids.hinted_move else None)
            return True
        return False

    def refuse(self, why: Text) -> None:
        self.refused = why
        self.app.audio.play("refuse")

    def accidental_call(self, move: Move) -> Text:
        """A sentence that holds back a call which the player was plainly not making."""
        if move is not CALL:
            return ""
        if self.turn.selection.is_begun:
            return words.PUT_BACK_TO_CALL
        by_mouse = not self.app.pointer.keyboard
        return words.CLICK_AGAIN_TO_CALL if by_mouse and self._pressed_blindly else ""

    def next_round(self) -> None:
        self.link.ask_next_round()
        self._receive()

    def start_skipping(self) -> None:
        """Jumps to the latest position, and to each one after it, until `skipping` is unset."""
        self.skipping, self._settled = True, False
        self.board.show(self.view)

    def _send(self, move: Move, mark: Mark | None) -> None:
        self._sent, self.turn.legal, self.refused = move, (), ""
        self.aids.forget()
        self.link.send(move, mark)
        self._receive()
        if self._sent is not None:  # the host is elsewhere
            self.turn.stage_until_answered(move)

    def _ask_hint(self) -> None:
        if self.mode.hints and self.turn.is_mine:
            self.refused = ""
            self.aids.ask_hint()
            self.mode.on_hint()
        elif self.mode.hints:
            self.refused = words.HINT_ON_YOUR_TURN

    def _changed_mind(self) -> None:
        self.refused = ""
        self.app.audio.play("lift")

    # From the host to the board

    def update(self, elapsed: float) -> None:
        self.speech.expire()
        self.board.update(elapsed)
        if not (self.board.busy or self._settled):
            self._settle()
        elif self.turn.is_mine:
            self._wait_for_player(elapsed)
        if not self.board.busy and (self.mode.live or self.app.scene is self):
            if self.mode.bots_may_move():
                self.link.caught_up()
            self._receive()
        for tick in self.mode.on_tick:
            tick(elapsed)

    def update_beneath(self, elapsed: float) -> None:
        self.speech.expire()
        if self.mode.live:
            self.update(elapsed)

    def resumed(self) -> None:
        self.turn.cancel_drag()
        self.board.refresh()
        if self.turn.is_mine:
            self.aids.turn_began()

    def language_changed(self) -> None:
        self.refused = ""

    def leave(self) -> None:
        self.aids.forget()
        self.mode.on_close()

    def _receive(self) -> None:
        """Puts the seat's next update on the board, if one has come."""
        if (update := self.link.receive()) is None:
            return
        view, selection, sent = self.view, self.turn.selection, self._sent
        self._settled, self.refused, self._sent = False, "", None
        self.turn.legal = update.position.legal
        match update:
            case Dealt() | Moved() if self.skipping:
                self.board.show(view)
            case Dealt():
                selection.clear()
                self.aids.forget()
                self.board.deal(view)
            case Moved():
                chosen = selection.tokens if sent else ()
                if sent or view.result is not None:
                    selection.clear()
                self.board.act_out(update.events, view, chosen)
            case Refused():
                self._settled = True
                self.refuse(explain(update.reason))
                self.app.redraw()
            case _:
                assert_never(update)

    def _settle(self) -> None:
        """The board has caught up with the match."""
        view, self._settled = self.board.view, True
        self.app.redraw()
        if view.result is not None:
            self.mode.on_round_over()
        elif self.turn.is_mine:
            self._slap_timer.restart(self.mode.slap_seconds())
            self.refused = ""
            self.aids.turn_began()
            if self.turn.is_deciding_slap:
                self.controls.focus = "slap"
            elif not self.turn.selection.tokens:
                self.controls.focus = f"card {len(view.hand) - 1}"

    def _wait_for_player(self, elapsed: float) -> None:
        if (hinted := self.aids.poll()) is not None:
            self.turn.lay_out(hinted)
        if self._slap_timer_runs() and self._slap_timer.runs_out(elapsed):
            self._send(KEEP, Mark.TIMED_OUT)

    def _slap_timer_runs(self) -> bool:
        return self._slap_is_timed() and (self.mode.live or self.app.display.in_front)

    def _slap_is_timed(self) -> bool:
        chosen = self.mode.times_slaps and self.app.settings.slap_timer and not self.aids.hinting
        return self.turn.is_deciding_slap and (self.mode.live or chosen)

    # From the board to the screen

    def heading(self) -> Sequence[Text]:
        view = self.board.view
        return self.mode.heading(view) or hud.match_heading(self.link.notes, view)

    def prompt(self) -> Prompt:
        if self.refused:
            return Prompt(self.refused, "refusal")
        return self.aids.prompt() or self.mode.prompt() or Prompt(self._instruction())

    def _instruction(self) -> Text:
        now = self.board.moment
        if not now.view.is_public:
            return self.turn.instruction()
        # A throw waits where these words are, and then they would be out of date.
        has_thrown = now.tableau.beside or (self.board.busy and now.thrower == now.active)
        if now.active is None or now.result or has_thrown:
            return ""
        return words.TURN_OF.format(name=subject(self.link.seats[now.active]))

    def pointed(self) -> Move | None:
        return self.mode.pointed() or self.aids.hinted_move

    def focus_waits(self) -> bool:
        """Enter hurries the table, and a second Enter after the score pad must not pause it."""
        return self.board.busy or (self.mode.live and self.view.result is not None)

    def animate(self, elapsed: float) -> None:
        self.board.under_the_pad = self.app.scene is self.score_pad
        self._highlights = self.turn.highlights(self.pointed())
        self.board.animate(elapsed, None if self._is_bare() else self._highlights)

    def draw(self, canvas: Canvas) -> None:
        plan = self.board.plan(canvas)
        with canvas.zoomed(plan.zoom):
            self._draw(canvas, plan)

    def _draw(self, canvas: Canvas, plan: TablePlan) -> None:
        self.board.draw(canvas)
        if not self._is_bare():
            if not (is_public := self.view.is_public):
                slap_time = self._slap_timer.share_left if self._slap_is_timed() else None
                self._widgets.draw(canvas, self._highlights, slap_time)
                canvas.moving |= self._slap_timer_runs()
            largest = theme.HEADING if is_public else theme.BODY
            hud.draw_prompt(canvas, plan.prompt, self.prompt(), largest)
            self.draw_corners(canvas)
            self.board.draw_above(canvas)
        self.speech.draw(canvas, plan, self.board.moment, self.link.seats)
        for draw in self.mode.overlays:
            draw(canvas)

    def draw_corners(self, canvas: Canvas) -> None:
        way_out, *others = self.corner_buttons(self.mode.way_out, *self.mode.buttons)
        hud.draw_corners(canvas, self.heading(), way_out, others)

    def corner_buttons(self, *actions: TableAction) -> list[hud.CornerButton]:
        return [self.tools.corner_button(each, partial(self.do, each)) for each in actions]

    def _is_bare(self) -> bool:
        return self.board.under_the_pad or not self.shows_controls
