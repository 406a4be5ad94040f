import os

import psutil
import pytest

from game.worker import ProcessWorker


def test_work_runs_in_another_process_which_ends_with_the_worker():
    worker = ProcessWorker()
    process = worker.submit(os.getpid).result(60)
    assert process != os.getpid()
    with pytest.raises(ValueError, match="seven"):
        worker.submit(int, "seven").result(60)
    worker.close()
    assert not psutil.pid_exists(process)


def test_work_is_still_done_after_its_process_is_killed():
    worker = ProcessWorker()
    psutil.Process(worker.submit(os.getpid).result(60)).kill()
    assert worker.submit(pow, 2, 5).result(60) == 32
    assert worker.submit(os.getpid).result(60) != os.getpid()
    worker.close()
