"""The end of a round: catches, bonuses, going bust, and who has won the match."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Cards, points
from game.core.options import Rules
from game.core.scoreboard import Scoreboard, Scores, as_scoreboard
from game.core.scoreboard import Seats as Seats

BONUS_DEDUCTION = 50


class ScoreLine(NamedTuple):
    """One seat's sum: before + counted + penalty = reached, which a bonus lowers to after."""

    before: int
    hand: int
    counted: int
    penalty: int
    reached: int
    after: int


class RoundResult(NamedTuple):
    caller: int | None  # None after a stalemate
    catchers: Seats
    winner: int
    shown: Seats  # the seats that played, in the order that their hands are shown
    hands: tuple[Cards, ...]
    lines: tuple[ScoreLine, ...]  # one for every seat; a seat that was out scores nothing
    scores: tuple[int, ...]
    out: Seats
    winners: Seats  # of the match; empty while it goes on
    next_starter: int | None
    round_winners: Seats = ()  # of each round of the match, up to and including this one

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.scores, self.round_winners)


def is_bust(score: int, rules: Rules) -> bool:
    return score >= bust_score(rules)


def bust_score(rules: Rules) -> int:
    """The lowest score that is bust."""
    return rules.target + (rules.bust_when == "passed")


def bust_seats(scores: Sequence[int], rules: Rules) -> Seats:
    return tuple(seat for seat, score in enumerate(scores) if is_bust(score, rules))


def score_after(before: int, scored: int, rules: Rules) -> int:
    """The score once a round's points, and any bonus that they land on, are counted."""
    reached = before + scored
    if scored == 0 or rules.bonus == "none" or reached not in rules.bonus_scores:
        return reached
    return reached // 2 if rules.bonus == "halve" else max(0, reached - BONUS_DEDUCTION)


def clockwise(first: int, seats: int, out: Seats) -> Seats:
    """The seats still in the match, starting at `first` or the next one to its left."""
    return tuple(seat for step in range(seats) if (seat := (first + step) % seats) not in out)


def match_is_over(scores: Scores, rules: Rules) -> bool:
    scores = as_scoreboard(scores).scores
    bust = len(bust_seats(scores, rules))
    return bust > 0 if rules.match_end == "first_bust" else bust >= len(scores) - 1


def catches(total: int, callers_total: int, rules: Rules) -> bool:
    return total < callers_total or (rules.tie_is_caught and total == callers_total)


def settle(
    rules: Rules, scores: Scores, hands: tuple[Cards, ...], starter: int, caller: int | None
) -> RoundResult:
    """Scores a round that ends with a call, or in a stalemate if `caller` is None."""
    board = as_scoreboard(scores)
    scores = board.scores
    shown = clockwise(starter if caller is None else caller, len(hands), bust_seats(scores, rules))
    totals = [points(hand, rules) for hand in hands]
    counted, penalties = list(totals), [0] * len(hands)
    catchers: Seats = ()
    if caller is None:
        winner = min(shown, key=totals.__getitem__)
    else:
        catchers = tuple(seat for seat in shown[1:] if catches(totals[seat], totals[caller], rules))
        winner = min(catchers, key=totals.__getitem__, default=caller)
        if not (catchers and rules.caught_adds_hand):
            counted[caller] = 0
        if catchers:
            penalties[caller] = rules.caught_penalty
            for seat in {"nobody": (), "winner": (winner,), "catchers": catchers}[
                rules.caught_zero
            ]:
                counted[seat] = 0

    lines = tuple(
        ScoreLine(old, total, own, extra, old + own + extra, score_after(old, own + extra, rules))
        for old, total, own, extra in zip(scores, totals, counted, penalties, strict=True)
    )
    after = tuple(line.after for line in lines)
    board = Scoreboard(after, (*board.round_winners, winner))
    out = bust_seats(after, rules)
    winners: Seats = ()
    next_starter = None
    if match_is_over(board, rules):
        lowest = min(after[seat] for seat in shown)
        winners = tuple(sorted(seat for seat in shown if after[seat] == lowest))
    else:
        first = winner if rules.next_starter == "winner" else starter + 1
        next_starter = clockwise(first, len(hands), out)[0]
    return RoundResult(
        caller,
        catchers,
        winner,
        shown,
        hands,
        lines,
        after,
        out,
        winners,
        next_starter,
        board.round_winners,
    )
