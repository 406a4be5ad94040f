"""All that lasts from one round to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

Seats = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Scoreboard:
    scores: tuple[int, ...]
    round_winners: Seats = ()  # of each round so far, in order

    @property
    def rounds(self) -> int:
        return len(self.round_winners)

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(map(self.round_winners.count, range(len(self.scores))))


# Bare scores stand for a match in which no round has been played.
Scores = Scoreboard | Sequence[int]


def as_scoreboard(scores: Scores) -> Scoreboard:
    return scores if isinstance(scores, Scoreboard) else Scoreboard(tuple(scores))
