"""The map of the latest trek. It opens whatever the trek calls for next."""

from functools import partial

from pygame import FRect

from game.career.trek.forks import SEASONS, TABLES, route
from game.career.trek.ledger import treks
from game.career.trek.walk import Trek
from game.match.record import Seat
from game.text import daily, trail, window
from game.text import trek as words
from game.text.language import Text
from game.ui.art.trail_map import WAYS, way_between
from game.ui.art.trek import camp, season_map
from game.ui.destinations import ToResumedMatch
from game.ui.paint import theme
from game.ui.paint.tween import clamp
from game.ui.platform.music import TRACK_AT
from game.ui.screens.shared import map_parts
from game.ui.screens.shared.map_parts import ARRIVAL_SECONDS, WALK_SECONDS, map_area
from game.ui.screens.shared.trek_parts import draw_bag, draw_score, score_colour
from game.ui.screens.trek.ending import EndingScene
from game.ui.screens.trek.fork import ForkScene
from game.ui.screens.trek.saves import give_up_trek, save_of
from game.ui.screens.trek.seasons import SeasonsScene
from game.ui.screens.trek.table_result import TableResultScene
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Point
from game.ui.widgets.button import button, button_width
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.late_pictures import LatePictures
from game.ui.widgets.portrait import portrait

_TOKEN = 44


