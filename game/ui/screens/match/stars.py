"""At a stop of the trail: what its stars are for, and how near the player is to each."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.career.achievements import achievements
from game.career.trail import WIN, StarProgress, star_progress, stops
from game.match.match import Match
from game.text import trail as words
from game.ui.art.badges import star
from game.ui.paint import theme
from game.ui.screens.table.board import Board
from game.ui.screens.table.mode import Mode
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas

_PAD, _STAR, _GAP = 8, 22, 4


def with_stars(mode: Mode, app: App, match: Match, board: Callable[[], Board]) -> Mode:
    if match.notes.stop not in stops():
        return mode
    stars = _StarList(app, match, board)
    return replace(
        mode, overlays=(*mode.overlays, stars.draw), on_tick=(*mode.on_tick, stars.update)
    )


class _StarList:
    def __init__(self, app: App, match: Match, board: Callable[[], Board]) -> None:
        self._app, self._match, self._board = app, match, board
        self._earned_before = achievements(app.progress).stars_at(stops()[match.notes.stop])
        self._counted: object = None
        self._progress = star_progress(match)

    def update(self, elapsed: float) -> None:
        match, board = self._match, self._board()
        # The match is ahead of the table, and a star must not give the showdown away.
        if match.state.result is not None and not board.moment.scored:
            return
        if self._counted != (now := (match.state, match.notes)):
            self._counted, progress = now, star_progress(match)
            if progress != self._progress:
                self._progress = progress
                self._app.redraw()

    def draw(self, canvas: Canvas) -> None:
        board = self._board()
        tools, step = board.plan(canvas).tools, 0.9 * canvas.line_height(theme.TINY)
        width = tools.width - 2 * _PAD - _STAR - 6
        rows = [canvas.wrap(self._sentence(each), width, theme.TINY) for each in self._progress]
        height = sum(len(lines) * step + _GAP for lines in rows) - _GAP + 2 * _PAD
        rect = FRect(tools.left, tools.top - 8 - height, tools.width, height)
        controls = canvas.controls
        if any(
            rect.colliderect(spot.rect) for key, spot in controls.spots.items() if "chip" in key
        ):
            return  # a long row of suggested plays needs the room
        canvas.box(rect, theme.NIGHT, alpha=0.45)
        hinted, y = board.view.round_number in self._match.notes.hinted_rounds, rect.top + _PAD
        for each, lines in zip(self._progress, rows, strict=True):
            earned = self._is_earned(each)
            barred = hinted and not earned and each.name != WIN
            at = rect.left + _PAD + _STAR / 2, y + step / 2
            if barred:
                canvas.icon("hint", at, 18, theme.SKY)
            else:
                canvas.picture(star(canvas.px(_STAR), earned), at)
            ink = theme.SAFFRON_BRIGHT if earned else theme.CREAM
            with canvas.faded(0.55 if barred else 1):
                for line in lines:
                    at = rect.right - _PAD - width, y + step / 2
                    canvas.text(line, at, theme.TINY, ink, anchor="midleft")
                    y += step
            y += _GAP
        on_hint = "hint" in (controls.hover, controls.pointer.keyboard and controls.focus)
        if (on_hint and not hinted) or rect.collidepoint(canvas.pointer):
            canvas.tip = words.HINT_RULE, rect.move_to(y=rect.top - 48, h=0)  # clear of the hand

    def _is_earned(self, progress: StarProgress) -> bool:
        return progress.is_done or progress.name in self._earned_before

    def _sentence(self, progress: StarProgress) -> str:
        name = words.STAR_NAMES[progress.name]
        if progress.needed == 1 or self._is_earned(progress):
            return str(name)
        return words.SO_FAR.format(feat=name, count=progress.times, needed=progress.needed)
