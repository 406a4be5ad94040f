"""The deck: faces, backs, and the shadow and halo that go under a card.

A card is drawn on a sheet of 100 × 140 units. Whatever is the same both ways up is drawn
for the top half only, and turned.
"""

from math import ceil

import pygame
from pygame import Surface

from game.core.cards import ACE, JACK, JOKER, KING, QUEEN, RANK, SUIT
from game.core.notation import RANK_NAMES
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.suits import SUIT_NAMES, pip, suit_colour
from game.ui.paint.svg import Size, drawing, fill, mix, paint, render, rounded, stroke
from game.ui.paint.theme import Colour
from game.ui.typography.fonts import render_text

CARD_RATIO = 1.4
CORNER = 0.075
BACKS = ("mandala", "dhaka", "peaks", "lotus", "peacock", "orchard")

COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
INDEX_X, INDEX_Y, INDEX_WIDTH, INDEX_SIZE = 14.5, 16, 20, 26.5
INDEX_PIPS, INDEX_PIP_HEIGHT = ((INDEX_X, 36.5), (100 - INDEX_X, 103.5)), 14.5

Places = tuple[tuple[float, float], ...]


def _columns(*rows: float) -> Places:
    return tuple((x, y) for y in rows for x in (37, 63))


_THREE_ROWS = _columns(25, 70, 115)
_FOUR_ROWS = _columns(22, 54, 86, 118)
PIPS = {
    2: ((50, 30), (50, 110)),
    3: ((50, 28), (50, 70), (50, 112)),
    4: _columns(25, 115),
    5: (*_columns(25, 115), (50, 70)),
    6: _THREE_ROWS,
    7: (*_THREE_ROWS, (50, 47.5)),
    8: (*_THREE_ROWS, (50, 47.5), (50, 92.5)),
    9: (*_FOUR_ROWS, (50, 70)),
    10: (*_FOUR_ROWS, (50, 38), (50, 102)),
}

FIGURES = tuple(card for card in range(JOKER + 1) if card == JOKER or RANK[card] not in PIPS)


def _size(width: int) -> Size:
    return max(1, width), max(1, round(width * CARD_RATIO))


def pip_height(rank: int) -> float:
    return 27 if rank <= 3 else 21 if rank <= 8 else 18.5


def blank_shapes(width: int) -> str:
    """The blank card, with an edge that parts it from its neighbour in a fan."""
    edge = max(0.5, 100 / max(20, width))
    radius = 100 * CORNER
    outer = fill(rounded(0, 0, 100, 140, radius), mix(theme.CARD_STOCK, theme.INK, 0.24))
    inner = rounded(edge, edge, 100 - 2 * edge, 140 - 2 * edge, radius - edge)
    return outer + fill(inner, theme.CARD_STOCK)


def _two_headed(shapes: str, width: int) -> Surface:
    across, down = _size(width)
    rows = (down + 1) // 2
    top = render(blank_shapes(width) + shapes, (0, 0, 100, 140 * rows / down), (across, rows))
    card = Surface((across, down), pygame.SRCALPHA)
    card.blit(pygame.transform.flip(top, True, True), (0, down - rows))
    card.blit(top, (0, 0))
    return card


def _add_rank(card: Surface, rank: int, colour: Colour) -> None:
    unit = card.get_width() / 100
    px = max(1, round(INDEX_SIZE * unit))
    label = render_text(RANK_NAMES[rank], px, colour, "bold")
    ink = label.get_bounding_rect()
    label = label.subsurface(ink.left, 0, ink.width, label.get_height())
    widest = max(1, round(INDEX_WIDTH * unit))
    if ink.width > widest:
        label = pygame.transform.smoothscale(label, (widest, label.get_height()))
    x = round(INDEX_X * unit - label.get_width() / 2)
    y = round(INDEX_Y * unit - label.get_height() / 2)
    card.blit(label, (x, y))
    opposite = label.get_rect(bottomright=(card.get_width() - x, card.get_height() - y))
    card.blit(pygame.transform.flip(label, True, True), opposite)


