"""A record cut up for stepping through: its rounds, and the positions to stop at in each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.events import Event, seen_by
from game.core.moves import Move
from game.core.scoring import RoundResult
from game.core.state import State
from game.match.match import Match, steps
from game.match.record import Record, RoundRecord


class Stop(NamedTuple):
    state: State
    number: int  # of the move that is due, among all those of the round
    move: Move | None = None  # None at the end
    events: tuple[Event, ...] = ()  # what the reviewed seat saw on the way to the next stop


def single_rounds(match: Match) -> dict[int, Record]:
    """Each round as a record of its own, by its number."""
    return rounds_apart(match.record(), match.results)


def rounds_apart(record: Record, results: Sequence[RoundResult]) -> dict[int, Record]:
    """The same, for a caller that has the record's results and need not replay it."""
    boards = (record.scoreboard, *(result.scoreboard for result in results))
    return {
        played.deal.number: replace(
            record, scores=board.scores, round_winners=board.round_winners, rounds=(played,)
        )
        for played, board in zip(record.rounds, boards, strict=False)
    }


def stops_in(one_round: Record, seat: int) -> list[Stop]:
    """Another seat's slap or keep belongs to its throw, or a stop would give a kept card away."""
    stops: list[Stop] = []
    for step in steps(one_round):
        events = seen_by(step.events, seat)
        if step.before.slap_card is not None and step.before.to_move != seat:
            stops[-1] = stops[-1]._replace(events=stops[-1].events + events)
        else:
            stops.append(Stop(step.before, step.number, step.move, events))
    return [*stops, Stop(Match.replay(one_round).state, len(one_round.rounds[0].moves) + 1)]


def rewound(one_round: Record, stop: Stop) -> Match:
    """A match that stands at the stop, and from there may go any way."""
    deal, moves = one_round.rounds[0]
    # A later refill was made of a pile that may now never come about.
    so_far = RoundRecord(deal._replace(refills=stop.state.refills), moves[: stop.number - 1])
    return Match.replay(replace(one_round, rounds=(so_far,)))
