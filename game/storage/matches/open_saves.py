"""Keeps track of the matches whose latest moves may not be on the disk yet."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.errors import BadFile, StorageError

if TYPE_CHECKING:  # the menu does not load the engine
    from game.storage.matches.saver import Saver


class OpenSaves:
    """The saver of the match being played, and of any that was left when no folder had room."""

    def __init__(self) -> None:
        self.newly_left = False  # whether the player has yet to hear of one
        self._playing: list[Saver] = []
        self._left: list[Saver] = []

    @property
    def failure(self) -> StorageError | None:
        """Why a match is not saved, if one is not. It does not wait for the disk."""
        for saver in self._playing:
            if saver.failure is not None:
                return saver.failure
        return self._left[0].loss if self._left else None

    def add(self, saver: "Saver") -> None:
        if saver in self._left:
            self._left.remove(saver)
        self._playing.append(saver)

    def close(self, saver: "Saver") -> StorageError | None:
        """Closes a saver, and says where it rescued the match to. One that could not is kept."""
        for savers in (self._playing, self._left):
            if saver in savers:
                savers.remove(saver)
        problem = saver.close()
        if problem is not None and problem.code is BadFile.NOT_SAVED:
            self._left.append(saver)
            self.newly_left = True
            return None
        return problem

    def newer_than(self, path: Path) -> "Saver | None":
        """The saver of a match that was left with later moves than the save at `path` has."""
        return next((saver for saver in self._left if saver.continues(path)), None)

    def retry(self) -> None:
        """Has every failed save tried again, in the background."""
        for saver in (*self._playing, *self._left):
            saver.retry()

    def drop_saved(self) -> bool:
        """Forgets matches that were left and have since been saved. Returns whether any were."""
        saved = [saver for saver in self._left if saver.flush(timeout=0)]
        for saver in saved:
            self.close(saver)
        return bool(saved)

    def save_all(self) -> list[StorageError]:
        """Saves every match wherever it can, and lists those not in their usual place."""
        problems = [self.close(saver) for saver in tuple(self._left)]
        problems += (saver.loss for saver in self._left)
        self.newly_left = False
        problems += (saver.close() for saver in self._playing)
        return [problem for problem in problems if problem is not None]
