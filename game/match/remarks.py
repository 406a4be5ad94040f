"""When the cast speak, and which of their lines. It reads only the results, which all have seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.bots.cast import CHARACTER_OF
from game.core.scoring import Ending, RoundResult
from game.match.record import Seat

_HEAVY_HAND = 25
_QUIET_ROUNDS = 2  # before anybody speaks of a small thing


class Occasion(Enum):
    HELLO = auto()
    OUT = auto()
    CATCHES = auto()
    CAUGHT = auto()
    BONUS = auto()
    HEAVY = auto()  # scored a hand of many points
    CALLS = auto()  # and was not caught
    WINS = auto()  # the match


# How many lines each character has.
LINES = dict.fromkeys(Occasion, 2) | {Occasion.HELLO: 1}


class Remark(NamedTuple):
    seat: int
    character: str
    occasion: Occasion
    line: int


def greeting(seats: Sequence[Seat], starter: int) -> Remark | None:
    """From the first of the cast to play."""
    cast = _cast(seats)
    seat = min(cast, key=lambda each: (each - starter) % len(seats), default=None)
    return None if seat is None else Remark(seat, cast[seat], Occasion.HELLO, 0)


def remarks(seats: Sequence[Seat], results: Sequence[RoundResult]) -> list[Remark | None]:
    """What is said after each round. No line comes twice, so a long match grows quiet."""
    cast = _cast(seats)
    said: list[Remark | None] = []
    used: Counter[tuple[str, Occasion]] = Counter()
    first = sum(results[0].scores) if results else 0  # so that matches begin on different lines
    for result in results:
        remark, quiet = None, not any(said[-_QUIET_ROUNDS:])
        for seat, occasion in _occasions(result, quiet):
            if seat in cast and (count := used[cast[seat], occasion]) < LINES[occasion]:
                used[cast[seat], occasion] += 1
                remark = Remark(seat, cast[seat], occasion, (first + count) % LINES[occasion])
                break
        said.append(remark)
    return said


def last_word(seats: Sequence[Seat], results: Sequence[RoundResult]) -> Remark | None:
    """From the winner of the match, unless the win is shared."""
    cast, (winner, *others) = _cast(seats), results[-1].winners
    if others or winner not in cast:
        return None
    return Remark(winner, cast[winner], Occasion.WINS, len(results) % LINES[Occasion.WINS])


def _cast(seats: Sequence[Seat]) -> dict[int, str]:
    return {
        place: CHARACTER_OF[seat.emblem]
        for place, seat in enumerate(seats)
        if seat.level and seat.emblem in CHARACTER_OF
    }


def _occasions(result: RoundResult, quiet: bool) -> Iterator[tuple[int, Occasion]]:
    """The most striking first."""
    playing = [seat for seat in result.shown if seat not in result.out]
    gone = (seat for seat in result.shown if seat not in (*playing, *result.winners))
    yield from ((seat, Occasion.OUT) for seat in gone)
    if result.catchers and result.caller is not None:
        catch = [(seat, Occasion.CATCHES) for seat in result.catchers if seat in playing]
        catch.append((result.caller, Occasion.CAUGHT))
        yield from catch if result.scoreboard.rounds % 2 else reversed(catch)  # they take turns
    for seat in playing:
        if result.lines[seat].after_bonus < result.lines[seat].reached:
            yield seat, Occasion.BONUS
    if quiet:
        heavy = (seat for seat in playing if result.lines[seat].counted >= _HEAVY_HAND)
        yield from ((seat, Occasion.HEAVY) for seat in heavy)
        if result.ending is Ending.CALL and not result.catchers:
            yield result.winner, Occasion.CALLS
