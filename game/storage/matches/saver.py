"""Saves one match after every move, on a thread of its own so that the table never waits."""

import atexit
import threading
from pathlib import Path

from game.match.match import Match
from game.match.record import Record
from game.storage.disk.paths import user_folders
from game.storage.errors import BadFile, StorageError, disk_error
from game.storage.matches.contents import save_bytes
from game.storage.matches.progress import MatchProgress
from game.storage.matches.save_file import SaveFile
from game.storage.matches.stamps import Stamper

PATIENCE = 5.0  # seconds

Snapshot = tuple[Record, MatchProgress]


class Saver:
    """Takes a match's positions from the table, and writes the latest to its file."""

    def __init__(self, file: SaveFile | None = None, opened: Snapshot | None = None) -> None:
        """For a new match or, given its file and what that holds, for a continued one."""
        self.failure: StorageError | None = None  # of the latest write
        self.path: Path | None = None  # of the latest write that worked
        self._file = file or SaveFile(user_folders())
        self._stamper = Stamper(self._file.folders)
        self._stamped = opened
        self._changed = threading.Condition()
        self._waiting: Snapshot | None = None  # a newer one takes its place
        self._unsaved: Snapshot | None = None
        self._writing = False
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        with self._changed:
            return self._writing or self._waiting is not None

    @property
    def loss(self) -> StorageError:
        """What to say if the moves that are not saved now never are."""
        path = self._file.path.parent
        failure = self.failure or disk_error(BadFile.CANNOT_WRITE, TimeoutError(), path=path)
        return StorageError(BadFile.NOT_SAVED, **failure.details)

    @property
    def unsaved(self) -> Snapshot | None:
        """The latest position, until it is in its usual place on the disk."""
        return self._unsaved

    def continues(self, path: Path) -> bool:
        """Whether the file holds an earlier position of this match."""
        return path in (self._file.path, self._file.rescued)

    def save(self, match: Match) -> None:
        self._queue((match.record(), MatchProgress.of(match)))

    def retry(self) -> None:
        """Tries a failed save again, in the background."""
        with self._changed:
            if self._unsaved is not None and not self.busy:
                self._queue(self._unsaved)

    def flush(self, timeout: float | None = None) -> bool:
        """Waits for the disk, and says whether the latest position is on it."""
        with self._changed:
            self._changed.wait_for(lambda: not self.busy, PATIENCE if timeout is None else timeout)
            return self._unsaved is None

    def close(self) -> StorageError | None:
        """Saves wherever it can, and says where if not in the usual place. It may be used again."""
        if not self.flush() and not self.busy:
            self.retry()
            self.flush()
        atexit.unregister(self.close)
        with self._changed:
            unsaved, self._thread = self._unsaved, None
            self._changed.notify_all()
        if unsaved is None:
            return None
        if kept_at := self._file.rescue(self._bytes(*unsaved)):
            return StorageError(BadFile.RESCUED, path=self._file.path.parent, kept_at=kept_at)
        return self.loss

    def _queue(self, snapshot: Snapshot) -> None:
        with self._changed:
            self._waiting = self._unsaved = snapshot
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
                self._thread.start()
                atexit.register(self.close)
            self._changed.notify_all()

    def _work(self) -> None:
        while snapshot := self._next():
            failure = self._write(*snapshot)
            with self._changed:
                self.failure, self._writing = failure, False
                if failure is None and self._unsaved is snapshot:
                    self._unsaved = None
                self._changed.notify_all()

    def _next(self) -> Snapshot | None:
        """Waits for something to write. None once `close` has let this thread go."""
        with self._changed:
            while self._thread is threading.current_thread():
                if self._waiting is not None and not self._writing:
                    snapshot, self._waiting, self._writing = self._waiting, None, True
                    return snapshot
                self._changed.wait()
        return None

    def _write(self, record: Record, progress: MatchProgress) -> StorageError | None:
        try:
            self._file.write(self._bytes(record, progress), progress.finished)
        except Exception as error:  # whatever it is, the player must hear of it and play on
            return disk_error(BadFile.CANNOT_WRITE, error, path=self._file.path.parent)
        self.path = self._file.path
        return None

    def _bytes(self, record: Record, progress: MatchProgress) -> bytes:
        """The save, newly stamped if the match has moved on: merely opening it changes nothing."""
        started: int | None
        saved: int | None
        if self._stamped is None:
            started = saved = self._stamper.next()
        else:
            earlier, stamped = self._stamped
            started = stamped.started_stamp
            saved = stamped.saved_stamp if record == earlier else self._stamper.next()
        self._stamped = record, progress._replace(started_stamp=started, saved_stamp=saved)
        return save_bytes(*self._stamped)
