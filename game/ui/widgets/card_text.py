"""A sentence in which each card that it names is drawn as a card."""

import re
from itertools import groupby

from game.text.cards import cards_by_name
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.small_cards import small_cards, small_cards_width

_LINE = 1.5  # of a line of plain text
_LEADING = 3


def card_text(canvas: Canvas, text: str, at: Point, width: float, colour: theme.Colour) -> float:
    """Wraps it within `width`, and returns its height."""
    step = canvas.line_height(theme.SMALL) * _LINE
    lines = _lines(canvas, text, width, step - _LEADING)
    for row, line in enumerate(lines):
        x, y = at[0], at[1] + (row + 0.5) * step
        for are_cards, pieces in groupby(line, key=cards_by_name().__contains__):
            if are_cards:
                cards = [cards_by_name()[name] for name in pieces]
                x = small_cards(canvas, cards, (x, y), step - _LEADING).right + 2
            else:
                x = canvas.text(
                    "".join(pieces), (x, y), theme.SMALL, colour, anchor="midleft"
                ).right
    return len(lines) * step


def _lines(canvas: Canvas, text: str, width: float, card_height: float) -> list[list[str]]:
    lines: list[list[str]] = [[]]
    left = width
    # Cards that follow one another, and the stop after them, stay on one line.
    name = "|".join(map(re.escape, cards_by_name()))
    for word in re.findall(rf"(?:(?:{name}) ?)+[.,:;]? ?|\S+ ?", text):
        cards = re.findall(name, word)
        rest = word.rpartition(cards[-1])[2] if cards else word
        needed = canvas.text_width(rest, theme.SMALL) + small_cards_width(len(cards), card_height)
        if needed > left and lines[-1]:
            lines.append([])
            left = width
        lines[-1] += [*cards, rest]
        left -= needed + 2 * bool(cards)
    return lines
