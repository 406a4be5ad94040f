"""Which picture stands for each player."""

from collections.abc import Sequence

from game.match.record import Seat
from game.storage.settings.values import PEOPLES_EMBLEMS

CAST_EMBLEMS = ("yak", "leopard", "monal", "panda", "rhino", "elephant", "tiger", "owl")
EMBLEMS = (PEOPLES_EMBLEMS[0], *CAST_EMBLEMS, *PEOPLES_EMBLEMS[1:])


def emblem_of(seats: Sequence[Seat], seat: int) -> str:
    """A friend, or a seat of a record made elsewhere, may name none, and is given one."""
    name = seats[seat].emblem
    if name is not None and name in EMBLEMS:
        return name
    if seats[seat].level:
        return CAST_EMBLEMS[seat - 1]
    free = [each for each in PEOPLES_EMBLEMS if all(each != other.emblem for other in seats)]
    return free[sum(not other.level and other.emblem not in EMBLEMS for other in seats[:seat])]
