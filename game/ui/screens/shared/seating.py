"""Who sits where in a new match, under which name and emblem."""

from game.core.shuffle import drawn_by_lot
from game.match.record import Seat
from game.text import seats as words

PLAYERS_EMBLEM = "lotus"


def seats_for(player_name: str, levels: tuple[str, ...], seed: int) -> list[Seat]:
    emblems = [key for key, name in words.OPPONENTS.items() if name != player_name]
    first = drawn_by_lot(seed, len(emblems))
    opponents = zip(levels, emblems[first:] + emblems[:first], strict=False)
    return [
        Seat(player_name or words.YOU, None, PLAYERS_EMBLEM),
        *(Seat(words.OPPONENTS[emblem], level, emblem) for level, emblem in opponents),
    ]
