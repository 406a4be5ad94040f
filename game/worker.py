"""Runs slow work in another process, so that the window never waits for a bot or the coach."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class InlineWorker:
    """Does the work at once, in this process."""

    def submit(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        done: Future[R] = Future()
        try:
            done.set_result(work(*args, **kwargs))
        except Exception as error:
            done.set_exception(error)
        return done

    def close(self) -> None:
        pass


class ProcessWorker(InlineWorker):
    """One job at a time, in order. `work` is a module's function, and its values are pickled."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._process: Any = None
        self._pipe: Any = None
        self._closed = False

    def submit(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        return self._queue.submit(self._run, work, args, kwargs)

    def close(self) -> None:
        self._closed = True
        self._queue.shutdown(wait=False, cancel_futures=True)
        self._stop()
        self._queue.shutdown()
        self._stop()

    def _run(self, work: Callable[..., R], args: Any, kwargs: Any) -> R:
        try:
            if self._process is None:
                self._start()
            self._pipe.send((work, args, kwargs))
            error, answer = self._pipe.recv()
        except (OSError, EOFError):
            if self._closed:
                raise
            # The process could not start, or was killed: slower is better than stuck.
            self._stop()
            return work(*args, **kwargs)
        if error is not None:
            raise error
        result: R = answer
        return result

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        self._process = process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more would only spin beside the window
    try:
        while True:
            work, args, kwargs = pipe.recv()
            answer: tuple[Exception | None, object]
            try:
                answer = None, work(*args, **kwargs)
            except Exception as error:
                answer = error, None
            pipe.send(answer)
    except (EOFError, OSError):
        return  # the game has gone, however it went
