"""A label as a coloured disc with a sign of its own, and a move as small cards."""

from pygame import FRect

from game.coach.verdict import Label
from game.core.moves import Move, Play
from game.match.record import Mark
from game.text.hints import move_words
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.typography import fonts
from game.ui.widgets.small_cards import small_cards, small_cards_width

COLOURS: dict[Label | Mark, Colour] = {
    Label.BEST: theme.JADE,
    Label.GOOD: theme.SKY,
    Label.INACCURACY: (240, 222, 120),
    Label.MISTAKE: (255, 166, 96),
    Label.BLUNDER: (255, 122, 122),
    **dict.fromkeys(Mark, theme.MUTED),
}
_ICONS = {
    Label.BEST: "star",
    Label.GOOD: "check",
    Mark.HINTED: "hint",
    Mark.TIMED_OUT: "hourglass",
    Mark.STAND_IN: "swap",
}
# As in chess.
_SIGNS: dict[Label | Mark, str] = {Label.INACCURACY: "?!", Label.MISTAKE: "?", Label.BLUNDER: "??"}
_ARROW = 24


def badge(canvas: Canvas, label: Label | Mark, centre: Point, diameter: float = 28) -> None:
    disc = FRect(0, 0, diameter, diameter).move_to(center=centre)
    canvas.box(disc, COLOURS[label], diameter / 2)
    if label in _ICONS:
        canvas.icon(_ICONS[label], centre, diameter * 0.66, theme.INK)
    else:
        sign = fonts.render_text(_SIGNS[label], canvas.px(diameter * 0.6), theme.INK, "bold")
        canvas.picture(sign, centre)


def draw_move(
    canvas: Canvas, move: Move, midleft: Point, room: float, call_word: str, height: float = 34
) -> FRect:
    """The throw, an arrow and the take, made smaller if they need more than `room`."""
    if not isinstance(move, Play):
        text = move_words(move, call_word)
        return canvas.text(text, midleft, theme.BODY, theme.CREAM, "medium", "midleft", room)
    height = fitting_height(len(move.cards) + 1, room - _ARROW, height)
    thrown = small_cards(canvas, move.cards, midleft, height)
    canvas.icon("forward", (thrown.right + _ARROW / 2, midleft[1]), 16, theme.MUTED)
    return thrown.union(
        small_cards(canvas, [move.take], (thrown.right + _ARROW, midleft[1]), height)
    )


def fitting_height(cards: int, room: float, height: float) -> int:
    return int(min(height, room / small_cards_width(max(1, cards), 1)))
