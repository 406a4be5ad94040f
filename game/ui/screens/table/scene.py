"""The table: it wires a sitting to the board, the player's turn and the buttons around them."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.core.cards import points
from game.core.legality import why_illegal
from game.core.moves import CALL, KEEP, SLAP, Move, Play
from game.core.throws import why_no_throw
from game.core.view import View
from game.match.sitting import Sitting
from game.text import table as words
from game.text.cards import card_name
from game.text.problems import explain
from game.ui.destinations import ToRulebook
from game.ui.screens.table import hud
from game.ui.screens.table.aids import Aids
from game.ui.screens.table.board import Board
from game.ui.screens.table.chips import AllChipsScene, draw_chips
from game.ui.screens.table.hud import CornerButton, Prompt
from game.ui.screens.table.layout import Marks
from game.ui.screens.table.plan import TablePlan
from game.ui.screens.table.round_log import RoundLogScene
from game.ui.screens.table.seen_cards import draw_seen
from game.ui.screens.table.selection import chips_for
from game.ui.screens.table.turn import TurnInput
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import ACCEPT_KEYS
from game.ui.widgets.button import button, icon_button

SLAP_SECONDS = 5.0
_MOVE_KEYS = {pygame.K_y: CALL, pygame.K_s: SLAP, pygame.K_k: KEEP}


class TableScene(Scene):
    """A match, the lesson and a second try are subclasses that override the hooks at the end."""

    default_focus = "card 0"
    offers_hints = True
    times_slaps = True

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sit(sitting)

    def sit(self, sitting: Sitting) -> None:
        """Takes up a sitting, and deals it if nobody has moved yet."""
        self.sitting, view = sitting, sitting.view
        self.board = Board(self.app, sitting.seats, sitting.notes, view)
        self.turn = TurnInput(self.board, self.controls, self.attempt, self._changed_mind)
        self.aids = Aids(self.app, sitting)
        self.refused = ""
        self._marks = Marks()
        self._settled = False
        self._slap_left = SLAP_SECONDS
        if not view.history and view.result is None:
            self.board.deal(view, first=True)

    def next_round(self) -> None:
        self.sitting.next_round()
        self._unsettle()
        self.board.deal(self.sitting.view)

    def attempt(self, move: Move) -> None:
        """Makes the player's move, or says why it cannot be made."""
        if self.board.busy:
            self.board.hurry()
            return
        illegal = why_illegal(self.sitting.view, move)
        self.refused = explain(illegal) if illegal else self.objection(move)
        if self.refused:
            self.app.audio.play("refuse")
            return
        before, chosen = self.sitting.view, self.turn.selection.tokens
        events = self.sitting.play(move)
        self._unsettle()
        self.board.play(events, self.sitting.view, chosen)
        self.moved(before, move)

    def update(self, elapsed: float) -> None:
        self.board.update(elapsed)
        if self.board.busy:
            return
        if not self._settled:
            self._settle()
        elif self.turn.is_mine:
            self._wait_for_player(elapsed)
        if self.app.scene is self and self.bots_may_move():
            events = self.sitting.poll()
            if events is not None:
                self._settled, self.refused = False, ""
                if self.sitting.view.result is not None:
                    self.turn.selection.clear()
                self.board.play(events, self.sitting.view)

    def draw(self, canvas: Canvas) -> None:
        if not canvas.continues:
            self._marks = self.turn.marks(self.pointed())
        self.board.draw(canvas, self._marks)
        canvas.part("controls", self._draw_controls, canvas)
        self.board.draw_above(canvas)

    def _draw_controls(self, canvas: Canvas) -> None:
        turn, plan, view = self.turn, self.board.plan(canvas), self.board.view
        turn.declare_hand(canvas, plan)
        if turn.is_mine and view.slap_card is not None:
            left = self._slap_left / SLAP_SECONDS if self._slap_is_timed() else None
            slap, keep = partial(self.attempt, SLAP), partial(self.attempt, KEEP)
            hud.draw_slap(canvas, plan, left, slap, keep)
        elif turn.can_choose:
            chips = chips_for(view.hand, view.rules)
            lifted = turn.selection.cards
            with canvas.faded(1 if turn.is_mine else 0.6):
                draw_chips(
                    canvas, plan.chips, chips, view.rules, lifted, turn.choose, self._show_all_chips
                )
        if view.seat not in view.out:
            turn.declare_piles(canvas, plan)
            turn.draw_stage(canvas, plan)
            self._draw_own_corners(canvas, plan)
        canvas.steady("prompt", hud.draw_prompt, plan.prompt, self._prompt_now())
        pause = CornerButton("pause", "pause", words.PAUSE, self.pause)
        hud.draw_corners(canvas, self.heading(), pause, self.corner_buttons())

    def key(self, event: Event) -> bool:
        actions = {
            pygame.K_h: self.ask_hint,
            pygame.K_l: self._show_log,
            pygame.K_m: self._toggle_sound,
            pygame.K_o: self._sort,
        }
        focused = self.controls.spots.get(self.controls.focus or "")
        on_cards = focused is None or focused.group in ("hand", "piles") or not self.turn.can_choose
        if event.key in _MOVE_KEYS:
            self.attempt(_MOVE_KEYS[event.key])
        elif event.key in actions:
            actions[event.key]()
        elif event.key in ACCEPT_KEYS and self.board.busy and on_cards:
            self.board.hurry()
        else:
            return self.turn.key(event)
        return True

    def pressed(self) -> None:
        if self.controls.spot_at(self.app.pointer.position) is None:
            self.board.hurry()

    def back(self) -> None:
        if self.turn.selection.tokens or self.turn.selection.dragged:
            self.turn.selection.clear()
            self.controls.pressed = None
            self._changed_mind()
        else:
            self.pause()

    def show_help(self) -> None:
        self.app.go(ToRulebook(self.sitting.view.rules, self.sitting.notes))

    def resumed(self) -> None:
        self.turn.selection.dragged = None
        self.board.refresh()
        if self.turn.is_mine:
            self.aids.turn_began()

    def leave(self) -> None:
        self.sitting.close()
        self.aids.forget()

    def ask_hint(self) -> None:
        if self.offers_hints and self.turn.is_mine:
            self.refused = ""
            self.aids.ask_hint()
        elif self.offers_hints:
            self.refused = words.HINT_ON_YOUR_TURN

    def _unsettle(self) -> None:
        self.turn.selection.clear()
        self.aids.forget()
        self._settled, self.refused = False, ""

    def _settle(self) -> None:
        """The board has caught up with the match."""
        view, self._settled = self.board.view, True
        self.app.redraw()
        if view.result is not None:
            self.round_over()
        elif self.turn.is_mine:
            self._slap_left, self.refused = SLAP_SECONDS, ""
            self.aids.turn_began()
            if view.slap_card is not None:
                self.controls.focus = "slap"
            elif not self.turn.selection.tokens:
                self.controls.focus = f"card {len(view.hand) - 1}"

    def _wait_for_player(self, elapsed: float) -> None:
        hinted = self.aids.poll()
        if isinstance(hinted, Play):
            self.turn.selection.choose(hinted.cards, self.board.tableau.hand)
        if self.board.view.slap_card is not None and self._slap_is_timed():
            self._slap_left -= elapsed
            if self._slap_left <= 0:
                self.attempt(KEEP)

    def _slap_is_timed(self) -> bool:
        return self.times_slaps and self.app.settings.slap_timer and not self.aids.hinting

    def _changed_mind(self) -> None:
        self.refused = ""
        self.app.audio.play("lift")

    def _prompt_now(self) -> Prompt:
        if self.refused:
            return Prompt(self.refused, "refusal")
        return self.aids.prompt() or self.prompt()

    def _draw_own_corners(self, canvas: Canvas, plan: TablePlan) -> None:
        board, view, selection = self.board, self.board.view, self.turn.selection
        total = board.hand_total()
        after = total - points(selection.cards, view.rules) if selection.tokens else None
        canvas.steady("total", hud.draw_total, plan.total, view, total, after)
        alive = self.turn.is_mine and why_illegal(view, CALL) is None
        caption = self.aids.call_caption(view, alive)
        word = words.call_word(self.sitting.notes)
        hud.draw_call(canvas, plan.call, word, caption, alive, partial(self.attempt, CALL))
        tools = plan.tools
        if self.offers_hints:
            rect = FRect(tools.topleft, (tools.width - 52, tools.height))
            button(canvas, "hint", rect, words.HINT, self.ask_hint, "quiet", "hint", group="tools")
        tip = words.SORT_BY_RANK if self._next_order() == "rank" else words.SORT_BY_SUIT
        at = tools.right - 22, tools.centery
        icon_button(canvas, "sort", at, "sort", tip, self._sort, diameter=44, group="tools")
        if canvas.settings.aid_seen and not board.moment.dealing:
            canvas.steady("seen", draw_seen, plan.actions, view)

    def _next_order(self) -> str:
        order = self.app.settings.hand_order
        return order if self.board.tableau.arranged else "suit" if order == "rank" else "rank"

    def _sort(self) -> None:
        self.app.change_settings(hand_order=self._next_order())
        self.board.tableau.arranged = False
        self.board.refresh()

    def _toggle_sound(self) -> None:
        self.app.change_settings(muted=not self.app.settings.muted)

    def _show_log(self) -> None:
        self.app.push(RoundLogScene(self.app, self.board.view, self.sitting.seats))

    def _show_all_chips(self) -> None:
        view = self.board.view
        chips = chips_for(view.hand, view.rules)
        self.app.push(AllChipsScene(self.app, chips, view.rules, self.turn.choose))

    # Hooks

    def heading(self) -> list[str]:
        """Up to three short lines for the top left corner."""
        view = self.board.view
        where = words.ROUND_AND_TARGET.format(round=view.round_number, target=view.rules.target)
        return [words.title_of(self.sitting.notes), where]

    def corner_buttons(self) -> list[CornerButton]:
        icon, tip = ("mute", words.UNMUTE) if self.app.settings.muted else ("sound", words.MUTE)
        return [
            CornerButton("log", "log", words.LOG, self._show_log),
            CornerButton("mute", icon, tip, self._toggle_sound),
            CornerButton("help", "book", words.HELP, self.show_help),
        ]

    def prompt(self) -> Prompt:
        view, selection = self.board.view, self.turn.selection
        if not self.turn.is_mine:
            return Prompt("")
        if view.slap_card is not None:
            return Prompt(words.OFFER_SLAP.format(card=card_name(view.slap_card)))
        if selection.throw:
            return Prompt(words.NOW_TAKE if self.turn.offered() else words.NOW_TAKE_STOCK)
        if selection.tokens:
            return Prompt(explain(why_no_throw(selection.cards, view.rules)))
        return Prompt(words.CHOOSE if why_illegal(view, CALL) else words.CHOOSE_OR_CALL)

    def pointed(self) -> Move | None:
        """A move whose cards and take are marked out."""
        return self.aids.hinted_move

    def objection(self, move: Move) -> str:
        """A sentence that refuses a legal move, or an empty one."""
        return ""

    def moved(self, before: View, move: Move) -> None:
        """The player has made a move."""

    def bots_may_move(self) -> bool:
        return True

    def round_over(self) -> None:
        """The hands have been shown and scored."""
        raise NotImplementedError

    def pause(self) -> None:
        self.app.pop()
