"""The ribbon that announces a call, a catch, a bonus or a player going out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import pygame
from pygame import FRect, Surface

from game.ui.art.trim import DROP, FOLD, RIBBON, TAIL, ribbon_tail, weave
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.paint.tween import clamp, ease_out, mix, overshoot
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.typography import fitting, fonts
from game.ui.widgets import confetti

# The ribbon, its lettering, and its woven border.
_LOOKS: dict[str, tuple[Colour, Colour, Colour]] = {
    "call": (theme.SAFFRON, theme.INK, theme.CRIMSON),
    "caught": (theme.CRIMSON, theme.CREAM, theme.NIGHT),
    "bonus": (theme.JADE, theme.INK, theme.CARD_GREEN),
    "plain": (theme.CLOTHS["indigo"].lit, theme.CREAM, theme.SKY),
}
_OPEN, _CLOSE = 0.22, 0.16
_DIAMOND = 13


@dataclass
class Banner:
    SECONDS: ClassVar[float] = 1.4

    kind: str
    word: str
    line: str
    age: float = 0

    def draw(self, canvas: Canvas, centre: Point, width: float) -> None:
        fill, ink, border = _LOOKS[self.kind]
        still = canvas.settings.reduced_motion
        age = self.SECONDS / 2 if still else self.age
        rect = FRect(0, 0, width, RIBBON[1]).move_to(center=centre)
        if self.kind == "caught":
            # It slams down and shudders, where the others unroll.
            shudder = math.sin(age * 55) * 14 * (1 - clamp((age - 0.1) / 0.4))
            rect.move_ip(shudder, -90 * (1 - clamp(age / 0.1)))
            opened = 1.0
        else:
            opened = ease_out(age / _OPEN)
        opened *= ease_out((self.SECONDS - age) / _CLOSE)
        if self.kind in ("call", "bonus") and not still:
            confetti.burst(canvas, rect, age / self.SECONDS)
        canvas.moving = True
        canvas.texts[:] = [each for each in canvas.texts if not rect.colliderect(each[1])]
        window = FRect(0, 0, rect.width * opened, rect.height + 16).move_to(center=rect.center)
        _draw_ribbon(canvas, rect, opened, fill, border)
        with canvas.clipped(window):
            pop = (
                mix(1.35, 1, ease_out(age / 0.2)) if self.kind == "caught" else overshoot(age / 0.3)
            )
            self._draw_word(canvas, (rect.centerx, rect.centery - 18), ink, pop)
            at = rect.centerx, rect.bottom - 52
            canvas.text(self.line, at, theme.HEADING, ink, "medium", "center", rect.width - 48)

    def _draw_word(self, canvas: Canvas, at: Point, ink: Colour, zoom: float) -> None:
        size, room = canvas.px(theme.BANNER), canvas.px(RIBBON[0] - 60)
        wide = fonts.text_width(self.word, size, "bold")
        if wide > room:
            size = max(size // 2, size * room // wide)
        picture = fonts.render_text(
            fitting.fit_text(self.word, size, room, "bold"), size, ink, "bold"
        )
        if abs(zoom - 1) > 0.005:
            picture = pygame.transform.scale_by(picture, max(0.05, zoom))
        canvas.texts.append((self.word, canvas.picture(picture, at).inflate(0, -40)))


def draw_ahead(canvas: Canvas) -> Iterator[object]:
    for fill, _, border in _LOOKS.values():
        yield _border(canvas, border)
        yield from (ribbon_tail(canvas.px(TAIL[0]), fill, left) for left in (True, False))
    yield from confetti.draw_ahead(canvas)


def _border(canvas: Canvas, colour: Colour) -> Surface:
    return weave(canvas.px(RIBBON[0] - 32), canvas.px(_DIAMOND), colour)


def _draw_ribbon(canvas: Canvas, rect: FRect, opened: float, fill: Colour, border: Colour) -> None:
    """The tails move apart as it unrolls."""
    face = rect.inflate(-rect.width * (1 - opened), 0)
    width, y = canvas.px(TAIL[0]), rect.bottom + DROP
    with canvas.faded(clamp(3 * opened)):
        canvas.picture(ribbon_tail(width, fill, True), (face.left + FOLD, y), "bottomright")
        canvas.picture(ribbon_tail(width, fill, False), (face.right - FOLD, y), "bottomleft")
    with canvas.clipped(face):
        canvas.box(rect, fill, 3)
        for edge, inward in ((rect.top, 1), (rect.bottom, -1)):
            canvas.picture(_border(canvas, border), (rect.centerx, edge + 21 * inward))
            canvas.box(FRect(rect.left, edge + 7 * inward - 1.5, rect.width, 3), border, 1)
