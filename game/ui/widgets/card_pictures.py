"""Cards with their shadows, at any size and angle."""

from collections.abc import Hashable, Iterator
from functools import partial

import pygame
from pygame import Surface

from game.core.cards import Card
from game.ui.art.cards import CARD_RATIO, card_back, card_glow, card_shadow
from game.ui.paint import theme
from game.ui.paint.cache import PictureCache
from game.ui.paint.shapes import box_slices
from game.ui.paint.svg import mix
from game.ui.paint.theme import HAND_CARD, PILE_CARD, Colour
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Chores
from game.ui.widgets.deck import Deck, deck_for

_MEGABYTES = 4.6  # in a window of the base size

_cache = PictureCache(0)


class CardPictures:
    """`card` is None for a back. Widths are in layout units, angles in degrees anticlockwise."""

    def __init__(self, canvas: Canvas, chores: Chores | None = None) -> None:
        """Smooth turning is slow. Given `chores`, it is left to them, and rough until then."""
        self._canvas, self._chores = canvas, chores
        _cache.megabytes = _MEGABYTES * canvas.scale**2

    def draw_ahead(self) -> Iterator[object]:
        """Draws, one at a time, the pictures that play will need."""
        px = self._canvas.px
        for width in (HAND_CARD, PILE_CARD):
            yield self._upright(None, width, False)
            yield from (card_glow(px(width), colour) for colour in (theme.SAFFRON, theme.SKY))
        yield self.ring(theme.SAFFRON, PILE_CARD, 0)
        yield from self._deck().draw_ahead()

    def still(
        self,
        card: Card | None,
        width: float,
        angle: float,
        dim: bool = False,
        was: float | None = None,
    ) -> Surface:
        """A card that `was` at another angle stays so, until it has been turned smoothly."""
        look, degrees = self._key(card, width, dim), _rounded(angle)
        if picture := _cache.get((look, degrees)):
            return picture
        upright = self._upright(card, width, dim)
        meanwhile = None
        if was is not None:
            meanwhile = _cache.get((look, _rounded(was))) if _rounded(was) else upright
        return self._turned((look, degrees), upright, degrees, meanwhile)

    def stack(self, width: float, layers: int) -> Surface:
        """Backs piled up as one picture, whose centre is that of the top card."""
        key = self._key(None, width, False), "stack", layers
        if picture := _cache.get(key):
            return picture
        back, step = self._upright(None, width, False), self._canvas.px(1.5)
        margin = step * (layers - 1)
        picture = Surface(back.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
        for depth in range(margin, -1, -step):
            picture.blit(back, (margin - depth * 2 // 3, margin + depth))
        return _cache.put(key, picture)

    def halo(self, colour: Colour, width: float, angle: float) -> Surface:
        pixels, degrees = self._canvas.px(width), _rounded(angle)
        key = "halo", colour, pixels, degrees
        return _cache.get(key) or self._turned(key, card_glow(pixels, colour), degrees)

    def ring(self, colour: Colour, width: float, angle: float) -> Surface:
        """The outline that marks the focus."""
        degrees = _rounded(angle)
        key = "ring", colour, self._canvas.px(width), degrees
        return _cache.get(key) or self._turned(key, self._upright_ring(colour, width), degrees)

    def _upright_ring(self, colour: Colour, width: float) -> Surface:
        px = self._canvas.px
        key = "ring", colour, px(width)
        if picture := _cache.get(key):
            return picture
        size = px(width + 14), px(width * CARD_RATIO + 14)
        outline = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
        outline.fill((*colour, 0))
        # The dark line inside keeps it apart from the white of the cards.
        for ink, thickness in ((theme.NIGHT, 7), (colour, 4)):
            for piece, x, y in box_slices(*size, px(16), (*ink, 255), px(thickness)):
                outline.blit(piece, (x + 2, y + 2))
        return _cache.put(key, outline)

    def _deck(self) -> Deck:
        px = self._canvas.px
        return deck_for(px(HAND_CARD), px(PILE_CARD), self._canvas.settings.four_colour)

    def _turned(
        self, key: Hashable, upright: Surface, degrees: float, meanwhile: Surface | None = None
    ) -> Surface:
        if degrees == 0:
            return upright
        if self._chores is None:
            return _turn_smoothly(key, upright, degrees)
        self._chores.want(key, partial(_turn_smoothly, key, upright, degrees))
        self._canvas.moving = True
        rough = key, "rough"
        return (
            meanwhile
            or _cache.get(rough)
            or _cache.put(rough, pygame.transform.rotate(upright, degrees))
        )

    def _key(self, card: Card | None, width: float, dim: bool) -> tuple[object, ...]:
        settings = self._canvas.settings
        look = settings.card_back if card is None else settings.four_colour
        return card, self._canvas.px(width), dim and settings.cloth, look

    def _upright(self, card: Card | None, width: float, dim: bool) -> Surface:
        key = self._key(card, width, dim)
        if picture := _cache.get(key):
            return picture
        settings, pixels = self._canvas.settings, self._canvas.px(width)
        if card is None:
            face = card_back(settings.card_back, pixels)
        else:
            face = self._deck().face(card, pixels)
        picture = card_shadow(pixels).copy()
        picture.blit(face, face.get_rect(center=picture.get_rect().center))
        if dim:
            # In the cloth's own shadow, where plain grey would look dirty.
            shadow = mix(theme.CLOTHS[settings.cloth].lit, theme.CREAM, 0.45)
            picture.fill((*shadow, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return _cache.put(key, picture)


def _rounded(angle: float) -> float:
    return round(angle * 2) / 2


def _turn_smoothly(key: Hashable, upright: Surface, degrees: float) -> Surface:
    _cache.forget((key, "rough"))
    return _cache.put(key, pygame.transform.rotozoom(upright, degrees, 1))


def in_motion(picture: Surface, zoom: float, narrow: float, angle: float) -> Surface:
    """Roughly made, as the eye cannot follow it. A card that is being turned over is `narrow`."""
    size = max(1, round(picture.width * zoom * narrow)), round(picture.height * zoom)
    if abs(zoom - 1) > 0.02 or narrow < 0.98:
        picture = pygame.transform.scale(picture, size)
    return pygame.transform.rotate(picture, angle) if abs(angle) > 0.4 else picture
