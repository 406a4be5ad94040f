"""The end of a match: its winner, its scores and story, and the ways on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.career.last_words import varied
from game.core.scoring import RoundResult
from game.match.record import Record, people_in
from game.match.remarks import last_word
from game.text import cast
from game.text import results as words
from game.text import table as table_words
from game.text.language import Text
from game.text.seats import subjects
from game.ui.art import moments
from game.ui.art.places import HOME
from game.ui.destinations import ToReview
from game.ui.paint import theme
from game.ui.platform.music import TRACK_AT, WIN
from game.ui.screens.match.scores import Scores
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.bubble import bubble
from game.ui.widgets.button import button
from game.ui.widgets.confetti import shower
from game.ui.widgets.page import PADDING, backdrop, panel
from game.ui.widgets.portrait import portrait
from game.ui.widgets.ribbon import ribbon

_FACE = 128


class WayOn(NamedTuple):
    key: str
    label: Text
    action: Action
    icon: str


class MatchResultScene(Scene):
    """A mode adds what the match earned, and its own ways on, through the hooks at the end."""

    default_focus = "rematch"
    place = HOME
    earned_height = 0.0  # of the row at the foot of the panel. Up to 80.

    def __init__(
        self,
        app: App,
        record: Record,
        results: Sequence[RoundResult],
        own_seat: int | None,
        same_deal: Action | None,
        rematch: Action,
    ) -> None:
        """With no `own_seat`, several people read this screen."""
        super().__init__(app)
        self._record, self._results, self._own_seat = record, results, own_seat
        self._same_deal, self._rematch = same_deal, rematch
        self._scores = Scores(record, results, own_seat)
        self._began = app.clock
        people = people_in(record.seats) if own_seat is None else (own_seat,)
        self._won = any(seat in results[-1].winners for seat in people)
        self.app.audio.play("win" if self._won else "lose")
        remark = last_word(record.seats, results) if app.settings.talk else None
        self._last_word = remark and varied(remark)

    def draw(self, canvas: Canvas) -> None:
        self._draw_result(canvas)
        self._draw_scores(canvas)
        if self._won and not canvas.settings.reduced_motion:
            shower(canvas, self.app.clock - self._began)

    def track(self) -> str:
        return WIN if self._won else TRACK_AT[self.place]

    def back(self) -> None:
        self.app.go_home()

    def _draw_result(self, canvas: Canvas) -> None:
        backdrop(canvas, self.place)
        frame = _frame(canvas)
        canvas.picture(moments.rays(canvas.scale), (frame.centerx, frame.top - 60), alpha=0.7)
        panel(canvas, frame)
        self._draw_winners(canvas, frame)
        room = frame.inflate(-2 * PADDING, 0)
        summary = words.match_summary(table_words.title_of(self._record.notes), len(self._results))
        at = room.left, frame.top + 70
        canvas.text(summary, at, theme.SMALL, weight="medium", anchor="midleft", width=room.w)
        foot = FRect(room.left, 0, room.width, self.earned_height).move_to(bottom=frame.bottom - 20)
        if self.earned_height:
            self.draw_earned(canvas, foot)
        ways = self.ways_on()
        rect = FRect(frame.left, frame.bottom + 16, (frame.width + 16) / (len(ways) + 1) - 16, 54)
        for key, label, action, icon in ways:
            button(canvas, key, rect, label, action, icon=icon)
            rect = rect.move(rect.width + 16, 0)
        self.draw_rematch(canvas, rect)

    def _draw_scores(self, canvas: Canvas) -> None:
        room = _frame(canvas).inflate(-2 * PADDING, 0)
        rect = FRect(room.left, room.top + 94, room.width, room.height - 118 - self.earned_height)
        self.draw_scores(canvas, rect)

    def _draw_winners(self, canvas: Canvas, frame: FRect) -> None:
        seats, winners = self._record.seats, self._results[-1].winners
        y = frame.top - 28 - _FACE / 2
        for place, seat in enumerate(winners):
            x = frame.centerx + (place - (len(winners) - 1) / 2) * _FACE * 0.8
            portrait(canvas, seats, seat, (x, y), _FACE, "winning")
        title = words.match_title(winners, subjects(seats), self._own_seat)
        width = min(960, max(460, canvas.text_width(title, theme.TITLE, "bold") + 64))
        band = FRect(0, 0, width, 76).move_to(center=frame.midtop)
        ribbon(canvas, band, theme.CRIMSON, theme.SAFFRON)
        canvas.text(title, band.center, theme.TITLE, theme.CREAM, "bold", "center", width - 32)
        if remark := self._last_word:
            room = FRect(frame.centerx + _FACE / 2 + 20, y - 42, 290, 68)
            bubble(canvas, cast.said(remark), room, theme.BODY)

    # Hooks

    def draw_scores(self, canvas: Canvas, room: FRect) -> None:
        self._scores.draw(canvas, room, self.place)

    def draw_earned(self, canvas: Canvas, row: FRect) -> None:
        """Called if there is an `earned_height`."""

    def ways_on(self) -> list[WayOn]:
        """The buttons before the chief one."""
        seat = people_in(self._record.seats)[0] if self._own_seat is None else self._own_seat
        review = partial(self.app.go, ToReview(self._record, seat=seat))
        ways = [
            WayOn("menu", words.MENU, self.back, "back"),
            WayOn("review", words.REVIEW_MATCH, review, "school"),
        ]
        if self._same_deal is not None:
            ways.append(WayOn("same deal", words.SAME_DEAL, self._same_deal, "reset"))
        return ways

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        """The chief button."""
        button(canvas, "rematch", rect, words.REMATCH, self._rematch, "primary", "cards")


def _frame(canvas: Canvas) -> FRect:
    return FRect(0, 0, 1160, 524).move_to(center=canvas.rect.move(0, 32).center)
