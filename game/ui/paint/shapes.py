"""Smooth rounded boxes and soft glows, cut into slices so that any size costs little."""

import pygame
from pygame import Surface

from game.ui.paint.cache import picture_cache
from game.ui.paint.theme import Colour

_SUPERSAMPLE = 4
_TILE = 192
_WHOLE = 180_000  # pixels: a box up to this size is one picture


class Slices(list[tuple[Surface, int, int]]):
    """The pictures that make up a shape, each with its offset across and down."""


@picture_cache(keep=80)
def box_slices(width: int, height: int, radius: int, rgba: tuple[int, ...], line: int) -> Slices:
    """A filled box, or with `line` its outline."""
    radius = max(1, min(radius, width // 2, height // 2))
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
    columns, rows = _spans(width, edge), _spans(height, edge)
    pieces: dict[tuple[int, ...], Surface] = {}
    slices = Slices()
    for source_y, source_height, y, piece_height in rows:
        for source_x, source_width, x, piece_width in columns:
            if hollow and source_x == source_y == edge:
                continue
            key = (source_x, source_y, piece_width, piece_height)
            if key not in pieces:
                part = sample.subsurface(source_x, source_y, source_width, source_height)
                pieces[key] = pygame.transform.scale(part, (piece_width, piece_height))
            slices.append((pieces[key], x, y))
    if width * height > _WHOLE:
        return slices
    whole = Surface((width, height), pygame.SRCALPHA)
    for piece, x, y in slices:
        whole.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
    return Slices([(whole, 0, 0)])


def _spans(length: int, edge: int) -> list[tuple[int, int, int, int]]:
    """Along one side: where each slice starts in the sample and its length there, then here."""
    end = length - edge
    middle = [(edge, 1, at, min(_TILE, end - at)) for at in range(edge, end, _TILE)]
    return [(0, edge, 0, edge), *middle, (edge + 1, edge, end, edge)]
