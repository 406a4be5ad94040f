"""The ribbon that announces a call, a catch, a bonus or a player going out."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import pygame
from pygame import FRect, Surface

from game.ui import fonts, theme
from game.ui.canvas import Canvas
from game.ui.controls import Point
from game.ui.theme import Colour
from game.ui.tween import clamp, ease_out, mix, overshoot
from game.ui.widgets.confetti import burst

# The ribbon, its lettering, and its woven border.
_LOOKS: dict[str, tuple[Colour, Colour, Colour]] = {
    "call": (theme.SAFFRON, theme.INK, theme.CRIMSON),
    "caught": (theme.CRIMSON, theme.CREAM, theme.NIGHT),
    "bonus": (theme.JADE, theme.INK, theme.CARD_GREEN),
    "plain": (theme.PANEL, theme.CREAM, theme.LINE),
}
_SIZE = (700, 204)
_OPEN, _CLOSE = 0.22, 0.16
_DIAMOND = 20


@dataclass
class Banner:
    SECONDS: ClassVar[float] = 1.4

    kind: str
    word: str
    line: str
    age: float = 0

    def draw(self, canvas: Canvas, centre: Point) -> None:
        fill, ink, border = _LOOKS[self.kind]
        still = canvas.settings.reduced_motion
        age = self.SECONDS / 2 if still else self.age
        rect = FRect((0, 0), _SIZE).move_to(center=centre)
        if self.kind == "caught":
            # It slams down and shudders, where the others unroll.
            shudder = math.sin(age * 55) * 14 * (1 - clamp((age - 0.1) / 0.4))
            rect.move_ip(shudder, -90 * (1 - clamp(age / 0.1)))
            opened = 1.0
        else:
            opened = ease_out(age / _OPEN)
        opened *= ease_out((self.SECONDS - age) / _CLOSE)
        if self.kind in ("call", "bonus") and not still:
            burst(canvas, rect, age / self.SECONDS)
        canvas.moving = True
        canvas.texts[:] = [each for each in canvas.texts if not rect.colliderect(each[1])]
        window = FRect(0, 0, rect.width * opened, rect.height + 16).move_to(center=rect.center)
        with canvas.clipped(window):
            canvas.box(rect.move(0, 7), theme.NIGHT, 18, 0.5)
            canvas.box(rect, fill, 18)
            weave = _weave(canvas.px(rect.width - 40), canvas.px(_DIAMOND), border, fill)
            canvas.picture(weave, (rect.centerx, rect.top + 17))
            canvas.picture(weave, (rect.centerx, rect.bottom - 17))
            pop = (
                mix(1.35, 1, ease_out(age / 0.2)) if self.kind == "caught" else overshoot(age / 0.3)
            )
            self._draw_word(canvas, (rect.centerx, rect.centery - 16), ink, pop)
            at = rect.centerx, rect.bottom - 50
            canvas.text(self.line, at, theme.HEADING, ink, "medium", "center", rect.width - 48)

    def _draw_word(self, canvas: Canvas, at: Point, ink: Colour, zoom: float) -> None:
        size, room = canvas.px(theme.BANNER), canvas.px(_SIZE[0] - 60)
        wide = fonts.text_width(self.word, size, "bold")
        if wide > room:
            size = max(size // 2, size * room // wide)
        picture = fonts.render_text(
            fonts.fit_text(self.word, size, room, "bold"), size, ink, "bold"
        )
        if abs(zoom - 1) > 0.005:
            picture = pygame.transform.scale_by(picture, max(0.05, zoom))
        canvas.texts.append((self.word, canvas.picture(picture, at).inflate(0, -40)))


@lru_cache(maxsize=4)
def _weave(width: int, step: int, colour: Colour, ground: Colour) -> Surface:
    """A row of diamonds, as on a dhaka cloth."""
    large = Surface((step * 4, step * 2))
    large.fill(ground)
    for x, half in ((step, step * 0.9), (3 * step, step * 0.45)):
        corners = (x - half, step), (x, step - half), (x + half, step), (x, step + half)
        pygame.draw.polygon(large, colour, corners)
    height = round(step * 0.7)
    tile = pygame.transform.smoothscale(large, (2 * height, height))
    strip = Surface(((width // height - 1 | 1) * height, height))
    for x in range(0, strip.width, tile.width):
        strip.blit(tile, (x, 0))
    return strip
