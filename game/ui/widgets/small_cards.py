"""Cards at the size of a word: the rank over the suit, for logs, chips and last moves."""

from collections.abc import Collection, Iterator, Sequence

import pygame
from pygame import FRect, Surface

from game.core.cards import JOKER, RANK, SUIT, Card
from game.core.notation import RANK_NAMES
from game.ui.art.cards import card_back, card_face
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.shapes import box_slices
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.typography import fonts

_SHAPE = 1 / 1.4
_GAP = 0.07
_USUAL_HEIGHTS = (34, 36, 42)  # a last move, a chip, the score sheet
_TWO_INKS = (theme.CARD_BLACK, theme.CARD_RED, theme.CARD_RED, theme.CARD_BLACK)
_FOUR_INKS = (theme.CARD_GREEN, theme.CARD_BLUE, theme.CARD_RED, theme.CARD_BLACK)


def small_cards_width(count: int, height: float) -> float:
    return height * (count * _SHAPE + max(0, count - 1) * _GAP)


def small_cards(
    canvas: Canvas,
    cards: Sequence[Card | None],
    midleft: Point,
    height: float = 34,
    dimmed: Collection[int] = (),
) -> FRect:
    """A row of cards, None being face down. `dimmed` holds positions in the row."""
    settings, pixels = canvas.settings, canvas.px(height * _SHAPE)
    row = FRect(0, 0, small_cards_width(len(cards), height), height).move_to(midleft=midleft)
    with canvas.unmirrored(row):
        for place, card in enumerate(cards):
            if card is None:
                picture = card_back(settings.card_back, pixels)
            else:
                picture = _face(card, pixels, settings.four_colour)
            at = midleft[0] + place * height * (_SHAPE + _GAP), midleft[1]
            canvas.picture(picture, at, "midleft", 0.35 if place in dimmed else 1)
    return row


def draw_ahead(canvas: Canvas) -> Iterator[object]:
    settings = canvas.settings
    for pixels in (canvas.px(height * _SHAPE) for height in _USUAL_HEIGHTS):
        yield card_back(settings.card_back, pixels)
        yield from (_face(card, pixels, settings.four_colour) for card in range(JOKER + 1))


@picture_cache(keep=320)
def _face(card: Card, width: int, four_colour: bool) -> Surface:
    height = round(width / _SHAPE)
    face = Surface((width, height), pygame.SRCALPHA)
    for piece, x, y in box_slices(width, height, width // 6, (*theme.CARD_STOCK, 255), 0):
        face.blit(piece, (x, y))
    if card == JOKER:
        # The cap and the star of the real card's corner.
        corner = card_face(JOKER, round(width * 3.1)).subsurface(
            width * 0.11, width * 0.17, width * 0.7, width * 1.24
        )
        marks = [(corner, 0.5)]
    else:
        ink = (_FOUR_INKS if four_colour else _TWO_INKS)[SUIT[card]]
        rank = fonts.render_text(RANK_NAMES[RANK[card]], round(width * 0.7), ink, "bold")
        suit = fonts.render_text("♣♦♥♠"[SUIT[card]], round(width * 0.66), ink)
        marks = [(rank, 0.29), (suit, 0.72)]
    for mark, down in marks:
        face.blit(mark, mark.get_rect(center=(width / 2, height * down)))
    return face
