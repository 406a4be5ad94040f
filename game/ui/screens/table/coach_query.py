"""Asks the coach about the position on show, without making the table wait."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.core.view import View
from game.worker import InlineWorker

Answer = TypeVar("Answer")


class CoachQuery(Generic[Answer]):
    def __init__(self, worker: InlineWorker, work: Callable[[View], Answer]) -> None:
        self._worker, self._work = worker, work
        self._job: Future[Answer] | None = None
        self.answer: Answer | None = None

    @property
    def waiting(self) -> bool:
        return self._job is not None

    def ask(self, view: View) -> None:
        self.forget()
        self._job = self._worker.submit(self._work, view)

    def arrived(self) -> bool:
        """True once, on the tick that the answer comes."""
        if self._job is None or not self._job.done():
            return False
        self.answer, self._job = self._job.result(), None
        return True

    def forget(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = self.answer = None
