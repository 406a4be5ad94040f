"""The standings, and a chart of the scores by round."""

from collections.abc import Sequence

from pygame import FRect

from game.core.options import Rules, has_target
from game.core.scoring import RoundResult
from game.core.standings import Standing, standings
from game.match.record import Record, own_seat
from game.presenter.scores import standing_words
from game.text import results as words
from game.text.seats import shown_name
from game.ui.art.faces import Mood
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.chart import Series, line_chart
from game.ui.widgets.portrait import portrait

TALLEST_ROW = 84
_LARGE, _LARGE_ROWS = 1.6, 4  # the zoom, and the rows that then fit


def draw_standings(
    canvas: Canvas, room: FRect, record: Record, results: Sequence[RoundResult]
) -> None:
    rows = standings(record.rules, record.scores, results)
    winners = results[-1].winners if results else ()
    step = min(TALLEST_ROW, (room.height + 5) / len(rows))
    for index, row in enumerate(rows):
        rect = FRect(room.left, room.top + index * step, room.width, step - 5)
        _draw_row(canvas, rect, record, row, row.seat in winners)


def draw_large_standings(
    canvas: Canvas, room: FRect, record: Record, results: Sequence[RoundResult]
) -> None:
    """For a television across a room. More than four players take two columns."""
    rows = standings(record.rules, record.scores, results)
    columns = 1 if len(rows) <= _LARGE_ROWS else 2
    in_column = -(-len(rows) // columns)
    room = FRect([length / _LARGE for length in room])
    room.inflate_ip(-room.w / 4 if columns == 1 else 0, 0)
    across, down = (room.w + 10) / columns, min(TALLEST_ROW, (room.h + 5) / in_column)
    top = room.centery - (down * in_column - 5) / 2
    with canvas.zoomed(_LARGE):
        for index, row in enumerate(rows):
            column, line = divmod(index, in_column)
            rect = FRect(room.x + column * across, top + line * down, across - 10, down - 5)
            _draw_row(canvas, rect, record, row, row.seat in results[-1].winners)


def draw_chart(canvas: Canvas, room: FRect, record: Record, results: Sequence[RoundResult]) -> None:
    title = words.WINS_BY_ROUND if record.rules.match_end == "wins" else words.BY_ROUND
    canvas.text(title, room.topleft, theme.SMALL, theme.MUTED, "medium")
    with canvas.unmirrored(room):
        area = FRect(room.left, room.top + 40, room.width - 24, room.height - 66)
        _draw_lines(canvas, area, record, results)


def _draw_lines(
    canvas: Canvas, area: FRect, record: Record, results: Sequence[RoundResult]
) -> None:
    rows = standings(record.rules, record.scores, results)
    by_wins = record.rules.match_end == "wins"
    lines = {row.seat: _wins_so_far(row.seat, results) if by_wins else row.scores for row in rows}
    highest = max(map(max, lines.values()))
    goal = _goal(record.rules, highest)
    high = max(goal, highest)
    series = [
        Series(lines[seat], theme.SEAT_COLOURS[seat], 4 if seat == own_seat(record.seats) else 2.5)
        for seat in sorted(lines, reverse=True)
    ]
    marks = {float(level): str(level) for level in (0, goal // 2, goal)}
    plot = line_chart(canvas, area, series, high, marks)
    if has_target(record.rules):
        canvas.box(FRect(plot.point(0, goal), (plot.rect.width, 2)).move(0, -1), theme.ROSE, 1, 0.8)
    y = area.bottom + 14
    canvas.text(words.START_MARK, (plot.rect.left, y), theme.TINY, theme.MUTED, anchor="midleft")
    if results:
        last = words.ROUND_MARK.format(round=len(results))
        canvas.text(last, (plot.rect.right, y), theme.TINY, theme.MUTED, anchor="midright")
        # An emblem ends each line, so that colour is not the only way to tell them apart.
        for row in reversed(rows):
            end = plot.point(len(row.scores) - 1, lines[row.seat][-1])
            portrait(canvas, record.seats, row.seat, end, 28)


def _wins_so_far(seat: int, results: Sequence[RoundResult]) -> tuple[int, ...]:
    return (0, *(result.scoreboard.wins[seat] for result in results))


def _goal(rules: Rules, highest: int) -> int:
    """The top of the chart: what ends the match or, where no figure does, a round number."""
    if has_target(rules):
        return rules.target
    return rules.match_rounds if rules.match_end == "wins" else (highest // 20 + 1) * 20


def _draw_row(canvas: Canvas, rect: FRect, record: Record, row: Standing, won: bool) -> None:
    canvas.box(rect, theme.RAISED, alpha=1 if won else 0.5)
    y = rect.centery
    if won:
        canvas.box(rect, theme.SAFFRON, line=1.5)
        canvas.icon("crown", (rect.left + 26, y), 26, theme.SAFFRON)
    else:
        canvas.text(str(row.place), (rect.left + 26, y), theme.BODY, theme.MUTED, "bold", "center")
    mood: Mood = "pleased" if won else "out" if row.out_in else "calm"
    portrait(canvas, record.seats, row.seat, (rect.left + 74, y), min(56, rect.height - 2), mood)
    canvas.box(FRect(rect.right - 14, y - 14, 5, 28), theme.SEAT_COLOURS[row.seat], 2)
    at = rect.right - 26, y
    figure, fate = standing_words(row, record.rules, won)
    score = canvas.text(figure, at, theme.HEADING, theme.CREAM, "bold", "midright")
    left, room = rect.left + 110, score.left - rect.left - 120
    name = shown_name(record.seats[row.seat])
    if joined := record.seats[row.seat].joined:
        since = words.JOINED_IN.format(round=joined)
        fate = both if canvas.text_width(both := f"{since} · {fate}", theme.TINY) < room else since
    if rect.height < 1.7 * canvas.line_height():
        canvas.text(name, (left, y), theme.BODY, theme.CREAM, "medium", "midleft", room)
        return
    canvas.text(name, (left, y - 11), theme.BODY, theme.CREAM, "medium", "midleft", room)
    canvas.text(fate, (left, y + 13), theme.TINY, theme.MUTED, anchor="midleft", width=room)
