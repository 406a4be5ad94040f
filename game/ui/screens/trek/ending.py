"""A trek that is over: its score table by table, what it earned, and a line to share."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.trek.forks import SEASONS, TABLES, route
from game.career.trek.ledger import Treks, treks
from game.career.trek.walk import Trek
from game.text import daily, window
from game.text import trek as words
from game.text.language import Text
from game.ui.art.badges import medallion, postcard
from game.ui.paint import theme
from game.ui.platform import clipboard, music
from game.ui.screens.shared.trek_parts import draw_bag, score_colour
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button, button_width, icon_button
from game.ui.widgets.confetti import shower
from game.ui.widgets.late_pictures import LatePictures
from game.ui.widgets.page import panel
from game.ui.widgets.ribbon import ribbon
from game.ui.widgets.tag import tag

_MEDALLION = 60


class EndingScene(Scene):
    overlay = True
    default_focus = "again"

    def __init__(
        self,
        app: App,
        trek: Trek,
        is_new: bool,
        show_table: Callable[[int], object],
        start_again: Action,
    ) -> None:
        super().__init__(app)
        self._trek, self._show_table, self._start_again = trek, show_table, start_again
        self._late, self._opened = LatePictures(app.chores), app.clock
        self._celebrates = is_new and trek.is_finished
        if is_new:
            app.audio.play("win" if trek.is_finished else "lose")

    def track(self) -> str | None:
        return music.WIN if self._celebrates else None

    def draw(self, canvas: Canvas) -> None:
        trek, frame = self._trek, FRect(0, 0, 1160, 748).move_to(center=canvas.rect.center)
        panel(canvas, frame)
        view = FRect(frame.x + 16, frame.y + 16, frame.width - 32, 196)
        self._draw_view(canvas, view)
        row = FRect(frame.x + 32, view.bottom + 10, frame.width - 64, 56)
        news = _news(trek, treks(self.app.progress))
        canvas.text(news, row.midleft, theme.HEADING, theme.SAFFRON, "bold", "midleft", row.w - 300)
        draw_bag(canvas, trek, row.midright, 130)
        foot = FRect(row.x, frame.bottom - 82, row.width, 54)
        self._draw_chart(canvas, FRect(row.x, row.bottom + 10, row.w, foot.top - row.bottom - 26))
        rect = foot.move_to(width=button_width(canvas, daily.COPY, "copy"))
        button(canvas, "copy", rect, daily.COPY, self._copy, icon="copy")
        rect, again = FRect(foot.right - 354, foot.y, 354, foot.height), self._start_again
        button(canvas, "again", rect, words.NEW_TREK, again, "primary", "trail", size=theme.HEADING)
        if self._celebrates and not canvas.settings.reduced_motion:
            shower(canvas, self.app.clock - self._opened)

    def _draw_view(self, canvas: Canvas, rect: FRect) -> None:
        trek, size = self._trek, (canvas.px(rect.width), canvas.px(rect.height))
        place = route(trek.number)[min(TABLES - 1, trek.passed)]
        canvas.picture(postcard(place, size, canvas.px(12)), rect.center, turns=True)
        if trek.is_finished:
            band = FRect(0, 0, 560, 72).move_to(midbottom=(rect.centerx, rect.bottom - 8))
            ribbon(canvas, band, theme.CRIMSON, theme.SAFFRON)
            title, width = words.FINISHED, band.width - 32
            canvas.text(title, band.center, theme.TITLE, theme.CREAM, "bold", "center", width)
        else:
            lost, at = words.outcome(trek), (rect.right - 24, rect.bottom - 8)
            canvas.text(lost, at, theme.HERO, theme.CREAM, "bold", "bottomright", rect.w - 48)
        name = f"{words.NUMBER.format(number=trek.number)} · {words.SEASONS[trek.season.name]}"
        tag(canvas, name, (rect.x + 12, rect.y + 12), "topleft", theme.BODY)
        if trek.is_finished:
            tag(canvas, words.outcome(trek), (rect.x + 12, rect.y + 54), "topleft", theme.BODY)
        at = rect.right - 32, rect.top + 32
        icon_button(canvas, "close", at, "close", window.CLOSE, self.back, "normal")

    def _draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        """A column for each table, as tall as the trek's score after it."""
        trek, limit = self._trek, self._trek.season.limit
        canvas.box(rect, theme.NIGHT, 14, 0.55)
        floor, step = rect.bottom - _MEDALLION - 50, (rect.width - 32) / TABLES
        unit = (floor - rect.top - 44) / max(limit, trek.score)
        y = floor - limit * unit
        for dash in range(round(rect.x + 20), round(rect.right - 28), 16):
            canvas.box(FRect(dash, y - 1, 9, 2), theme.ROSE, 1, 0.7)
        at, name = (rect.x + 20, y - 4), words.LIMIT.format(limit=limit)
        canvas.text(name, at, theme.SMALL, theme.ROSE, "medium", "bottomleft")
        for number, place in enumerate(route(trek.number)):
            x = rect.x + 16 + step * (number + 0.5)
            played = number < len(trek.legs) and trek.legs[number].is_over
            look, at = (place, canvas.px(_MEDALLION), played), (x, floor + 10 + _MEDALLION / 2)
            self._late.show(canvas, place, at, medallion, *look)
            name, at = words.place_name(trek.number, number), (x, rect.bottom - 22)
            canvas.text(name, at, theme.TINY, theme.MUTED, anchor="center", width=step - 4)
            if played:
                self._draw_column(canvas, number, FRect(x - 26, floor, 52, 0), unit)

    def _draw_column(self, canvas: Canvas, number: int, foot: FRect, unit: float) -> None:
        leg, key = self._trek.legs[number], f"table {number}"
        tall = max(4, leg.after * unit)
        column = FRect(foot.x, foot.y - tall, foot.width, tall)
        whole = column.union(
            FRect(0, 0, _MEDALLION, _MEDALLION).move_to(midtop=foot.move(0, 10).midtop)
        )
        touch = canvas.spot(key, whole, partial(self._show_table, number), group="tables")
        ink = score_colour(leg.after, self._trek.season.limit)
        canvas.box(column, ink, 6, 1 if touch.hovered else 0.85)
        inside = tall > 34  # where the limit's line cannot cross the figure
        at = column.centerx, column.top + (17 if inside else -15)
        canvas.text(str(leg.after), at, theme.BODY, theme.INK if inside else ink, "bold", "center")
        if leg.is_won:
            badge = FRect(0, 0, 28, 28).move_to(center=(whole.right - 2, foot.y + 20))
            canvas.box(badge, theme.SAFFRON, 14)
            canvas.icon("crown", badge.center, 18, theme.INK)
        if touch.focused:
            canvas.focus_ring(whole)

    def _copy(self) -> None:
        copied = clipboard.copy(words.line_to_share(self._trek))
        self.app.notify(daily.COPIED if copied else daily.NO_CLIPBOARD)


def _news(trek: Trek, every: Treks) -> Text:
    """The best thing that there is to say of it."""
    if trek.is_practice:
        return words.WAS_PRACTICE
    best = every.best[trek.season]
    finished = [each.key for each in best if each.is_finished]
    if finished and min(finished) == trek.key:
        if trek.season == SEASONS[-1]:
            return words.ALL_SEASONS
        opened = SEASONS[SEASONS.index(trek.season) + 1]
        if opened == every.open_seasons[-1]:
            return words.SEASON_OPENED.format(season=words.SEASONS[opened.name])
    if len(best) > 1 and best[0] == trek:
        return words.YOUR_BEST
    return words.tables_won(trek)
