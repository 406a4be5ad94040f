"""The deck: faces, backs, and the shadow and halo that go under a card.

A card is drawn on a sheet of 100 × 140 units. Whatever is the same both ways up is drawn
for the top half only, and turned.
"""

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.art.cache import cached
from game.ui.art.suits import SUIT_NAMES, pip, suit_colour
from game.ui.art.svg import Size, drawing, fill, mix, paint, render, rounded, stroke
from game.ui.fonts import render_text
from game.ui.theme import Colour

CARD_RATIO = 1.4
CORNER = 0.075
BACKS = ("mandala", "dhaka", "peaks")

_JOKER = 52
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_COURTS = {11: "jack", 12: "queen", 13: "king"}
_INDEX_X, _INDEX_Y, _INDEX_WIDTH = 14.5, 16.5, 21.5


def _columns(*rows: float) -> tuple[tuple[float, float], ...]:
    return tuple((x, y) for y in rows for x in (36.5, 63.5))


_THREE_ROWS = _columns(30, 70, 110)
_FOUR_ROWS = _columns(26, 55.3, 84.7, 114)
_PIPS = {
    2: ((50, 34), (50, 106)),
    3: ((50, 32), (50, 70), (50, 108)),
    4: _columns(32, 108),
    5: (*_columns(32, 108), (50, 70)),
    6: _THREE_ROWS,
    7: (*_THREE_ROWS, (50, 50)),
    8: (*_THREE_ROWS, (50, 50), (50, 90)),
    9: (*_FOUR_ROWS, (50, 70)),
    10: (*_FOUR_ROWS, (50, 40.6), (50, 99.4)),
}


def _size(width: int) -> Size:
    return max(1, width), max(1, round(width * CARD_RATIO))


def _stock(width: int) -> str:
    """The blank card, with an edge that parts it from its neighbour in a fan."""
    edge = max(0.5, 100 / max(20, width))
    radius = 100 * CORNER
    outer = fill(rounded(0, 0, 100, 140, radius), mix(theme.CARD_STOCK, theme.INK, 0.24))
    inner = rounded(edge, edge, 100 - 2 * edge, 140 - 2 * edge, radius - edge)
    return outer + fill(inner, theme.CARD_STOCK)


def _two_headed(shapes: str, width: int) -> Surface:
    across, down = _size(width)
    rows = (down + 1) // 2
    top = render(_stock(width) + shapes, (0, 0, 100, 140 * rows / down), (across, rows))
    card = Surface((across, down), pygame.SRCALPHA)
    card.blit(pygame.transform.flip(top, True, True), (0, down - rows))
    card.blit(top, (0, 0))
    return card


def _add_rank(card: Surface, rank: int, colour: Colour) -> None:
    unit = card.get_width() / 100
    px = max(1, round(27 * unit))
    label = render_text(_RANKS[rank - 1], px, colour, "medium" if unit > 1 else "bold")
    ink = label.get_bounding_rect()
    label = label.subsurface(ink.left, 0, ink.width, label.get_height())
    widest = max(1, round(_INDEX_WIDTH * unit))
    if ink.width > widest:
        label = pygame.transform.smoothscale(label, (widest, label.get_height()))
    x = round(_INDEX_X * unit - label.get_width() / 2)
    y = round(_INDEX_Y * unit - label.get_height() / 2)
    card.blit(label, (x, y))
    opposite = label.get_rect(bottomright=(card.get_width() - x, card.get_height() - y))
    card.blit(pygame.transform.flip(label, True, True), opposite)


def _in_suit_colour(name: str, colour: Colour) -> str:
    return drawing(name).replace("currentColor", paint(colour))


def card_face(card: int, width: int, four_colour: bool = False) -> Surface:
    if not 0 <= card <= _JOKER:
        raise ValueError(f"no such card: {card}")
    return _face(card, width, four_colour)


@cached(megabytes=24)
def _face(card: int, width: int, four_colour: bool) -> Surface:
    if card == _JOKER:
        return _two_headed(drawing("courts/joker"), width)
    suit, rank = card // 13, card % 13 + 1
    colour = suit_colour(suit, four_colour)
    shapes = pip(suit, colour, _INDEX_X, 38, 16.5)
    if rank in _COURTS:
        figure = _in_suit_colour(f"courts/{_COURTS[rank]}-{SUIT_NAMES[suit]}", colour)
        face = _two_headed(figure + shapes, width)
    else:
        shapes += pip(suit, colour, 100 - _INDEX_X, 102, 16.5, 180)
        if rank == 1:
            shapes += _in_suit_colour(f"aces/{SUIT_NAMES[suit]}", colour)
        else:
            height = 26 if rank <= 3 else 21 if rank <= 6 else 19.5 if rank <= 8 else 18.5
            for x, y in _PIPS[rank]:
                shapes += pip(suit, colour, x, y, height, 180 * (y > 70))
        face = render(_stock(width) + shapes, (0, 0, 100, 140), _size(width))
    _add_rank(face, rank, colour)
    return face


@cached(megabytes=4)
def card_back(name: str, width: int) -> Surface:
    return _two_headed(drawing(f"backs/{name}"), width)


def _blurred(shapes: str, colour: Colour, width: int, margin: int, blur: int) -> Surface:
    """Blurs at a fixed small size and stretches: the cost is then the same at 4K."""
    box = (-margin, -margin, 100 + 2 * margin, 140 + 2 * margin)
    small = render(shapes, box, (box[2] // 2, box[3] // 2))
    small = pygame.transform.gaussian_blur(small, blur)
    small.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    across, down = _size(width)
    pad = 2 * max(1, round(width * margin / 100))
    return pygame.transform.smoothscale(small, (across + pad, down + pad))


@cached(megabytes=4)
def card_shadow(width: int) -> Surface:
    """To be centred on the card: the drop below it is part of the picture."""
    black = (0, 0, 0)
    return _blurred(fill(rounded(0, 3, 100, 140, 8), black, 0.5), black, width, 12, 3)


@cached(megabytes=4)
def card_glow(width: int, colour: Colour) -> Surface:
    """A halo with a crisp inner line, to be centred on the card and drawn beneath it."""
    halo = _blurred(fill(rounded(-3, -3, 106, 146, 11), colour, 0.9), colour, width, 16, 4)
    across, down = halo.get_size()
    unit = max(1, width) / 100
    box = (50 - across / unit / 2, 70 - down / unit / 2, across / unit, down / unit)
    line = stroke(rounded(-0.6, -0.6, 101.2, 141.2, 100 * CORNER + 0.6), colour, 3.2)
    halo.blit(render(line, box, (across, down)), (0, 0))
    return halo
