"""A chip is a set or a run in the hand, with the points that it sheds: one click lifts it.

A chip of one card is a swap for a joker.
"""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.cards import JOKER, Cards
from game.core.options import Rules
from game.presenter.turn import points_off
from game.text import table as words
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import Style, button, button_width
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.scroll import scrolling
from game.ui.widgets.small_cards import small_cards, small_cards_width

SHOWN = 4
_HEIGHT, _CARD, _GAP = 48, 36, 10

Choose = Callable[[Cards], object]


def draw_chips(
    canvas: Canvas,
    row: FRect,
    chips: Sequence[Cards],
    rules: Rules,
    lifted: Cards,
    choose: Choose,
    show_all: Action,
) -> None:
    widths = [_width(canvas, cards, rules) for cards in chips[:SHOWN]]
    more = words.MORE.format(count=len(chips) - SHOWN)
    if len(chips) > SHOWN:
        widths.append(button_width(canvas, more) - 16)
    left = row.centerx - (sum(widths) + _GAP * (len(widths) - 1)) / 2
    for index, width in enumerate(widths):
        rect = FRect(left, row.top, width, _HEIGHT)
        if index < SHOWN:
            cards = chips[index]
            chosen = sorted(cards) == sorted(lifted)
            _chip(canvas, index, rect, cards, rules, partial(choose, cards), chosen)
        else:
            button(canvas, "more", rect, more, show_all, "quiet", group="chips")
        left = rect.right + _GAP


class AllChipsScene(Scene):
    overlay = True
    default_focus = "chip 0"

    def __init__(self, app: App, chips: Sequence[Cards], rules: Rules, choose: Choose) -> None:
        super().__init__(app)
        self._chips, self._rules, self._choose = chips, rules, choose

    def draw(self, canvas: Canvas) -> None:
        width = max(_width(canvas, cards, self._rules) for cards in self._chips) + _GAP
        across = int(880 // width)
        rows = -(-len(self._chips) // across)
        height = min(700, 132 + rows * (_HEIGHT + _GAP))
        room = closable_sheet(canvas, words.ALL_THROWS, self.back, across * width + 74, height)
        with scrolling(canvas, "chips", room) as column:
            column.row(6)
            for index, cards in enumerate(self._chips):
                if index % across == 0:
                    row = column.row(_HEIGHT, _GAP)
                rect = FRect(row.x + index % across * width, row.y, width - _GAP, _HEIGHT)
                _chip(canvas, index, rect, cards, self._rules, partial(self._pick, cards), False)

    def _pick(self, cards: Cards) -> None:
        self.app.pop()
        self._choose(cards)


def _width(canvas: Canvas, cards: Cards, rules: Rules) -> float:
    if len(cards) == 1:
        return small_cards_width(2, _CARD) + 46
    figure = canvas.text_width(points_off(cards, rules), theme.BODY, "bold")
    return small_cards_width(len(cards), _CARD) + figure + 32


def _chip(
    canvas: Canvas, index: int, rect: FRect, cards: Cards, rules: Rules, act: Action, chosen: bool
) -> None:
    style: Style = "primary" if chosen else "quiet"
    touch = button(canvas, f"chip {index}", rect, "", act, style, group="chips")
    y, ink = rect.centery + 2 * touch.pressed, theme.INK if chosen else theme.SAFFRON_BRIGHT
    shown = small_cards(canvas, cards, (rect.left + 9, y), _CARD)
    if len(cards) == 1:
        canvas.icon("swap", (shown.right + 15, y), 20, ink)
        small_cards(canvas, (JOKER,), (shown.right + 30, y), _CARD)
        return
    canvas.text(points_off(cards, rules), (rect.right - 13, y), theme.BODY, ink, "bold", "midright")
