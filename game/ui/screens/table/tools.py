"""What the player can do at the table besides moving: sort, mute, and look things up."""

from game.core.cards import Cards
from game.storage.settings.keys import TableAction
from game.text import drills, lobby
from game.text import table as words
from game.text.keys import named
from game.text.language import Text
from game.ui.screens.table.board import Board
from game.ui.screens.table.chips import AllChipsScene, Choose
from game.ui.screens.table.hud import CornerButton
from game.ui.screens.table.plan import TablePlan
from game.ui.screens.table.round_log import RoundLogScene
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import icon_button

_CORNER_BUTTONS = {  # a spot's key, an icon and a tip
    TableAction.PAUSE: ("pause", "pause", words.PAUSE),
    TableAction.BACK_TO_DRILLS: ("pause", "back", drills.LEAVE),
    TableAction.SAY: ("say", "chat", lobby.SAY),
    TableAction.PLAYERS: ("people", "people", lobby.WHO_IS_HERE),
    TableAction.SCORES: ("scores", "chart", words.SCORES),
    TableAction.LOG: ("log", "log", words.LOG),
    TableAction.MUTE: ("mute", "sound", words.MUTE),
    TableAction.RULES: ("help", "book", words.HELP),
}


class TableTools:
    def __init__(self, app: App, board: Board) -> None:
        self._app, self._board = app, board

    def sort_hand(self) -> None:
        self._app.change_settings(hand_order=self._next_order())
        self._board.tableau.arranged = False
        self._board.refresh()

    def toggle_sound(self) -> None:
        self._app.change_settings(muted=not self._app.settings.muted)

    def show_log(self) -> None:
        self._app.push(RoundLogScene(self._app, self._board.view, self._board.seats))

    def show_all_chips(self, chips: list[Cards], choose: Choose) -> None:
        self._app.push(AllChipsScene(self._app, chips, self._board.view.rules, choose))

    def corner_button(self, action: TableAction, act: Action) -> CornerButton:
        spot, icon, tip = _CORNER_BUTTONS[action]
        if action is TableAction.MUTE and self._app.settings.muted:
            icon, tip = "mute", words.UNMUTE
        return CornerButton(spot, icon, self.with_key(tip, action), act)

    def with_key(self, tip: Text, action: TableAction) -> Text:
        keys = self._app.settings.keys
        return tip.format(key=named(keys[action])) if action in keys else tip

    def draw_sort_button(self, canvas: Canvas, plan: TablePlan) -> None:
        order = words.SORT_BY_RANK if self._next_order() == "rank" else words.SORT_BY_SUIT
        tip = self.with_key(order, TableAction.SORT)
        at = plan.tools.right - 22, plan.tools.centery
        icon_button(canvas, "sort", at, "sort", tip, self.sort_hand, diameter=44, group="tools")

    def _next_order(self) -> str:
        order = self._app.settings.hand_order
        return order if self._board.tableau.arranged else "suit" if order == "rank" else "rank"
