"""How soon the history is on the screen with 2,000 matches stored, with and without its cache.

python benchmarks/history.py [--matches 2000]
"""

import argparse
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta

TARGET = 0.5  # seconds
WINDOW = (1920, 1080)
DISTINCT = 40  # matches that are really played; the rest are these on other dates
REPEATS = 5


def store_matches(count: int) -> None:
    from game.bots.greedy import greedy
    from game.dealing import seats_for
    from game.match.match import Match
    from game.match.record import Notes
    from game.match.record_writer import record_text
    from game.storage.disk.paths import user_folders
    from game.storage.variants.catalogue import built_in_variants

    variants, records = built_in_variants(), []
    for seed in range(DISTINCT):
        variant = variants[seed % len(variants)]
        seats = seats_for("", ("normal",) * 3, seed)
        match = Match.new(variant.name, variant.rules, seats, seed, Notes(variant.title))
        while not match.is_over:
            if match.state.result:
                match.next_round()
            match.play(greedy(match.view(match.state.to_move)))
        records.append(match.record())
    folder = user_folders().finished
    folder.mkdir(parents=True)
    for number in range(count):
        record, started = records[number % DISTINCT], datetime(2024, 1, 1) + timedelta(hours=number)
        dated = replace(record, notes=record.notes._replace(started=started.isoformat()))
        (folder / f"{number:05}.json").write_text(record_text(dated))


def visit(task: str) -> dict[str, float]:
    """Opens the history from the menu of a game that has just started."""
    from game.ui.destinations import ToHistory
    from game.ui.launch import begin, new_loop
    from game.ui.toolkit.loop import FRAME_SECONDS

    app = new_loop()
    app.display.window.size = WINDOW
    app.change_settings(lesson_offered=True, muted=True)
    begin(app)
    app.step(0)
    started, started_cpu = time.perf_counter(), time.process_time()
    app.go(ToHistory())
    app.step(0)
    figures = {"seconds": time.perf_counter() - started, "cpu": time.process_time() - started_cpu}
    if task == "fill":
        from game.ui.screens.history.scene import HistoryScene

        assert isinstance(app.scene, HistoryScene)
        history, ticks = app.scene.history, []
        while history.progress and len(history.findings) < 3:
            if history.progress.reading:
                figures["read"] = time.perf_counter() - started
            before = time.perf_counter()
            app.step(FRAME_SECONDS)
            ticks.append(time.perf_counter() - before)
            time.sleep(max(0, FRAME_SECONDS - ticks[-1]))
        figures["judge"] = (time.perf_counter() - started - figures.get("read", 0)) / 3
        figures["tick"] = statistics.quantiles(ticks, n=100)[-1]
        # Judging them all would take the best part of an hour, so the cache is given stand-ins.
        found = next(iter(history.findings.values()))
        for number, match in enumerate(history.matches):
            history.findings.setdefault(match.digest, found._replace(accuracy=60 + number % 40))
    app.close()
    return figures


def in_new_process(task: str) -> dict[str, float]:
    command = [sys.executable, __file__, "--visit", task]
    figures: dict[str, float] = json.loads(subprocess.check_output(command).splitlines()[-1])
    return figures


def baseline() -> dict[str, float]:
    """What a history with no cache would have to do before its first frame."""
    from game.career.history_jobs import read_matches
    from game.storage.matches.finished import finished_matches

    started, started_cpu = time.perf_counter(), time.process_time()
    read_matches(finished_matches())
    return {"seconds": time.perf_counter() - started, "cpu": time.process_time() - started_cpu}


def measure(count: int) -> bool:
    from game.storage.disk.paths import user_folders

    store_matches(count)
    cold = []
    for _ in range(REPEATS):
        cold.append(in_new_process("open"))
        shutil.rmtree(user_folders().cache, ignore_errors=True)
    filling = in_new_process("fill")
    warm = [in_new_process("open") for _ in range(REPEATS)]
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"{count} matches of four seats, at {WINDOW[0]}x{WINDOW[1]}; seconds to the first frame")
    print(f"{'':32}median   worst  median CPU")
    for name, runs in (
        ("with the cache", warm),
        ("with the cache thrown away", cold),
        ("baseline: replay every record", [baseline()]),
    ):
        seconds, cpu = ([run[key] for run in runs] for key in ("seconds", "cpu"))
        middle, middle_cpu = statistics.median(seconds), statistics.median(cpu)
        print(f"{name:30}{middle:8.3f}{max(seconds):8.3f}{middle_cpu:12.3f}")
    print(
        f"Filling in: all listed after {filling.get('read', 0):.1f} s,"
        f" then {filling['judge']:.1f} s a match for accuracy;"
        f" 99% of ticks took under {1000 * filling['tick']:.0f} ms."
    )
    return max(run["seconds"] for run in warm + cold) <= TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--visit", choices=("open", "fill"), help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.visit:
        print(json.dumps(visit(args.visit)))
        return 0
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(YANIV_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        met = measure(args.matches)
    print(f"The target of {TARGET} s is {'met' if met else 'MISSED'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
