"""A dialog's answer that shows the player where a file is."""

from pathlib import Path

from game.text import window as words
from game.ui.platform import sdl
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Answer


def open_the_folder(app: App, file: Path) -> Answer:
    def show() -> None:
        if not sdl.open_folder(file.parent):
            app.notify(words.NO_FILE_MANAGER.format(path=file))

    return Answer(words.OPEN_FOLDER, show, "primary")
