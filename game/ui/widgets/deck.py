"""The faces for one window size. Figures are drawn ahead, as each costs a third of a frame."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

from game.core.cards import Card
from game.ui.art.cards import CARD_RATIO, FIGURES, card_face


class Deck:
    """Holds the figures at the hand's width and the pile's. A number card is quick at any."""

    def __init__(self, in_hand: int, on_pile: int, four_colour: bool) -> None:
        self._in_hand, self._on_pile, self._four_colour = in_hand, on_pile, four_colour
        self._faces: dict[tuple[int, Card], Surface | None] = dict.fromkeys(
            product((in_hand, on_pile), FIGURES)
        )

    def face(self, card: Card, width: int) -> Surface:
        """A small figure is shrunk from a kept one: far quicker, but a shade duller."""
        if (width, card) in self._faces:
            face = self._faces[width, card] or card_face(card, width, self._four_colour)
            self._faces[width, card] = face
            return face
        if width >= self._on_pile or card not in FIGURES:
            return card_face(card, width, self._four_colour)
        size = width, round(width * CARD_RATIO)
        return pygame.transform.smoothscale(self.face(card, self._in_hand), size)

    def draw_ahead(self) -> Iterator[object]:
        """In pack order, so that nothing here depends on the cards in play."""
        return (self.face(card, width) for width, card in self._faces)


deck_for = lru_cache(maxsize=1)(Deck)
