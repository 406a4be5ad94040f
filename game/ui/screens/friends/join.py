"""Taking a seat by a table's link or code."""

from contextlib import suppress
from functools import partial

from pygame import KEYDOWN, Event, FRect, K_v

from game.core.errors import GameError
from game.match.names import clean_name
from game.online.client import Client
from game.online.codes import Code, read_code
from game.online.tickets import seats_at
from game.storage.forms.fields import LONGEST_NAME
from game.text import friends as words
from game.text import window as window_words
from game.text.isolation import isolated
from game.text.problems import explain
from game.ui.destinations import ToLobby
from game.ui.paint import theme
from game.ui.platform import clipboard
from game.ui.platform.keyboard import is_command
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.dialog import Answer, Dialog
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
        self._given_name = name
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
        if not self._name:
            self._notice = Notice(words.NEEDS_NAME)
            self.controls.focus, self.app.pointer.keyboard = "name", True
            return
        seats = seats_at(code)
        people = [seat.name for seat in seats if not seat.program]
        is_known = self._name == self._given_name or any(seat.is_for(self._name) for seat in seats)
        if people and not is_known:
            self._ask_which_seat(code, people[0])
        else:
            self._sit_down(code, self._name)

    def _ask_which_seat(self, code: Code, earlier_name: str) -> None:
        """Either the player has changed their name, or somebody else is using this computer."""
        answers = (
            Answer(window_words.CANCEL),
            Answer(words.ANOTHER_SEAT, partial(self._sit_down, code, self._name)),
            Answer(words.SAME_SEAT, partial(self._sit_down, code, earlier_name), "primary"),
        )
        body = words.WHICH_SEAT.format(earlier=isolated(earlier_name), name=isolated(self._name))
        self.app.push(Dialog(self.app, words.WHICH_SEAT_TITLE, body, answers))

    def _sit_down(self, code: Code, name: str) -> None:
        self.app.go(ToLobby(Client.join(code, name, self.app.settings.emblem)))

    def _code_entry(self) -> FieldRules:
        return FieldRules("code", self._code, self._take_code, _LONGEST_CODE, words.CODE_EXAMPLE)

    def _hear_code(self, event: Event) -> bool:
        """Enter, once a code is typed, joins."""
        pastes = event.type == KEYDOWN and event.key == K_v and is_command(event)
        if pastes and self._paste_whole_code():
            return True
        typing = self.typing.is_open("code")
        used = self.typing.hear(self._code_entry(), event)
        if typing and getattr(event, "key", None) in ENTER_KEYS:
            self.join()
        return used

    def _take_code(self, typed: str) -> None:
        self._code, self._notice = typed, Notice(words.CODE_IS_EASY)

    def _paste_whole_code(self) -> bool:
        """Takes just the code, if the clipboard has one: its message may not fit in the field."""
        with suppress(GameError):
            self._take_code(str(read_code(clipboard.pasted())))
            self.typing.cancel()
            self.controls.focus = "join"
            return True
        return False

    def _paste(self) -> None:
        if self._paste_whole_code():
            return
        if text := " ".join(clipboard.pasted()[:_LONGEST_CODE].split()):
            self._take_code("".join(filter(str.isprintable, text)))
            self.controls.focus = "join"
        else:
            self._notice = Notice(words.NOTHING_TO_PASTE, "warning")

    def _rename(self, typed: str) -> None:
        self._name = clean_name(typed)
        self.app.change_settings(name=self._name)
        if self._code and self._name:
            self.controls.focus = "join"
