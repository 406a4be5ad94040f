"""How fast `yaniv simulate` plays greedy against greedy on one core, and how it scales.

python benchmarks/simulate.py [--matches 200]
"""

import argparse
import json
import platform
import subprocess
import sys
import tempfile
from typing import NamedTuple

import psutil

TARGET = 20_000  # turns a second


class Run(NamedTuple):
    matches: int
    turns: int
    seconds: float  # on the clock, as the command reports them
    cpu_seconds: float  # of the whole process, with its start
    megabytes: float  # the most that was resident


def measure(matches: int) -> Run:
    command = [sys.executable, "-m", "game", "simulate", "--seat", "greedy", "--seat", "greedy"]
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen([*command, "--matches", str(matches), "--json"], stdout=output)
        memory, cpu_seconds = 0, 0.0
        while True:
            try:
                memory = max(memory, process.memory_info().rss)
                cpu_seconds = sum(process.cpu_times()[:2])
                status = process.wait(0.02)
            except psutil.TimeoutExpired:
                continue
            except psutil.NoSuchProcess:
                status = process.wait()
            break
        if status:
            raise subprocess.CalledProcessError(status, command)
        output.seek(0)
        result = json.load(output)
    return Run(matches, result["turns"], result["seconds"], cpu_seconds, memory / 2**20)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=200, help="in the shorter of two runs")
    matches = parser.parse_args().matches
    short, long = measure(matches), measure(10 * matches)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print("matches     turns  seconds  turns/s  turns/CPU s  peak MB")
    for run in (short, long):
        print(
            f"{run.matches:7} {run.turns:9} {run.seconds:8.2f} {run.turns / run.seconds:8.0f}"
            f" {run.turns / run.cpu_seconds:12.0f} {run.megabytes:8.1f}"
        )
    print(
        f"Ten times the matches: {long.seconds / short.seconds:.1f} times the time,"
        f" {long.cpu_seconds / short.cpu_seconds:.1f} times the CPU time,"
        f" {long.megabytes / short.megabytes:.2f} times the memory."
    )
    met = long.turns / long.seconds >= TARGET
    print(f"The target of {TARGET} turns a second is {'met' if met else 'MISSED'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
