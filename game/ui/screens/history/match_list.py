"""The list of finished matches, one a row, with what can be done to each."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.career.history import History, HistoryEntry
from game.career.summary import Summary
from game.presenter.emblems import EMBLEMS
from game.text import history as words
from game.text.language import Text
from game.text.rating import RATED_MATCH
from game.text.variants import shown
from game.ui.art.emblems import emblem
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, icon_button
from game.ui.widgets.page import panel
from game.ui.widgets.scroll import scrolling

GROUP = "matches"
PITCH = 72
_GAP = 6
_HEADINGS = 44
# Where each column starts, from the left of a row.
_MATCH, _OPPONENTS, _PLAYED, _ACCURACY, _ACTIONS = 72, 296, 596, 780, 1004
_MOST_EMBLEMS = 3


class Actions(NamedTuple):
    open: Callable[[HistoryEntry], object]
    again: Callable[[HistoryEntry], object]
    export: Callable[[HistoryEntry], object]
    delete: Callable[[HistoryEntry], object]
    undelete: Callable[[HistoryEntry], object]


def spot_key(action: str, entry: HistoryEntry) -> str:
    return f"{action}/{entry.file.path.name}"


def draw_matches(
    canvas: Canvas, rect: FRect, entries: Sequence[HistoryEntry], history: History, actions: Actions
) -> str | None:
    """Returns the key of the first row in sight, for a focus that has scrolled away."""
    panel(canvas, rect)
    inside = FRect(rect.x + 16, rect.y + _HEADINGS, rect.w - 28, rect.h - _HEADINGS - 12)
    for x, heading in (
        (_MATCH, words.COLUMN_MATCH),
        (_OPPONENTS, words.COLUMN_OPPONENTS),
        (_PLAYED, words.COLUMN_PLAYED),
        (_ACCURACY, words.ACCURACY),
    ):
        at = inside.x + x, rect.y + _HEADINGS / 2 + 4
        canvas.text(heading, at, theme.TINY, theme.MUTED, "medium", "midleft")
    right = inside.right - 24
    for icon, name, used in (
        ("eye", words.AIDS_KEY, any(match.aids for _, match, _ in entries if match)),
        ("hint", words.HINTS_KEY, any(match.hints for _, match, _ in entries if match)),
    ):
        if used:
            key = canvas.text(name, (right, at[1]), theme.TINY, theme.MUTED, anchor="midright")
            right = canvas.icon(icon, (key.left - 14, key.centery), 18, theme.SKY).left - 18
    in_sight = None
    with scrolling(canvas, GROUP, inside) as column:
        whole = column.row(len(entries) * PITCH + 2 * _GAP)
        # One row beyond each edge, so that the arrow keys have somewhere to go.
        first = max(0, int((inside.top - whole.top) // PITCH) - 1)
        shown = entries[first : first + int(inside.h // PITCH) + 4]
        for place, entry in enumerate(shown, first):
            row = FRect(whole.x, whole.y + 1.5 * _GAP + place * PITCH, whole.w, PITCH - _GAP)
            if entry.file in history.deleted:
                _draw_deleted(canvas, row, entry, actions)
            else:
                _draw_row(canvas, row, entry, history, actions)
                if in_sight is None and row.top >= inside.top:
                    in_sight = spot_key("open", entry)
    return in_sight


def _draw_row(
    canvas: Canvas, row: FRect, entry: HistoryEntry, history: History, actions: Actions
) -> None:
    key, body = spot_key("open", entry), FRect(row.topleft, (_ACTIONS - 8, row.h))
    touch = canvas.spot(key, body, partial(actions.open, entry), group=GROUP)
    lit = canvas.eased(key, touch.hovered or touch.focused)
    canvas.box(row, theme.RAISED, alpha=0.55)
    canvas.box(body, theme.HOVER, alpha=0.7, fade=lit)
    if touch.focused:
        canvas.focus_ring(body.inflate(-6, -6), theme.RADIUS - 3)
    ink, middle = theme.SAFFRON if lit else theme.CREAM, row.centery
    chevron = canvas.icon("forward", (body.right - 20, middle), 16, ink)
    label = words.REVIEW if entry.summary else words.DETAILS
    canvas.text(label, (chevron.left - 2, middle), theme.SMALL, ink, "medium", "midright", 72)
    tools = [("delete", "trash", words.DELETE, actions.delete)]
    if entry.summary:
        _draw_match(canvas, row, entry.summary, history)
        tools += [
            ("export", "export", words.EXPORT, actions.export),
            ("again", "reset", words.AGAIN, actions.again),
        ]
    else:
        canvas.icon("warning", (row.x + 36, middle), 28, theme.ROSE)
        _two_lines(canvas, row, _MATCH, _ACCURACY, words.DAMAGED, entry.file.path.name)
    for place, (name, icon, tip, action) in enumerate(tools):
        at, act = (row.right - 30 - 46 * place, middle), partial(action, entry)
        icon_button(canvas, spot_key(name, entry), at, icon, tip, act, group=GROUP)


def _draw_deleted(canvas: Canvas, row: FRect, entry: HistoryEntry, actions: Actions) -> None:
    canvas.box(row, theme.LINE, alpha=0.7, line=1)
    canvas.icon("trash", (row.x + 36, row.centery), 24, theme.MUTED)
    canvas.text(words.DELETED, (row.x + _MATCH, row.centery), colour=theme.MUTED, anchor="midleft")
    # Well clear of the delete button, so that a double click does not undo itself.
    rect = FRect(0, 0, 132, 42).move_to(midright=(row.x + _ACTIONS - 16, row.centery))
    undo = partial(actions.undelete, entry)
    button(canvas, spot_key("undo", entry), rect, words.UNDO, undo, icon="reset", group=GROUP)


def _draw_match(canvas: Canvas, row: FRect, match: Summary, history: History) -> None:
    _draw_place(canvas, FRect(0, 0, 46, 46).move_to(center=(row.x + 36, row.centery)), match)
    _two_lines(canvas, row, _MATCH, _OPPONENTS, shown(match.title), words.outcome(match))
    _draw_faces(canvas, row, match)
    names, levels = words.opponent_names(match), words.opponent_levels(match)
    _two_lines(canvas, row, _OPPONENTS + 94, _PLAYED, levels, names, theme.SMALL)
    deal = words.NO_DEAL if match.seed is None else words.DEAL.format(number=match.seed)
    played = words.moment(match.when, date.today())
    _two_lines(canvas, row, _PLAYED, _ACCURACY, played, "" if match.rated else deal, theme.SMALL)
    if match.rated:  # in the place of the deal number, which a rated match lacks
        mark = canvas.icon("chart", (row.x + _PLAYED + 8, row.centery + 14), 16, theme.SAFFRON)
        at, width = (mark.right + 6, mark.centery), _ACCURACY - _PLAYED - 36
        canvas.text(RATED_MATCH, at, theme.TINY, theme.SAFFRON, "medium", "midleft", width)
    _draw_accuracy(canvas, FRect(row.x + _ACCURACY, row.y, 104, row.h), match, history)


def _draw_faces(canvas: Canvas, row: FRect, match: Summary) -> None:
    count = len(match.opponents)
    shown = match.opponents[: _MOST_EMBLEMS - (count > _MOST_EMBLEMS)]
    left = row.x + _OPPONENTS + 41 - 12 * (min(count, _MOST_EMBLEMS) - 1)
    for place, seat in enumerate(shown):
        name = seat.emblem if seat.emblem and seat.emblem in EMBLEMS else EMBLEMS[place + 1]
        canvas.picture(emblem(name, canvas.px(34)), (left + 24 * place, row.centery))
    if count > len(shown):
        disc = FRect(0, 0, 34, 34).move_to(center=(left + 24 * len(shown), row.centery))
        canvas.box(disc, theme.NIGHT, 17)
        canvas.box(disc, theme.SAFFRON, 17, 0.7, line=1.5)
        more = words.MORE.format(count=count - len(shown))
        canvas.text(more, disc.center, theme.TINY, theme.CREAM, "medium", "center")


def _draw_place(canvas: Canvas, disc: FRect, match: Summary) -> None:
    canvas.box(disc, theme.SAFFRON if match.won else theme.NIGHT, disc.w / 2)
    if match.won:
        canvas.icon("crown", disc.center, 26, theme.INK)
    elif match.place is None:
        canvas.icon("exit", disc.center, 22, theme.MUTED)
    else:
        canvas.text(
            words.place(match.place), disc.center, theme.SMALL, theme.CREAM, "medium", "center"
        )


def _draw_accuracy(canvas: Canvas, cell: FRect, match: Summary, history: History) -> None:
    found = history.findings.get(match.digest)
    value = found.accuracy if found else None
    figure = words.PENDING if history.awaits_accuracy(match) else words.accuracy(value)
    y = cell.centery - 8
    ink = theme.MUTED if value is None else theme.CREAM
    canvas.text(figure, (cell.x, y), theme.BODY, ink, "medium", "midleft")
    track = FRect(cell.x, cell.centery + 12, cell.w, 5)
    canvas.box(track, theme.NIGHT, 2, 0.8)
    if value:
        canvas.box(FRect(track.topleft, (track.w * value / 100, track.h)), theme.JADE, 2)
    helps = [("eye", words.WITH_AIDS)] * match.aids + [("hint", words.WITH_HINTS)] * match.hints
    unsaid = [("school", words.ASSISTED)] * match.assisted  # by a record of the first release
    for place, (icon, tip) in enumerate(helps or unsaid):
        mark = canvas.icon(icon, (cell.right - 8 - 22 * place, y), 20, theme.SKY)
        if mark.inflate(2, 12).collidepoint(canvas.controls.pointer.position):
            canvas.tip = tip, mark


def _two_lines(
    canvas: Canvas,
    row: FRect,
    start: float,
    end: float,
    upper: Text,
    lower: Text,
    size: float = theme.BODY,
) -> None:
    x, width = row.x + start, end - start - 14
    canvas.text(upper, (x, row.centery - 12), size, theme.CREAM, "medium", "midleft", width)
    canvas.text(
        lower, (x, row.centery + 14), theme.TINY, theme.MUTED, anchor="midleft", width=width
    )
