"""A person takes a seat in the middle of a match, and the record says who played what."""

from dataclasses import replace

from game.match.match import Match, steps
from game.match.record import Mark, MarkedMove, Seat


def with_latecomer(match: Match, seat: int, name: str, emblem: str | None) -> Match:
    """The match with a person in this seat, from the round that has just been dealt.

    The seat's earlier moves are marked, so that no review counts them as that person's.
    """
    record, seats = match.record(), list(match.seats)
    joined, before = match.state.deal.number, seats[seat].name
    seats[seat] = Seat(name, None, emblem, joined=joined, took_over_from=before)
    marked = (
        MarkedMove(step.before.deal.number, step.number, mark)
        for step in steps(record)
        if (mark := Mark.STAND_IN if step.before.to_move == seat else step.mark)
    )
    return Match.replay(replace(record, seats=tuple(seats), marked=tuple(marked)))
