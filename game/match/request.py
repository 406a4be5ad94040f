"""What the player asks for when starting a match."""

from typing import NamedTuple

from game.core.options import Rules
from game.match.record import Notes, Seat


class MatchRequest(NamedTuple):
    variant: str
    rules: Rules
    levels: tuple[str, ...]  # one for each opponent
    seed: int | None = None  # None draws a new deal number
    faces: tuple[Seat, ...] = ()  # opponents met before, whose names and emblems stay
    notes: Notes | None = None  # its words and purpose, if they are not just the variant's
