"""Where a server's bots think, so that one that takes its time holds up no other table."""

import asyncio
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from game.match.record import Seat
from game.worker import InlineWorker, ProcessWorker

P = ParamSpec("P")
R = TypeVar("R")

_QUICK = (None, "easy", "normal")  # they decide in less time than it takes to ask a process
_MOST_PROCESSES = 4


class BotPool:
    """A process starts only when all those before it are busy."""

    def __init__(self) -> None:
        count = min(max(os.cpu_count() or 0, 2), _MOST_PROCESSES)
        self.jobs = {ProcessWorker(): set[object]() for _ in range(count)}

    def worker_for(self, seats: Sequence[Seat], decided: Callable[[], None]) -> InlineWorker:
        if all(seat.level in _QUICK for seat in seats):
            return InlineWorker()
        return self.worker(decided)

    def worker(self, decided: Callable[[], None]) -> InlineWorker:
        return _TableWorker(self, decided)

    def close(self) -> None:
        for worker in self.jobs:
            worker.close()


class _TableWorker(InlineWorker):
    def __init__(self, pool: BotPool, decided: Callable[[], None]) -> None:
        self._jobs, self._decided = pool.jobs, decided
        self._loop = asyncio.get_running_loop()
        self._own: set[Future[Any]] = set()

    def submit(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        worker = min(self._jobs, key=lambda each: len(self._jobs[each]))
        job = worker.submit(work, *args, **kwargs)
        self._jobs[worker].add(job)
        job.add_done_callback(self._jobs[worker].discard)
        self._own.add(job)
        job.add_done_callback(self._own.discard)
        job.add_done_callback(self._wake)
        return job

    def close(self) -> None:
        for job in self._own.copy():
            job.cancel()

    def _wake(self, job: Future[R]) -> None:
        if not job.cancelled():
            with suppress(RuntimeError):  # the server has stopped meanwhile
                self._loop.call_soon_threadsafe(self._decided)
