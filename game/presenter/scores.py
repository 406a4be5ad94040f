"""The lines of the score: where each seat stands, and how a round was added up."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.scoring import RoundResult
from game.core.standings import Standing
from game.core.view import View
from game.match.record import Seat
from game.text import aloud, results
from game.text import table as words
from game.text.lists import listed
from game.text.seats import subjects

PadMark = Literal["called", "caught", "catcher", "bonus"]

_DANGER = 0.8  # of the target


class ScoreLabel(NamedTuple):
    """Where a seat stands in the match."""

    figure: str
    remark: str
    share: float | None  # of the way to the end. None where it is the same for everybody.
    in_danger: bool = False


class SheetRow(NamedTuple):
    seat: int
    points: str  # what the round added
    total: str
    notes: list[str]  # only where the total is not simply the old one plus the hand


class RoundSheet(NamedTuple):
    title: str
    story: str
    total_title: str
    rows: list[SheetRow]  # for each seat that played, in their order


def score_label(board: Scoreboard, rules: Rules, seat: int, score: int) -> ScoreLabel:
    """`score` is the one on show, which may still be counting up."""
    if rules.match_end == "wins":
        wins, needed = board.wins[seat], rules.match_rounds
        figure = words.WINS.format(wins=wins, needed=needed)
        return ScoreLabel(figure, words.points(score), wins / needed if board.rounds else None)
    if rules.match_end == "rounds":
        behind = board.scores[seat] - min(board.scores)
        remark = words.POINTS_BEHIND.format(points=behind) if behind else ""
        if not behind and board.scores.count(min(board.scores)) == 1:
            remark = str(words.LEADING)
        return ScoreLabel(str(score), remark, None)
    in_danger = score >= _DANGER * rules.target
    remark = words.POINTS_LEFT.format(points=max(0, rules.target - score)) if in_danger else ""
    share = score / rules.target if any(board.scores) else None
    return ScoreLabel(str(score), remark, share, in_danger)


def scores_in_words(view: View, seats: Sequence[Seat]) -> str:
    """Of those who are still playing, with this round's points once it has ended."""
    board = view.result.scoreboard if view.result else view.scoreboard
    by_wins = view.rules.match_end == "wins"
    figures = board.wins if by_wins else board.scores
    lines = (
        aloud.standing(str(who), str(figures[seat]))
        for seat, who in enumerate(subjects(seats))
        if seat not in view.out or (view.result and seat in view.result.shown)
    )
    return (aloud.WINS if by_wins else aloud.SCORES).format(scores=listed(lines))


def hand_label(result: RoundResult, seat: int) -> str:
    """Under a hand that has been turned up."""
    if seat == result.caller:
        label = words.CALLS_WITH if result.hands[seat] else words.HOLDS_NOTHING
    else:
        label = words.CATCHES_WITH if seat in result.catchers else words.HOLDS
    return label.format(total=result.lines[seat].hand)


def round_sheet(
    result: RoundResult, rules: Rules, seats: Sequence[Seat], reader: int | None
) -> RoundSheet:
    """`reader` is the seat that is called "you". None where several people read one screen."""
    players = subjects(seats)
    return RoundSheet(
        results.round_title(result, players, reader),
        results.round_story(result, players, reader),
        str(results.WINS if rules.match_end == "wins" else results.TOTAL),
        [_sheet_row(result, rules, seat) for seat in sorted(result.shown)],
    )


def _sheet_row(result: RoundResult, rules: Rules, seat: int) -> SheetRow:
    if rules.match_end == "wins":  # where points decide nothing
        won = words.SCORED.format(points=1) if seat == result.winner else "0"
        return SheetRow(seat, won, str(result.scoreboard.wins[seat]), [])
    line = result.lines[seat]
    scored = line.reached - line.before
    return SheetRow(
        seat,
        words.SCORED.format(points=scored) if scored else "0",
        str(line.after),
        results.round_notes(result, seat, rules),
    )


def pad_marks(result: RoundResult, seat: int) -> list[PadMark]:
    """What the score pad draws round a seat's total."""
    line, called = result.lines[seat], seat == result.caller
    earned: dict[PadMark, bool] = {
        "called": called and not result.catchers,
        "caught": called and bool(result.catchers),
        "catcher": seat in result.catchers,
        "bonus": line.after < line.reached,
    }
    return [name for name, is_earned in earned.items() if is_earned]


def standing_words(row: Standing, rules: Rules, won: bool) -> tuple[str, str]:
    """A player's figure in the standings, and the line under their name."""
    if rules.match_end == "wins":
        figure = words.WINS.format(wins=row.rounds_won, needed=rules.match_rounds)
        return figure, words.points(row.scores[-1])
    if row.out_in and not won:
        return str(row.scores[-1]), results.OUT_IN_ROUND.format(round=row.out_in)
    return str(row.scores[-1]), results.rounds_won(row.rounds_won)
