"""Set phrases: choosing one, and hearing the others'."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from game.core.view import NO_SEAT
from game.online.messages import Phrase
from game.online.situation import Situation
from game.storage.settings.keys import TableAction
from game.text import lobby as words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.online import phrases
from game.ui.screens.table.keys import action_for
from game.ui.screens.table.speech import Speech
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.page import closable_sheet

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
        if closes := action_for(event, self.app.settings.keys) is TableAction.SAY:
            self.back()
        return closes

    def _choose(self, phrase: Phrase) -> None:
        self.app.pop()
        self._say(phrase)


class Listener:
    """Shows each phrase that is said from now on."""

    def __init__(self, app: App, now: Situation) -> None:
        self._app = app
        self._heard = now.phrases_said[-1].number if now.phrases_said else 0

    def follow(self, now: Situation, speech: Speech) -> None:
        for number, person_id, seat, phrase in now.phrases_said:
            if number <= self._heard:
                continue
            self._heard = number
            if phrase is None and person_id == now.person_id:
                self._app.notify(words.YOU_RAN_OUT)
            elif seat != NO_SEAT:
                speech.say(seat, partial(_said, phrase))
                self._app.audio.play("click")
            elif watcher := now.person(person_id):
                name = isolated(watcher.name)
                self._app.notify(words.WATCHER_SAYS.format(name=name, phrase=_said(phrase)))


def _said(phrase: Phrase | None) -> Text:
    return phrases()[phrase.name] if phrase else words.OUT_OF_TIME
