"""The widgets around the player's hand: the chips, the throw, the total, the call and the slap."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.cards import points
from game.core.moves import CALL
from game.core.throws import open_places
from game.match.record import Notes
from game.storage.settings.keys import TableAction
from game.text import table as words
from game.text.language import Text
from game.ui.paint import theme
from game.ui.paint.theme import PILE_CARD
from game.ui.screens.table import hud, layout
from game.ui.screens.table.aids import Aids
from game.ui.screens.table.board import label
from game.ui.screens.table.card_spots import declare_hand, declare_piles
from game.ui.screens.table.chips import draw_chips
from game.ui.screens.table.layout import Highlights, Pose
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.plan import STAGE_WIDTH, TablePlan
from game.ui.screens.table.seen_cards import draw_seen
from game.ui.screens.table.tools import TableTools
from game.ui.screens.table.turn import TurnInput
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, icon_button

_PREVIEW_CARD = 80


@dataclass(frozen=True)
class TurnWidgets:
    turn: TurnInput
    aids: Aids
    tools: TableTools
    mode: Mode
    notes: Notes
    do: Callable[[TableAction], object]

    def draw(self, canvas: Canvas, highlights: Highlights, slap_time_left: float | None) -> None:
        turn, board = self.turn, self.turn.board
        plan, view = board.plan(canvas), board.view
        with board.among_cards(canvas) as laid:
            declare_hand(canvas, turn, laid)
        if turn.is_deciding_slap:
            slap, keep = partial(self.do, TableAction.SLAP), partial(self.do, TableAction.KEEP)
            hud.draw_slap(canvas, plan, slap_time_left, slap, keep)
        elif turn.can_choose:
            chips, selected = turn.chips(), turn.selection.cards
            show_all = partial(self.tools.show_all_chips, chips, turn.choose)
            with canvas.faded(1 if turn.is_mine else 0.6):
                draw_chips(canvas, plan.chips, chips, view.rules, selected, turn.choose, show_all)
        if view.seat not in view.out and not board.moment.cleared:
            with board.among_cards(canvas) as laid:
                declare_piles(canvas, turn, laid, highlights)
            self._draw_throw(canvas, plan)
            self._draw_total(canvas, plan)
            self._draw_call(canvas, plan)
            self._draw_helpers(canvas, plan)

    def _draw_throw(self, canvas: Canvas, plan: TablePlan) -> None:
        """Shows the order that the selected cards would be in, and offers to change it."""
        turn, selection, board = self.turn, self.turn.selection, self.turn.board
        throw = selection.throw
        if board.tableau.beside or not (turn.is_mine or selection.staged):
            return
        if board.view.slap_card is not None:
            return
        if throw is None and not selection.staged:
            canvas.box(Pose(*plan.stage, PILE_CARD - 4).rect, theme.CREAM, 10, 0.2, line=1.5)
        elif throw is not None and not selection.staged:
            reachable = open_places(throw, board.view.rules)
            poses = layout.row_poses(len(throw.cards), plan.stage, _PREVIEW_CARD, STAGE_WIDTH, 0.42)
            with canvas.unmirrored(Pose(*plan.stage, STAGE_WIDTH).rect):
                for place, (card, pose) in enumerate(zip(throw.cards, poses, strict=True)):
                    board.draw_card(canvas, card, pose, place not in reachable)
        caption = label(canvas, words.YOUR_THROW, plan.stage[0], plan, 130)
        if len(selection.ways()) > 1:
            at = caption.right + 26, caption.centery - 2
            act = partial(self.do, TableAction.REORDER_THROW)
            tip = self.tools.with_key(words.CHANGE_LIE, TableAction.REORDER_THROW)
            icon_button(canvas, "lie", at, "swap", tip, act, "primary", diameter=32)

    def _draw_total(self, canvas: Canvas, plan: TablePlan) -> None:
        board, throw = self.turn.board, self.turn.selection.throw
        total = board.hand_total()
        after = total - points(throw.cards, board.view.rules) if throw else None
        marks_bonus = self.mode.aids and canvas.settings.aid_bonus
        hud.draw_total(canvas, plan.total, board.view, total, after, marks_bonus)

    def _draw_call(self, canvas: Canvas, plan: TablePlan) -> None:
        alive = self.turn.allows(CALL)
        caption: Text = self.aids.call_caption(self.turn.position)
        if alive and self.turn.selection.tokens:
            alive, caption = False, words.CALL_NEEDS_CARDS_BACK
        word, call = words.call_word(self.notes), partial(self.do, TableAction.CALL)
        hud.draw_call(canvas, plan.call, word, caption, alive, call)

    def _draw_helpers(self, canvas: Canvas, plan: TablePlan) -> None:
        board = self.turn.board
        if self.mode.hints:
            rect = FRect(plan.tools.topleft, (plan.tools.width - 52, plan.tools.height))
            hint = partial(self.do, TableAction.HINT)
            button(canvas, "hint", rect, words.HINT, hint, "quiet", "hint", group="tools")
        self.tools.draw_sort_button(canvas, plan)
        if self.mode.aids and canvas.settings.aid_seen and not board.moment.dealing:
            draw_seen(canvas, plan.actions, board.view)
