"""The offer of the lesson, which is made once, at the first launch."""

from game.text import window as words
from game.ui.destinations import ToLesson
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Answer, Dialog


def offer_lesson(app: App) -> None:
    def decline() -> None:
        app.change_settings(lesson_offered=True)

    def accept() -> None:
        decline()
        app.go(ToLesson())

    answers = Answer(words.SKIP_LESSON, decline), Answer(words.TAKE_LESSON, accept, "primary")
    app.push(Dialog(app, words.WELCOME_TITLE, words.WELCOME, answers))
