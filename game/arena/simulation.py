"""Plays a contest with no window, in this process or shared among workers."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from game.arena.contest import Contest, Stopped, play_share
from game.arena.errors import BadPlayer, PlayerFailed
from game.arena.tally import Tally

MOST_JOBS = 60  # so that a slip of the finger does not start a thousand processes

_POLL_SECONDS = 0.1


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
    adding = threading.Lock()  # each worker reports on a thread of its own

    def report(tally: Tally) -> None:
        with adding:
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
    # Imported here, so that a run in one process starts sooner.
    from concurrent.futures import FIRST_EXCEPTION, wait

    from game.worker import ProcessWorker, WorkerLost

    with ExitStack() as cleanup:
        shares = []
        try:
            for number in range(workers):
                # Outside players inherit the environment, which must not depend on `--jobs`.
                worker = ProcessWorker(limit_threads=False)
                cleanup.callback(worker.close)
                # Inherited, so that a Ctrl-C prints no traceback from a worker that is loading.
                with _handling(signal.SIG_IGN, "SIGINT"):
                    worker.start()
                shares.append(worker.stream(_work, contest, number, workers, report=report))
            playing = set(shares)
            while playing and not stop():
                ended, playing = wait(playing, _POLL_SECONDS, FIRST_EXCEPTION)
                for share in ended:
                    share.result()
        except WorkerLost:
            if not stop():
                raise PlayerFailed(BadPlayer.WORKER_LOST) from None
        finally:
            for share in shares:
                share.cancel()
            wait(shares)  # for their last matches to be counted, and their players to leave


def _work(
    contest: Contest, worker: int, workers: int, cancelled: Stopped, report: Callable[[Tally], None]
) -> None:
    stop = _Stop()
    with _handling(stop.ask, "SIGTERM", "SIGHUP", "SIGBREAK"):
        play_share(contest, worker, workers, lambda: stop() or cancelled(), report)
