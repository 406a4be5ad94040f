"""The result of a match that was played for something: stars, a day in the calendar, a rating."""

from datetime import date
from functools import partial

from pygame import FRect

from game.career.achievements import PLACEMENT_MATCHES, achievements
from game.career.trail import WIN, stops
from game.match.match import Match
from game.text import daily, rating, settings, trail
from game.text.language import Text
from game.ui.art.badges import star
from game.ui.destinations import ToDaily, ToTrail
from game.ui.paint import theme
from game.ui.screens.match.entry import MatchEntry
from game.ui.screens.match.match_result import MatchResultScene, WayOn
from game.ui.screens.shared.prizes import prize_picture
from game.ui.screens.shared.rating_label import rating_label
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button


def result_of(
    app: App, match: Match, seat: int, entry: MatchEntry, same_deal: Action, rematch: Action
) -> MatchResultScene:
    shown = app, match.record(), match.results, seat
    if match.notes.stop in stops():
        return StopResultScene(*shown, None, rematch).with_entry(entry)
    if match.notes.daily:
        compare = partial(
            _from_the_menu, app, ToDaily(date.fromisoformat(match.notes.daily), match.record())
        )
        return DailyResultScene(*shown, same_deal, compare)
    if match.notes.rated:
        return RatedResultScene(*shown, same_deal, rematch)
    return MatchResultScene(*shown, same_deal, rematch)


class StopResultScene(MatchResultScene):
    earned_height = 68

    def with_entry(self, entry: MatchEntry) -> "StopResultScene":
        self._stop = stops()[self._record.notes.stop]
        self._new, self._prizes = entry.new_stars, entry.new_prizes
        self.place = self._stop.name
        names = list(stops())
        self._next = next(iter(names[names.index(self._stop.name) + 1 :]), None)
        if self._next is None and WIN in self._new:
            self.app.notify(trail.TRAIL_DONE)
        return self

    def draw_earned(self, canvas: Canvas, row: FRect) -> None:
        earned = achievements(self.app.progress).stars_at(self._stop)
        step = (row.width + 10) / (len(self._stop.stars) + len(self._prizes))
        tiles = (FRect(row.x + step * at, row.y + 6, step - 10, row.h - 6) for at in range(9))
        for name in self._stop.stars:
            ink = theme.SAFFRON_BRIGHT if name in earned else theme.MUTED
            at = _tile(canvas, next(tiles), trail.STAR_NAMES[name], ink, name in self._new)
            canvas.picture(star(canvas.px(44), name in earned), at)
        for prize in self._prizes:
            choice = settings.CHOICES[prize.setting][prize.value]
            won = trail.PRIZES_WON[prize.setting].format(name=choice)
            at = _tile(canvas, next(tiles), won, theme.CREAM, True)
            canvas.picture(prize_picture(prize, canvas.px(50)), at)

    def ways_on(self) -> list[WayOn]:
        to_map = WayOn("map", trail.MAP, partial(_from_the_menu, self.app, ToTrail()), "compass")
        again = WayOn("again", trail.PLAY_AGAIN, self._rematch, "reset")
        return [*super().ways_on(), to_map if self._next or not self._won else again]

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        label, action, icon = trail.TRY_AGAIN, self._rematch, "reset"
        if self._won:
            label, icon = (trail.NEXT_STOP, "forward") if self._next else (trail.MAP, "compass")
            action = partial(_from_the_menu, self.app, ToTrail(self._next))
        button(canvas, "rematch", rect, label, action, "primary", icon)


class DailyResultScene(MatchResultScene):
    earned_height = 44

    def draw_earned(self, canvas: Canvas, row: FRect) -> None:
        notes = self._record.notes
        tried = achievements(self.app.progress).first_tries.get(notes.daily)
        said = daily.COUNTED if tried and tried.entry == notes.entry else daily.NOT_COUNTED
        canvas.text(said, row.center, colour=theme.SAFFRON_BRIGHT, anchor="center", width=row.w)

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, "rematch", rect, daily.COMPARE, self._rematch, "primary")


class RatedResultScene(MatchResultScene):
    earned_height = 56

    def draw_earned(self, canvas: Canvas, row: FRect) -> None:
        done, entry = achievements(self.app.progress), self._record.notes.entry
        row = FRect(row.x, row.y + 4, row.width, row.height - 4)
        canvas.box(row, theme.NIGHT, 14, 0.55)
        played = [each.entry for each in done.rated_matches]
        number = played.index(entry) + 1 if entry in played else len(played)
        x, y = row.x + 22, row.centery
        if done.is_placement(number):
            said = rating.placement(number, PLACEMENT_MATCHES)
            x = canvas.text(said, (x, y), weight="medium", anchor="midleft").right + 32
        if not done.has_rating:
            comes = rating.rating_comes(PLACEMENT_MATCHES)
            canvas.text(comes, (x, y), theme.SMALL, theme.MUTED, anchor="midleft")
            return
        x = canvas.text(rating_label(done), (x, y), weight="medium", anchor="midleft").right + 18
        value, ink = str(round(done.rating.value)), theme.SAFFRON_BRIGHT
        x = canvas.text(value, (x, y), theme.TITLE, ink, "bold", "midleft").right + 22
        if entry in played and not done.is_placement(number):
            change = done.rated_matches[number - 1].change
            ink = theme.JADE if change >= 0 else theme.ROSE
            canvas.text(rating.change(change), (x, y), theme.HEADING, ink, "bold", "midleft")


def _tile(
    canvas: Canvas, rect: FRect, text: Text, ink: theme.Colour, is_new: bool
) -> tuple[float, float]:
    """Returns the place for its picture."""
    canvas.box(rect, theme.NIGHT, 14, 0.55)
    if is_new:
        canvas.box(rect, theme.SAFFRON, 14, line=2)
    width = rect.width - 72
    size = theme.SMALL if canvas.paragraph_height(text, width, theme.SMALL) < rect.h else theme.TINY
    top = rect.centery - canvas.paragraph_height(text, width, size) / 2
    canvas.paragraph(text, (rect.x + 64, top), width, size, ink)
    return rect.x + 34, rect.centery


def _from_the_menu(app: App, destination: ToDaily | ToTrail) -> None:
    app.go_home()
    app.go(destination)
