"""What a run of matches adds up to. Its size does not grow with the number of matches."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

# Divisible by any number of winners, so that shared wins add up exactly, in any order.
WHOLE_WIN = 840

_Z_95 = 1.959964
_TIME_BITS = 7  # times are kept to within 1%


def wilson(share: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    if not trials:
        return 0.0, 1.0
    pull = _Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))


@dataclass
class PlayerTally:
    wins: int = 0  # in parts of WHOLE_WIN
    calls: int = 0
    caught: int = 0
    points: int = 0  # scored in all rounds, before bonuses
    times: Counter[int] = field(default_factory=Counter)  # decisions by rounded nanoseconds

    def note_decision(self, nanoseconds: int) -> None:
        coarse = max(0, nanoseconds.bit_length() - _TIME_BITS)
        self.times[(2 * (nanoseconds >> coarse) + 1) << coarse >> 1] += 1

    def decision_ms(self, quantile: float) -> float:
        left = quantile * self.times.total()
        for nanoseconds, count in sorted(self.times.items()):
            left -= count
            if left <= 0:
                return nanoseconds / 1e6
        return 0.0

    def add(self, other: "PlayerTally") -> None:
        self.wins += other.wins
        self.calls += other.calls
        self.caught += other.caught
        self.points += other.points
        self.times.update(other.times)


@dataclass
class Tally:
    players: list[PlayerTally]
    matches: int = 0
    rounds: int = 0
    turns: int = 0
    stalemates: int = 0

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls([PlayerTally() for _ in range(players)])

    def win_rate(self, player: int) -> float:
        return self.players[player].wins / (WHOLE_WIN * self.matches) if self.matches else 0.0

    def interval(self, player: int) -> tuple[float, float]:
        return wilson(self.win_rate(player), self.matches)

    def add(self, other: "Tally") -> None:
        self.matches += other.matches
        self.rounds += other.rounds
        self.turns += other.turns
        self.stalemates += other.stalemates
        for mine, theirs in zip(self.players, other.players, strict=True):
            mine.add(theirs)
