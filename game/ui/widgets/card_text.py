"""A sentence in which each card that it names is drawn as a card."""

import re

from game.core.cards import JOKER, Card
from game.text.cards import card_name, cards_by_name
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.typography.direction import RIGHT_TO_LEFT_MARK
from game.ui.typography.fitting import unbroken_parts
from game.ui.widgets.small_cards import small_cards, small_cards_width

_LINE = 1.5  # of a line of plain text
_LEADING = 3

_Piece = str | list[Card]


def card_text(canvas: Canvas, text: str, at: Point, width: float, colour: theme.Colour) -> float:
    """Wraps it within `width`, and returns its height."""
    step = canvas.line_height(theme.SMALL) * _LINE
    lines = _lines(canvas, text, width, step - _LEADING)
    # The stop or the number between two rows of cards still runs as the sentence does.
    mark = RIGHT_TO_LEFT_MARK if canvas.mirrored else ""
    for row, line in enumerate(lines):
        x, y = at[0], at[1] + (row + 0.5) * step
        for piece in line:
            if isinstance(piece, str):
                x = canvas.text(mark + piece, (x, y), theme.SMALL, colour, anchor="midleft").right
            else:
                x = small_cards(canvas, piece, (x, y), step - _LEADING).right + 2
    return len(lines) * step


def _lines(canvas: Canvas, text: str, width: float, card_height: float) -> list[list[_Piece]]:
    def needs(piece: _Piece) -> float:
        if isinstance(piece, str):
            return canvas.text_width(piece, theme.SMALL)
        return small_cards_width(len(piece), card_height) + 2

    lines: list[list[_Piece]] = [[]]
    left = width
    for word in _words(text):
        needed = sum(map(needs, word))
        if needed > left and lines[-1]:
            lines.append([])
            left = width
        for piece in word:
            if isinstance(piece, str) and lines[-1] and isinstance(lines[-1][-1], str):
                lines[-1][-1] += piece
            else:
                lines[-1].append(piece)
        left -= needed
    return lines


def _words(text: str) -> list[list[_Piece]]:
    """What stays on one line: a word, or a row of cards with the letters that touch it."""
    cards = cards_by_name()
    suited = "|".join(name for name, card in cards.items() if card != JOKER)
    name = rf"{suited}|(?<!\w){re.escape(card_name(JOKER))}(?!\w)"
    words: list[list[_Piece]] = [[]]
    for place, part in enumerate(re.split(rf"((?:{name})(?: (?:{name}))*)", text)):
        if place % 2:
            words[-1].append([cards[each] for each in re.findall(name, part)])
            continue
        *whole, last = unbroken_parts(part)
        for each in whole:
            words[-1].append(each + " ")
            words.append([])
        words[-1] += [last] if last else []
    return words
