"""What 5,000 stored matches cost, beside none: the time to the menu, and memory. Linux only.

python -m benchmarks.career.long [--matches 5000]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

WINDOW = (1920, 1080)
_DISTINCT = 20  # matches that are really played; the rest are these under other entries
_LAUNCHES = 9


def store(count: int) -> None:
    """Rated matches, each of which has its place in the ledger."""
    from dataclasses import replace

    from game.career.entries import BEGUN, ENDED, RESULTS, entries_of
    from game.core.options import Rules
    from game.dealing import seats_for
    from game.match.bot_seats import played_out
    from game.match.match import Match
    from game.match.record import Notes
    from game.match.record_writer import record_text
    from game.storage.disk.paths import user_folders
    from game.storage.progress import Ledger, Sections

    notes = Notes("Classic Yaniv", started="2026-01-01T20:00:00+00:00", rated=True)
    matches = [
        played_out(
            Match.new("classic", Rules(), seats_for("", ("normal",) * 3, seed), seed),
            ["greedy"] * 4,
        )
        for seed in range(_DISTINCT)
    ]
    user_folders().finished.mkdir(parents=True)
    sections: Sections = {BEGUN: {}, RESULTS: {}, ENDED: {"first reading": {}}}
    for number in range(count):
        match = matches[number % _DISTINCT]
        match.notes = notes._replace(entry=f"{number:014}-000000")
        text = record_text(replace(match.record(), notes=match.notes))
        (user_folders().finished / f"{number:05}.json").write_text(text)
        for name in (BEGUN, RESULTS):
            sections[name] |= entries_of(match)[name]
    ledger = Ledger()
    ledger.merge(sections)
    ledger.close()


def visit(task: str) -> dict[str, float]:
    from game.ui.launch import begin, new_loop
    from game.ui.toolkit.loop import FRAME_SECONDS

    app = new_loop()
    app.display.window.size = WINDOW
    app.change_settings(lesson_offered=True, muted=True, rated=True)
    begin(app)
    app.step(0)
    figures = {"CPU seconds to the menu": time.process_time()}

    def run_for(seconds: float) -> float:
        """Returns the CPU time of the longest tick."""
        longest = 0.0
        for _ in range(round(60 * seconds)):
            began, due = time.thread_time(), time.perf_counter() + FRAME_SECONDS
            app.step(FRAME_SECONDS)
            longest = max(longest, time.thread_time() - began)
            app.rest(due)
        return longest

    run_for(0.6)
    figures["longest tick once it is up"] = run_for(0.4)
    if task == "tour":
        from benchmarks.table import megabytes
        from game.career.catch_up import loose_ends
        from game.ui.destinations import ToDaily, ToHistory, ToNewMatch, ToTrail

        began, figures["MB at the menu"] = time.perf_counter(), megabytes()
        while loose_ends(app.progress, ()):
            run_for(1)
            figures["MB at the menu"] = max(figures["MB at the menu"], megabytes())
            figures["seconds to rebuild"] = time.perf_counter() - began
        for destination in (ToTrail(), ToDaily(), ToNewMatch(), ToHistory()):
            name = type(destination).__name__.removeprefix("To")
            app.go_home()
            app.go(destination)
            figures[f"longest tick of {name}"] = run_for(3)
            figures[f"MB at {name}"] = megabytes()
    app.close()
    return figures


def _in_new_process(home: str, task: str) -> dict[str, float]:
    command = [sys.executable, "-m", __spec__.name, "--visit", task]
    printed = subprocess.check_output(command, env=os.environ | {"YANIV_HOME": home})
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    parser.add_argument("--visit", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.visit:
        print(json.dumps(visit(args.visit)))
        return
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ.update(YANIV_HOME=full, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        store(args.matches)
        launches = [[_in_new_process(h, "menu") for h in (empty, full)] for _ in range(_LAUNCHES)]
        columns = [
            _in_new_process(home, "tour")
            | {key: median(run[key] for run in runs) for key in runs[0]}
            for home, runs in zip((empty, full), zip(*launches, strict=True), strict=True)
        ]
        os.remove(os.path.join(full, "progress.json"))
        columns.append(_in_new_process(full, "tour"))
    print(f"{'':30}{'none':>9}{args.matches:9}  with the progress file lost")
    for key in columns[-1]:
        print(f"{key:30}" + "".join(f"{column.get(key, 0):9.3f}" for column in columns))


if __name__ == "__main__":
    main()
