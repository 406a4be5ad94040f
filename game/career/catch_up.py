"""Brings the ledger up to date with the records, if there is a sign that it is behind them.

The sign is an entry that is begun, has not ended, and has no unfinished match: the game was killed
between two saves. The first reading of the records, and each gap in the ledger, count as such
entries, so a reading that is cut short is done again.

A match whose record is not found is missing. It counts as given up until it is found or finished.
"""

import json
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from game.career.achievements import EARLIER_MATCHES
from game.career.entries import (
    BEGUN,
    EARLIER,
    ENDED,
    RESULTS,
    earlier_outcome,
    entries_of,
    results_in,
)
from game.match.record import Record
from game.match.strict_json import MOST_BYTES
from game.storage.disk.files import files_in, modified_at, read_bytes
from game.storage.disk.paths import user_folders
from game.storage.errors import StorageError
from game.storage.matches.contents import match_in
from game.storage.matches.finished import finished_matches
from game.storage.matches.unfiled import digest
from game.storage.matches.unfinished import SavedMatch
from game.storage.progress import GAPS, Ledger, Sections
from game.worker import InlineWorker, stop_if_cancelled

_FIRST_READING = "first reading"
_FILES_A_JOB = 40
_REPLAYS_A_JOB = 4  # so that no bot's move waits long behind one


def loose_ends(ledger: Ledger, unfinished: Iterable[SavedMatch]) -> set[str]:
    """Empty if the ledger is up to date."""
    ended = ledger.section(ENDED)
    loose = _unaccounted(ledger, unfinished) | {*ledger.section(GAPS), _FIRST_READING}
    loose = {key for key in loose if key not in ended}
    if loose == {_FIRST_READING} and not _records():
        return set()
    return loose


def _unaccounted(ledger: Ledger, unfinished: Iterable[SavedMatch]) -> set[str]:
    """The entries that have neither a result nor a save."""
    saved = {each.notes.entry for each in unfinished}
    return ledger.section(BEGUN).keys() - results_in(ledger).keys() - saved


class CatchUp:
    """Call `work` until `is_done`. It reads the newest records first, and stops when it can."""

    def __init__(self, ledger: Ledger, unfinished: Sequence[SavedMatch]) -> None:
        self._ledger, ended = ledger, ledger.section(ENDED)
        loose = loose_ends(ledger, unfinished)
        missing = {entry for entry in _unaccounted(ledger, unfinished) if entry in ended}
        self._sought = loose | missing
        # A missing match is looked for once more in every record, and after that in the newest.
        self._to_mark = loose | {
            mark for entry in missing if (mark := f"{entry} again") not in ended
        }
        played_for = [saved for saved in unfinished if saved.notes.entry]
        behind = loose or any(s.notes.entry not in ledger.section(BEGUN) for s in played_for)
        self._unread = [saved.path for saved in played_for] if behind else []
        if self._sought:
            self._unread += _records()[: None if self._to_mark else _FILES_A_JOB]
        # Unless entries may have been lost, only the records of those sought are worth replaying.
        self._only = None if behind else frozenset(missing)
        self._found: Sections = {}
        self._job: Future[tuple[int, Sections]] | None = None
        self.is_done = not (behind or missing)

    def work(self, worker: InlineWorker) -> None:
        if self._job is not None:
            if not self._job.done():
                return
            job, self._job = self._job, None
            count, found = job.result()
            del self._unread[:count]
            _join(self._found, found)
        results = self._found.get(RESULTS, {})
        if self._unread and not (self._sought and self._sought <= results.keys()):
            wants_earlier = len(self._found.get(EARLIER, ())) < EARLIER_MATCHES
            files = self._unread[:_FILES_A_JOB]
            self._job = worker.submit(read_entries, files, self._only, wants_earlier)
        elif not self.is_done:
            self._found[ENDED] = {key: {} for key in self._to_mark - results.keys()}
            self._ledger.merge(self._found)
            self.is_done = True

    def stop(self) -> None:
        if self._job is not None:
            self._job.cancel()


def read_entries(
    paths: Sequence[Path], only: frozenset[str] | None, wants_earlier: bool
) -> tuple[int, Sections]:
    """How many of the files it got through, and what they give. A bad one gives nothing."""
    found: Sections = {}
    replays = 0
    for count, path in enumerate(paths):
        if replays == _REPLAYS_A_JOB:
            return count, found
        with suppress(StorageError, OSError, ValueError, TypeError, AttributeError, RecursionError):
            data = read_bytes(path, MOST_BYTES)
            notes = json.loads(data).get("notes") or {}
            if only is not None and notes.get("entry") not in only:
                continue
            if notes.get("entry"):
                replays += 1
                _join(found, entries_of(match_in(data, path)))
            elif wants_earlier and "rated" not in notes and not notes.get("assisted"):
                replays += 1  # a release with ratings writes that key in every record
                if outcome := earlier_outcome(match := match_in(data, path)):
                    _join(found, {EARLIER: {f"{match.notes.started} {digest(data)}": outcome}})
    return len(paths), found


def record_of(entry: str) -> Record | None:
    """Of a match that has ended, even a deleted one. It may read every file: use the worker."""
    for path in _records():
        stop_if_cancelled()
        with suppress(StorageError):
            data = read_bytes(path, MOST_BYTES)
            if entry.encode() in data and (match := match_in(data, path)).notes.entry == entry:
                return match.record() if match.is_over else None
    return None


def _records() -> list[Path]:
    """The finished ones, the newest first, and then those that were deleted."""
    deleted = sorted(files_in(user_folders().deleted, ".json"), key=modified_at, reverse=True)
    return [file.path for file in finished_matches()] + [Path(entry.path) for entry in deleted]


def _join(into: Sections, more: Sections) -> None:
    for name, entries in more.items():
        into.setdefault(name, {}).update(entries)
