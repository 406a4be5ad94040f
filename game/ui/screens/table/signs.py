"""Signs on seats and cards: last turns, streaks, swaps, costly jokers, a short stock, a take."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.cards import JOKER, Card
from game.presenter.turn import deck_warning
from game.text import table as words
from game.text.language import Text
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.screens.table.layout import Pose
from game.ui.screens.table.moment import Moment
from game.ui.screens.table.plan import TablePlan
from game.ui.screens.table.tableau import Token
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.small_cards import small_cards
from game.ui.widgets.streak import draw_streak

CardSign = tuple[Token, Callable[[Canvas, Pose], None]]  # and what draws it, where that card is

_TAG_HEIGHT = 26


def draw_seat_signs(canvas: Canvas, plan: TablePlan, now: Moment, call_word: str) -> None:
    streaks, bonus = now.scoreboard.streaks, now.view.rules.streak_bonus
    for seat, place in enumerate(plan.seats):
        if seat in now.out:
            continue
        if bonus and streaks[seat]:
            draw_streak(canvas, place.plate, streaks[seat], bonus)
        if now.caller is None or now.result is not None:
            continue
        at = place.plate.centerx + 24, place.plate.bottom + 3
        if seat == now.caller:
            _tag(canvas, at, "star", call_word, theme.SAFFRON, theme.INK)
        elif seat in now.had_last_turn:
            _tag(canvas, at, "check", words.LAST_TURN_PLAYED, theme.RAISED, theme.MUTED)
        else:
            _tag(canvas, at, "hourglass", words.LAST_TURN, theme.SKY, theme.INK)


def draw_stock_sign(canvas: Canvas, plan: TablePlan, now: Moment) -> None:
    warning = deck_warning(now.view, now.tableau.stock_size)
    if warning and now.caller is None and now.result is None:
        at = plan.stock[0], plan.stock[1] + 58
        _tag(canvas, at, "hourglass", warning, theme.NIGHT, theme.ROSE)


def card_signs(now: Moment) -> Iterator[CardSign]:
    """Marks the card just taken, and on a joker the card that it stands for, or what it costs."""
    if now.result is not None:
        return
    if now.taken and now.taken in now.tableau.hand:
        yield now.taken, _draw_taken
    for token, card in now.swappable().items():
        yield token, partial(_draw_stand_in, card=card, held=card in now.view.hand)
    if cost := now.view.rules.joker_penalty:
        jokers = (token for token in now.tableau.hand if token.card == JOKER)
        yield from ((token, partial(_draw_cost, points=cost)) for token in jokers)


def _draw_taken(canvas: Canvas, pose: Pose) -> None:
    at = pose.rect.left + 42, pose.rect.bottom - 24
    _tag(canvas, at, "", words.JUST_TAKEN, theme.JADE, theme.INK)


def _draw_cost(canvas: Canvas, pose: Pose, points: int) -> None:
    at = pose.rect.left + 38, pose.rect.top + pose.rect.height * 0.56
    _tag(canvas, at, "", words.JOKER_COST.format(points=points), theme.CRIMSON, theme.CREAM)


def _draw_stand_in(canvas: Canvas, pose: Pose, card: Card, held: bool) -> None:
    """In the strip of the joker that the next card leaves uncovered."""
    rect = FRect(pose.rect.left + 3, pose.rect.bottom - 80, 44, 76)
    fill, ink = (theme.SAFFRON, theme.INK) if held else (theme.NIGHT, theme.CREAM)
    canvas.box(rect, fill, 8)
    canvas.icon("swap", (rect.centerx, rect.top + 13), 18, ink)
    small_cards(canvas, (card,), (rect.left + 5.5, rect.top + 48), 46)


def _tag(canvas: Canvas, at: Point, icon: str, text: Text, fill: Colour, ink: Colour) -> None:
    indent, room = 20 if icon else 0, 164
    width = min(room, canvas.text_width(text, theme.SMALL, "bold")) + indent + 20
    rect = FRect(0, 0, width, _TAG_HEIGHT).move_to(center=at)
    canvas.box(rect.inflate(4, 4), theme.NIGHT, _TAG_HEIGHT / 2 + 2)
    canvas.box(rect, fill, _TAG_HEIGHT / 2)
    if icon:
        canvas.icon(icon, (rect.left + 17, rect.centery), 16, ink)
    canvas.text(
        text, (rect.left + 10 + indent, rect.centery), theme.SMALL, ink, "bold", "midleft", room + 1
    )
