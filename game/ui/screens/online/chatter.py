"""Set phrases: choosing one, and the bubbles in which they are said."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.online.messages import Phrase
from game.online.situation import Remark
from game.text import lobby as words
from game.text.online import phrases
from game.ui.paint import theme
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.page import closable_sheet

_BUBBLE_SECONDS = 4.0
_PITCH = HEIGHT + 12


class PhrasesScene(Scene):
    overlay = True
    default_focus = "say HELLO"

    def __init__(self, app: App, say: Callable[[Phrase], object]) -> None:
        super().__init__(app)
        self._say = say

    def draw(self, canvas: Canvas) -> None:
        height = 108 + _PITCH * -(-len(Phrase) // 2)
        room = closable_sheet(canvas, words.SAY_TITLE, self.back, 640, height)
        width = (room.width - 12) / 2
        for place, phrase in enumerate(Phrase):
            down, across = divmod(place, 2)
            rect = FRect(room.x + across * (width + 12), room.y + down * _PITCH, width, HEIGHT)
            label, say = phrases()[phrase.name], partial(self._choose, phrase)
            button(canvas, f"say {phrase.name}", rect, label, say)

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_p:
            self.back()
        return bool(event.key == pygame.K_p)

    def _choose(self, phrase: Phrase) -> None:
        self.app.pop()
        self._say(phrase)


class Bubbles:
    """Each seat's latest remark, for a few seconds. Those made before this began are not shown."""

    def __init__(self, app: App, own_seat: int, remarks: Sequence[Remark]) -> None:
        self._app, self._own_seat = app, own_seat
        self._heard = remarks[-1].number if remarks else 0
        self._shown: dict[int, tuple[str, float]] = {}  # the words, and when they go

    def follow(self, remarks: Sequence[Remark]) -> None:
        app = self._app
        for number, seat, phrase in remarks:
            if number <= self._heard:
                continue
            self._heard = number
            if phrase is None and seat == self._own_seat:
                app.notify(words.YOU_RAN_OUT)
            else:
                text = phrases()[phrase.name] if phrase else words.OUT_OF_TIME
                self._shown[seat] = text, app.clock + _BUBBLE_SECONDS
                app.audio.play("click")
        for seat in [seat for seat, (_, until) in self._shown.items() if until < app.clock]:
            del self._shown[seat]
            app.redraw()

    def draw(self, canvas: Canvas, plan: TablePlan) -> None:
        for seat, (text, _) in self._shown.items():
            place, own = plan.seats[seat], seat == self._own_seat
            width = min(place.plate.width, canvas.text_width(text, theme.BODY, "medium") + 32)
            rect = FRect(place.plate.left, place.plate.bottom + 14, width, 40)
            if own:
                rect.bottom = plan.tools.top - 14
            canvas.glow(rect.move(0, 4), theme.NIGHT, 12, 0.6)
            canvas.box(rect, theme.CREAM, 16)
            for away, size in ((4, 12), (14, 7)):
                y = rect.bottom + away - 2 if own else rect.top - away + 2
                dot = FRect(0, 0, size, size).move_to(center=(rect.left + 32, y))
                canvas.box(dot, theme.CREAM, size / 2)
            canvas.text(text, rect.center, theme.BODY, theme.INK, "medium", "center", width - 16)
