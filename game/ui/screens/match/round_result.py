"""The score sheet at the end of a round. It shows each sum, and waits for the player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.options import Rules
from game.core.scoring import Ending, RoundResult
from game.match.record import Seat
from game.text import results as words
from game.text import table as table_words
from game.text.seats import shown_name
from game.ui.paint import theme
from game.ui.screens.table.tableau import rank_order
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import HEIGHT, button, button_width
from game.ui.widgets.page import sheet
from game.ui.widgets.portrait import portrait
from game.ui.widgets.small_cards import small_cards

_ROW = 62
_HAND, _SUM, _SCORE = 280, 580, 890


class SheetActions(NamedTuple):
    """What the player can ask for from the score sheet. It closes before going on or skipping."""

    next_round: Action
    show_standings: Action
    pause: Action
    show_rules: Action
    skip_to_result: Action | None = None
    review: Action | None = None
    note: Callable[[], str] | None = None  # a few words beside the buttons


class RoundResultScene(Scene):
    overlay = True
    default_focus = "next"

    def __init__(
        self,
        app: App,
        rules: Rules,
        seats: Sequence[Seat],
        result: RoundResult,
        own_seat: int | None,
        actions: SheetActions,
    ) -> None:
        super().__init__(app)
        self._seats, self._own_seat, self._actions = seats, own_seat, actions
        self._rules, self._result = rules, result

    def draw(self, canvas: Canvas) -> None:
        result, me = self._result, self._own_seat
        room = sheet(canvas, 1080, 262 + _ROW * len(result.shown))
        title = words.round_title(result, [shown_name(seat) for seat in self._seats], me)
        at = room.centerx, room.top + 12
        canvas.text(title, at, theme.TITLE, theme.SAFFRON, "bold", "center", room.width)
        at = room.centerx, room.top + 52
        story = words.round_story(result)
        canvas.text(story, at, theme.BODY, theme.MUTED, anchor="center", width=room.width)
        y = room.top + 100
        for heading, x in ((words.PLAYER, 12), (words.HAND, _HAND), (words.THIS_ROUND, _SUM)):
            canvas.text(heading, (room.left + x, y), theme.TINY, theme.MUTED, anchor="midleft")
        heading = words.WINS if self._rules.match_end == "wins" else words.SCORE
        canvas.text(heading, (room.right - 16, y), theme.TINY, theme.MUTED, anchor="midright")
        for place, seat in enumerate(result.shown):
            row = FRect(room.left, y + 16 + place * _ROW, room.width, _ROW - 4)
            self._draw_row(canvas, row, seat)
        self._draw_buttons(canvas, room)

    def back(self) -> None:
        self._actions.pause()

    def show_help(self) -> None:
        self._actions.show_rules()

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int) -> None:
        result, line = self._result, self._result.lines[seat]
        canvas.box(row, theme.RAISED, alpha=1 if seat == result.winner else 0.5)
        if seat == result.winner:
            canvas.box(row, theme.SAFFRON, line=1.5)
        portrait(canvas, self._seats, seat, (row.left + 32, row.centery), 44)
        name, room = shown_name(self._seats[seat]), _HAND - 76
        _two_lines(canvas, row, 64, room, (name, theme.CREAM), self._role(seat))
        hand = sorted(result.hands[seat], key=rank_order)
        cards = small_cards(canvas, hand, (row.left + _HAND, row.centery), 42)
        at = cards.right + 12, row.centery
        canvas.text(str(line.hand), at, theme.BODY, theme.MUTED, "medium", "midleft")
        scored = line.reached - line.before
        colour = theme.ROSE if line.penalty else theme.CREAM if scored else theme.JADE
        parts = words.round_sum(result, seat, self._rules), colour
        note = words.deductions(result, seat, self._rules), theme.JADE
        _two_lines(canvas, row, _SUM, _SCORE - _SUM, parts, note, shrinks=True)
        self._draw_total(canvas, row, seat)

    def _draw_total(self, canvas: Canvas, row: FRect, seat: int) -> None:
        result, line, rules = self._result, self._result.lines[seat], self._rules
        scored = line.reached - line.before
        total, change = str(line.after), words.SCORE_CHANGE if scored else words.SCORE_UNCHANGED
        change = change.format(before=line.before, scored=scored, reached=line.reached)
        if not scored and line.for_streak:
            change = words.SCORE_LOWERED.format(
                before=line.before, off=line.for_streak, after=line.after
            )
        if rules.match_end == "wins":
            wins = result.scoreboard.wins[seat]
            total = table_words.WINS.format(wins=wins, needed=rules.match_rounds)
            change = table_words.points(line.after)
        out, right = seat in result.out, row.right - 16
        colour = theme.ROSE if out else theme.CREAM
        at = right, row.centery - 9
        figure = canvas.text(total, at, theme.HEADING, colour, "bold", "midright")
        if out:
            at = figure.left - 10, figure.centery
            canvas.text(table_words.OUT, at, theme.SMALL, theme.ROSE, "bold", "midright")
        canvas.text(change, (right, row.centery + 15), theme.TINY, theme.MUTED, anchor="midright")

    def _role(self, seat: int) -> tuple[str, theme.Colour]:
        result = self._result
        if seat == result.caller and result.ending is Ending.LAST_CARD:
            return words.SLAPPED_OUT, theme.SAFFRON
        if seat == result.caller:
            return (words.CAUGHT, theme.ROSE) if result.catchers else (words.CALLED, theme.SAFFRON)
        if seat in result.catchers:
            return words.CATCHER, theme.SAFFRON
        return words.LOWEST if seat == result.winner else "", theme.SAFFRON

    def _draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        over, out = bool(self._result.winners), self._own_seat in self._result.out
        label = words.STANDINGS if over else words.WATCH if out else words.NEXT_ROUND
        middle = FRect(0, 0, 280, 56).move_to(midbottom=room.midbottom)
        button(canvas, "next", middle, label, self._go_on, "primary")
        if self._actions.review is not None:
            width = button_width(canvas, words.REVIEW_ROUND, "school")
            rect = FRect(0, 0, width, HEIGHT).move_to(midleft=(room.left, middle.centery))
            button(canvas, "review", rect, words.REVIEW_ROUND, self._actions.review, icon="school")
        if self._actions.note is not None and self._actions.skip_to_result is None:
            at, note = (room.right, middle.centery), self._actions.note()
            canvas.text(note, at, theme.SMALL, theme.MUTED, anchor="midright", width=340)
        if (skip := self._actions.skip_to_result) is not None:
            width = button_width(canvas, table_words.SKIP, "last")
            rect = FRect(0, 0, width, HEIGHT).move_to(midright=(room.right, middle.centery))
            button(
                canvas, "skip", rect, table_words.SKIP, partial(self._close_and, skip), icon="last"
            )

    def _go_on(self) -> None:
        self.app.pop()
        if self._result.winners:
            self._actions.show_standings()
        else:
            self._actions.next_round()

    def _close_and(self, then: Action) -> None:
        self.app.pop()
        then()


def _two_lines(
    canvas: Canvas,
    row: FRect,
    x: float,
    room: float,
    first: tuple[str, theme.Colour],
    second: tuple[str, theme.Colour],
    shrinks: bool = False,
) -> None:
    left, y = row.left + x, row.centery - (10 if second[0] else 0)
    sizes = (theme.BODY, theme.SMALL) if shrinks else ()
    fitting = (size for size in sizes if canvas.text_width(first[0], size, "medium") <= room)
    size = next(fitting, theme.TINY if shrinks else theme.BODY)
    canvas.text(first[0], (left, y), size, first[1], "medium", "midleft", room)
    canvas.text(second[0], (left, y + 24), theme.TINY, second[1], "medium", "midleft", room)
