"""The standings: at the end of a match, and whenever the player asks during one."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.coach.luck import balance_of, summed
from game.coach.stops import single_rounds
from game.core.scoring import RoundResult
from game.match.match import Match
from game.match.record import Record, people_in
from game.match.secret_deal import deal_number
from game.text import luck
from game.text import results as words
from game.text import table as table_words
from game.text.seats import shown_name
from game.ui.destinations import ToReview
from game.ui.paint import theme
from game.ui.screens.match.standings import draw_standings
from game.ui.screens.shared.round_jobs import RoundJobs
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button
from game.ui.widgets.confetti import shower
from game.ui.widgets.page import PADDING, backdrop, closable_sheet, panel
from game.ui.widgets.portrait import portrait


class ScoresScene(Scene):
    """The standings so far, over the table."""

    overlay = True

    def __init__(self, app: App, record: Record, results: Sequence[RoundResult]) -> None:
        super().__init__(app)
        self._record, self._results = record, results

    def draw(self, canvas: Canvas) -> None:
        height = 116 + max(340, 62 * len(self._record.seats))
        room = closable_sheet(canvas, words.SCORES_TITLE, self.back, 1100, height)
        draw_standings(canvas, room, self._record, self._results)

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_c:
            self.back()
        return bool(event.key == pygame.K_c)


class MatchResultScene(Scene):
    """The final standings, and the ways on from them."""

    default_focus = "rematch"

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
        self._began = app.clock
        people = people_in(record.seats) if own_seat is None else (own_seat,)
        self._won = any(seat in results[-1].winners for seat in people)
        self.app.audio.play("win" if self._won else "lose")
        rounds = () if own_seat is None else single_rounds(Match.replay(record)).values()
        self._balances = RoundJobs(app.worker, balance_of, rounds, own_seat or 0)

    def update(self, elapsed: float) -> None:
        if self._balances.advance() and self._balances.is_done:
            self.app.redraw()

    def leave(self) -> None:
        self._balances.stop()

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas)
        record, winners = self._record, self._results[-1].winners
        height = 2 * PADDING + max(331, 58 * len(record.seats) - 5)
        top = canvas.rect.centery - (height + 240) / 2
        x = canvas.rect.centerx
        names = [shown_name(seat) for seat in record.seats]
        title = words.match_title(winners, names, self._own_seat)
        summary = words.match_summary(table_words.title_of(record.notes), len(self._results))
        if deal_number(record.seed) is not None:
            summary += " · " + table_words.DEAL_NUMBER.format(number=record.seed)
        width = max(canvas.text_width(title, theme.HERO, "bold"), canvas.text_width(summary))
        left = x - (min(width, 900) + 140) / 2
        halo = FRect(0, 0, 100, 100).move_to(center=(left + 58, top + 64))
        canvas.glow(halo, theme.SAFFRON, 26, 0.8)
        portrait(canvas, record.seats, winners[0], halo.center, 116)
        canvas.text(
            title, (left + 140, top + 46), theme.HERO, theme.SAFFRON_BRIGHT, "bold", "midleft", 900
        )
        canvas.text(summary, (left + 142, top + 97), anchor="midleft", width=900)
        done = self._balances.is_done
        told = luck.summary(summed(self._balances.answers)) if done else luck.WORKING
        at, room = (left + 142, top + 126), canvas.rect.right - left - 162
        if self._own_seat is not None:
            canvas.text(told, at, theme.SMALL, theme.MUTED, anchor="midleft", width=room)
        frame = FRect(x - 560, top + 150, 1120, height)
        panel(canvas, frame)
        draw_standings(canvas, frame.inflate(-2 * PADDING, -2 * PADDING), record, self._results)
        self._draw_buttons(canvas, frame)
        if self._won and not canvas.settings.reduced_motion:
            shower(canvas, self.app.clock - self._began)

    def back(self) -> None:
        self.app.go_home()

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, "rematch", rect, words.REMATCH, self._rematch, "primary", "cards")

    def _draw_buttons(self, canvas: Canvas, frame: FRect) -> None:
        seat = people_in(self._record.seats)[0] if self._own_seat is None else self._own_seat
        review = partial(self.app.go, ToReview(self._record, seat=seat))
        entries: list[tuple[str, str, Action, str]] = [
            ("menu", words.MENU, self.back, "back"),
            ("review", words.REVIEW_MATCH, review, "school"),
        ]
        if self._same_deal is not None:
            entries.append(("same deal", words.SAME_DEAL, self._same_deal, "reset"))
        rect = FRect(
            frame.left, frame.bottom + 24, (frame.width + 16) / (len(entries) + 1) - 16, 56
        )
        for key, label, action, icon in entries:
            button(canvas, key, rect, label, action, icon=icon)
            rect = rect.move(rect.width + 16, 0)
        self.draw_rematch(canvas, rect)
