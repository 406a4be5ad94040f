"""Splits a line of text into runs that can each be shaped in one go, in left-to-right order."""

import unicodedata
from itertools import groupby
from typing import Literal, NamedTuple

from game.ui.typography.clusters import clusters
from game.ui.typography.direction import levels
from game.ui.typography.faces import Script, kind_of

_JOINERS = "\u200c\u200d"


class Run(NamedTuple):
    text: str
    script: Script | Literal["drawn"]
    start: int = 0  # where in the line its characters begin
    level: int = 0

    @property
    def leftwards(self) -> bool:
        return self.level % 2 == 1

    @property
    def letters(self) -> str:
        """What the font is given."""
        if self.text.isascii():
            return self.text
        seen = (each for each in self.text if kind_of(each) != "unseen" or each in _JOINERS)
        return unicodedata.normalize("NFC", "".join(seen))


def visual_runs(text: str, leftwards: bool, joker: str) -> list[Run]:
    """`leftwards` is the direction of the line as a whole, and `joker` is that card's name."""
    runs: list[Run] = []
    start, depths = 0, levels(text, leftwards, joker)
    for cluster in clusters(text):
        level = depths[start]
        before = runs[-1] if runs and runs[-1].level == level else None
        script = _script(cluster, level, before)
        if before and before.script == script != "drawn":
            runs[-1] = before._replace(text=before.text + cluster)
        else:
            runs.append(Run(cluster, script, start, level))
        start += len(cluster)
    return _reordered(runs)


def _script(cluster: str, level: int, before: Run | None) -> Script | Literal["drawn"]:
    kind = kind_of(unicodedata.normalize("NFC", cluster)[0])
    if kind != "Latn" and kind != "unseen":
        return kind
    # Spaces go with the words before them. So do signs that run leftwards, which may be mirrored.
    if before and before.script != "drawn" and (level % 2 or kind == "unseen" or cluster == " "):
        return before.script
    return "Hebr" if level % 2 else "Latn"


def _reordered(runs: list[Run]) -> list[Run]:
    """Rule L2 of the algorithm: from the deepest level out, each stretch is turned round."""
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = groupby(runs, key=lambda run: run.level >= level)
        runs = [run for deep, each in stretches for run in list(each)[:: -1 if deep else 1]]
    return runs
