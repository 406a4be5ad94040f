"""The first launch: a language, and then the lesson or a match under the player's own rules."""

from functools import partial

from pygame import FRect

from game.text import find_rules, language
from game.text import window as words
from game.text.variants import shown
from game.ui.destinations import ToFindRules, ToLesson, ToPlay
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import HEIGHT
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.languages import language_row
from game.ui.widgets.pick_list import Entry, PickList

_LIKELIEST = {"he": "hostel", "ne": "dhumbal"}


class WelcomeDialog(Dialog):
    above = HEIGHT + 28

    def __init__(self, app: App) -> None:
        skip = Answer(words.SKIP_LESSON, self._ask_which_rules)
        take = Answer(words.TAKE_LESSON, self._teach, "primary")
        super().__init__(app, words.WELCOME_TITLE, words.WELCOME, (skip, take))

    def draw_above(self, canvas: Canvas, room: FRect) -> None:
        language_row(canvas, self.app, room.move_to(height=HEIGHT))

    def back(self) -> None:
        self.app.change_settings(lesson_offered=True)
        self.app.pop()

    def _teach(self) -> None:
        self.app.change_settings(lesson_offered=True)
        self.app.go(ToLesson())

    def _ask_which_rules(self) -> None:
        app, first = self.app, _LIKELIEST.get(language.current().code)
        app.change_settings(lesson_offered=True)
        entries = [
            Entry(
                f"variant {variant.name}",
                shown(variant.title),
                partial(self._deal, variant.name),
                shown(variant.description),
                "cards",
            )
            for variant in sorted(app.catalogue.variants, key=lambda each: each.name != first)
        ]
        find = partial(app.go, ToFindRules(then_play=True))
        entries.append(Entry("find rules", find_rules.title(), find, words.NOT_SURE, "compass"))
        app.push(PickList(app, words.WHICH_RULES, entries))

    def _deal(self, variant: str) -> None:
        self.app.change_settings(variant=variant)
        self.app.go(ToPlay())
