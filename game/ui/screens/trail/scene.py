"""The map, with the way so far, each stop's stars, and the prizes."""

from functools import partial

from pygame import FRect

from game.career.achievements import PRIZES, Achievements, Prize, achievements
from game.career.trail import WIN, Stop, stops
from game.career.trek.forks import STOPS_BEFORE_IT
from game.career.trek.ledger import treks
from game.text import settings, trail_stops, trek
from game.text import trail as words
from game.text.language import Text
from game.text.variants import shown
from game.ui.art.badges import star
from game.ui.art.trail_map import trail_map, way_to
from game.ui.destinations import ToTrek
from game.ui.paint import theme
from game.ui.screens.shared import map_parts
from game.ui.screens.shared.map_parts import ARRIVAL_SECONDS, WALK_SECONDS, map_area
from game.ui.screens.shared.prizes import prize_picture
from game.ui.screens.trail.stop import StopScene
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.button import button
from game.ui.widgets.late_pictures import LatePictures

_PRIZE_STEP = 58


class TrailScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._opened, self._version = app.clock, app.progress.version
        self._bound_for: str | None = None
        self._late = LatePictures(app.chores)
        self.default_focus = f"stop {achievements(app.progress).open_stops[-1].name}"

    def walk_to(self, name: str) -> None:
        """Opens the stop once the way to it has been seen to light up."""
        settings = self.app.settings
        if name == list(stops())[STOPS_BEFORE_IT] and treks(self.app.progress).latest is None:
            self.app.notify(trek.NOW_OPEN)
        if name == next(iter(stops())) or settings.reduced_motion or settings.pace == "instant":
            self.open_stop(name)
        else:
            self._bound_for = name

    def open_stop(self, name: str) -> None:
        self._bound_for = None
        if stops()[name] in achievements(self.app.progress).open_stops:
            self.app.push(StopScene(self.app, stops()[name]))
        else:
            self._refuse(words.LOCKED)

    def update(self, elapsed: float) -> None:
        if self._bound_for and self.app.clock - self._opened > WALK_SECONDS + ARRIVAL_SECONDS:
            self.open_stop(self._bound_for)
        if self._version != self.app.progress.version:
            self._version = self.app.progress.version
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        done, area = achievements(self.app.progress), map_area(canvas)
        with canvas.background():
            canvas.box(canvas.rect.inflate(8, 8), theme.NIGHT, 1)
            opacity = self._late.show(canvas, "map", canvas.rect.center, trail_map, canvas.pixels)
        with canvas.unmirrored(area):
            with canvas.faded(opacity):
                for stop in list(stops().values())[1:] if opacity else ():
                    self._draw_way(canvas, stop, done)
            for number, stop in enumerate(stops().values(), 1):
                self._draw_stop(canvas, number, stop, done)
        map_parts.draw_title(canvas, words.TITLE, self.back)
        self._draw_prizes(canvas, (area.x + 434, 10), done)
        self._draw_way_to_the_trek(canvas, len(done.open_stops) > STOPS_BEFORE_IT)

    def _draw_way_to_the_trek(self, canvas: Canvas, is_open: bool) -> None:
        rect, latest = map_parts.chief_button(canvas), treks(self.app.progress).latest
        if is_open:
            label = trek.CONTINUE if latest and not latest.is_over else trek.TITLE
            go = partial(self.app.go, ToTrek())
            button(canvas, "trek", rect, label, go, "primary", "compass", size=theme.HEADING)
        else:
            refuse = partial(self._refuse, trek.LOCKED)
            button(canvas, "trek", rect, trek.TITLE, refuse, "quiet", "lock")

    def _refuse(self, reason: Text) -> None:
        self.app.audio.play("refuse")
        self.app.notify(reason)

    def _draw_way(self, canvas: Canvas, stop: Stop, done: Achievements) -> None:
        walked = float(stop in done.open_stops)
        if stop == done.open_stops[-1] and not canvas.settings.reduced_motion:
            walked = (self.app.clock - self._opened) / WALK_SECONDS
            canvas.moving |= walked < 1
        map_parts.draw_way(canvas, way_to(stop.name), walked)

    def _draw_stop(self, canvas: Canvas, number: int, stop: Stop, done: Achievements) -> None:
        reached, earned = stop in done.open_stops, done.stars_at(stop)
        is_next = stop == done.open_stops[-1] and WIN not in earned
        reach: map_parts.Reach = "next" if is_next else "reached" if reached else "ahead"
        name = words.NUMBERED.format(number=number, title=shown(trail_stops.TITLES[stop.name]))
        action = partial(self.open_stop, stop.name)
        rect = map_parts.draw_place(canvas, self._late, stop.name, name, reach, action)
        for off, each in enumerate(stop.stars if reached else (), -1):
            place = rect.centerx + 27 * off, rect.top + 8 * abs(off) - 10
            canvas.picture(star(canvas.px(28), each in earned), place)

    def _draw_prizes(self, canvas: Canvas, topleft: Point, done: Achievements) -> None:
        count = words.STARS.format(count=done.star_count, total=3 * len(stops()))
        lead = canvas.text_width(count, weight="bold") + 72
        bar = FRect(0, 0, lead + _PRIZE_STEP * len(PRIZES) + 10, 76).move_to(topleft=topleft)
        canvas.box(bar, theme.NIGHT, 18, 0.88)
        canvas.box(bar, theme.SAFFRON, 18, 0.4, line=1)
        canvas.picture(star(canvas.px(34), True), (bar.x + 32, bar.centery))
        canvas.text(count, (bar.x + 56, bar.centery), weight="bold", anchor="midleft")
        for place, prize in enumerate(PRIZES):
            rect = FRect(bar.x + lead + place * _PRIZE_STEP, bar.y + 6, _PRIZE_STEP - 6, 64)
            key, won = f"prize {prize.value}", prize.stars <= done.star_count
            touch = canvas.spot(key, rect, partial(self._use, prize, won), group="prize")
            if getattr(canvas.settings, prize.setting) == prize.value:
                canvas.box(rect, theme.SAFFRON, 9, line=2)
            with canvas.faded(1 if won else 0.45):
                at = rect.centerx, rect.y + 24
                self._late.show(canvas, key, at, prize_picture, prize, canvas.px(40))
            foot = rect.centerx, rect.bottom - 10
            if won:
                canvas.icon("check", foot, 15, theme.JADE)
            else:
                canvas.text(str(prize.stars), foot, theme.TINY, theme.MUTED, "medium", "center")
            if touch.hovered or touch.focused:
                name = settings.CHOICES[prize.setting][prize.value]
                canvas.tip = words.PRIZE_NAMES[prize.setting].format(name=name), rect
            if touch.focused:
                canvas.focus_ring(rect.inflate(-8, -8))

    def _use(self, prize: Prize, won: bool) -> None:
        if won:
            self.app.change_settings(None, **{prize.setting: prize.value})
        else:
            self.app.notify(words.prize_needs(prize.stars))
