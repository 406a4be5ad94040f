import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.arena.players import FAMILY, assert_all_gone, family, script
from tests.cli.manual import ROOT, examples
from tests.patience import PATIENCE, wait_until

PAIR = "simulate --seat greedy --seat greedy"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def without_timings(result):
    players = [player | {"decision_ms": None} for player in result["players"]]
    return result | {"seconds": None, "players": players}


def test_the_result_has_an_entry_for_each_seat_as_typed(yaniv):
    result = yaniv("simulate --seat Greedy --seat greedy --matches 4 --json").json
    assert (result["matches"], result["stalemates"]) == (4, 0)
    assert result["turns"] > result["rounds"] > 4 and result["seconds"] > 0
    assert [player["name"] for player in result["players"]] == ["Greedy", "greedy"]
    for player in result["players"]:
        assert player["win_rate"] == 0.5
        assert player["interval"] == pytest.approx([0.15, 0.85], abs=0.001)
        assert player["caught"] < player["calls"] == result["rounds"] / 2
        assert 0 < player["decision_ms"]["median"] <= player["decision_ms"]["p99"]


def test_the_table_shows_each_share_with_its_interval(yaniv):
    status, out, err = yaniv(f"{PAIR} --matches 4 --variant quick")
    assert (status, err) == (0, "")
    assert out.startswith("Quick Yaniv: 4 matches") and out.count("50.0%  15.0% to 85.0%") == 2


def test_the_seed_decides_the_result_and_the_jobs_do_not(yaniv):
    line = "simulate --seat easy --seat greedy --seat greedy --set target=50 --matches 11 --json"
    alone = without_timings(yaniv(line).json)
    assert without_timings(yaniv(line, "--jobs", 3, "--seed", 0).json) == alone
    assert without_timings(yaniv(line, "--seed", 1).json) != alone


def test_simulate_never_reads_the_settings(yaniv, user_file):
    user_file("settings.yaml", "variant: dhumbal\nopponents: many\n")
    assert yaniv(f"{PAIR} --matches 1").out.startswith("Classic Yaniv: 1 match ")


def test_each_record_replays_to_a_finished_match(yaniv, tmp_path):
    folder = tmp_path / "new" / "records"
    result = yaniv(f"{PAIR} --variant hostel --matches 3 --json --records", folder).json
    paths = sorted(folder.iterdir())
    assert [path.name for path in paths] == [f"match-000{n}.json" for n in (1, 2, 3)]
    assert all(yaniv("replay --json", path).json["winners"] for path in paths)
    rounds = [played for path in paths for played in json.loads(path.read_text())["rounds"]]
    assert sum(len(played["moves"]) for played in rounds) == result["turns"]


def test_records_that_cannot_be_written_are_reported(yaniv, tmp_path):
    (tmp_path / "file").touch()
    yaniv(f"{PAIR} --matches 1 --records", tmp_path / "file").assert_refused(2, "not a folder")
    (tmp_path / "match-0003.json").mkdir()
    outcome = yaniv(f"{PAIR} --matches 4 --jobs 2 --records", tmp_path)
    outcome.assert_refused(2, "Records cannot be written")


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(yaniv, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr("game.cli.progress._REDRAW_SECONDS", 0)
    _, out, err = yaniv(f"{PAIR} --matches 2 --json")
    assert json.loads(out)["matches"] == 2
    assert f"[{'#' * 12}{'.' * 12}] 1 of 2 matches" in err
    assert err.endswith(" \r") and "\n" not in err


def test_the_manuals_ten_line_player_plays_whole_matches(yaniv, tmp_path):
    (source,) = examples("python")
    assert len(source.splitlines()) == 10
    seat = "exec:" + script(tmp_path, source)
    result = yaniv("simulate --variant hostel --matches 4 --json --seat greedy --seat", seat).json
    assert result["matches"] == 4
    assert result["players"][1]["name"] == seat and result["players"][1]["calls"] > 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failing_player_ends_the_run_and_leaves_no_process(yaniv, tmp_path, jobs):
    seat = "exec:" + script(tmp_path, FAMILY + "for _ in sys.stdin: print('fold', flush=True)")
    outcome = yaniv("simulate --matches 99 --seat greedy --seat", seat, "--jobs", jobs)
    outcome.assert_refused(1, "seat 1", '"fold" is not a move')
    assert_all_gone(family(tmp_path))


@pytest.fixture
def running(tmp_path):
    """Starts an endless run with an outside player, and waits for its first records."""
    started = []

    def start(jobs):
        seat = "exec:" + script(tmp_path, FAMILY + examples("python")[0])
        line = f"-m game simulate --matches 9999999 --set target=30 --json --jobs {jobs}".split()
        process = psutil.Popen(
            [sys.executable, *line, "--seat", seat, "--seat", "greedy", "--records", records],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        wait_until(lambda: len(list(records.glob("*"))) >= 2 or process.poll() is not None)
        assert process.poll() is None
        return process

    records = tmp_path / "records"
    yield start
    for process in started:
        if process.poll() is None:
            process.kill()


@posix_only
@pytest.mark.parametrize(("jobs", "name"), [(1, "SIGINT"), (2, "SIGINT"), (2, "SIGTERM")])
def test_ctrl_c_gives_the_result_so_far_and_leaves_no_process(running, tmp_path, jobs, name):
    process = running(jobs)
    os.killpg(process.pid, getattr(signal, name))
    out, err = process.communicate(timeout=PATIENCE)
    matches = json.loads(out)["matches"]
    assert (process.returncode, err) == (130, f"Stopped after {matches} of 9999999 matches.\n")
    assert matches == len(list((tmp_path / "records").iterdir())) > 0
    assert_all_gone(family(tmp_path))


@posix_only
def test_workers_and_their_players_do_not_outlive_a_killed_run(running, tmp_path):
    process = running(jobs=2)
    workers = [child.pid for child in process.children()]
    process.kill()
    assert process.communicate(timeout=PATIENCE) == ("", "")
    assert_all_gone(workers + family(tmp_path))
