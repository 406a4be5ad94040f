"""What saving a move and opening a match cost, at 25 rounds and at 250.

    python benchmarks/saving.py [--frames N] [--folder DIR]

Saving is set beside a bare write and fsync of the same bytes, and the 60 Hz loop beside the same
loop with no saving and with the saving done in the frame.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match import record_writer
from game.match.match import Match
from game.match.record import Seat
from game.storage.disk.paths import user_folders
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches

FRAME_MS = 1000 / 60
DRAWING_MS = 4
FRAMES_A_MOVE = 3
SEATS = tuple(Seat(f"Seat {seat}") for seat in range(4))


def step(match: Match) -> None:
    if match.state.result is None:
        match.play(greedy(match.view(match.state.to_move)))
    else:
        match.next_round()


def match_of(rounds: int) -> Match:
    # Usual matches end long before 250 rounds. These rules keep the scores down.
    near_target = tuple(range(990, 1000))
    rules = Rules(
        call_limit=3, caught_penalty=0, bonus="halve", bonus_scores=near_target, target=1000
    )
    for seed in range(100):
        match = Match.new("classic", rules, SEATS, seed)
        while not match.is_over and match.state.deal.number < rounds + 20:
            step(match)
        if not match.is_over:
            played = match.record()
            return Match.replay(replace(played, rounds=played.rounds[:rounds]))
    raise SystemExit(f"No match lasted {rounds} rounds.")


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def median_of(runs: int, action: Callable[[], object]) -> float:
    return statistics.median(milliseconds(action) for _ in range(runs))


def cpu_to_open(path: Path) -> float:
    record_writer._round_text.cache_clear()  # as after a launch
    start = time.process_time()
    open_match(path)
    return (time.process_time() - start) * 1000


def bare_write(path: Path, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def spin(count: int) -> None:
    for _ in range(count):
        pass


def frame_times(path: Path, frames: int, mode: str) -> list[float]:
    """From when each frame was due until its work was done. Drawing is a fixed Python loop."""
    match, saver, _ = open_match(path)
    assert match is not None and saver is not None
    drawing = int(100_000 * DRAWING_MS / min(milliseconds(lambda: spin(100_000)) for _ in range(9)))
    times = []
    due = time.perf_counter()
    for frame in range(frames):
        if frame % FRAMES_A_MOVE == 0:
            step(match)
            if mode != "no saving":
                saver.save(match)
            if mode == "saving in the frame":
                saver.flush()
        spin(drawing)
        now = time.perf_counter()
        times.append((now - due) * 1000)
        due = max(now, due + FRAME_MS / 1000)
        time.sleep(due - now)
    saver.close()
    return sorted(times)


def measure(rounds: int, frames: int) -> None:
    match, saver = match_of(rounds), Saver()
    saver.save(match)
    saver.flush()
    assert saver.path is not None
    path, data = saver.path, saver.path.read_bytes()
    moves = sum(len(played.moves) for played in match.record().rounds)
    print(f"\n{rounds} rounds, {moves} moves, {len(data) / 1024:.0f} KB")
    opening = min(cpu_to_open(path) for _ in range(7))
    print(
        f"  opening               {opening:7.2f} ms of CPU, {opening * 1000 / moves:.1f} µs a move"
    )

    calls, writes = [], []
    cpu = time.process_time()
    for _ in range(40):
        step(match)
        calls.append(milliseconds(lambda: saver.save(match)))
        writes.append(calls[-1] + milliseconds(saver.flush))
    cpu = (time.process_time() - cpu) * 1000 / len(calls)
    saver.close()
    bare = median_of(40, lambda: bare_write(path.with_suffix(".bare"), data))
    print(f"  the call to save      {statistics.median(calls):7.2f} ms")
    print(f"  until on disk         {statistics.median(writes):7.2f} ms (bare write {bare:.2f})")
    print(f"  a move and its save   {cpu:7.2f} ms of CPU, the most that a frame can be held up")

    for mode in ("no saving", "saving thread", "saving in the frame"):
        path.write_bytes(data)
        times = frame_times(path, frames, mode)
        late = sum(each > FRAME_MS for each in times)
        print(
            f"  {mode:20}  frame p50 {statistics.median(times):.1f}, "
            f"p99 {times[len(times) * 99 // 100]:.1f}, worst {times[-1]:.1f} ms; "
            f"{late} of {frames} late"
        )


def measure_menu() -> None:
    print(f"\nlisting 2 unfinished matches {median_of(20, unfinished_matches):.2f} ms", end="")
    finished = user_folders().finished
    finished.mkdir(exist_ok=True)
    data = unfinished_matches().matches[-1].path.read_bytes()
    for number in range(2000):
        (finished / f"{number}.json").write_bytes(data)
    print(f", and {median_of(20, unfinished_matches):.2f} ms beside 2,000 finished ones")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--folder", help="where to write; by default the temporary folder")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.folder) as home:
        os.environ["YANIV_HOME"] = home
        for rounds in (25, 250):
            measure(rounds, args.frames)
        measure_menu()


if __name__ == "__main__":
    main()
