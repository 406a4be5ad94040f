"""Finds what is wrong with the words on a screen: overlap, clipping, missing glyphs, English.

It also finds a screen that changes when it is only drawn again.
"""

import re
from typing import Any
from unittest.mock import patch

from pygame import FRect

from game.text.language import Text
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.typography.fitting import ELLIPSIS
from game.ui.typography.fonts import missing_glyphs
from tools.driver import Driver

# Latin letters that belong in any language: the names on keys, and what the gallery types.
_KEYS = "Esc Enter Space Tab Shift Ctrl Cmd Alt Home End Page Up Down PgUp PgDn Delete"
_TYPED = "Maya Sunita Omer Dana Jhyap joker poker not code"
_NAMES = "English YAML JSON Wi Fi Tailscale Funnel cloudflared"
_NEVER_TRANSLATED = {*_KEYS.split(), *_TYPED.split(), *_NAMES.split()}
_CODE = r"Friday’s Yaniv|`[^`]*`|yaniv \w+|\S*\w[/\\.:]+\w\S*|\b[A-Z\d]{3,}(?:[- ][A-Z\d]{2,})+\b"


class _Survey(Canvas):
    """A canvas that notes its boxes, its icons and the words that it cuts short."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.boxes: list[FRect] = []
        self.icons: list[FRect] = []
        self.cut: dict[str, str] = {}

    def shade(self, darkness: float) -> None:
        super().shade(darkness)
        self.boxes, self.icons, self.cut = [], [], {}

    def box(
        self,
        rect: FRect,
        colour: theme.Colour,
        radius: float = theme.RADIUS,
        alpha: float = 1,
        line: float = 0,
        fade: float = 1,
    ) -> None:
        super().box(rect, colour, radius, alpha, line, fade)
        if not line and alpha * fade * self.opacity > 0.3 and min(rect.size) >= 18:
            self.boxes.append(self._in_sight(rect))

    def icon(self, name: str, at: Point, size: float, colour: theme.Colour = theme.CREAM) -> FRect:
        rect = super().icon(name, at, size, colour)
        self.icons.append(self._in_sight(rect.inflate(-size / 4, -size / 4)))
        return rect

    def text(self, text: Text, *arguments: Any, **more: Any) -> FRect:
        rect = super().text(text, *arguments, **more)
        if (shown := self.texts[-1][0]) != text:
            self.cut[shown] = str(text)
        return rect

    def _in_sight(self, rect: FRect) -> FRect:
        _, top, _, height = self._clip or (0, 0, *self.pixels)
        return self.in_layout(rect.clip(rect.x, top / self.scale, rect.width, height / self.scale))


def faults(game: Driver) -> list[str]:
    app = game.app
    app.redraw()
    with patch("game.ui.toolkit.loop.Canvas", _Survey), patch.object(app.toasts, "draw"):
        app.compose()
    canvas, found = app.canvas, [f"overlap: {each}" for each in game.layout_faults()]
    assert isinstance(canvas, _Survey)
    for text, rect in canvas.texts:
        if text in canvas.cut:
            found.append(f"cut short: {canvas.cut[text]!r} to {len(text.rstrip(ELLIPSIS))} letters")
        ink = rect.inflate(-2, -rect.height * 0.45)
        if text.strip() and _crosses_an_edge(ink, canvas.boxes):
            found.append(f"crosses an edge: {text!r}")
        if text.strip() and ink.collidelist(canvas.icons) >= 0:
            found.append(f"under an icon: {text!r}")
    tip = [str(canvas.tip[0])] if canvas.tip else []
    for text in (*(text for text, _ in canvas.texts), *app.toasts.shown, *tip):
        if missing := missing_glyphs(text.replace("\n", " ")):
            found.append(f"no glyph for {sorted(missing)}: {text!r}")
        if canvas.language.code != "en" and english_words(text):
            found.append(f"English: {text!r}")
    if draw_again(game).strokes != draw_again(game).strokes:
        found.append("drawing it again changes it")
    app.redraw()
    return found


def draw_again(game: Driver) -> Canvas:
    """The window's frame, drawn with no time passing."""
    app = game.app
    canvas = Canvas(app.canvas.pixels, app.settings, app.scene.controls)
    app.draw(canvas)
    return canvas


def english_words(text: str) -> set[str]:
    return set(re.findall("[A-Za-z]{2,}", re.sub(_CODE, "", text))) - _NEVER_TRANSLATED


def _crosses_an_edge(ink: FRect, boxes: list[FRect]) -> bool:
    """Whether the topmost box that it touches fails to hold it."""
    touched = ink.collidelistall(boxes)
    return bool(touched) and not boxes[touched[-1]].contains(ink)
