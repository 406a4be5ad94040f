"""The faces for one window size, drawn ahead of need, as each costs a third of a frame."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.cards import JACK, JOKER, RANK, Card
from game.ui.art.cards import CARD_RATIO, card_face


class Deck:
    """Holds every card at the hand's width, and the finely drawn figures at the pile's too."""

    def __init__(self, in_hand: int, on_pile: int, four_colour: bool) -> None:
        self._in_hand, self._on_pile, self._four_colour = in_hand, on_pile, four_colour
        figures = [card for card in range(JOKER + 1) if card == JOKER or RANK[card] >= JACK]
        wanted = [(card, in_hand) for card in range(JOKER + 1)]
        wanted += [(card, on_pile) for card in figures]
        self._faces: dict[tuple[Card, int], Surface | None] = dict.fromkeys(wanted)

    def face(self, card: Card, width: int) -> Surface:
        """A small card is shrunk from a kept one: far quicker, but a shade duller."""
        if (card, width) in self._faces:
            face = self._faces[card, width] or card_face(card, width, self._four_colour)
            self._faces[card, width] = face
            return face
        if width >= self._on_pile:
            return card_face(card, width, self._four_colour)
        size = width, round(width * CARD_RATIO)
        return pygame.transform.smoothscale(self.face(card, self._in_hand), size)

    def draw_ahead(self) -> Iterator[object]:
        """In pack order, so that nothing here depends on the cards in play."""
        return (self.face(card, width) for card, width in self._faces)


deck_for = lru_cache(maxsize=1)(Deck)
