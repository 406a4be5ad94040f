"""The finished matches as far as they are known, and the work of getting to know the rest."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from game.career.history_cache import Index, stamp
from game.career.history_jobs import judge_round, read_matches
from game.career.summary import Summary
from game.coach.findings import Findings, OwnChoice, findings_of
from game.coach.review import valuation_mark
from game.storage.disk.crash_log import write_crash_log
from game.storage.disk.trash import Deleted, restore
from game.storage.errors import BadFile, StorageError, disk_error
from game.storage.matches.finished import MatchFile, delete_match, finished_matches
from game.worker import InlineWorker

_BYTES_A_JOB = 100_000  # of records: some five matches, and a tenth of a second
_BYTES_AT_ONCE = 60_000  # so that the match just played is there in the first frame


class HistoryEntry(NamedTuple):
    file: MatchFile
    summary: Summary | None  # None if the record cannot be used
    problem: StorageError | None = None

    @property
    def order(self) -> int:
        """The higher, the later it was started: its stamp, or else a time in milliseconds."""
        if self.summary is None:
            return self.file.modified_ns // 10**6
        return self.summary.stamp or self.summary.when * 1000


class Progress(NamedTuple):
    reading: bool  # else judging
    done: int
    total: int


class History:
    """Opens from the cache. Call `work` often, and it fills in the rest, newest first."""

    def __init__(self) -> None:
        self.entries: list[HistoryEntry] = []  # newest first
        self.deleted: dict[MatchFile, Deleted] = {}  # these stay among the entries
        self._index = Index.load(valuation_mark())
        self._unread: list[MatchFile] = []
        self._unjudged: list[tuple[MatchFile, Summary]] = []
        self._given_up: set[str] = set()  # digests that could not be judged this time
        self._rounds: dict[str, list[list[OwnChoice]]] = {}  # so far, of the match being judged
        self._job: tuple[Future[Any], Callable[[Future[Any]], bool]] | None = None
        known, self._index.summaries = self._index.summaries, {}
        for file in finished_matches():
            if summary := known.get(key := stamp(file)):
                self._index.summaries[key] = summary
                self.entries.append(HistoryEntry(file, summary))
            else:
                self._unread.append(file)
        self._unsaved = len(known) != len(self.entries)
        if self._unread and self._unread[0].size <= _BYTES_AT_ONCE:
            first = self._batch(_BYTES_AT_ONCE)
            self._enter(first, InlineWorker().submit(read_matches, first))
        self._arrange()

    @property
    def findings(self) -> dict[str, Findings]:
        """By a summary's digest."""
        return self._index.findings

    @property
    def matches(self) -> list[Summary]:
        return [
            summary for file, summary, _ in self.entries if summary and file not in self.deleted
        ]

    @property
    def problems(self) -> list[StorageError]:
        return [
            problem for file, _, problem in self.entries if problem and file not in self.deleted
        ]

    @property
    def progress(self) -> Progress | None:
        """None once there is nothing left to do."""
        known = len(self.entries)
        if self._unread:
            return Progress(True, known, known + len(self._unread))
        return Progress(False, known - len(self._unjudged), known) if self._unjudged else None

    def awaits_accuracy(self, summary: Summary) -> bool:
        return summary.digest not in self.findings and summary.digest not in self._given_up

    def work(self, worker: InlineWorker) -> bool:
        """Keeps one job with the worker. Returns whether there is something new to show."""
        changed = False
        if self._job is not None:
            future, receive = self._job
            if not future.done():
                return False
            self._job = None
            changed = receive(future)
            if changed:
                self._arrange()
        if self._unread:
            files = self._batch(_BYTES_A_JOB)
            self._job = worker.submit(read_matches, files), partial(self._enter, files)
        elif self._unjudged:
            file, summary = self._unjudged[0]
            self._rounds = {summary.digest: self._rounds.get(summary.digest, [])}
            number = len(self._rounds[summary.digest]) + 1
            job = worker.submit(judge_round, file, number, summary.seat)
            self._job = job, partial(self._judged, file, summary)
        return changed

    def delete(self, entry: HistoryEntry) -> None:
        """Raises StorageError."""
        self.deleted[entry.file] = delete_match(entry.file.path)
        self._drop_job()
        self._arrange()

    def undelete(self, entry: HistoryEntry) -> HistoryEntry:
        """Raises StorageError. The file may come back under another name."""
        file = entry.file._replace(path=restore(self.deleted[entry.file]))
        del self.deleted[entry.file]
        restored = self.entries[self.entries.index(entry)] = entry._replace(file=file)
        self._arrange()
        return restored

    def save(self) -> None:
        if self._unsaved:
            self._index.save()
            self._unsaved = False

    def close(self) -> None:
        self._drop_job()
        self.save()

    def _drop_job(self) -> None:
        if self._job is not None:
            self._job[0].cancel()
            self._job = None

    def _batch(self, room: int) -> list[MatchFile]:
        files: list[MatchFile] = []
        for file in self._unread:
            room -= file.size
            if files and room < 0:
                break
            files.append(file)
        return files

    def _enter(self, files: list[MatchFile], job: Future[list[Summary | StorageError]]) -> bool:
        del self._unread[: len(files)]
        try:
            found = job.result()
        except Exception as error:
            write_crash_log(error)
            found = [disk_error(BadFile.CANNOT_READ, error, file=file.path) for file in files]
        for file, outcome in zip(files, found, strict=True):
            if isinstance(outcome, Summary):
                self._index.summaries[stamp(file)] = outcome
                self._unsaved = True
                self.entries.append(HistoryEntry(file, outcome))
            else:
                # Never cached: a file that was only locked is read again next time.
                self.entries.append(HistoryEntry(file, None, outcome))
        return True

    def _judged(self, file: MatchFile, summary: Summary, job: Future[list[OwnChoice]]) -> bool:
        rounds = self._rounds[summary.digest]
        try:
            rounds.append(job.result())
        except StorageError as error:
            # It was readable when it was summarised, so it has gone or been damaged since.
            self.entries[self.entries.index(HistoryEntry(file, summary))] = HistoryEntry(
                file, None, error
            )
            self._index.summaries.pop(stamp(file), None)
        except Exception as error:
            # One match that the coach cannot judge must not close the history for good.
            if not self._given_up:
                write_crash_log(error)
            self._given_up.add(summary.digest)
        else:
            if len(rounds) < summary.rounds:
                return False
            self.findings[summary.digest] = findings_of([one for each in rounds for one in each])
        self._unsaved = True
        return True

    def _arrange(self) -> None:
        self.entries.sort(key=lambda entry: (entry.order, entry.file.modified_ns), reverse=True)
        self._unjudged = [
            (file, summary)
            for file, summary, _ in self.entries
            if summary and self.awaits_accuracy(summary) and file not in self.deleted
        ]
