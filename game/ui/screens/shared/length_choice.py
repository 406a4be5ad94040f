"""Choosing a short, a usual or a long match, by its minutes."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.core.lengths import USUAL, lengths
from game.core.options import Rules, table_fits
from game.match.length import Estimates, estimate_lengths
from game.text import lengths as words
from game.ui.paint import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import tab_lands_on, well

HEIGHT = 68
# Lets the screen come in before the worker starts.
_SETTLE_SECONDS = 0.2


class LengthChoice:
    """The worker estimates the minutes. The last ones stay until the next come, so none blink."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.chosen = USUAL
        self._table: tuple[Rules, int] | None = None
        self._ask_at: float | None = None
        self._job: Future[Estimates] | None = None
        self._estimates: Estimates = {}

    def rules(self, usual: Rules) -> Rules:
        return lengths(usual).get(self.chosen, usual)

    def update(self, usual: Rules, seats: int) -> None:
        """Call on every tick, with the table that is on show."""
        app = self._app
        if (usual, seats) != self._table:
            self.cancel()
            self._table = usual, seats
            self._ask_at = app.clock + _SETTLE_SECONDS if table_fits(usual, seats) else None
        if self._ask_at is not None and app.clock >= self._ask_at:
            self._job, self._ask_at = app.worker.submit(estimate_lengths, usual, seats), None
        if self._job is not None and self._job.done():
            self._estimates, self._job = self._job.result(), None
            app.redraw()

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = self._table = None

    def draw(self, canvas: Canvas, rect: FRect, usual: Rules, people: int = 1) -> None:
        """The keys are "length short", "length usual" and "length long"."""
        offered = lengths(usual)
        chosen = self.chosen if self.chosen in offered else USUAL
        well(canvas, rect)
        tab_lands_on(canvas, f"length {chosen}", "length")
        inside = rect.inflate(-8, -8)
        width = inside.w / len(offered)
        for place, (name, rules) in enumerate(offered.items()):
            part, key = inside.move_to(x=inside.x + place * width, w=width), f"length {name}"
            touch = canvas.spot(key, part, partial(setattr, self, "chosen", name), group="length")
            canvas.box(part, theme.RAISED, 9, fade=canvas.eased(f"{key} lit", touch.hovered))
            canvas.box(part, theme.SAFFRON, 9, fade=canvas.eased(f"{key} on", name == chosen, 0.08))
            ink, x, y = theme.INK if name == chosen else theme.CREAM, *part.center
            label = self._label(name, people)
            canvas.text(label, (x, y + 2), theme.SMALL, ink, "medium", "midbottom", width - 8)
            played_to = words.played_to(rules)
            canvas.text(played_to, (x, y + 3), theme.TINY, ink, anchor="midtop", width=width - 8)
            if touch.focused:
                canvas.focus_ring(part, 9)

    def _label(self, name: str, people: int) -> str:
        if name not in self._estimates:
            return str(words.NAMES[name])
        length = self._estimates[name]
        return words.with_minutes(name, length and length.minutes(self._app.settings.pace, people))
