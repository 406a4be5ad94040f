"""The stages of a round. Each decides which kinds of move there are."""

from enum import Enum, auto


class Phase(Enum):
    TURN = auto()  # call, or throw and take
    LAST_TURN = auto()  # someone has called: throw and take once more
    SLAP = auto()  # slap or keep the card just drawn
    OVER = auto()  # the hands have been shown
