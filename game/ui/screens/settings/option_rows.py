"""One row for each option, made from the option's declaration, and one for each call word."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.errors import Unreadable
from game.core.options import OPTIONS, Option, Value, differences, typed_value, with_options
from game.storage.forms.fields import clean_text
from game.storage.variants.file import WORDS, Variant
from game.text import options as wording
from game.text import settings as words
from game.text.language import Text
from game.text.problems import allowed_values
from game.text.variants import shown, translated
from game.ui.paint import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.card_text import card_text
from game.ui.widgets.choices import segments, segments_width, toggle
from game.ui.widgets.numbers import STEPPER_WIDTH, Range, stepper
from game.ui.widgets.scroll import Column
from game.ui.widgets.text_field import FieldRules, Typing, text_field

_MOST_SEGMENTS = 5
_LINE = 40
_INDENT = 16
_LIST_LENGTH = 80
_FIELD_WIDTH = 280


class OptionRows:
    """A control's key is its option's name, followed by the value if it is one of several."""

    def __init__(self, app: App, typing: Typing) -> None:
        self._app, self._typing = app, typing

    def draw(self, canvas: Canvas, column: Column, name: str) -> None:
        variant, played = self._app.variant, self._app.settings.as_played(self._app.variant)
        value, usual = value_of(name, played), value_of(name, variant)
        idle = wording.idle_reason(name, played.rules)
        top = column.row(8).bottom
        line = column.row(_LINE, canvas.line_height() - 26)
        left, width = line.x + _INDENT, line.width - _INDENT
        ink = theme.MUTED if idle else theme.CREAM
        label = wording.option_label(name)
        drawn = canvas.text(label, (left, line.centery + 3), theme.BODY, ink, "bold", "midleft")
        beside = line.right - drawn.right - _reset_width(canvas, words.RESET) - 28
        choices = name in OPTIONS and OPTIONS[name].choices
        own_line = bool(choices) and segments_width(canvas, _labels(OPTIONS[name])) > beside
        place = column.row(_LINE, 8).move_to(left=left, width=width) if own_line else line
        with canvas.faded(0.45 if idle else 1):
            change, place = partial(self._change, name), place.inflate(-8, 0)
            control = option_control(canvas, self._typing, place, name, value, change, own_line)
        if value != usual:
            room = (line.right if own_line else control.x) - drawn.right - 24
            self._draw_reset(canvas, FRect(drawn.right + 12, line.y + 8, room, 28), name, usual)
        sentence = wording.option_sentence(name)
        column.row(canvas.paragraph(sentence, (left, column.y), width, theme.SMALL, ink))
        if idle:
            row = column.row(canvas.line_height(theme.SMALL) * 1.45)
            canvas.icon("eye_off", (left + 10, row.centery), 20, theme.SKY)
            canvas.text(idle, (left + 28, row.centery), theme.SMALL, theme.SKY, anchor="midleft")
        else:
            example = wording.option_example(name)
            column.row(card_text(canvas, example, (left, column.y), width, theme.MUTED))
        if value != usual:
            canvas.box(FRect(line.x, top + 8, 4, column.y - top - 10), theme.SAFFRON, 2)
        column.row(7)

    def _draw_reset(self, canvas: Canvas, pill: FRect, name: str, usual: Value) -> None:
        """`pill` is all the room that there is. Where that is too little, a tip gives the value."""
        whole = words.RESET_TO.format(
            value=shown(str(usual)) if name in WORDS else wording.value_words(name, usual)
        )
        fits = _reset_width(canvas, whole) <= pill.width
        label = whole if fits else words.RESET
        pill.width = _reset_width(canvas, label)
        touch = canvas.spot(f"reset {name}", pill, partial(self._reset, name, usual))
        if not fits and (touch.hovered or touch.focused):
            canvas.tip = whole, pill
        canvas.box(pill, theme.SAFFRON, 15, 0.26 if touch.hovered else 0.13)
        ink = theme.SAFFRON_BRIGHT
        canvas.icon("reset", (pill.x + 18, pill.centery), 16, ink)
        at = pill.x + 32, pill.centery
        canvas.text(label, at, theme.TINY, ink, "medium", "midleft")
        if touch.focused:
            canvas.focus_ring(pill, 15)

    def _reset(self, name: str, usual: Value) -> None:
        self._change(name, usual)
        # The button goes with the difference, so the focus passes to the option itself.
        controls = self._app.scene.controls
        controls.focus = name if name in controls.spots else f"{name} {usual}"

    def _change(self, name: str, value: Value) -> None:
        settings, variant = self._app.settings, self._app.variant
        played = with_value(settings.as_played(variant), name, value)
        self._app.change_settings(settings.playing(variant, played))


def value_of(name: str, variant: Variant) -> Value:
    """An option's value, or a call word."""
    value: Value = getattr(variant if name in WORDS else variant.rules, name)
    return value


