"""A field to type in. A screen has one `Typing`, as only one field is open at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.text import settings as words
from game.ui.paint import theme
from game.ui.platform.keyboard import is_command
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.choices import well
from game.ui.widgets.line_editor import LineEditor, reads_leftwards

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_LEAVING_KEYS = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)
_OPENING_KEYS = (*ENTER_KEYS, pygame.K_SPACE)
_MARGIN = 14


class FieldRules(NamedTuple):
    key: str
    text: str
    accept: Callable[[str], str | None]  # takes the typed text, or returns why it cannot
    longest: int
    placeholder: str = ""


class Typing:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self.complain = complain
        self.entry: FieldRules | None = None
        self.editor = LineEditor("", 0)
        self.scrolled = 0.0

    def is_open(self, key: str | None) -> bool:
        return self.entry is not None and self.entry.key == key

    def open(self, entry: FieldRules) -> None:
        self.entry, self.editor, self.scrolled = entry, LineEditor(entry.text, entry.longest), 0

    def cancel(self) -> None:
        self.entry = None

    def finish(self) -> bool:
        """Hands over what was typed. If it is refused, says why and leaves the field open."""
        entry, self.entry = self.entry, None
        if entry is None or self.editor.text == entry.text:
            return True
        if (refusal := entry.accept(self.editor.text)) is not None:
            self.entry = entry
            self.complain(refusal)
        return refusal is None

    def hear(self, entry: FieldRules, event: Event) -> bool:
        """A key, or text, for the field in focus. Returns whether it was used."""
        if event.type == pygame.TEXTEDITING:
            if event.text and not self.is_open(entry.key):
                self.open(entry)
            self.editor.composing = event.text
            return True
        typed = event.type == pygame.TEXTINPUT
        if not self.is_open(entry.key):
            opens = event.text == " " if typed else event.key in _OPENING_KEYS
            if not (typed or opens or _edits(event)):
                return False
            self.open(entry)
            if opens:
                return True
        if typed:
            # The Space that opened the field arrives again as text.
            if event.text != " " or self.editor.selection != (0, len(self.editor.text)):
                self.editor.insert(event.text)
        elif event.key in (*ENTER_KEYS, *_LEAVING_KEYS):
            return not self.finish() or event.key in ENTER_KEYS
        elif event.key == pygame.K_ESCAPE:
            self.cancel()
        else:
            self.editor.press(event)
        if self.editor.overflowed:
            self.editor.overflowed = False
            self.complain(words.FIELD_FULL.format(count=entry.longest))
        return True


def _edits(event: Event) -> bool:
    pastes = event.key == pygame.K_v and is_command(event)
    return pastes or event.key in (pygame.K_BACKSPACE, pygame.K_DELETE)


def text_field(
    canvas: Canvas,
    typing: Typing,
    entry: FieldRules,
    rect: FRect,
    centred: bool = False,
    on_key: Callable[[Event], bool] | None = None,
) -> None:
    """`on_key` takes the place of `typing.hear`, for a field that has keys of its own."""
    inner, is_open = rect.inflate(-2 * _MARGIN, 0), typing.is_open(entry.key)
    places = _caret_places(canvas, typing, inner, centred) if is_open else []
    shown = typing.editor.as_shown()
    # An input method lists its candidates under the start of what it is composing.
    typed_at = places[shown.selection[0]] if is_open else inner.x

    def point_at(selecting: bool, point: Point) -> None:
        if places:
            nearest = min(range(len(places)), key=lambda place: abs(places[place] - point[0]))
            typing.editor.move_to(nearest, selecting)
        else:
            typing.open(entry)

    touch = canvas.spot(
        entry.key,
        rect,
        lambda: None,  # so that a click with a slight slip is not taken for a drag
        on_press=partial(point_at, False),
        on_drag=partial(point_at, True),
        on_key=on_key or partial(typing.hear, entry),
        caret=FRect(max(inner.x, min(typed_at, inner.right)), rect.y, 2, rect.height),
    )
    well(canvas, rect)
    canvas.box(rect, theme.CREAM, alpha=0.07, fade=canvas.eased(f"{entry.key} lit", touch.hovered))
    at, anchor = (inner.center, "center") if centred else (inner.midleft, "midleft")
    if is_open:
        canvas.box(rect, theme.SAFFRON, line=2)
        _draw_editor(canvas, shown, inner, places)
    elif entry.text:
        canvas.text(entry.text, at, weight="medium", anchor=anchor, width=inner.width)
    else:
        with canvas.faded(0.72):
            canvas.text(entry.placeholder, at, colour=theme.MUTED, anchor=anchor, width=inner.width)
    if touch.focused and not is_open:
        canvas.focus_ring(rect)


def _caret_places(canvas: Canvas, typing: Typing, inner: FRect, centred: bool) -> list[float]:
    """Where the caret stands before each letter and after the last, scrolled to keep it in view."""
    editor = typing.editor.as_shown()
    text = editor.text
    places = [canvas.text_width(text[:end], weight="medium") for end in range(len(text) + 1)]
    width = places[-1]
    if reads_leftwards(text):
        places = [width - place for place in places]
    caret = places[editor.caret]
    scrolled = min(max(typing.scrolled, caret - inner.width), caret)
    typing.scrolled = max(0, min(scrolled, width - inner.width))
    left = inner.x + (max(0, inner.width - width) / 2 if centred else 0) - typing.scrolled
    return [left + place for place in places]


def _draw_editor(canvas: Canvas, editor: LineEditor, inner: FRect, places: list[float]) -> None:
    height = canvas.line_height()
    top = inner.centery - height / 2
    window = inner.inflate(8, 0)
    shown = window.clip(canvas.scroller.rect) if canvas.scroller else window
    with canvas.clipped(shown):
        start, end = sorted(places[place] for place in editor.selection)
        thin = max(2, 2 / canvas.scale)
        if editor.composing:
            canvas.box(FRect(start, top + height - thin, end - start, thin), theme.CREAM, 1)
        else:
            canvas.box(FRect(start, top, end - start, height), theme.SAFFRON, 3, 0.3)
        left = min(places[0], places[-1])
        whole = canvas.text(editor.text, (left, inner.centery), weight="medium", anchor="midleft")
        canvas.texts[-1] = editor.text, whole.clip(window)
        caret = FRect(places[editor.caret] - 1, top, thin, height)
        canvas.box(caret, theme.SAFFRON_BRIGHT, 1)
