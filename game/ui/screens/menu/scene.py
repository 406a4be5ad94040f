"""The menu: the first screen, at the bottom of the stack."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.matches.unfinished import unfinished_matches
from game.text import saved_matches
from game.text import window as words
from game.text.language import Text
from game.text.variants import shown
from game.ui.destinations import (
    ToDaily,
    ToFriends,
    ToNewMatch,
    ToPlay,
    ToResumedMatch,
    ToTrail,
)
from game.ui.paint import theme
from game.ui.platform.keyboard import BROWSER_KEY
from game.ui.screens.menu.live_table import live_table
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button

if TYPE_CHECKING:
    from game.ui.screens.menu.keeper import Keeper

_WIDTH = 372
_SETTLED_SECONDS = 0.7  # the menu has come up by then, and can spare a frame


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved, problems = unfinished_matches()
        self._table = live_table(self._saved)
        app.problems += tuple(problems)
        self._fade_began: float | None = 0.0  # None if it begins with the next frame

    def resumed(self) -> None:
        from game.ui.screens.menu.scenery import needs_fade_in

        if needs_fade_in(self.app.canvas):
            self._fade_began = None
        self._saved = unfinished_matches().matches
        self._table = live_table(self._saved)
        self.controls.focus = None
        if "_keeper" in vars(self):
            self._keeper.look_again()

    @cached_property
    def _keeper(self) -> "Keeper":
        from game.ui.screens.menu.keeper import Keeper

        return Keeper(self.app)

    def update(self, elapsed: float) -> None:
        if self.app.clock > _SETTLED_SECONDS:
            self._keeper.tick()

    def update_beneath(self, elapsed: float) -> None:
        self.update(elapsed)

    def animate(self, elapsed: float) -> None:
        if self._fade_began is None:
            self._fade_began = self.app.clock

    def draw(self, canvas: Canvas) -> None:
        app, area = self.app, canvas.rect
        middle = max(72 + _WIDTH / 2, area.width * 0.21)
        left, top = middle - _WIDTH / 2, area.centery - 384
        if self._fade_began is not None and app.clock > self._fade_began:
            from game.ui.screens.menu.scenery import draw_scenery

            draw_scenery(canvas, (middle, top + 138), app.clock - self._fade_began)
        else:  # the scenery is slow to draw, so the first frame has only the buttons
            canvas.shade(1)
            canvas.moving = True
        rect = FRect(left, top + 276, _WIDTH, 78)
        if self._table or self._saved:
            _chief_button(canvas, "continue", rect, words.CONTINUE, self._summary(), self._continue)
        else:
            settings, play = app.settings, partial(app.go, ToPlay())
            summary = words.next_match(shown(app.variant.title), settings.opponents, settings.rated)
            _chief_button(canvas, "play", rect, words.PLAY, summary, play)
        for key, label, icon, destination in (
            ("new match", words.NEW_MATCH, "cards", ToNewMatch()),
            ("friends", words.FRIENDS, "people", ToFriends()),
        ):
            rect = FRect(left, rect.bottom + 14, _WIDTH, 56)
            button(canvas, key, rect, label, partial(app.go, destination), icon=icon)
        rect = FRect(left, rect.bottom + 14, _WIDTH, 84)
        self._draw_tiles(canvas, rect)
        rect = FRect(left, rect.bottom + 14, _WIDTH, 48)
        button(canvas, "more", rect, words.MORE, self._more, "quiet", "settings")
        note, under = words.FOR_SCREEN_READERS.format(key=BROWSER_KEY), (middle, rect.bottom + 24)
        canvas.text(note, under, theme.TINY, theme.MUTED, anchor="center", width=_WIDTH)

    def _draw_tiles(self, canvas: Canvas, row: FRect) -> None:
        tiles: tuple[tuple[str, Text, str, Action], ...] = (
            ("trail", words.TRAIL, "trail", partial(self.app.go, ToTrail())),
            ("daily", words.DAILY, "calendar", partial(self.app.go, ToDaily())),
            ("learn", words.LEARN, "school", self._learn),
        )
        step = (row.width + 12) / len(tiles)
        for place, (key, label, icon, act) in enumerate(tiles):
            rect = FRect(row.x + place * step, row.y, step - 12, row.height)
            touch = button(canvas, key, rect, "", act)
            x, y = rect.centerx, rect.centery + 2 * touch.pressed
            canvas.icon(icon, (x, y - 13), 30, theme.SAFFRON_BRIGHT)
            canvas.text(
                label, (x, y + 20), theme.SMALL, weight="medium", anchor="center", width=rect.w - 8
            )

    def _summary(self) -> str:
        if table := self._table:
            friends = [name for name in table.people if not table.is_for(name)]
            return saved_matches.online_summary(table.title, friends)
        return saved_matches.summary(self._saved[0])

    def _learn(self) -> None:
        from game.ui.screens.menu.lists import open_learn

        open_learn(self.app)

    def _more(self) -> None:
        from game.ui.screens.menu.lists import open_more

        open_more(self.app, bool(self._saved))

    def _continue(self) -> None:
        if self._table:
            from game.ui.screens.shared.going_back import go_back

            go_back(self.app, self._table)
        else:
            self.app.go(ToResumedMatch(self._saved[0].path))


def _chief_button(
    canvas: Canvas, key: str, rect: FRect, label: Text, summary: str, action: Action
) -> None:
    touch = button(canvas, key, rect, "", action, "primary")
    x, y = rect.centerx, rect.centery + 2 * touch.pressed
    canvas.text(label, (x, y - 13), theme.HEADING, theme.INK, "medium", "center")
    size = canvas.size_to_fit(summary, rect.w - 32, (theme.SMALL, theme.TINY))
    canvas.text(summary, (x, y + 18), size, theme.INK, anchor="center", width=rect.w - 32)