class TrekScene(Scene):
    default_focus = "go on"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.progress.refresh()
        self._late, self._version = LatePictures(app.chores), app.progress.version
        self._set_off: float | None = None  # when the walk to the next fork began
        self._is_yet_to_walk = False  # while the result of the table just played is up

    @property
    def _trek(self) -> Trek | None:
        return treks(self.app.progress).latest

    def enter(self, entry: str) -> None:
        """Once it is on the stack. `entry` is that of a table that has just ended, or empty."""
        trek = self._trek
        if trek and trek.legs and trek.legs[-1].entry == entry and not trek.is_at_table:
            self._show_table(trek, len(trek.legs) - 1, is_new=True)
        elif trek is None or trek.is_over:
            self._show_seasons()

    def track(self) -> str | None:
        """The sound of the latest table goes on, or the menu's music would start between tables."""
        trek = self._trek
        if trek is None or not trek.legs or (trek.is_over and not self._is_yet_to_walk):
            return None
        return TRACK_AT[route(trek.number)[len(trek.legs) - 1]]

    def resumed(self) -> None:
        self._is_yet_to_walk = False
        if self._trek is None:  # the seasons were closed, and there is no map to see
            self.app.pop()

    def update(self, elapsed: float) -> None:
        if (
            self._set_off is not None
            and self.app.clock - self._set_off > WALK_SECONDS + ARRIVAL_SECONDS
        ):
            self._go_on()
        if self._version != self.app.progress.version:
            self._version = self.app.progress.version
            self.app.redraw()

    def _walk_on(self) -> None:
        """Goes on once the way to the next fork has been walked on the map."""
        settings, trek = self.app.settings, self._trek
        if trek and trek.is_at_fork and not settings.reduced_motion and settings.pace != "instant":
            self._set_off = self.app.clock
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._set_off = None
        app, trek = self.app, self._trek
        if trek is None:
            self._show_seasons()
        elif trek.is_over:
            self._show_ending(trek, is_new=True)
        elif trek.may_pack:
            self._show_table(trek, len(trek.legs) - 1, is_new=True)
        elif trek.is_at_fork:
            app.push(ForkScene(app, trek))
        elif saved := save_of(trek):
            app.go(ToResumedMatch(saved.path))
        else:
            give_up = Answer(words.GIVE_UP, partial(give_up_trek, app, trek), "danger")
            answers = Answer(window.CANCEL), give_up
            app.push(Dialog(app, words.MISSING_TITLE, words.MISSING_BODY, answers))

    def _show_seasons(self) -> None:
        self._set_off = None
        self.app.push(SeasonsScene(self.app, self._walk_on, self._show_ending))

    def _show_ending(self, trek: Trek, is_new: bool = False) -> None:
        def start_again() -> None:
            self.app.close_above(self)
            self._show_seasons()

        show_table = partial(self._show_table, trek)
        self.app.push(EndingScene(self.app, trek, is_new, show_table, start_again))

    def _show_table(self, trek: Trek, leg: int, is_new: bool = False) -> None:
        self._set_off, self._is_yet_to_walk = None, is_new
        self.app.push(TableResultScene(self.app, trek, leg, self._walk_on if is_new else None))

    def draw(self, canvas: Canvas) -> None:
        trek, area = self._trek, map_area(canvas)
        look = (trek.season if trek else SEASONS[0]).name, canvas.pixels
        with canvas.background():
            canvas.box(canvas.rect.inflate(8, 8), theme.NIGHT, 1)
            opacity = self._late.show(canvas, "map", canvas.rect.center, season_map, *look)
        if trek is None:
            return
        with canvas.unmirrored(area):
            self._draw_route(canvas, trek, opacity)
        if self.app.scene is self:  # or they would peep out from under a panel that repeats them
            map_parts.draw_title(canvas, words.TITLE, self.back)
            _draw_standing(canvas, trek, FRect(area.left + 434, 10, 806, 76))
            with canvas.unmirrored(area):
                self._draw_buttons(canvas, trek, area)

    def _draw_route(self, canvas: Canvas, trek: Trek, opacity: float) -> None:
        places, area = route(trek.number), map_area(canvas)
        here = min(TABLES - 1, trek.passed - trek.may_pack)
        walked = 1.0  # of the way to `here`
        if here and self._set_off is not None:
            walked = clamp((self.app.clock - self._set_off) / WALK_SECONDS)
        elif self._is_yet_to_walk:
            walked = float(not trek.is_at_fork)
        canvas.moving |= self._set_off is not None
        with canvas.faded(opacity):
            for leg in range(1, TABLES) if opacity else ():
                lit = walked if leg == here else float(leg < here)
                map_parts.draw_way(canvas, way_between(*places[leg - 1 : leg + 1]), lit)
            for x, y in (way[-1] for name, way in WAYS.items() if name not in places):
                canvas.picture(camp(canvas.px(84)), (area.x + x, area.y + y))
        for leg, place in enumerate(places):
            rect = self._draw_place(canvas, trek, leg, here if walked == 1 else here - 1)
            if leg == here:
                at: Point = rect.left + 4, rect.top + 12
            if leg == here and walked < 1:
                steps = way_between(places[leg - 1], place)
                x, y = steps[round(walked * (len(steps) - 1))]
                at = area.x + x, area.y + y
        canvas.glow(FRect(0, 0, 24, 24).move_to(center=at), theme.NIGHT, 20, 0.8)
        portrait(canvas, (Seat("", None, canvas.settings.emblem),), 0, at, _TOKEN)

    def _draw_place(self, canvas: Canvas, trek: Trek, leg: int, here: int) -> FRect:
        is_played = leg < len(trek.legs) and trek.legs[leg].is_over
        reach: map_parts.Reach = "reached" if leg <= here else "ahead"
        action: Action = partial(self.app.notify, words.NOT_THERE_YET)
        if leg == here and not (trek.is_over or is_played):
            reach, action = "next", self._go_on
        elif is_played:
            is_due = leg == here and trek.may_pack
            action = partial(self._show_table, trek, leg, is_due)
        name = trail.NUMBERED.format(number=leg + 1, title=words.place_name(trek.number, leg))
        rect = map_parts.draw_place(
            canvas, self._late, route(trek.number)[leg], name, reach, action
        )
        if is_played:
            score, won = trek.legs[leg].after, trek.legs[leg].is_won
            wide = canvas.text_width(str(score), theme.SMALL, "bold") + 20 + 22 * won
            tag = FRect(0, 0, wide, 26).move_to(center=(rect.centerx + 22, rect.top + 2))
            canvas.box(tag.inflate(4, 4), theme.NIGHT, 15)
            canvas.box(tag, score_colour(score, trek.season.limit), 13)
            if won:
                canvas.icon("crown", (tag.left + 18, tag.centery), 18, theme.INK)
            at = tag.right - 10, tag.centery
            canvas.text(str(score), at, theme.SMALL, theme.INK, "bold", "midright")
        return rect

    def _draw_buttons(self, canvas: Canvas, trek: Trek, area: FRect) -> None:
        label: Text = window.CONTINUE
        action: Action = self._go_on
        if trek.is_over:
            label, action = words.HOW_IT_ENDED, partial(self._show_ending, trek)
        elif not trek.is_at_table:
            label = words.PACK_A_RULE if trek.may_pack else words.CHOOSE
        rect = map_parts.chief_button(canvas)
        button(canvas, "go on", rect, label, action, "primary", size=theme.HEADING)
        label = words.NEW_TREK if trek.is_over else words.SEASONS_AND_BEST
        rect = FRect(area.x + 24, area.bottom - 62, button_width(canvas, label, "trail"), 44)
        button(canvas, "seasons", rect, label, self._show_seasons, icon="trail")


def _draw_standing(canvas: Canvas, trek: Trek, bar: FRect) -> None:
    canvas.box(bar, theme.NIGHT, 18, 0.88)
    canvas.box(bar, theme.SAFFRON, 18, 0.4, line=1)
    x, y, season = bar.x + 22, bar.centery, words.SEASONS[trek.season.name]
    canvas.text(season, (x, y - 12), theme.HEADING, theme.SAFFRON, "bold", "midleft", 170)
    number = words.NUMBER.format(number=trek.number)
    line = f"{number} · {daily.PRACTICE}" if trek.is_practice else number
    canvas.text(line, (x, y + 16), theme.TINY, theme.MUTED, anchor="midleft", width=186)
    draw_score(canvas, FRect(x + 196, bar.y + 14, 280, 44), trek.score, trek.season.limit)
    draw_bag(canvas, trek, (bar.right - 18, y), 116)
