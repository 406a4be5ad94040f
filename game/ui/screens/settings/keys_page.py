"""The settings' page of the table's keys. A row's spot is "key" and its line in the file."""

from functools import partial

from pygame import Event, FRect

from game.storage.settings.keys import DEFAULT_KEYS, TableAction, TableKeys, changed_keys
from game.text import keys as words
from game.text import settings, window
from game.text.language import Text
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button, button_width, icon_button
from game.ui.widgets.key_cap import cap_width, key_cap
from game.ui.widgets.notice import Notice
from game.ui.widgets.page import PADDING, panel, sheet
from game.ui.widgets.scroll import Column, scrolling

_RESET_ROOM = 48
_SHEET_WIDTH = 640


class KeysPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._before_reset: TableKeys | None = None

    def draw(self, canvas: Canvas, room: FRect) -> None:
        panel(canvas, room)
        room = room.inflate(-56, -32)
        foot = FRect(room.x, room.bottom - HEIGHT, room.width, HEIGHT)
        area = FRect(room.x, room.y, room.width + 12, foot.top - room.y - 14)
        with scrolling(canvas, "keys", area) as whole:
            width, top = whole.width / 2 - 20, whole.y
            for place, (title, actions) in enumerate(words.GROUPS.items()):
                column = Column(area.x + place * (width + 40), top, width, area)
                at = column.row(52).move(12, 0).midleft
                canvas.text(title, at, theme.HEADING, weight="bold", anchor="midleft")
                for action in actions:
                    self._draw_row(canvas, column, action)
                whole.y = max(whole.y, column.y + 8)
        canvas.rule(room.left, room.right, area.bottom + 2)
        self._draw_foot(canvas, foot)

    def _draw_row(self, canvas: Canvas, column: Column, action: TableAction) -> None:
        key, usual, name = self._app.settings.keys[action], DEFAULT_KEYS[action], _spot(action)
        cap, meaning = words.cap(key), words.meaning(action)
        cap_room = cap_width(canvas, cap) + 12
        width = column.width - _RESET_ROOM - cap_room - 24
        height = canvas.paragraph_height(meaning, width, theme.SMALL)
        line = column.row(max(46, height + 10))
        row = line.move_to(width=line.width - _RESET_ROOM)
        canvas.rule(line.left, line.right, line.top, theme.HOVER)
        ask = partial(self._ask, action)
        touch = canvas.spot(name, row, ask, group="keys")
        face = row.inflate(0, -6)
        canvas.box(face, theme.RAISED, fade=canvas.eased(f"{name} lit", touch.hovered))
        canvas.paragraph(meaning, (row.x + 12, row.centery - height / 2 + 1), width, theme.SMALL)
        colour = theme.CREAM if key == usual else theme.SAFFRON_BRIGHT
        key_cap(canvas, cap, row.right - cap_room, row.centery, colour)
        if touch.focused:
            canvas.focus_ring(face.inflate(-6, -6), 9)
        if key != usual:
            at, tip = (line.right - 20, line.centery), settings.RESET_TO
            tip_text, reset = tip.format(value=words.named(usual)), partial(self._reset, action)
            icon_button(
                canvas, f"reset {name}", at, "reset", tip_text, reset, diameter=36, group="keys"
            )

    def _draw_foot(self, canvas: Canvas, row: FRect) -> None:
        changed = bool(changed_keys(self._app.settings.keys))
        can_undo = not changed and self._before_reset is not None
        place = row.move_to(width=button_width(canvas, settings.RESET_ALL, "reset"))
        place.right = row.right
        label, enabled = settings.UNDO if can_undo else settings.RESET_ALL, changed or can_undo
        button(canvas, "reset all", place, label, self._reset_or_undo, "normal", "reset", enabled)
        note, width = words.WERE_RESET if can_undo else words.HOW_TO_CHANGE, place.x - row.x - 40
        top = row.centery - canvas.paragraph_height(note, width, theme.SMALL) / 2
        canvas.paragraph(note, (row.x + 12, top), width, theme.SMALL, theme.MUTED)

    def _ask(self, action: TableAction) -> None:
        self._app.push(NewKeyScene(self._app, action))

    def _reset(self, action: TableAction) -> None:
        if refusal := _change(self._app, action, DEFAULT_KEYS[action]):
            self._app.notify(words.CHANGE_THAT_FIRST.format(reason=refusal))
        else:  # the button goes with the difference
            self._app.scene.controls.focus = _spot(action)

    def _reset_or_undo(self) -> None:
        app = self._app
        if changed_keys(app.settings.keys):
            self._before_reset = app.settings.keys
            app.change_settings(keys=DEFAULT_KEYS)
        elif self._before_reset is not None:
            app.change_settings(keys=self._before_reset)
        else:
            app.notify(words.NOTHING_TO_RESET)


class NewKeyScene(Scene):
    """Waits for the key that an action is to have."""

    overlay = True
    takes_every_key = True

    def __init__(self, app: App, action: TableAction) -> None:
        super().__init__(app)
        self._action = action
        self._refusal: Text = ""

    def key(self, event: Event) -> bool:
        if event.name == "Esc":
            self.back()
        elif refusal := _change(self.app, self._action, event.name):
            self._refusal = words.PRESS_ANOTHER.format(reason=refusal)
            self.app.audio.play("refuse")
        else:
            self.app.pop()
        return True

    def focus_waits(self) -> bool:
        return True  # Enter presses no button here

    def draw(self, canvas: Canvas) -> None:
        title, width = words.meaning(self._action), _SHEET_WIDTH - 2 * PADDING
        key = words.named(self.app.settings.keys[self._action])
        notice = Notice(words.PRESS_NEW_KEY.format(key=key))
        notice = Notice(self._refusal, "warning") if self._refusal else notice
        heading = canvas.paragraph_height(title, width, theme.HEADING) + 16
        middle = max(72, notice.height(canvas, width))
        room = sheet(canvas, _SHEET_WIDTH, 2 * PADDING + heading + middle + 20 + HEIGHT)
        canvas.paragraph(title, room.topleft, width, theme.HEADING, theme.SAFFRON)
        notice.draw(canvas, FRect(room.x, room.y + heading, width, middle))
        place = FRect(0, 0, max(120, button_width(canvas, window.CANCEL)), HEIGHT)
        place.bottomright = room.bottomright
        button(canvas, "cancel", place, window.CANCEL, self.back)


def _change(app: App, action: TableAction, key: str) -> str:
    """Gives the action the key, or returns why it cannot have it."""
    keys = app.settings.keys
    if refusal := words.why_refused(key, action, keys):
        return refusal
    app.change_settings(keys={**keys, action: key})
    return ""


def _spot(action: TableAction) -> str:
    return f"key {action.name.lower()}"
