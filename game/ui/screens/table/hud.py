"""The words and buttons around the player's hand."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.core.view import View
from game.match.record import Notes
from game.presenter.turn import total_note
from game.text import table as words
from game.text.language import Text
from game.ui.paint import theme
from game.ui.screens.table.plan import TablePlan
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button, icon_button

Tone = Literal["plain", "refusal", "advice"]

_TONES = {"refusal": (theme.ROSE, "warning"), "advice": (theme.SKY, "hint")}


class Prompt(NamedTuple):
    text: Text
    tone: Tone = "plain"


class CornerButton(NamedTuple):
    key: str
    icon: str
    tip: Text
    action: Action


def match_heading(notes: Notes, view: View) -> list[Text]:
    return [words.title_of(notes), words.round_and_goal(view.round_number, view.rules)]


def draw_corners(
    canvas: Canvas, lines: Sequence[Text], left: CornerButton, right: Sequence[CornerButton]
) -> None:
    """The top corners: a button and up to three lines at the left, and buttons at the right."""
    icon_button(canvas, left.key, (40, 48), left.icon, left.tip, left.action, group="corners")
    room = 188 + min(200, max(0, canvas.rect.width - 1280) * 0.3)
    for row, line in enumerate(lines):
        at = 70, 48 + (row - (len(lines) - 1) / 2) * 20
        if row == 0:
            canvas.text(line, at, theme.SMALL, theme.CREAM, "medium", "midleft", room)
        else:
            canvas.text(line, at, theme.TINY, theme.MUTED, anchor="midleft", width=room)
    for place, each in enumerate(right):
        x = canvas.rect.right - 40 - 48 * (len(right) - 1 - place)
        icon_button(canvas, each.key, (x, 48), each.icon, each.tip, each.action, group="corners")


def draw_prompt(canvas: Canvas, room: FRect, prompt: Prompt, largest: float = theme.BODY) -> None:
    """What to do now, why a click could not work, or a hint."""
    if not prompt.text:
        return
    colour, icon = _TONES.get(prompt.tone, (theme.CREAM, ""))
    indent = 32 if icon else 0
    width = room.width - 36 - indent
    for size in (largest, theme.SMALL, theme.TINY):
        lines = canvas.wrap(prompt.text, width, size)
        if len(lines) <= 2:
            break
    if len(lines) == 2:
        even = canvas.wrap(prompt.text, canvas.text_width(prompt.text, size) / 2 + 50, size)
        lines = even if len(even) == 2 and len(even[0]) < len(lines[0]) else lines
    step = canvas.line_height(size) * 0.9
    wide = max(canvas.text_width(line, size) for line in lines) + 36 + indent
    rect = FRect(0, 0, wide, max(42, len(lines) * step + 10)).move_to(center=room.center)
    if icon:
        canvas.box(rect, theme.NIGHT, 21, 0.85)
        canvas.box(rect, colour, 21, line=1.5)
        canvas.icon(icon, (rect.left + 27, rect.centery), 22, colour)
    for row, line in enumerate(lines):
        at = rect.centerx + indent / 2, rect.centery + (row - (len(lines) - 1) / 2) * step
        canvas.text(line, at, size, theme.CREAM, anchor="center")


def draw_total(
    canvas: Canvas,
    rect: FRect,
    view: View,
    total: int,
    after: int | None,
    marks_bonus: bool = False,
) -> None:
    """The hand's worth, and what the selected cards would leave."""
    canvas.box(rect, theme.NIGHT, 16, 0.45)
    figure = str(total) if after is None else words.AFTER_THROW.format(after=after)
    # With cards selected, one is still to be taken, so nothing is low enough yet.
    colour = theme.JADE if after is None and total <= view.rules.call_limit else theme.CREAM
    note = total_note(view, total, marks_bonus)
    y = rect.centery - (10 if note else 0)
    size = theme.TITLE if after is None and not note else theme.HEADING
    shown = canvas.text(figure, (rect.right - 16, y), size, colour, "bold", "midright")
    room = shown.left - rect.left - 22
    names = (words.YOUR_HAND, words.HAND)
    if name := next((each for each in names if canvas.text_width(each, theme.SMALL) < room), ""):
        canvas.text(name, (rect.x + 16, y), theme.SMALL, theme.MUTED, "regular", "midleft")
    if note:
        icon, colour = ("star", theme.JADE) if note.is_good else ("warning", theme.ROSE)
        canvas.icon(icon, (rect.left + 24, y + 26), 16, colour)
        canvas.text(note.text, (rect.left + 38, y + 26), theme.TINY, colour, "medium", "midleft")


def draw_call(
    canvas: Canvas, rect: FRect, word: str, caption: Text, alive: bool, act: Action
) -> None:
    canvas.glow(rect, theme.SAFFRON, 16, 0.7 * canvas.eased("call glow", alive, 0.3))
    touch = button(canvas, "call", rect, "", act, "primary", enabled=alive)
    ink, (x, y) = theme.INK if alive else theme.MUTED, rect.move(0, 2 * touch.pressed).center
    room = rect.width - 20
    size = canvas.size_to_fit(word, room, (theme.TITLE, theme.HEADING), "bold")
    canvas.text(word, (x, y - 12), size, ink, "bold", "center", room)
    size = canvas.size_to_fit(
        caption, room, (theme.TINY, theme.TINY / theme.LARGE_TEXT_FACTOR), "medium"
    )
    canvas.text(caption, (x, y + 24), size, ink, "medium", "center", room)


def draw_slap(
    canvas: Canvas, plan: TablePlan, time_left: float | None, slap: Action, keep: Action
) -> None:
    """`time_left` is a share of the timer, or None if it is turned off."""
    row = plan.chips
    left, right = (
        FRect(row.centerx - 196, row.top, 190, 48),
        FRect(row.centerx + 6, row.top, 190, 48),
    )
    button(canvas, "slap", left, words.SLAP, slap, "primary")
    button(canvas, "keep", right, words.KEEP, keep)
    if time_left is not None:
        draw_time_left(canvas, plan, time_left)


def draw_time_left(canvas: Canvas, plan: TablePlan, share: float) -> None:
    track = FRect(plan.chips.centerx - 196, plan.chips.bottom + 11, 392, 6)
    canvas.box(track, theme.NIGHT, 3, 0.5)
    with canvas.clipped(FRect(track.topleft, (track.width * share, track.height))):
        canvas.box(track, theme.SAFFRON, 3)
