"""The dialog that tells the player what went wrong with their files."""

from collections.abc import Sequence

from game.storage.problems import Problem
from game.text import window as words
from game.text.storage import describe
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Dialog


def show_problems(app: App, problems: Sequence[Problem]) -> None:
    if problems:
        app.push(Dialog(app, words.PROBLEMS_TITLE, "\n\n".join(map(describe, problems))))