def with_value(variant: Variant, name: str, value: Value) -> Variant:
    if name in WORDS:
        word: dict[str, Any] = {name: value}
        return replace(variant, **word)
    return replace(variant, rules=with_options(variant.rules, {name: value}))


def changed_from(base: Variant, variant: Variant) -> list[str]:
    """The options and the words in which two variants differ."""
    reworded = (name for name in WORDS if value_of(name, variant) != value_of(name, base))
    return [*differences(variant.rules, base.rules), *reworded]


def option_control(
    canvas: Canvas,
    typing: Typing,
    line: FRect,
    name: str,
    value: Value,
    change: Callable[[Value], object],
    fills: bool = False,
) -> FRect:
    """The control that suits an option or a word, at the right of `line` unless it `fills` it."""

    def place(width: float) -> FRect:
        return line if fills else FRect(line.right - width, line.y, width, line.height)

    if name in WORDS:
        entry = FieldRules(
            name,
            translated(str(value)),
            partial(_accept_word, name, str(value), change),
            WORDS[name].high,
        )
        text_field(canvas, typing, entry, rect := place(_FIELD_WIDTH), centred=True)
        return rect
    option = OPTIONS[name]
    if isinstance(value, bool):
        return toggle(canvas, name, line.midright, value, partial(change, not value))
    if isinstance(value, tuple):
        text, accept = ", ".join(map(str, value)), partial(_accept_list, option, change)
        entry = FieldRules(name, text, accept, _LIST_LENGTH, wording.value_words(name, ()))
        text_field(canvas, typing, entry, rect := place(_FIELD_WIDTH), centred=True)
    elif isinstance(value, int) and option.high - option.low >= _MOST_SEGMENTS:
        limits = Range(option.low, option.high)
        stepper(canvas, typing, name, rect := place(STEPPER_WIDTH), value, limits, change)
    else:
        labels = _labels(option)
        rect = place(segments_width(canvas, labels))
        segments(canvas, name, rect, labels, value, change)
    return rect


def _accept_word(name: str, old: str, change: Callable[[Value], object], text: str) -> Text | None:
    try:
        word = clean_text(text, WORDS[name].low, WORDS[name].high)
        change(old if word == translated(old) else word)
    except ValueError:
        return words.BAD_TEXT if text.strip() else words.NO_WORD
    return None


def _accept_list(option: Option, change: Callable[[Value], object], text: str) -> str | None:
    try:
        change(typed_value(option, text))
    except Unreadable:
        return allowed_values(option)
    return None


def _labels(option: Option) -> dict[Value, str]:
    if option.choices:
        return {each: wording.value_words(option.name, each) for each in option.choices}
    return {each: str(each) for each in range(option.low, option.high + 1)}


def _reset_width(canvas: Canvas, label: Text) -> float:
    return canvas.text_width(label, theme.TINY, "medium") + 46
