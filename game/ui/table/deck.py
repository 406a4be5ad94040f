"""The faces for one window size, drawn ahead of need, as each costs a third of a frame."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.cards import JOKER, Card
from game.ui.art.cards import CARD_RATIO, card_face


class Deck:
    def __init__(self, widths: tuple[int, ...], four_colour: bool) -> None:
        self._widths, self._four_colour = widths, four_colour
        self._faces: dict[tuple[Card, int], Surface] = {}

    def face(self, card: Card, width: int) -> Surface:
        """A smaller card is shrunk from the largest, which is as sharp and far quicker."""
        largest = max(self._widths)
        if width in self._widths:
            if (card, width) not in self._faces:
                self._faces[card, width] = card_face(card, width, self._four_colour)
            return self._faces[card, width]
        if width > largest:
            return card_face(card, width, self._four_colour)
        size = width, round(width * CARD_RATIO)
        return pygame.transform.smoothscale(self.face(card, largest), size)

    def draw_ahead(self) -> Iterator[object]:
        """In pack order, so that nothing here depends on the cards in play."""
        return (self.face(card, width) for width in self._widths for card in range(JOKER + 1))


deck_for = lru_cache(maxsize=1)(Deck)
