"""The drills that come with the game. `tools.drills` mines them."""

import json
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.coach.drill import Drill
from game.resources import resource

FILE = "assets/drills.json"
GRADES = 3


class Theme(Enum):
    CALL = "call"
    TAKE = "take"
    FEEDING = "feeding"
    JOKERS = "jokers"
    BONUS = "bonus"
    ENDING = "ending"


class Shipped(NamedTuple):
    key: str
    theme: Theme
    grade: int  # from 1, the easiest
    stored: dict[str, Any]

    @property
    def drill(self) -> Drill:
        return Drill.read(self.stored)


@cache
def shipped_drills() -> tuple[Shipped, ...]:
    """Theme by theme, the easiest first."""
    rows = json.loads(resource(FILE).read_bytes())
    return tuple(Shipped(row["key"], Theme(row["theme"]), row["grade"], row) for row in rows)


def file_text(drills: Iterable[Shipped]) -> str:
    """One line a drill."""
    rows = (
        {"key": key, "theme": theme.value, "grade": grade, **stored}
        for key, theme, grade, stored in drills
    )
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"
