"""Smooth rounded boxes and soft glows, cut into slices so that any size costs little."""

import pygame
from pygame import Surface

from game.ui.paint.cache import picture_cache
from game.ui.paint.theme import Colour

_SUPERSAMPLE = 4
_TILE = 192
_WHOLE = 60_000  # pixels: a box up to this size is one picture

Area = tuple[int, int, int, int]


class Slices(list[tuple[Surface, int, int]]):
    """The pictures that make up a shape, each with its offset across and down."""


@picture_cache(keep=80)
def box_slices(width: int, height: int, radius: int, rgba: tuple[int, ...], line: int) -> Slices:
    """A filled box, or with `line` its outline."""
    half = min(width, height) // 2
    radius, line = max(1, min(radius, half)), min(line, half)
    return _sliced(_rounded(radius, rgba, line), width, height, hollow=line > 0)


@picture_cache(keep=32)
def glow_slices(width: int, height: int, spread: int, colour: Colour) -> Slices:
    """A box that fades out over `spread` on each side of its edge; the size includes the fade."""
    reach = max(1, min(2 * spread, width // 2, height // 2))
    return _sliced(_blurred(reach, colour), width, height, hollow=False)


def _rounded(radius: int, rgba: tuple[int, ...], line: int) -> Surface:
    sample = _white_rounded(radius, line).copy()
    sample.fill(rgba, special_flags=pygame.BLEND_RGBA_MULT)
    return sample


@picture_cache(keep=48)
def _white_rounded(radius: int, line: int) -> Surface:
    side = 2 * max(radius, line) + 1
    large = Surface((side * _SUPERSAMPLE,) * 2, pygame.SRCALPHA)
    clear = (255, 255, 255, 0)
    large.fill(clear)
    pygame.draw.rect(large, "white", large.get_rect(), border_radius=radius * _SUPERSAMPLE)
    if line:
        inner = large.get_rect().inflate(-2 * line * _SUPERSAMPLE, -2 * line * _SUPERSAMPLE)
        pygame.draw.rect(large, clear, inner, border_radius=max(0, radius - line) * _SUPERSAMPLE)
    return pygame.transform.smoothscale(large, (side, side))


@picture_cache(keep=16)
def _blurred(reach: int, colour: Colour) -> Surface:
    soft = Surface((2 * reach + 1,) * 2, pygame.SRCALPHA)
    soft.fill((*colour, 0))
    for radius in range(reach, 0, -1):
        depth = (reach - radius + 1) / reach
        alpha = round(255 * depth * depth * (3 - 2 * depth))
        pygame.draw.circle(soft, (*colour, alpha), (reach + 1, reach + 1), radius)
    return soft


def _sliced(sample: Surface, width: int, height: int, hollow: bool) -> Slices:
    """Stretches the middle row and column of `sample`. Large boxes repeat one tile."""
    edge = sample.width // 2
    if width * height <= _WHOLE:
        whole = Surface((width, height), pygame.SRCALPHA)
        for source, place in _parts(width, height, edge, max(width, height), hollow):
            _stretch(sample, source, whole.subsurface(place))
        return Slices([(whole, 0, 0)])
    tiles: dict[Area, Surface] = {}
    slices = Slices()
    for source, (x, y, across, down) in _parts(width, height, edge, _TILE, hollow):
        if source not in tiles:  # the first is the largest
            tiles[source] = _stretch(sample, source, Surface((across, down), pygame.SRCALPHA))
        tile = tiles[source]
        fits = tile.size == (across, down)
        slices.append((tile if fits else tile.subsurface(0, 0, across, down), x, y))
    return slices


def _stretch(sample: Surface, source: Area, target: Surface) -> Surface:
    if source[2:] == (1, 1):  # many times faster than scaling
        target.fill(sample.get_at(source[:2]))
    else:
        pygame.transform.scale(sample.subsurface(source), target.size, target)
    return target


def _parts(width: int, height: int, edge: int, tile: int, hollow: bool) -> list[tuple[Area, Area]]:
    """Each slice's area in the sample, and in the box."""
    columns = _spans(width, edge, tile)
    return [
        ((source_x, source_y, source_width, source_height), (x, y, across, down))
        for source_y, source_height, y, down in _spans(height, edge, tile)
        for source_x, source_width, x, across in columns
        if not (hollow and source_x == source_y == edge)
    ]


def _spans(length: int, edge: int, tile: int) -> list[tuple[int, int, int, int]]:
    """Along one side: where each slice starts in the sample and its length there, then here."""
    end = length - edge
    middle = [(edge, 1, at, min(tile, end - at)) for at in range(edge, end, tile)]
    return [(0, edge, 0, edge), *middle, (edge + 1, edge, end, edge)]
