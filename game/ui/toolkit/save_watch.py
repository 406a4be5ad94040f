"""Shows a mark for as long as a match is not saved, and keeps trying to save it."""

from game.storage.errors import BadFile
from game.ui.destinations import ToUnsaved
from game.ui.toolkit.app import App

_RETRY_SECONDS = 5.0


class SaveWatch:
    def __init__(self, app: App) -> None:
        self._app = app
        self._retry_at = 0.0

    def check(self) -> None:
        """Called all the time, whichever scene is on top."""
        app, saves = self._app, self._app.saves
        if saves.newly_left:  # not asked in `leave`, where the scenes are still changing
            app.go(ToUnsaved(quitting=False))
        if saves.drop_saved():
            app.list_saves_afresh()
        failure = saves.failure
        if (failure is not None) != app.toasts.unsaved:
            app.toasts.unsaved, self._retry_at = failure is not None, app.clock + _RETRY_SECONDS
            app.redraw()
            if failure is not None and failure.code is BadFile.CANNOT_WRITE:
                app.report(failure)
        elif failure is not None and app.clock >= self._retry_at:
            self._retry_at = app.clock + _RETRY_SECONDS
            saves.retry()
