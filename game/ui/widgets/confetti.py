"""Scraps of paper in the colours of prayer flags. Their paths are a function of time alone."""

import math
from collections.abc import Iterator
from itertools import product

from pygame import FRect

from game.ui.art import trim
from game.ui.paint import theme
from game.ui.paint.tween import clamp, ease_out
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point

_COLOURS = (theme.SKY, theme.CREAM, theme.CRIMSON, theme.JADE, theme.SAFFRON)
_TURNS = range(0, 180, 15)
_OPENNESS = (0.25, 0.6, 1.0)
_SIZE = 20


def burst(canvas: Canvas, behind: FRect, share: float) -> None:
    """Thrown outwards from behind a banner, as `share` runs from 0 to 1."""
    for scrap in range(32):
        angle, reach = scrap / 32 * math.tau, ease_out(share) * (1.25 + 0.75 * _lot(scrap, 1))
        x = behind.centerx + math.cos(angle) * reach * behind.width * 0.42
        y = behind.centery + math.sin(angle) * reach * behind.height * 0.7 + 50 * share * share
        _scrap(canvas, scrap, (x, y), share * 1.4, clamp(4 * (1 - share)))


def shower(canvas: Canvas, seconds: float) -> None:
    """Falls across the whole window, and is over after some five seconds."""
    for scrap in range(90):
        y = (seconds - 1.8 * _lot(scrap, 1)) * (280 + 160 * _lot(scrap, 2)) - 20
        if y < canvas.rect.height + 20:
            canvas.moving = True
            x = canvas.rect.width * _lot(scrap, 3) + 26 * math.sin(2.4 * seconds + scrap)
            _scrap(canvas, scrap, (x, y), seconds, 1)


def draw_ahead(canvas: Canvas) -> Iterator[object]:
    return (trim.scrap(canvas.px(_SIZE), *look) for look in product(_COLOURS, _TURNS, _OPENNESS))


def _scrap(canvas: Canvas, scrap: int, at: Point, seconds: float, fade: float) -> None:
    openness = _OPENNESS[round(2 * abs(math.sin(seconds * 6 + scrap)))]
    turn = _TURNS[round(scrap * 5 + seconds * 40 * (_lot(scrap, 4) - 0.5)) % len(_TURNS)]
    colour = _COLOURS[scrap % len(_COLOURS)]
    canvas.picture(trim.scrap(canvas.px(_SIZE), colour, turn, openness), at, alpha=fade)


def _lot(scrap: int, salt: int) -> float:
    """A fixed number from 0 to 1 that looks random."""
    return math.sin(scrap * 12.9898 + salt * 78.233) * 43758.5453 % 1
