"""The pause menu."""

from pygame import FRect

from game.text import table as words
from game.text import window
from game.ui.destinations import ToSettings
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import sheet


class PauseScene(Scene):
    overlay = True
    default_focus = "resume"

    def __init__(self, app: App, show_rules: Action, give_up: Action, restart: Action) -> None:
        """`give_up` marks the match as given up. `restart` is called after it, to deal it again."""
        super().__init__(app)
        self._show_rules, self._give_up, self._restart = show_rules, give_up, restart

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
        self._show_rules()

    def _open_settings(self) -> None:
        self.app.go(ToSettings(in_match=True))

    def _ask_restart(self) -> None:
        self._ask(words.RESTART_TITLE, words.RESTART_BODY, words.RESTART, self._restart)

    def _ask_give_up(self) -> None:
        self._ask(words.GIVE_UP_TITLE, words.GIVE_UP_BODY, words.GIVE_UP, self.app.go_home)

    def _ask(self, title: str, body: str, label: str, then: Action) -> None:
        def confirm() -> None:
            self._give_up()
            then()

        answers = Answer(window.CANCEL), Answer(label, confirm, "danger")
        self.app.push(Dialog(self.app, title, body, answers))