def card_face(card: int, width: int, four_colour: bool = False) -> Surface:
    if not 0 <= card <= JOKER:
        raise ValueError(f"no such card: {card}")
    if card == JOKER:
        return _joker(width)
    suit, rank = SUIT[card], RANK[card]
    colour = suit_colour(suit, four_colour)
    if rank in COURTS:
        face = _two_headed(drawing(f"courts/{COURTS[rank]}-{SUIT_NAMES[suit]}"), width)
    elif rank == ACE:
        ace = drawing(f"aces/{SUIT_NAMES[suit]}").replace("currentColor", paint(colour))
        face = render(blank_shapes(width) + ace, (0, 0, 100, 140), _size(width))
    else:
        face = _blank(width).copy()
        _stamp(face, suit, colour, PIPS[rank], pip_height(rank))
    _stamp(face, suit, colour, INDEX_PIPS, INDEX_PIP_HEIGHT)
    _add_rank(face, rank, colour)
    return face


@picture_cache(keep=1)
def _joker(width: int) -> Surface:
    return _two_headed(drawing("courts/joker"), width)


@picture_cache(keep=6)
def _blank(width: int) -> Surface:
    return _two_headed("", width)


def _stamp(card: Surface, suit: int, colour: Colour, places: Places, height: float) -> None:
    """Copies a pip to each place, upside down in the lower half. Drawing is ten times slower."""
    unit, (across, down) = card.width / 100, card.size
    for x, y in places:
        mark = _pip(suit, colour, height, card.size, y > 70)
        left, top = (across - mark.width) // 2, (down - mark.height) // 2
        card.blit(mark, (left + round((x - 50) * unit), top + round((y - 70) * unit)))


@picture_cache(keep=128)
def _pip(suit: int, colour: Colour, height: float, card: Size, turned: bool) -> Surface:
    if turned:
        return pygame.transform.flip(_pip(suit, colour, height, card, False), True, True)
    unit = card[0] / 100
    # Odd or even as the card is, so that it can lie exactly in the middle.
    across, down = (2 * ceil(0.56 * height * unit) + side % 2 for side in card)
    box = (-across / 2, -down / 2, across, down)
    return render(pip(suit, colour, 0, 0, height * unit), box, (across, down))


@picture_cache(keep=10)
def card_back(name: str, width: int) -> Surface:
    return _two_headed(drawing(f"backs/{name}"), width)


def _blurred(shapes: str, colour: Colour, width: int, margin: int, blur: int) -> Surface:
    """A soft shape around a card. It is blurred small and stretched, to cost no more at 4K."""
    box = (-margin, -margin, 100 + 2 * margin, 140 + 2 * margin)
    small = render(shapes, box, (box[2] // 2, box[3] // 2))
    small = pygame.transform.gaussian_blur(small, blur)
    small.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    across, down = _size(width)
    pad = 2 * max(1, round(width * margin / 100))
    return pygame.transform.smoothscale(small, (across + pad, down + pad))


@picture_cache(keep=8)
def card_shadow(width: int) -> Surface:
    """A card's shadow, to be centred on it: the drop below is part of the picture."""
    black = (0, 0, 0)
    return _blurred(fill(rounded(0, 2, 100, 139, 8), black, 0.5), black, width, 10, 2)


@picture_cache(keep=6)
def card_glow(width: int, colour: Colour) -> Surface:
    """A halo with a crisp inner line, to be centred on the card and drawn beneath it."""
    halo = _blurred(fill(rounded(-3, -3, 106, 146, 11), colour, 0.9), colour, width, 16, 3)
    across, down = halo.get_size()
    unit = max(1, width) / 100
    box = (50 - across / unit / 2, 70 - down / unit / 2, across / unit, down / unit)
    line = stroke(rounded(-0.6, -0.6, 101.2, 141.2, 100 * CORNER + 0.6), colour, 3.2)
    halo.blit(render(line, box, (across, down)), (0, 0))
    return halo
