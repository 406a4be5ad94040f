"""Find our rules: leads through the questions, one to a page, and then to what they found."""

from pygame import FRect

from game.match.record import Notes
from game.text import find_rules as words
from game.ui.destinations import ToPlay, ToRulebook
from game.ui.paint import theme
from game.ui.screens.settings.finder.question_page import QuestionPage
from game.ui.screens.settings.finder.questions import QUESTIONS, AnswerSheet
from game.ui.screens.settings.finder.result_page import ResultPage
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.input import DOUBLE_CLICK_SECONDS
from game.ui.widgets.button import button, button_width
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.page import page, panel

_FOOT = 52
_TALLEST = 720


class FindRulesScene(FormScene):
    def __init__(self, app: App, then_play: bool = False) -> None:
        super().__init__(app)
        self._then_play = then_play
        self._sheet = AnswerSheet()
        self._pages = [QuestionPage(app, self.typing, each, self._sheet) for each in QUESTIONS]
        self._result = ResultPage(app, self.typing, self._sheet.values)
        self._turn_to(0)

    @property
    def _asking(self) -> bool:
        return self._step < len(self._pages)

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.title(), self.app.pop)
        self._draw_progress(canvas, room.right - 8, room.top - 42)
        room.height = min(room.height, _TALLEST)
        panel(canvas, room)
        room = room.inflate(-48, -48)
        foot = FRect(room.x, room.bottom - _FOOT, room.w, _FOOT)
        shown = self._pages[self._step] if self._asking else self._result
        shown.draw(canvas, room.move_to(height=foot.y - 20 - room.y))
        self._draw_buttons(canvas, foot)

    def pressed(self) -> None:
        super().pressed()
        if self.app.clock - self._turned_at < DOUBLE_CLICK_SECONDS:
            # The second half of a double click would answer a page that has not been read.
            self.controls.spots = {}

    def back(self) -> None:
        if self._step:
            self._turn_to(self._step - 1)
        else:
            super().back()

    def show_help(self) -> None:
        """The rules as the answers so far have them."""
        played = self._result.played
        notes = Notes(call_word=played.call_word, caught_word=played.caught_word)
        self.app.go(ToRulebook(played.rules, notes))

    def _draw_progress(self, canvas: Canvas, right: float, y: float) -> None:
        count = len(self._pages)
        for step in range(count):
            bar = FRect(right - 40 * (count - step) + 8, y - 4, 32, 8)
            canvas.box(bar, theme.CREAM, 4, 0.22)
            canvas.box(bar, theme.SAFFRON, 4, fade=canvas.eased(f"step {step}", step <= self._step))
        if self._asking:
            text = words.progress(self._step + 1, count)
            canvas.text(text, (right - 40 * count - 12, y), theme.SMALL, anchor="midright")

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        """The way on comes first, so that Tab reaches it first."""
        key, icon, act = (
            ("next", "forward", self._next) if self._asking else ("use", "check", self._use)
        )
        label = words.button_label(key)
        width = max(200, button_width(canvas, label, icon))
        onward = FRect(row.right - width, row.y, width, row.height)
        button(canvas, key, onward, label, act, "primary", icon)
        if not self._asking:
            label = words.button_label("read")
            place = row.move_to(width=button_width(canvas, label, "book"))
            place.right = onward.left - 12
            button(canvas, "read", place, label, self.show_help, icon="book")
        if self._step:
            label = words.button_label("previous")
            button(canvas, "previous", row.move_to(width=160), label, self.back, icon="back")

    def _next(self) -> None:
        self._sheet.accept(QUESTIONS[self._step])
        self._turn_to(self._step + 1)

    def _turn_to(self, step: int) -> None:
        self._step, self._turned_at = step, self.app.clock
        self.default_focus = self._pages[step].first_key if self._asking else "use"
        self.controls.focus = self.default_focus

    def _use(self) -> None:
        if self._result.put_in_force():
            self.app.pop()
            if self._then_play:
                self.app.go(ToPlay())
