"""The grid that groups keep on paper: a row for each seat, and its total after each round."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from pygame import FRect

from game.core.options import Rules
from game.core.scoring import RoundResult
from game.match.record import Seat
from game.presenter.scores import PadMark, pad_marks
from game.text import results as words
from game.text.language import Text
from game.text.seats import shown_name
from game.ui.art import paper
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.portrait import portrait

NAMES, CELL = 160, 48
HEAD, KEY = 22, 24


class Pad(NamedTuple):
    rules: Rules
    seats: Sequence[Seat]
    results: Sequence[RoundResult]


def draw_paper(canvas: Canvas, rect: FRect) -> FRect:
    """Returns the room to write in."""
    with canvas.background():
        canvas.box(rect.move(3, 5), theme.NIGHT, 8, 0.5)
        canvas.box(rect.move(0, 3), (206, 190, 160), 8)
        canvas.box(rect, paper.PAPER, 8)
    rings = int(rect.width // 44)
    for ring in range(rings):
        at = rect.centerx + 44 * (ring - (rings - 1) / 2), rect.top + 2
        canvas.picture(paper.binding_ring(canvas.px(24)), at)
    return FRect(rect.left + 14, rect.top + 16, rect.width - 28, rect.height - 20)


def columns_in(width: float) -> int:
    return max(1, int((width - NAMES) // CELL))


def _row_of(room: FRect, seats: int, seat: int) -> FRect:
    height = (room.height - HEAD - KEY) / seats
    return FRect(room.left, room.top + HEAD + seat * height, room.width, height)


def draw_grid(canvas: Canvas, room: FRect, pad: Pad, rounds: range) -> None:
    """`rounds` counts from 0."""
    for seat in range(len(pad.seats)):
        row = _row_of(room, len(pad.seats), seat)
        canvas.rule(row.left, row.right, row.top, paper.RULING)
        draw_name(canvas, row, pad, seat)
        for column, number in enumerate(rounds):
            cell = FRect(row.left + NAMES + column * CELL, row.top, CELL, row.height)
            _draw_cell(canvas, cell, pad, pad.results[number], seat)
    foot = room.bottom - KEY
    canvas.rule(room.left, room.right, foot, paper.RULING)
    by_wins = pad.rules.match_end == "wins"
    _note(
        canvas, words.WINS_AFTER if by_wins else words.SCORE_AFTER, room.left, room.top, NAMES - 4
    )
    for column in range(len(rounds) + 1):
        x = room.left + NAMES + column * CELL
        colour, alpha = (paper.RULING, 0.3) if column else (theme.CARD_RED, 0.55)
        canvas.box(FRect(x, room.top, 2 / canvas.scale, foot - room.top), colour, 1, alpha)
        if column < len(rounds):
            at = x + CELL / 2, room.top + HEAD / 2
            canvas.text(str(rounds[column] + 1), at, theme.TINY, paper.PENCIL, "medium", "center")
    made = {
        mark
        for number in rounds
        for seat in pad.results[number].shown
        for mark in pad_marks(pad.results[number], seat)
    }
    _draw_key(canvas, made, room.left, foot + 2, room.right)


def draw_name(canvas: Canvas, row: FRect, pad: Pad, seat: int) -> None:
    size = min(36, row.height - 3)
    out = bool(pad.results) and seat in pad.results[-1].out
    portrait(canvas, pad.seats, seat, (row.left + 20, row.centery), size, "out" if out else "calm")
    at, ink = (row.left + 44, row.centery), paper.PENCIL if out else theme.INK
    canvas.text(shown_name(pad.seats[seat]), at, theme.SMALL, ink, "medium", "midleft", NAMES - 48)


def ink_of_total(result: RoundResult, seat: int) -> theme.Colour:
    if seat in result.out:
        return theme.CARD_RED
    return theme.CARD_GREEN if "bonus" in pad_marks(result, seat) else theme.INK


def _draw_cell(canvas: Canvas, cell: FRect, pad: Pad, result: RoundResult, seat: int) -> None:
    if seat not in result.shown:
        canvas.rule(cell.left, cell.right, cell.centery, paper.PENCIL)
        return
    by_wins, made = pad.rules.match_end == "wins", pad_marks(result, seat)
    figure = str(result.scoreboard.wins[seat] if by_wins else result.scores[seat])
    ink = ink_of_total(result, seat)
    size = canvas.size_to_fit(figure, CELL - 14, (theme.SMALL, theme.TINY), "medium")
    canvas.text(figure, cell.center, size, ink, "medium", "center")
    for name in made:
        canvas.picture(paper.mark(name, canvas.px(CELL)), cell.center, turns=True)


def _draw_key(canvas: Canvas, made: set[PadMark], x: float, top: float, right: float) -> None:
    names = [name for name in get_args(PadMark) if name in made]
    for name in names:
        shift = {"catcher": -11, "bonus": 2}.get(name, 0)  # these lie to one side of a figure
        canvas.picture(
            paper.mark(name, canvas.px(30)), (x + 16 + shift, top + HEAD / 2), turns=True
        )
        x = _note(canvas, words.MARKS[name], x + 35, top, right - x - 35).right + 14


def _note(canvas: Canvas, text: Text, x: float, top: float, width: float) -> FRect:
    at = x, top + HEAD / 2
    return canvas.text(text, at, theme.TINY, paper.PENCIL, anchor="midleft", width=width)
