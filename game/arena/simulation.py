"""Plays a contest with no window, in this process or shared among workers."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from game.arena.contest import Contest, play_share
from game.arena.errors import BadPlayer, PlayerFailed
from game.arena.tally import Tally
from game.core.errors import GameError

# Windows can wait on no more than 63 pipes at once.
MOST_JOBS = 60

_POLL_SECONDS = 0.1

Pipe = Any  # Connection, or PipeConnection on Windows


class _Stop:
    """A flag that is polled between moves, so that nothing is interrupted half done."""

    asked = False

    def __call__(self) -> bool:
        return self.asked

    def ask(self, *_signal: object) -> None:
        self.asked = True


def simulate(
    contest: Contest, jobs: int = 1, progress: Callable[[Tally], None] | None = None
) -> Tally:
    """On Ctrl-C, returns the matches finished so far. Raises GameError, or OSError for records."""
    contest.check()
    if contest.records is not None:
        contest.records.mkdir(parents=True, exist_ok=True)
    total, stop = Tally.empty(len(contest.players)), _Stop()

    def report(tally: Tally) -> None:
        total.add(tally)
        if progress:
            progress(total)

    deals = -(-contest.matches // len(contest.players))
    workers = min(jobs, deals, MOST_JOBS)
    with _handling(stop.ask, "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if workers > 1:
            _run_workers(contest, workers, stop, report)
        else:
            play_share(contest, 0, 1, stop, report)
    return total


@contextmanager
def _handling(handler: Any, *names: str) -> Iterator[None]:
    """Leaves alone a signal that is ignored, as under nohup."""
    in_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in names if in_main and hasattr(signal, name)]
    previous = {
        number: signal.signal(number, handler)
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, old in previous.items():
            signal.signal(number, old)


def _run_workers(
    contest: Contest, workers: int, stop: _Stop, report: Callable[[Tally], None]
) -> None:
    # Spawned on every system, so that all behave alike, and so does the frozen app.
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    processes, pipes = [], []
    try:
        for worker in range(workers):
            results, sender = context.Pipe(duplex=False)
            process = context.Process(
                target=_work, args=(contest, worker, workers, lifeline, sender)
            )
            # Inherited, so that a Ctrl-C prints no traceback from a worker that is still loading.
            with sender, _handling(signal.SIG_IGN, "SIGINT"):
                process.start()
            processes.append(process)
            pipes.append(results)
        _collect(pipes, held_end, stop, report)
    finally:
        for pipe in (held_end, lifeline, *pipes):
            pipe.close()
        for process in processes:
            process.join()


def _collect(
    pipes: list[Pipe], held_end: Pipe, stop: _Stop, report: Callable[[Tally], None]
) -> None:
    """Each worker sends a tally a match, and last of all None or its error."""
    working = list(pipes)
    while working:
        if stop():
            held_end.close()
        ready: list[Pipe] = wait(working, _POLL_SECONDS)
        for pipe in ready:
            try:
                message = pipe.recv()
            except (EOFError, OSError):
                message = None if stop() else PlayerFailed(BadPlayer.WORKER_LOST)
            if isinstance(message, Exception):
                raise message
            if message is None:
                working.remove(pipe)
            else:
                report(message)


def _work(contest: Contest, worker: int, workers: int, lifeline: Pipe, results: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    stop = _Stop()
    threading.Thread(target=_watch, args=(lifeline, stop), daemon=True).start()
    outcome: Exception | None = None
    with _handling(stop.ask, "SIGTERM", "SIGHUP", "SIGBREAK"):
        try:
            play_share(contest, worker, workers, stop, results.send)
        except (GameError, OSError) as error:
            outcome = error
    with suppress(OSError):
        results.send(outcome)


def _watch(lifeline: Pipe, stop: _Stop) -> None:
    """The pipe closes when the parent says stop, and also if the parent is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    stop.ask()
