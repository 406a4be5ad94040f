"""The calendar, and the chosen day: its rules and company, and how the first try went."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.career.achievements import FirstTry, achievements
from game.career.catch_up import CatchUp, record_of
from game.career.daily import MARK_LIMITS, daily, experts_match, round_mark, round_scores
from game.match.match import Match
from game.match.record import Notes, Record
from game.storage.matches.unfinished import SavedMatch, unfinished_matches
from game.text import daily as words
from game.text import daily_result, window
from game.text.language import Text
from game.ui.art.badges import postcard
from game.ui.destinations import ToBesideExpert, ToMatch, ToResumedMatch, ToRulebook
from game.ui.paint import theme
from game.ui.platform import clipboard
from game.ui.screens.daily.calendar import draw_calendar
from game.ui.screens.daily.comparison import Row, draw_comparison, draw_marks
from game.ui.screens.shared.company import draw_company
from game.ui.screens.shared.requests import daily_request
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, button_width, icon_button
from game.ui.widgets.late_pictures import LatePictures
from game.ui.widgets.page import page, panel
from game.ui.widgets.tag import tag

_CALENDAR_WIDTH = 590
_VIEWS = ("kathmandu", "tea_house", "kasol", "pushkar", "sinai", "goa", "varanasi")


class DailyScene(Scene):
    default_focus = "play"
    call_word = words.CALL_WORDS[0]

    def __init__(self, app: App, day: date | None, played: Record | None) -> None:
        """`played` is a try at `day` that has just ended."""
        super().__init__(app)
        self._late = LatePictures(app.chores)
        self._today = date.today()
        self._day = day or self._today
        # By day, the try that is set beside Expert's: the one just played, or else the first.
        self._own: dict[date, Future[Record | None]] = {}
        self._experts: dict[date, Future[Record]] = {}
        self._experts_scores: dict[date, list[int]] = {}
        self._practice: dict[date, list[int]] = {}
        if played:
            self._own[self._day] = Future()
            self._own[self._day].set_result(played)
            if not played.notes.entry:
                self._practice[self._day] = _scores_in(played)
        app.progress.refresh()
        self._saves = unfinished_matches().matches
        # Until it is done, a day may seem untried that is not.
        self._catch_up = CatchUp(app.progress, self._saves)
        self._drawn: object = None

    @property
    def _tried(self) -> FirstTry | None:
        return self.try_on(self._day)

    def try_on(self, day: date) -> FirstTry | None:
        """A try whose save was missing at an earlier launch is open again once that is back."""
        done = achievements(self.app.progress)
        tried = done.first_try(day)
        if tried and not done.has_result(tried.entry) and self._save_of(tried):
            return tried._replace(is_open=True)
        return tried

    def update(self, elapsed: float) -> None:
        today = date.today()
        if self._day == self._today:  # left open overnight, it moves on to the new day
            self._day = today
        self._today = today
        self._catch_up.work(self.app.worker)
        if self._tries():
            self._prepare_comparison(self._day)
        now = self._today, self.app.progress.version, self._catch_up.is_done, self._experts_now()
        if now != self._drawn:
            self._drawn = now
            self.app.redraw()

    def leave(self) -> None:
        self._catch_up.stop()
        for search in self._own.values():
            search.cancel()
        for job in self._experts.values():
            job.cancel()

    def show_help(self) -> None:
        request = daily_request(self._day)
        self.app.go(ToRulebook(request.rules, request.notes))

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.TITLE, self.back)
        left = room.move_to(width=_CALENDAR_WIDTH)
        right = FRect(left.right + 16, room.y, room.right - left.right - 16, room.height)
        panel(canvas, left)
        panel(canvas, right)
        inner = left.inflate(-56, -56)
        at = inner.centerx, inner.bottom - 8
        canvas.text(words.SUBTITLE, at, theme.SMALL, theme.MUTED, anchor="center", width=inner.w)
        inner.height -= 36
        draw_calendar(
            canvas, inner, self._day, self._today, self.try_on, partial(setattr, self, "_day")
        )
        inner = right.inflate(-56, -56)
        top = self._draw_deal(canvas, right.inflate(-32, -32), inner)
        foot = FRect(inner.x, inner.bottom - 56, inner.width, 56)
        self._draw_result(canvas, FRect(inner.x, top, inner.width, foot.top - top))
        self._draw_buttons(canvas, foot)

    def _draw_deal(self, canvas: Canvas, frame: FRect, room: FRect) -> float:
        """Returns its bottom edge."""
        day, (name, rules) = self._day, words.WEEK[self._day.weekday()]
        view = frame.move_to(height=(136 if self._tries() else 320) + frame.height - 654)
        size = canvas.px(view.width), canvas.px(view.height)
        place = _VIEWS[day.weekday()]
        self._late.show(
            canvas, "view", view.center, postcard, place, size, canvas.px(12), turns=True
        )
        at = view.x + 16, view.bottom - 6
        drawn = canvas.text(
            name, at, theme.TITLE, weight="bold", anchor="bottomleft", width=view.w - 32
        )
        tag(canvas, words.long_date(day), (view.right - 12, view.y + 12), "topright")
        y = drawn.bottom + 18
        y += max(44, canvas.paragraph(rules, (room.x, y), room.width - 56, theme.SMALL))
        at = room.right - 20, drawn.bottom + 38
        icon_button(canvas, "rules", at, "book", window.RULES, self.show_help, "normal")
        draw_company(canvas, FRect(room.x, y + 10, room.width, 56), daily(day).company)
        canvas.rule(room.left, room.right, y + 80)
        return y + 92

    def _draw_result(self, canvas: Canvas, room: FRect) -> None:
        tried, tries, experts = self._tried, self._tries(), self._experts_now()
        if tried and tried.place:
            seats = len(daily(self._day).company) + 1
            said: Text = words.result(tried.place, seats, sum(tried.scores))
            marks = draw_marks(canvas, (room.right, room.y + 16), tried.scores)
            at, width = (room.x, marks.centery), marks.left - room.x - 12
            size = canvas.size_to_fit(said, width * 0.92, (theme.HEADING, theme.BODY, theme.SMALL))
            canvas.text(said, at, size, theme.SAFFRON_BRIGHT, "bold", "midleft", width)
            y = room.y + 40
        else:
            under_way = tried and tried.is_open
            said = words.FIRST_TRY if not tried else words.UNDER_WAY if under_way else words.LEFT
            said = said if self._catch_up.is_done else words.CATCHING_UP
            y = room.y + canvas.paragraph(said, (room.x, room.y + 4), room.width) + 16
        if tries:
            open_round = self._open_round if experts else None
            y = draw_comparison(canvas, room.move_to(top=y), tries, experts, open_round) + 8
        if tries and experts:
            self._draw_verdict(canvas, FRect(room.x, y, room.width, 44), tries[-1][1], experts)

    def _draw_verdict(
        self, canvas: Canvas, row: FRect, own: Sequence[int], experts: Sequence[int]
    ) -> None:
        """Its button opens the round that made the most difference."""
        gaps = [abs(one - other) for one, other in zip(own, experts, strict=True)]
        label, show = daily_result.SEE_HOW, partial(self._open_round, gaps.index(max(gaps)) + 1)
        place = row.move_to(width=button_width(canvas, label, "eye")).move_to(right=row.right)
        button(canvas, "see how", place, label, show, icon="eye")
        verdict, width = words.beside_expert(sum(own), sum(experts)), place.left - row.x - 12
        top = row.centery - canvas.paragraph_height(verdict, width, theme.SMALL) / 2
        canvas.paragraph(verdict, (row.x, top), width, theme.SMALL, theme.MUTED)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        tried, ready = self._tried, self._catch_up.is_done
        if saved := self._save_to_continue():
            resume = partial(self.app.go, ToResumedMatch(saved.path))
            button(canvas, "play", row, window.CONTINUE, resume, "primary", "play")
            return
        if tried and tried.place:
            half = row.move_to(width=row.width / 2 - 6)
            copy = partial(self._copy, tried)
            touch = button(canvas, "copy", half, words.COPY, copy, icon="copy")
            if touch.hovered or touch.focused:
                canvas.tip = daily_result.key_to_marks(MARK_LIMITS), half
            row = half.move_to(right=row.right)
        play = partial(self.app.go, ToMatch(daily_request(self._day))) if ready else None
        label = words.PRACTISE if tried else words.PLAY
        button(canvas, "play", row, label, play, "normal" if tried else "primary", "cards", ready)

    def _save_to_continue(self) -> SavedMatch | None:
        tried = self._tried
        return self._save_of(tried) if tried and tried.is_open else None

    def _save_of(self, tried: FirstTry) -> SavedMatch | None:
        return next((saved for saved in self._saves if saved.notes.entry == tried.entry), None)

    def _tries(self) -> list[Row]:
        first, practice = self._tried, self._practice.get(self._day, ())
        rows = (words.FIRST_ROW, first.scores if first else ()), (words.PRACTICE, practice)
        return [row for row in rows if row[1]]

    def _experts_now(self) -> list[int]:
        return self._experts_scores.get(self._day, [])

    def _prepare_comparison(self, day: date) -> None:
        if day not in self._own and (tried := self._tried):
            self._own[day] = self.app.worker.submit(record_of, tried.entry)
        if day not in self._experts:
            self._experts[day] = self.app.worker.submit(experts_match, day)
        if day not in self._experts_scores and self._own[day].done() and self._experts[day].done():
            self._experts_scores[day] = _scores_in(self._experts[day].result())

    def _open_round(self, number: int) -> None:
        notes = daily_request(self._day).notes or Notes()
        experts = replace(self._experts[self._day].result(), notes=notes)
        self.app.go(ToBesideExpert(experts, self._own[self._day].result(), number))

    def _copy(self, tried: FirstTry) -> None:
        seats = len(daily(self._day).company) + 1
        result = words.result(tried.place or seats, seats, sum(tried.scores))
        experts = self._experts_now()
        lead = sum(experts) - sum(tried.scores) if experts else 0
        text = daily_result.to_share(self._day, result, map(round_mark, tried.scores), lead)
        self.app.notify(words.COPIED if clipboard.copy(text) else words.NO_CLIPBOARD)


def _scores_in(record: Record) -> list[int]:
    return round_scores(Match.replay(record), 0)
