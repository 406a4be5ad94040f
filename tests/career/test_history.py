import pickle
from concurrent.futures import Future

import pytest

from game.career import history as history_module
from game.career import history_jobs
from game.career.history import History
from game.career.history_cache import NAME
from game.coach.findings import accuracy_of
from game.storage.disk.cache import read_cache, write_cache
from game.storage.disk.paths import user_folders
from game.text.problems import explain
from game.worker import InlineWorker
from tests.career.records import file_match, file_text, played


class Recorder(InlineWorker):
    """Notes each job, and passes its answer through pickle as the real worker does."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, *args):
        self.jobs.append((work, *args))
        return super().submit(lambda: pickle.loads(pickle.dumps(work(*args))))


class Stalled(InlineWorker):
    def __init__(self):
        self.futures = []

    def submit(self, work, *args):
        self.futures.append(Future())
        return self.futures[-1]


@pytest.fixture(autouse=True)
def nothing_is_read_at_once(monkeypatch):
    monkeypatch.setattr(history_module, "_BYTES_AT_ONCE", 0)


def filled(worker=None):
    history, worker = History(), worker or Recorder()
    while history.progress:
        history.work(worker)
    history.close()
    return history


def seeds(history):
    return [match.seed for match in history.matches]


def test_accuracy_is_the_reviews_and_is_judged_newest_first_a_round_at_a_time():
    matches = [played(seed) for seed in (1, 3, 2)]
    for match in matches:
        file_match(match)
    history = filled(worker := Recorder())
    matches.sort(key=lambda match: -match.seed)
    assert [history.findings[summary.digest].accuracy for summary in history.matches] == [
        accuracy_of(match.record()) for match in matches
    ]
    assert [
        (job[1].path.stem, job[2]) for job in worker.jobs if job[0] is history_jobs.judge_round
    ] == [
        (f"match-{match.seed}", number + 1)
        for match in matches
        for number in range(len(match.results))
    ]


def test_only_one_job_is_out_at_a_time_and_leaving_takes_it_back():
    file_match(played(1))
    history, worker = History(), Stalled()
    for _ in range(5):
        history.work(worker)
    history.close()
    assert [future.cancelled() for future in worker.futures] == [True]


def test_the_second_visit_needs_no_work():
    file_match(played(1, ("easy", "hard"), assisted=True))
    first, second = filled(), History()
    assert second.progress is None
    assert (second.entries, second.findings) == (first.entries, first.findings)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Classic", b"Clbssic"),
        lambda data: data[::-1],
    ],
)
def test_a_damaged_cache_changes_nothing(damage):
    file_match(played(1))
    first = filled()
    write_cache(NAME, damage(read_cache(NAME)))
    second = filled()
    assert (second.entries, second.findings) == (first.entries, first.findings)


def test_a_cache_that_cannot_be_written_changes_nothing():
    file_match(played(1))
    user_folders().cache.write_text("a file where the folder should be")
    assert seeds(filled()) == seeds(filled()) == [1]


def test_the_records_overrule_the_cache():
    file_match(played(1))
    gone = file_match(played(2))
    filled()
    gone.unlink()
    file_match(played(3), "match-1.json")
    assert seeds(filled()) == [3]


def test_a_renamed_record_keeps_its_accuracy():
    path = file_match(played(1))
    filled()
    path.rename(path.with_name("mine.json"))
    filled(worker := Recorder())
    assert [job[0] for job in worker.jobs] == [history_jobs.read_matches]


def test_a_new_valuation_judges_again_without_reading_again(monkeypatch):
    file_match(played(1))
    filled()
    monkeypatch.setattr(history_module, "valuation_mark", lambda: "another")
    filled(worker := Recorder())
    assert {job[0] for job in worker.jobs} == {history_jobs.judge_round}


def test_damaged_records_are_named_and_hide_no_others():
    text = file_match(played(1)).read_text()
    file_text(text[:300], "cut.json")
    file_text(text.replace('"moves": [', '"moves": ["slap", '), "illegal.json")
    file_text(text.replace('"format": 1', '"format": 99'), "newer.json")
    (user_folders().finished / "folder.json").mkdir()
    history = filled()
    assert seeds(history) == [1]
    report = " ".join(map(explain, history.problems))
    assert all(f"{name}.json" in report for name in ("cut", "illegal", "newer", "folder"))


def test_a_record_that_vanishes_before_it_is_judged_is_reported():
    path = file_match(played(1))
    history, worker = History(), Recorder()
    history.work(worker)
    path.unlink()
    while history.progress:
        history.work(worker)
    assert (seeds(history), [problem.file for problem in history.problems]) == ([], [path])


def test_a_match_that_the_coach_fails_on_is_listed_without_an_accuracy(monkeypatch):
    file_match(played(1))
    monkeypatch.setattr(history_jobs, "own_choices", lambda *args: 1 / 0)
    history = filled()
    assert (seeds(history), history.findings) == ([1], {})
    assert any(user_folders().logs.iterdir())


def test_a_match_given_up_before_any_move_has_no_accuracy():
    file_match(played(1, moves=0, given_up=True))
    assert list(filled().findings.values()) == [(None, 0, [])]


def test_a_match_deleted_while_it_is_judged_comes_back_whole():
    path = file_match(match := played(1))
    history, worker = History(), Recorder()
    for _ in range(3):
        history.work(worker)
    history.delete(history.entries[0])
    assert (history.matches, history.progress, path.exists()) == ([], None, False)
    history.undelete(history.entries[0])
    while history.progress:
        history.work(worker)
    assert path.exists()
    assert [found.accuracy for found in history.findings.values()] == [accuracy_of(match.record())]
