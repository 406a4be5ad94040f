"""Builds SVG from plain shapes and turns it into surfaces.

SDL's renderer ignores <use>, <pattern>, clipping and text, so repeats are written out.
"""

from functools import cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface

from game.resources import resource
from game.ui.paint.theme import Colour

Size = tuple[int, int]
Box = tuple[float, float, float, float]


class Figure(NamedTuple):
    """A picture before it is drawn, so that the page for phones can have it too."""

    shapes: str
    box: Box


def paint(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def fill(outline: str, colour: Colour, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{paint(colour)}" opacity="{opacity:.3f}"/>'


def stroke(outline: str, colour: Colour, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{paint(colour)}" stroke-width="{width:.3f}" '
        f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity:.3f}"/>'
    )


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.3f} {radius:.3f} 0 0 1"
    return f"M{x - radius:.3f} {y:.3f}{arc} {2 * radius:.3f} 0{arc} {-2 * radius:.3f} 0Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    arc = f"A{radius} {radius} 0 0 1 "
    right, bottom = x + width, y + height
    return (
        f"M{x + radius} {y}H{right - radius}{arc}{right} {y + radius}"
        f"V{bottom - radius}{arc}{right - radius} {bottom}"
        f"H{x + radius}{arc}{x} {bottom - radius}V{y + radius}{arc}{x + radius} {y}Z"
    )


def polygon(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def place(shapes: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    moves = f"translate({x:.3f} {y:.3f}) rotate({turn:.3f}) scale({scale:.5f})"
    return f'<g transform="{moves}">{shapes}</g>'


def around(shapes: str, count: int, start: float = 0) -> str:
    """The shapes repeated in a ring about the origin."""
    return "".join(place(shapes, turn=start + 360 * step / count) for step in range(count))


@cache
def drawing(name: str) -> str:
    """The shapes inside a file of assets/art/, without its <svg> wrapper."""
    source = resource(f"assets/art/{name}.svg").read_text(encoding="utf-8")
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


def render(shapes: str, box: Box, size: Size) -> Surface:
    """Draws the part of the shapes inside `box`, stretched to exactly `size`."""
    left, top, across, down = box
    width, height = max(1, size[0]), max(1, size[1])
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / across:.6f} {height / down:.6f}) '
        f'translate({-left:.4f} {-top:.4f})">{shapes}</g></svg>'
    )
    picture = pygame.image.load_sized_svg(BytesIO(document.encode()), (width, height))
    # The loader's byte order is not the screen's, and would make every later blit slow.
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def radiance(colour: Colour, stops: tuple[tuple[float, float], ...]) -> str:
    """A disc of radius 100 about the origin that fades by (distance 0–1, opacity) stops."""
    name = f"fade{abs(hash((colour, stops)))}"
    marks = "".join(
        f'<stop offset="{at}" stop-color="{paint(colour)}" stop-opacity="{opacity:.3f}"/>'
        for at, opacity in stops
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
        f'{marks}</radialGradient><path d="{circle(0, 0, 100)}" fill="url(#{name})"/>'
    )
