"""Choosing whom to play, from their habits and the record against each, and one's own emblem."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.bots.cast import CHARACTER_OF, EMBLEM_OF
from game.career.history import History
from game.match.record import Seat
from game.storage.settings.values import CAST, PEOPLES_EMBLEMS
from game.text import cast, seats
from game.text import new_match as words
from game.ui.art.emblems import emblem
from game.ui.art.faces import Mood
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.page import page, panel

_GAP = 12
_FOOT = 88
_FACE, _EMBLEM = 108, 54


class CompanyScene(Scene):
    """Fills one seat. Whoever is chosen from another seat changes places with the one in it."""

    def __init__(self, app: App, seated: Sequence[Seat], place: int) -> None:
        super().__init__(app)
        self._seated = [CHARACTER_OF[seat.emblem or ""] for seat in seated]
        self._place = place
        self.default_focus = f"cast {self._seated[place]}"
        self._history = History()
        self._count()

    def update(self, elapsed: float) -> None:
        progress = self._history.progress
        if progress and progress.reading and self._history.work(self.app.worker):
            self._count()

    def leave(self) -> None:
        self._history.close()

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.COMPANY_TITLE, self.back)
        width, height = (room.w - 3 * _GAP) / 4, (room.h - _FOOT - 2 * _GAP) / 2
        for place, name in enumerate(CAST):
            down, across = divmod(place, 4)
            corner = room.x + across * (width + _GAP), room.y + down * (height + _GAP)
            self._draw_character(canvas, FRect(corner, (width, height)), name)
        self._draw_foot(canvas, room.move_to(height=_FOOT).move_to(bottom=room.bottom))

    def _draw_character(self, canvas: Canvas, rect: FRect, name: str) -> None:
        touch = canvas.spot(f"cast {name}", rect, partial(self._choose, name))
        panel(canvas, rect)
        if name == self._seated[self._place]:
            canvas.box(rect, theme.SAFFRON, 20, line=3)
        elif touch.hovered:
            canvas.box(rect, theme.CREAM, 20, 0.07)
        mood: Mood = "pleased" if touch.hovered or touch.focused else "calm"
        face = emblem(EMBLEM_OF[name], canvas.px(_FACE), mood)
        left = canvas.picture(face, (rect.left + 16, rect.top + 16), "topleft").right + 12
        habit, room = cast.HABITS[name], rect.right - left - 12
        shown = seats.cast_name(seats.OPPONENTS[EMBLEM_OF[name]])
        canvas.text(shown, (left, rect.top + 26), theme.HEADING, weight="bold", width=room)
        at = left, rect.top + 62
        canvas.paragraph(habit.title, at, room, theme.SMALL, theme.SAFFRON_BRIGHT, "medium")
        width, top, foot = rect.width - 40, rect.top + 134, rect.bottom - 42
        fits = canvas.paragraph_height(habit.sentence, width, theme.SMALL) <= foot - top
        size = theme.SMALL if fits else theme.TINY
        canvas.paragraph(habit.sentence, (rect.left + 20, top), width, size)
        won, played = self._records[name]
        if played:
            canvas.rule(rect.left + 20, rect.right - 20, foot, theme.SAFFRON)
            record, at = words.record_against(won, played), (rect.centerx, foot + 19)
            canvas.text(record, at, theme.TINY, theme.MUTED, anchor="center", width=width)
        if name in self._seated:
            badge = FRect(rect.left + 92, rect.top + 94, 32, 32)
            canvas.box(badge, theme.SAFFRON, 16)
            canvas.icon("check", badge.center, 20, theme.INK)
        if touch.focused:
            canvas.focus_ring(rect.inflate(-6, -6), 20)

    def _draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PANEL, 20)
        canvas.box(rect, theme.SAFFRON, 20, 0.4, line=1)
        at = rect.left + 24, rect.centery
        canvas.text(words.OWN_EMBLEM, at, weight="medium", anchor="midleft", width=196)
        for place, name in enumerate(PEOPLES_EMBLEMS):
            disc = FRect(0, 0, 60, 60).move_to(midleft=(rect.left + 232 + 76 * place, rect.centery))
            wear = partial(self.app.change_settings, emblem=name)
            touch = canvas.spot(f"emblem {name}", disc, wear, group="emblem")
            worn = name == self.app.settings.emblem
            size = 72 if worn else 60 if touch.hovered else _EMBLEM
            canvas.picture(emblem(name, canvas.px(size)), disc.center, alpha=1 if worn else 0.75)
            if touch.focused:
                canvas.focus_ring(disc, 30)
        by_lot = FRect(0, 0, 320, 48).move_to(midright=(rect.right - 20, rect.centery))
        button(canvas, "by lot", by_lot, words.ANY_COMPANY, self._leave_to_the_deal, icon="cards")

    def _count(self) -> None:
        """For each character, the matches won by the player and those played."""
        self._records = {name: [0, 0] for name in CAST}
        for match in self._history.matches:
            for seat in match.opponents:
                if seat.level and seat.emblem in CHARACTER_OF:
                    record = self._records[CHARACTER_OF[seat.emblem]]
                    record[:] = record[0] + match.won, record[1] + 1
        self.app.redraw()

    def _choose(self, name: str) -> None:
        replaced = self._seated[self._place]
        company = [replaced if each == name else each for each in self._seated]
        company[self._place] = name
        self.app.change_settings(company=tuple(company))
        self.app.pop()

    def _leave_to_the_deal(self) -> None:
        self.app.change_settings(company=())
        self.app.pop()
