"""The pause menu."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.text import table as words
from game.text import window
from game.ui.paint import theme
from game.ui.screens import navigation
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.scene import Scene
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import sheet

if TYPE_CHECKING:
    from game.ui.screens.match.scene import MatchTableScene


class PauseScene(Scene):
    overlay = True
    default_focus = "resume"

    def __init__(self, table: "MatchTableScene") -> None:
        super().__init__(table.app)
        self._table = table

    def draw(self, canvas: Canvas) -> None:
        app, room = self.app, sheet(canvas, 420, 492)
        at = room.centerx, room.top + 18
        canvas.text(words.PAUSED, at, theme.TITLE, weight="bold", anchor="center")
        rect = FRect(room.left, room.top + 64, room.width, 56)
        button(canvas, "resume", rect, words.RESUME, app.pop, "primary", "play")
        entries: tuple[tuple[str, str, str, Action], ...] = (
            ("rules", window.RULES, "book", self.show_help),
            ("settings", window.SETTINGS, "settings", self._open_settings),
            ("restart", words.RESTART, "reset", self._ask_restart),
            ("give up", words.GIVE_UP, "close", self._ask_give_up),
            ("leave", words.SAVE_AND_LEAVE, "exit", app.go_home),
        )
        for key, label, icon, action in entries:
            rect = FRect(room.left, rect.bottom + 13, room.width, HEIGHT)
            button(canvas, key, rect, label, action, icon=icon)

    def show_help(self) -> None:
        self._table.show_help()

    def _open_settings(self) -> None:
        navigation.open_settings(self.app, self._table.sitting.record())

    def _ask_restart(self) -> None:
        restart = partial(self._table.again, same_deal=True)
        self._ask(words.RESTART_TITLE, words.RESTART_BODY, words.RESTART, restart)

    def _ask_give_up(self) -> None:
        self._ask(words.GIVE_UP_TITLE, words.GIVE_UP_BODY, words.GIVE_UP, self.app.go_home)

    def _ask(self, title: str, body: str, label: str, then: Action) -> None:
        def confirm() -> None:
            self._table.give_up()
            then()

        answers = Answer(window.CANCEL), Answer(label, confirm, "danger")
        self.app.push(Dialog(self.app, title, body, answers))
