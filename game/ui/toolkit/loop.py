"""Runs the app, a tick at a time: input, the scene on top, a frame, and chores."""

import time
from collections.abc import Callable

from game.ui.destinations import Destination
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.toolkit.input import Input
from game.ui.toolkit.save_watch import SaveWatch

FRAME_SECONDS = 1 / 60
_NAP_SECONDS = 1 / 20
_DIMMED = 0.62
_CHORE_SECONDS = 0.007  # a chore is begun only with this much time to spare
_HOUSEKEEPING_SECONDS = 0.25  # how long it may wait while something moves


class Loop(App):
    """The app as its launcher sees it. Scenes see only the `App`, which they cannot step or close.

    `prepare` plans the chores that make ready for a new size of canvas, for play, or for the menu.
    """

    def __init__(
        self,
        open_screen: Callable[[App, Destination], None],
        prepare: Callable[[App, Canvas], None],
    ) -> None:
        super().__init__(open_screen)
        self.input = Input(self, self.compose)
        self._save_watch = SaveWatch(self)
        self._prepare = prepare
        self._prepared_for: object = None
        self._housekeeping_at = 0.0

    @property
    def awaits_worker(self) -> bool:
        return "worker" in vars(self) and self.worker.busy

    def step(self, elapsed: float) -> bool:
        """Runs one tick. Returns whether a frame was drawn."""
        self.clock += elapsed
        self.input.dispatch()
        for scene in self.scenes[:-1]:
            if scene in self.scenes[:-1]:  # one beneath it may have closed it
                scene.update_beneath(elapsed)
        self.scene.update(elapsed)
        if self._stale or not self.canvas.in_motion or self.clock >= self._housekeeping_at:
            self._keep_house()
        if not (self._stale or self.canvas.in_motion):
            return False
        # What starts to move now has had no part of the wait before it.
        if self.compose(elapsed if self.canvas.in_motion else min(elapsed, FRAME_SECONDS)):
            self.input.follow_focus()
        if changed := self.compositor.paint(self.display.surface, self.canvas.strokes):
            self.display.present(changed)
        else:
            self.chores.do_wanted()  # even on a machine that never has time to spare
        return True

    def do_chore(self) -> bool:
        """Does one step of work between frames. Returns whether there may be more."""
        return self.chores.do_next(Urgency.AHEAD if self.canvas.in_motion else Urgency.WHEN_STILL)

    def rest(self, until: float) -> None:
        """Passes the time before the next frame, which is by `time.perf_counter`."""
        while until - time.perf_counter() > _CHORE_SECONDS and self.do_chore():
            pass
        time.sleep(max(0, until - time.perf_counter()))

    def doze(self, since: float) -> None:
        """Rests for two naps, or for one if there is input: a look costs far less than a tick."""
        self.rest(since + _NAP_SECONDS)
        if not self.input.is_waiting():
            self.rest(since + 2 * _NAP_SECONDS)

    def compose(self, elapsed: float = 0) -> bool:
        """Declares a frame, without painting it. Returns whether the scenes had to draw it."""
        size = self.display.surface.size
        _last_frame = self.canvas.strokes  # holds its pictures until this frame has taken them on
        if self._stale or size != self.canvas.pixels:
            self._take_new_canvas(size, elapsed)
        elif self.canvas.go_on(elapsed):
            return False
        canvas, scene = self.canvas, self.scene
        entering = self.is_entering and not self.settings.reduced_motion
        if scene.overlay:
            self._draw(next(each for each in self.scenes[::-1] if not each.overlay), canvas)
            if scene.dims:
                canvas.shade(_DIMMED)
                canvas.texts.clear()
            canvas.tip = None
        beneath, controls = len(canvas.strokes), scene.controls
        spots = controls.spots
        self._draw(scene, canvas)
        if entering:
            canvas.fade_contents(beneath, 0.4 + 0.6 * self._entrance)
        self.toasts.draw(canvas)
        # Hover and focus cannot have moved if only time has passed and the spots are as they were.
        if not (canvas.continues and controls.spots == spots and controls.focus in spots):
            self._stale |= controls.settle(scene.default_focus, scene.focus_waits())
        canvas.moving |= entering
        return True

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.input.remember_size()
        if "progress" in vars(self):
            self.progress.close()
        if "worker" in vars(self):
            self.worker.close()
        self.display.close()

    def _take_new_canvas(self, size: tuple[int, int], elapsed: float) -> None:
        previous = self.canvas
        canvas = self.canvas = Canvas(size, self.settings, self.scene.controls, elapsed)
        if size != previous.pixels:
            self.compositor.forget()
        if canvas.mirror.turns != previous.mirror.turns and self.pointer.position[1] >= 0:
            self.pointer.position = (
                canvas.rect.width - self.pointer.position[0],
                self.pointer.position[1],
            )
        canvas.follow(previous)
        self.at_play &= len(self.scenes) > 1
        if (needs := (size, self.settings.four_colour, self.at_play)) != self._prepared_for:
            self._prepared_for = needs
            self._prepare(self, canvas)
        self._stale = False

    def _keep_house(self) -> None:
        self._housekeeping_at = self.clock + _HOUSEKEEPING_SECONDS
        self._save_watch.check()
        self.audio.release_if_silent()
        if self.toasts.expire(self.clock):
            self.redraw()

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        canvas.controls = scene.controls
        scene.controls.spots, scene.controls.shown_scrollers = {}, []
        scene.draw(canvas)
