"""The aid that lays out the pack, a row for each suit, with the cards seen this round lit."""

from collections import Counter

import pygame
from pygame import FRect, Surface

from game.bots.beliefs import seen_cards
from game.core.cards import JOKER, Card, card_of
from game.core.notation import RANK_NAMES
from game.core.view import View
from game.text import table as words
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.suits import suit_colour
from game.ui.paint.theme import Colour
from game.ui.toolkit.canvas import Canvas
from game.ui.typography import fonts

_ROW = 28
_SUIT_COLUMN = 22
_WIDTH = 292  # wider than the corner, up to the edge of the widest hand
_TYPE = 19


def draw_seen(canvas: Canvas, room: FRect, view: View) -> None:
    """Draws the grid of seen cards. With two decks, a card seen only once is outlined."""
    seen, rules, y = Counter(seen_cards(view)), view.rules, room.top + 4
    room = room.move_to(width=_WIDTH).move_to(right=room.right + 12)
    if rules.decks == 1:
        canvas.text(words.SEEN, (room.left, y), theme.TINY, theme.MUTED, anchor="midleft")
    else:
        _draw_key(canvas, room.left, y)
    if rules.jokers:
        jokers = words.SEEN_JOKERS.format(seen=seen[JOKER], all=rules.jokers * rules.decks)
        canvas.text(jokers, (room.right, y), theme.TINY, theme.MUTED, anchor="midright")
    grid = FRect(room.left, y + 12, room.width, 4 * _ROW + 4)
    with canvas.unmirrored(grid):
        _draw_grid(canvas, grid, seen, rules.decks)


def _draw_grid(canvas: Canvas, grid: FRect, seen: Counter[Card], decks: int) -> None:
    canvas.box(grid, theme.NIGHT, 8, 0.7)
    step = (grid.width - _SUIT_COLUMN - 2) / 13
    for suit, sign in enumerate("♣♦♥♠"):
        top, ink = grid.top + 3 + suit * _ROW, suit_colour(suit, canvas.settings.four_colour)
        at = grid.left + _SUIT_COLUMN / 2 + 1, top + _ROW / 2 - 1
        canvas.picture(_label(sign, canvas.px(_TYPE), theme.CREAM), at)
        for rank in range(1, 14):
            cell = FRect(grid.left + _SUIT_COLUMN + (rank - 1) * step, top, step - 1.5, _ROW - 2)
            share, name = seen[card_of(rank, suit)] / decks, RANK_NAMES[rank]
            if share == 1:
                canvas.box(cell, theme.CARD_STOCK, 3)
            elif share:
                canvas.box(cell, theme.CARD_STOCK, 3, line=1.5)
            label = _label(name, canvas.px(_TYPE), ink if share == 1 else theme.CREAM)
            canvas.picture(label, cell.center, alpha=1 if share else 0.55)


def _draw_key(canvas: Canvas, x: float, y: float) -> None:
    for text, line in ((words.SEEN_ONCE, 1.5), (words.SEEN_TWICE, 0)):
        canvas.box(FRect(x, y - 8, 12, 16), theme.CARD_STOCK, 3, line=line)
        x = canvas.text(text, (x + 16, y), theme.TINY, theme.MUTED, anchor="midleft").right + 10


@picture_cache(keep=128)
def _label(text: str, size: int, colour: Colour) -> Surface:
    label = fonts.render_text(text, size, colour, "medium")
    return pygame.transform.smoothscale(label, (min(label.width, round(size * 0.88)), label.height))
