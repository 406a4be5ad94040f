"""The aid that lays out the pack, with the cards seen this round lit."""

from collections import Counter

from pygame import FRect

from game.bots.beliefs import seen_cards
from game.core.cards import JOKER, card_of
from game.core.view import View
from game.text import table as words
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.small_cards import small_cards

_CARD = 24


def draw_seen(canvas: Canvas, room: FRect, view: View) -> None:
    """With two decks, a card of which one copy has been seen is half lit."""
    seen, rules, y = Counter(seen_cards(view)), view.rules, room.top + 8
    canvas.text(words.SEEN, (room.left, y), theme.TINY, theme.MUTED, anchor="midleft")
    if rules.jokers:
        jokers = words.SEEN_JOKERS.format(seen=seen[JOKER], all=rules.jokers * rules.decks)
        canvas.text(jokers, (room.right, y), theme.TINY, theme.MUTED, anchor="midright")
    for suit in range(4):
        for rank in range(1, 14):
            card = card_of(rank, suit)
            at = room.left + (rank - 1) * room.width / 12.9, y + 24 + suit * (_CARD + 1)
            with canvas.faded(0.16 + 0.84 * seen[card] / rules.decks):
                small_cards(canvas, (card,), at, _CARD)
