"""Who sits where in a new match, under which name and emblem."""

from game.core.shuffle import drawn_by_lot
from game.match.record import Seat
from game.text import seats as words

PLAYERS_EMBLEM = "lotus"


def seats_for(
    player_name: str, levels: tuple[str, ...], seed: int, faces: tuple[Seat, ...] = ()
) -> list[Seat]:
    """The deal number chooses the opponents, unless `faces` has one for each level."""
    emblems = [key for key, name in words.OPPONENTS.items() if name != player_name]
    first = drawn_by_lot(seed, len(emblems))
    kept = [seat.emblem for seat in faces if seat.emblem and seat.emblem in emblems]
    chosen = kept if len(set(kept)) == len(levels) else emblems[first:] + emblems[:first]
    opponents = zip(levels, chosen, strict=False)
    return [
        Seat(player_name or words.YOU, None, PLAYERS_EMBLEM),
        *(Seat(words.OPPONENTS[emblem], level, emblem) for level, emblem in opponents),
    ]
