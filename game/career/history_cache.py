"""The cache of summaries and findings. One that is missing, damaged or old counts as empty."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Self

from game.career.summary import Summary
from game.coach.findings import Findings, HabitCost
from game.match.record import Seat
from game.storage.disk.cache import read_cache, write_cache
from game.storage.matches.finished import MatchFile

NAME = "history"
_EDITION = 1  # raise it when a summary's fields keep their names but change their meaning

Stamp = tuple[str, int, int]


def stamp(file: MatchFile) -> Stamp:
    """Changes when the file does."""
    return file.path.name, file.modified_ns, file.size


@dataclass
class Index:
    valuation: str  # the coach's mark: findings made under another are dropped
    summaries: dict[Stamp, Summary] = field(default_factory=dict)
    findings: dict[str, Findings] = field(default_factory=dict)  # by digest

    @classmethod
    def load(cls, valuation: str) -> Self:
        seal, _, body = (read_cache(NAME) or b"").partition(b"\n")
        index = cls(valuation)
        if seal == _seal(body):
            stored = json.loads(body)
            for key, row in stored["summaries"]:
                summary = Summary._make(row)
                opponents = tuple(map(Seat._make, summary.opponents))
                index.summaries[tuple(key)] = summary._replace(opponents=opponents)
            if stored["valuation"] == valuation:
                for digest, (accuracy, choices, habits) in stored["findings"].items():
                    costs = list(map(HabitCost._make, habits))
                    index.findings[digest] = Findings(accuracy, choices, costs)
        return index

    def save(self) -> None:
        digests = {summary.digest for summary in self.summaries.values()}
        stored = {
            "valuation": self.valuation,
            "summaries": list(self.summaries.items()),
            "findings": {key: value for key, value in self.findings.items() if key in digests},
        }
        body = json.dumps(stored, separators=(",", ":")).encode()
        write_cache(NAME, _seal(body) + b"\n" + body)


def _seal(body: bytes) -> bytes:
    """Covers the layout as well as the bytes, so what passes can be used unchecked."""
    fields = [kind._fields for kind in (Summary, Seat, Findings, HabitCost)]
    layout = repr((_EDITION, fields)).encode()
    return sha256(layout + body).hexdigest().encode()
