"""What happened, and who may know it."""

from dataclasses import dataclass
from typing import assert_never

from game.core.cards import Card
from game.core.scoring import RoundResult
from game.core.throws import Throw


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    throw: Throw
    take: Card | None  # None is the stock


@dataclass(frozen=True, slots=True)
class Slapped:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Refilled:
    pass


@dataclass(frozen=True, slots=True)
class Drew:
    """The card that the stock gave. Only its taker learns it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class RoundEnded:
    result: RoundResult


# A keep is no event: the others must not learn that a slap was possible.
Public = Played | Slapped | Refilled
Event = Public | Drew | RoundEnded


def seen_by(events: tuple[Event, ...], seat: int) -> tuple[Event, ...]:
    return tuple(event for event in events if _may_know(seat, event))


def _may_know(seat: int, event: Event) -> bool:
    match event:
        case Played() | Slapped() | Refilled() | RoundEnded():
            return True
        case Drew():
            return event.seat == seat
        case _:
            assert_never(event)
