"""The dialog that tells the player what went wrong with their files."""

from collections.abc import Sequence

from game.storage.errors import StorageError
from game.text import window as words
from game.text.problems import explain
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Dialog


def show_problems(app: App, problems: Sequence[StorageError]) -> None:
    if problems:
        minor = all(problem.is_warning for problem in problems)
        title = words.WARNINGS_TITLE if minor else words.PROBLEMS_TITLE
        app.push(Dialog(app, title, "\n\n".join(map(explain, problems))))
