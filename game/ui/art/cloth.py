"""The table: woven cloth under a warm lamp, with a mandala and a border in its own tone."""

from random import Random

import pygame
from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size, circle, fill, mix, place, radiance, render, stroke

CENTRE = (0.5, 0.44)

_FALLOFF = ((0, 1), (0.2, 0.96), (0.4, 0.8), (0.6, 0.52), (0.8, 0.2), (0.92, 0.05), (1, 0))
_LAMP_POOL = ((0, 0.07), (0.3, 0.055), (0.7, 0.015), (1, 0))
_TILE = 192


def cloth(name: str, size: Size) -> Surface:
    surface = lit_cloth(name, size, CENTRE)
    thread = mix(theme.CLOTHS[name].lit, theme.SAFFRON_BRIGHT, 0.55)
    unit = min(size[0] / theme.BASE_SIZE[0], size[1] / theme.BASE_SIZE[1])
    # The ring is darker than the cloth, so it can only help the contrast of text on it.
    _add_mandala(surface, theme.CLOTHS[name].shade, round(250 * unit))
    add_border(surface, thread, size[1] - round(14 * unit), round(14 * unit), 0.17)
    add_weave(surface)
    return surface


def lit_cloth(name: str, size: Size, centre: tuple[float, float]) -> Surface:
    """The light alone. It is smooth, so it is drawn small and stretched."""
    lit, shade = theme.CLOTHS[name]
    x, y = 100 * centre[0], 100 * centre[1]
    shapes = (
        fill("M0 0H100V100H0Z", shade)
        + place(radiance(lit, _FALLOFF), x, y, 0.78)
        + place(radiance(theme.SAFFRON, _LAMP_POOL), x, y, 0.46)
    )
    return stretched(render(shapes, (0, 0, 100, 100), (128, 96)), size)


def stretched(small: Surface, size: Size) -> Surface:
    opaque = Surface(small.get_size(), 0, 32)
    opaque.blit(small, (0, 0))
    return pygame.transform.smoothscale(opaque, (max(1, size[0]), max(1, size[1])))


def _noise(random: Random, size: Size, depth: int) -> Surface:
    grains = pygame.image.frombytes(random.randbytes(size[0] * size[1]), size, "P")
    grains.set_palette([(level * depth // 256,) * 3 for level in range(256)])
    return grains.convert(Surface((1, 1), 0, 32))


@picture_cache(keep=1)
def _weave() -> Surface:
    random = Random(1)
    side = (_TILE, _TILE)
    tile = _noise(random, side, 4)
    for threads in ((_TILE // 6, _TILE), (_TILE, _TILE // 6)):
        layer = pygame.transform.smoothscale(_noise(random, threads, 6), side)
        tile.blit(layer, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tile


def add_weave(surface: Surface) -> None:
    """Warp, weft and grain. They also dither the light, which would otherwise show bands."""
    tile = pygame.transform.scale_by(_weave(), max(1, surface.get_width() // 1700))
    step = tile.get_width()
    for x in range(0, surface.get_width(), step):
        for y in range(0, surface.get_height(), step):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def add_border(
    surface: Surface, thread: theme.Colour, top: int, height: int, opacity: float
) -> None:
    """A band of dhaka lozenges across the whole width, mirrored about the middle."""
    shapes = fill(
        "M0 0H20V.8H0ZM0 13.2H20V14H0ZM10 2.4L16 7L10 11.6L4 7ZM10 5L7.4 7L10 9L12.6 7Z"
        "M0 5.4L2 7L0 8.6ZM20 5.4L18 7L20 8.6Z",
        thread,
        opacity,
    )
    tile = render(shapes, (0, 0, 20, 14), (round(height * 20 / 14), height))
    step = tile.get_width()
    for x in range(surface.get_width() // 2 % step - step, surface.get_width(), step):
        surface.blit(tile, (x, top))


def mandala_quarter(thread: theme.Colour) -> str:
    """The part below and to the right of its centre, out to a radius of 100."""
    petal = (
        stroke("M-10.4-79.3C-11-88-3-89 0-95C3-89 11-88 10.4-79.3", thread, 0.6, 0.3)
        + fill("M-6-81.5C-6-86-2-87 0-90.5C2-87 6-86 6-81.5Z", thread, 0.17)
        + place(fill(circle(0, -92, 1.1), thread, 0.28), turn=7.5)
    )
    bead = fill("M0-77.6L1.3-76L0-74.4L-1.3-76Z", thread, 0.28)
    shapes = "".join(place(petal, turn=90 + 15 * step) for step in range(7))
    shapes += "".join(place(bead, turn=90 + 3.75 * step) for step in range(25))
    rings = (stroke(circle(0, 0, ring), thread, 0.45, 0.28) for ring in (72.5, 79.5, 98))
    return shapes + "".join(rings)


def _add_mandala(surface: Surface, thread: theme.Colour, radius: int) -> None:
    quarter = render(mandala_quarter(thread), (0, 0, 100, 100), (radius, radius))
    x, y = round(surface.get_width() * CENTRE[0]), round(surface.get_height() * CENTRE[1])
    for left in (False, True):
        for upper in (False, True):
            corner = (x - radius * left, y - radius * upper)
            surface.blit(pygame.transform.flip(quarter, left, upper), corner)
