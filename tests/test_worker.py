import os
import sys
import time
from concurrent.futures import wait
from contextlib import closing, suppress
from datetime import date
from queue import SimpleQueue

import psutil
import pytest

from game import worker as worker_module
from game.career.daily import experts_match
from game.career.drills.mistakes import drills_in
from game.coach.luck import balance_of
from game.core.options import Rules
from game.match.bot_seats import _decide
from game.match.length import usual_length
from game.worker import ProcessWorker, stop_if_cancelled
from tests.arena.players import assert_all_gone
from tests.cli.manual import ROOT
from tests.patience import PATIENCE, wait_until
from tests.storage.helpers import finished_match, new_match


@pytest.fixture(scope="module")
def worker():
    with closing(ProcessWorker()) as worker:
        yield worker


def work_for_ever(begun):
    begun.touch()
    while True:
        with suppress(Exception):
            stop_if_cancelled()
            time.sleep(0.01)


def finish_when_let(folder):
    (folder / "begun").touch()
    wait_until((folder / "let").exists)
    (folder / "finished").touch()


def report_until_cancelled(cancelled, report):
    report("begun")
    while not cancelled():
        time.sleep(0.01)
    report("tidied up")


def test_work_runs_in_another_process_which_ends_with_the_worker():
    worker = ProcessWorker()
    process = worker.submit(os.getpid).result(PATIENCE)
    assert process != os.getpid()
    with pytest.raises(ValueError, match="seven"):
        worker.submit(int, "seven").result(PATIENCE)
    worker.close()
    assert not psutil.pid_exists(process)


def test_work_is_still_done_after_its_process_is_killed():
    worker = ProcessWorker()
    psutil.Process(worker.submit(os.getpid).result(PATIENCE)).kill()
    assert worker.submit(pow, 2, 5).result(PATIENCE) == 32
    assert worker.submit(os.getpid).result(PATIENCE) != os.getpid()
    worker.close()


def test_a_job_cancelled_while_it_runs_makes_way_and_the_process_is_kept(worker, tmp_path):
    process = worker.submit(os.getpid).result(PATIENCE)
    endless = worker.submit(work_for_ever, tmp_path / "begun")
    waiting = worker.submit((tmp_path / "never").touch)
    wait_until((tmp_path / "begun").exists)
    assert waiting.cancel() and endless.cancel()
    assert worker.submit(os.getpid).result(PATIENCE) == process
    assert endless.cancelled() and not (tmp_path / "never").exists()


def test_cancelling_one_job_never_harms_the_next(worker):
    for number in range(300):
        dismissed = worker.submit(sum, range(number * 20))
        wanted = worker.submit(pow, number, 2)
        time.sleep(0)
        dismissed.cancel()
        assert wanted.result(PATIENCE) == number**2


def test_a_cancelled_job_that_never_asks_runs_on_and_its_result_is_dropped(worker, tmp_path):
    job = worker.submit(finish_when_let, tmp_path)
    wait_until((tmp_path / "begun").exists)
    assert job.cancel()
    (tmp_path / "let").touch()
    assert worker.submit((tmp_path / "finished").exists).result(PATIENCE)
    assert job.cancelled()


LONG_JOBS = {
    "estimate": lambda: usual_length.__wrapped__(Rules(), 2),
    "drills": lambda: drills_in(finished_match()),
    "daily deal": lambda: experts_match(date(2027, 1, 4)),
    "skip to the result": lambda: _decide(new_match().state, ["normal"] * 2, True),
    "luck": lambda: balance_of(finished_match().record(), 0),
}


@pytest.mark.parametrize("job", LONG_JOBS)
def test_a_long_job_stops_itself(monkeypatch, job):
    monkeypatch.setattr(worker_module._runner, "is_cancelled", lambda: True)
    with pytest.raises(worker_module._Cancelled):
        LONG_JOBS[job]()


def test_a_streaming_job_stops_where_it_chooses_and_its_last_report_arrives(worker):
    reports = SimpleQueue()
    job = worker.stream(report_until_cancelled, report=reports.put)
    assert reports.get(timeout=PATIENCE) == "begun"
    job.cancel()
    assert wait([job], PATIENCE).done
    assert reports.get_nowait() == "tidied up"


def test_closing_cancels_what_is_running_and_what_waits(tmp_path):
    worker = ProcessWorker()
    jobs = [worker.submit(work_for_ever, tmp_path / "begun") for _ in range(2)]
    wait_until((tmp_path / "begun").exists)
    worker.close()
    assert all(job.cancelled() for job in jobs)


def test_a_busy_worker_does_not_outlive_a_killed_parent(tmp_path):
    job = f"open({str(tmp_path / 'begun')!r}, 'w').close()\nwhile True: pass"
    script = f"from game.worker import ProcessWorker as W; W().submit(exec, {job!r}).result()"
    parent = psutil.Popen([sys.executable, "-c", script], cwd=ROOT)
    try:
        wait_until((tmp_path / "begun").exists)
        children = [child.pid for child in parent.children(recursive=True)]
    finally:
        parent.kill()
        parent.wait()
    assert_all_gone(children)


def test_it_is_busy_until_its_last_job_is_done_or_cancelled(worker, tmp_path):
    endless = worker.submit(work_for_ever, tmp_path / "begun")
    worker.submit(int).cancel()
    assert worker.busy
    last = worker.submit(int)
    endless.cancel()
    last.result(PATIENCE)
    wait_until(lambda: not worker.busy)
