"""Card faces for one window size. Figures are drawn ahead, as each costs a third of a frame."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.cards import Card
from game.ui.art.cards import CARD_RATIO, FIGURES, card_face
from game.ui.paint.cache import picture_cache


class Deck(NamedTuple):
    """Gives a face at any width. Figures are kept at the two widths that play uses most."""

    hand_width: int
    pile_width: int
    four_colour: bool

    def face(self, card: Card, width: int) -> Surface:
        """A card's face, in pixels. A small figure is shrunk: far quicker, but a shade duller."""
        if card in FIGURES and width in (self.hand_width, self.pile_width):
            return _figure(card, width, self.four_colour)
        if card in FIGURES and width < self.pile_width:
            size = width, round(width * CARD_RATIO)
            return pygame.transform.smoothscale(self.face(card, self.hand_width), size)
        return card_face(card, width, self.four_colour)

    def draw_ahead(self) -> Iterator[object]:
        """Draws a figure a step, in pack order, so that nothing depends on the cards in play."""
        widths = self.hand_width, self.pile_width
        return (self.face(card, width) for width, card in product(widths, FIGURES))


@picture_cache(keep=3 * len(FIGURES))  # the public table has a third width
def _figure(card: Card, width: int, four_colour: bool) -> Surface:
    return card_face(card, width, four_colour)
