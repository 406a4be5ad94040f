"""The order of the seats, in a match that is over or still going on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.options import Rules
from game.core.scoring import RoundResult


class Standing(NamedTuple):
    place: int  # from 1; equal seats share one
    seat: int
    scores: tuple[int, ...]  # before the first round, and after each that the seat played
    out_in: int | None  # the round in which it went bust
    rounds_won: int


def standings(
    rules: Rules, first_scores: Sequence[int], results: Sequence[RoundResult]
) -> list[Standing]:
    """Whoever lasted longer stands higher, or in a match of wins won more; then the lower score."""
    rows = []
    for seat, first in enumerate(first_scores):
        played = [result for result in results if seat in result.shown]
        scores = (first, *(result.scores[seat] for result in played))
        out_in = len(played) if results and seat in results[-1].out else None
        won = sum(result.winner == seat for result in played)
        rows.append(Standing(0, seat, scores, out_in, won))

    def rank(row: Standing) -> tuple[int, int]:
        return -(row.rounds_won if rules.match_end == "wins" else len(row.scores)), row.scores[-1]

    return [
        row._replace(place=1 + sum(rank(other) < rank(row) for other in rows))
        for row in sorted(rows, key=rank)
    ]
