"""The summary of a review: accuracy, the chart of the match, and its costliest moments."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.coach.review import MOMENTS, JudgedMove
from game.coach.verdict import Label
from game.core.view import View
from game.match.match import Match
from game.match.record import Record, own_seat
from game.match.secret_deal import shown_deal_number
from game.storage.errors import StorageError
from game.storage.matches.finished import load_dropped_match
from game.text import review as words
from game.text.language import Text
from game.text.problems import explain
from game.ui.destinations import ToRulebook
from game.ui.paint import theme
from game.ui.screens.review.accuracy_panel import draw_accuracy
from game.ui.screens.review.chances import ChancesChart
from game.ui.screens.review.columns import draw_columns
from game.ui.screens.review.luck_panel import LUCK_HEIGHT, draw_luck
from game.ui.screens.review.moves import MovesScene
from game.ui.screens.review.retry import try_again
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.review.verdict_card import draw_moment
from game.ui.screens.shared.badges import badge
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button, button_width, icon_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import page, panel
from game.ui.widgets.problems import show_problems

_SIDE, _GAP, _INSET = 328, 16, 22


def review_file(app: App, path: Path) -> None:
    try:
        match, warnings = load_dropped_match(path)
    except StorageError as error:
        app.push(Dialog(app, words.CANNOT_OPEN, "\n\n".join(map(explain, error.problems))))
    else:
        app.push(ReviewScene(app, match.record(), seat=own_seat(match.seats)))
        show_problems(app, warnings)


class ReviewScene(Scene):
    default_focus = "moves"

    def __init__(
        self,
        app: App,
        record: Record,
        round_number: int | None = None,
        seat: int = 0,
        move_number: int | None = None,
    ) -> None:
        super().__init__(app)
        self._match, self._round_number = Match.replay(record), round_number
        notes, variant = record.notes, app.catalogue.get(record.variant)
        if variant and not notes.title:  # a record typed by hand
            self._match.notes = notes._replace(
                title=variant.title, call_word=variant.call_word, caught_word=variant.caught_word
            )
        self.call_word = self._match.notes.call_word
        self._views: list[View] = []  # of the costliest moments
        self._wanted = round_number, move_number  # to be opened as soon as it is judged
        self._begin(seat)

    def update(self, elapsed: float) -> None:
        was_done = self.session.is_done
        if self.session.advance():
            self.app.redraw()
            if self.session.is_done and not was_done:
                self._judged()

    def draw(self, canvas: Canvas) -> None:
        number, session = self._round_number, self.session
        title = words.MATCH_TITLE if number is None else words.ROUND_TITLE.format(round=number)
        room = page(canvas, title, self.back)
        self._draw_heading(canvas, room)
        if not session.is_done:
            self._draw_progress(canvas, room)
        elif not session.review.moves:
            nothing = words.no_moves(session.names[session.seat])
            notice = words.FINISH_THE_ROUND if session.hidden_round else nothing
            self._draw_notice(canvas, room, notice)
        else:
            side = FRect(room.topleft, (_SIDE, room.height))
            self._draw_side(canvas, side)
            left, width = side.right + _GAP, room.width - _SIDE - _GAP
            top = room.top
            if session.has_balance:
                draw_luck(canvas, FRect(left, top, width, LUCK_HEIGHT), session.balance)
                top += LUCK_HEIGHT + _GAP
            self._draw_chart(canvas, FRect(left, top, width, room.centery - top))
            self._draw_moments(canvas, FRect(left, room.centery, width, room.height / 2))

    def show_help(self) -> None:
        self.app.go(ToRulebook(self._match.rules, self._match.notes))

    def leave(self) -> None:
        self.session.stop_working()

    def _begin(self, seat: int) -> None:
        self.session = ReviewSession(self._match, self._round_number, seat, self.app.worker)
        self._chart = ChancesChart(self._open)

    def _judged(self) -> None:
        session, wanted, self._wanted = self.session, self._wanted, (None, None)
        costliest = session.review.costliest
        self._views = [session.keyframe_at(move).state.view(session.seat) for move in costliest]
        self.controls.focus = "seat" if session.seat else None
        for move in session.review.moves:
            if move[:2] == wanted:
                self.app.replace(MovesScene(self.app, session, move, words.BACK_TO_HABITS))

    def _next_seat(self) -> None:
        self.session.stop_working()
        self._begin((self.session.seat + 1) % len(self.session.seats))

    def _open(self, move: JudgedMove | None = None) -> None:
        self.app.push(MovesScene(self.app, self.session, move))

    def _draw_heading(self, canvas: Canvas, room: FRect) -> None:
        session, y, right = self.session, room.top - 44, room.right
        # Another seat's review shows its hand, so there is none while a round is being played.
        if session.secret_round not in session.rounds:
            name = session.names[session.seat].name
            rect = FRect(0, 0, min(220, button_width(canvas, name, "swap")), 44)
            rect.midright = right, y
            touch = button(canvas, "seat", rect, name, self._next_seat, "quiet", "swap")
            if touch.hovered or touch.focused:
                canvas.tip = words.OTHER_SEAT, rect
            right = rect.left - 20
        about = words.about(
            session.notes.title or self._match.variant, shown_deal_number(self._match)
        )
        canvas.text(about, (right, y), theme.SMALL, theme.CREAM, anchor="midright", width=420)

    def _draw_progress(self, canvas: Canvas, room: FRect) -> None:
        done, count = len(self.session.review.rounds), len(self.session.rounds)
        rect = self._draw_notice(canvas, room, words.working(done + 1, count))
        track = FRect(rect.left + 48, rect.top + 92, rect.width - 96, 10)
        canvas.box(track, theme.RAISED, 5)
        with canvas.clipped(FRect(track.topleft, (track.width * (done + 0.2) / count, 10))):
            canvas.box(track, theme.SAFFRON, 5)

    def _draw_notice(self, canvas: Canvas, room: FRect, text: Text) -> FRect:
        rect = FRect(0, 0, 600, 210).move_to(center=(room.centerx, room.centery - 40))
        panel(canvas, rect)
        x, width = rect.centerx, rect.width - 96
        canvas.text(text, (x, rect.top + 54), theme.HEADING, theme.CREAM, "medium", "center", width)
        at = x, rect.top + 124
        canvas.paragraph(words.FAIRNESS, at, 440, theme.SMALL, theme.MUTED, anchor="midtop")
        return rect

    def _draw_side(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect)
        room = rect.inflate(-2 * _INSET - 4, -2 * _INSET)
        step = FRect(room.left, room.bottom - 56, room.width, 56)
        height = canvas.paragraph_height(words.FAIRNESS, room.width, theme.TINY)
        at = room.centerx, step.top - height - 14
        canvas.paragraph(words.FAIRNESS, at, room.width, theme.TINY, theme.MUTED, anchor="midtop")
        draw_accuracy(
            canvas, FRect(room.topleft, (room.width, at[1] - room.top)), self.session.review
        )
        button(canvas, "moves", step, words.STEP_THROUGH, self._open, "primary", "play")

    def _draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect)
        room, y = rect.inflate(-2 * _INSET, -24), rect.top + 32
        one_round = len(self.session.rounds) == 1
        title = words.COLUMNS_TITLE if one_round else words.CHART_TITLE
        canvas.text(title, (room.left, y), weight="medium", anchor="midleft")
        canvas.text(words.CHART_HELP, (room.right, y), theme.TINY, theme.MUTED, anchor="midright")
        plot = FRect(room.x, y + 26, room.w, room.bottom - y - 26)
        if one_round:
            with canvas.unmirrored(plot):
                draw_columns(canvas, plot, self.session, self._open)
        else:
            self._chart.draw(canvas, plot, self.session)

    def _draw_moments(self, canvas: Canvas, room: FRect) -> None:
        session = self.session
        at = room.left + 4, room.top + 28
        canvas.text(words.COSTLIEST, at, weight="medium", anchor="midleft")
        row = FRect(room.left, room.top + 52, room.width, room.height - 52)
        width = (row.width - (MOMENTS - 1) * _GAP) / MOMENTS
        for place, (move, view) in enumerate(
            zip(session.review.costliest, self._views, strict=True)
        ):
            rect = FRect(row.left + place * (width + _GAP), row.top, width, row.height)
            panel(canvas, rect)
            inner = rect.inflate(-36, -36)
            cards = FRect(inner.topleft, (inner.width, inner.height - HEIGHT - 8))
            draw_moment(canvas, cards, move, view, session.notes.call_word)
            again = FRect(inner.left, inner.bottom - HEIGHT, inner.width - HEIGHT - 8, HEIGHT)
            retry = partial(try_again, self.app, session, move)
            allowed = move.round_number != session.secret_round
            button(canvas, f"retry {place}", again, words.TRY_AGAIN, retry, "normal", None, allowed)
            at, show = (inner.right - HEIGHT / 2, again.centery), partial(self._open, move)
            icon_button(canvas, f"show {place}", at, "eye", words.SHOW_ME, show, "normal", True, 48)
        if (shown := len(self._views)) < MOMENTS:
            rest = FRect(row.left + shown * (width + _GAP), row.top, 0, row.height)
            rest.width = row.right - rest.left
            canvas.box(rest, theme.NIGHT, 20, 0.4)
            badge(canvas, Label.BEST, (rest.centerx, rest.centery - 36), 52)
            praise = words.NOTHING_ELSE if shown else words.FLAWLESS
            praise = praise if session.review.choices else words.NO_CHOICES
            canvas.paragraph(praise, (rest.centerx, rest.centery + 6), rest.w - 40, anchor="midtop")
