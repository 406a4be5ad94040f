"""Taking a seat by a table's code."""

from pygame import Event, FRect

from game.core.errors import GameError
from game.online.client import Client
from game.online.codes import read_code
from game.storage.forms.fields import LONGEST_NAME
from game.text import friends as words
from game.text.problems import explain
from game.ui.destinations import ToLobby
from game.ui.paint import theme
from game.ui.platform import clipboard
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.notice import Notice
from game.ui.widgets.page import page, sheet
from game.ui.widgets.text_field import ENTER_KEYS, FieldRules, text_field

_LONGEST_CODE = 300
_FIELD_HEIGHT = 56


class JoinScene(FormScene):
    default_focus = "code"

    def __init__(self, app: App, code: str = "", name: str = "") -> None:
        """A `name` is for this table alone. One that is typed is kept as the player's."""
        super().__init__(app)
        self._code, self._name = code, name or app.settings.name
        self._notice = Notice(words.CODE_IS_EASY)

    def draw(self, canvas: Canvas) -> None:
        page(canvas, words.JOIN, self.back)
        room = sheet(canvas, 800, 476)
        canvas.text(words.CODE, room.topleft, theme.HEADING, weight="bold")
        field = FRect(room.x, room.y + 44, room.w - 162, _FIELD_HEIGHT)
        text_field(canvas, self.typing, self._code_entry(), field, on_key=self._hear_code)
        paste = FRect(field.right + 12, field.y, 150, _FIELD_HEIGHT - 2)
        button(canvas, "paste", paste, words.PASTE, self._paste, icon="copy")
        height = max(52, self._notice.height(canvas, room.w))
        self._notice.draw(canvas, FRect(room.x, field.bottom + 14, room.w, height))
        top = room.y + 208
        canvas.text(words.YOUR_NAME, (room.x, top), theme.HEADING, weight="bold")
        entry = FieldRules("name", self._name, self._rename, LONGEST_NAME)
        text_field(canvas, self.typing, entry, FRect(room.x, top + 44, 360, _FIELD_HEIGHT))
        rect = FRect(0, 0, 280, 60).move_to(bottomright=(room.right, room.bottom - 4))
        label, size = words.TAKE_A_SEAT, theme.HEADING
        button(canvas, "join", rect, label, self.join, "primary", "cards", size=size)

    def join(self) -> None:
        try:
            code = read_code(self._code)
        except GameError as error:
            self._notice, self.controls.focus = Notice(explain(error), "warning"), "code"
            return
        if self._name:
            self.app.go(ToLobby(Client.join(code, self._name, self.app.settings.emblem)))
        else:
            self._notice = Notice(words.NEEDS_NAME)
            self.controls.focus, self.app.pointer.keyboard = "name", True

    def _code_entry(self) -> FieldRules:
        return FieldRules("code", self._code, self._take_code, _LONGEST_CODE, words.CODE_EXAMPLE)

    def _hear_code(self, event: Event) -> bool:
        """Enter, once a code is typed, joins."""
        typing = self.typing.is_open("code")
        used = self.typing.hear(self._code_entry(), event)
        if typing and getattr(event, "key", None) in ENTER_KEYS:
            self.join()
        return used

    def _take_code(self, typed: str) -> None:
        self._code, self._notice = typed, Notice(words.CODE_IS_EASY)

    def _paste(self) -> None:
        if text := " ".join(clipboard.pasted()[:_LONGEST_CODE].split()):
            self._take_code("".join(filter(str.isprintable, text)))
            self.controls.focus = "join"
        else:
            self._notice = Notice(words.NOTHING_TO_PASTE, "warning")

    def _rename(self, typed: str) -> None:
        self._name = " ".join(typed.split())
        self.app.change_settings(name=self._name)
        if self._code and self._name:
            self.controls.focus = "join"
