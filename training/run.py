"""A training run on several cores: each plays a leg, and what they learnt is averaged."""

import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_long
from dataclasses import dataclass
from pathlib import Path

import numpy as np

LEG = 25_000  # Rounds. Over many more, the cores' weights drift too far apart to be averaged.
FIRST_RATE, LAST_RATE = 0.0006, 0.00001
MOST_JOBS = 64


@dataclass(frozen=True)
class Run:
    trainer: Path
    start: Path
    elder: Path
    output: Path
    seed: int
    jobs: int

    @property
    def checkpoint(self) -> Path:
        return self.output.with_suffix(".checkpoint")

    def legs(self, rounds: int, leg: int = LEG) -> Iterator[str]:
        """Goes on until each job has played that many, and gives a line of news after each leg."""
        played = self._played()
        while played < rounds:
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * played / rounds
            played = min(played + leg, rounds)
            yield f"{played * self.jobs:,} rounds; {self._leg(played, rate)}"

    def _played(self) -> int:
        if not self.checkpoint.exists():
            return 0
        return int(np.fromfile(self.checkpoint, c_long, count=1)[0])

    def _leg(self, until: int, rate: float) -> str:
        parts = [self.trainer.with_name(f"{job}.checkpoint") for job in range(self.jobs)]

        def learn(job: int) -> str:
            if self.checkpoint.exists():
                shutil.copyfile(self.checkpoint, parts[job])
            return self._ask(self.seed * MOST_JOBS + job, "learn", until, rate, parts[job])

        with ThreadPoolExecutor(self.jobs) as pool:
            news = list(pool.map(learn, range(self.jobs)))
        self._ask(self.seed, "merge", self.output, self.checkpoint, *parts)
        for part in parts:
            part.unlink()
        return news[0].strip()

    def _ask(self, seed: int, *words: object) -> str:
        command = [str(word) for word in (self.trainer, seed, self.start, self.elder, *words)]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
