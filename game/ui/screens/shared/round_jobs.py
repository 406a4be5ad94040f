"""Slow work on a match, given to the worker a round at a time so that nothing waits behind it."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.match.record import Record
from game.worker import InlineWorker

Answer = TypeVar("Answer")


class RoundJobs(Generic[Answer]):
    def __init__(
        self,
        worker: InlineWorker,
        work: Callable[[Record, int], Answer],
        rounds: Iterable[Record],
        seat: int,
    ) -> None:
        self.answers: list[Answer] = []
        self._worker, self._work, self._seat = worker, work, seat
        self._waiting = deque(rounds)
        self._count = len(self._waiting)
        self._job: Future[Answer] | None = None

    @property
    def is_done(self) -> bool:
        return len(self.answers) == self._count

    def advance(self) -> bool:
        """Keeps one round with the worker. True when another has come back."""
        if self._job is None and self._waiting:
            self._job = self._worker.submit(self._work, self._waiting.popleft(), self._seat)
        if self._job is None or not self._job.done():
            return False
        job, self._job = self._job, None
        self.answers.append(job.result())
        return True

    def stop(self) -> None:
        self._waiting.clear()
        if self._job is not None:
            self._job.cancel()
        self._job = None
