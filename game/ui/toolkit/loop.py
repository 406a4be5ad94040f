"""Runs the app, a tick at a time: input, the scene on top, a frame, and chores."""

import time
from collections.abc import Callable
from datetime import date

from game.ui.destinations import Destination
from game.ui.platform.music import MENU
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.toolkit.input import Input
from game.ui.toolkit.save_watch import SaveWatch

FRAME_SECONDS = 1 / 60
_NAP_SECONDS = 1 / 20
_AWAY_SECONDS = 300  # with no input, the music stops, as it would keep the computer awake
_DIMMED = 0.62
_CHORE_SECONDS = 0.007  # a chore is begun only with this much time to spare


class Loop(App):
    """The app as its launcher sees it. Scenes see only the `App`, which they cannot step or close.

    `prepare` plans the chores that draw pictures ahead, for each new size of window.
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
        self._today = date.today()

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
        self._check_surroundings()
        if not (self._stale or self.canvas.moving):
            return False
        # An animation that starts now must not skip the time that the loop spent waiting.
        self.compose(elapsed if self.canvas.moving else min(elapsed, FRAME_SECONDS))
        self.input.follow_focus()
        if changed := self.compositor.paint(self.display.surface, self.canvas.strokes):
            self.display.present(changed)
        else:
            self.chores.do_wanted()  # even on a machine that never has time to spare
        return True

    def do_chore(self) -> bool:
        """Does one step of work between frames. Returns whether there may be more."""
        return self.chores.do_next(Urgency.AHEAD if self.canvas.moving else Urgency.WHEN_STILL)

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

    def compose(self, elapsed: float = 0) -> None:
        """Advances the animations, and then declares a frame without painting it."""
        previous = self.canvas  # holds its pictures in the cache until this frame has them
        self.canvas = Canvas(self.display.surface.size, self.settings, self.scene.controls)
        self._follow_window(previous)
        self._stale = False
        for scene in self._visible():
            scene.controls.easings.advance(elapsed)
            scene.animate(elapsed)
        self.draw(self.canvas)
        for scene in self._visible():
            for scroller in scene.controls.shown_scrollers:
                self._stale |= scroller.settle()
        top = self.scene
        self._stale |= top.controls.settle(top.default_focus, top.focus_waits())

    def draw(self, canvas: Canvas) -> None:
        """Declares all that the window shows. It changes no state."""
        *beneath, top = self._visible()
        for scene in beneath:
            _draw_scene(scene, canvas)
            if top.dims:
                canvas.shade(_DIMMED)
                canvas.texts.clear()
            canvas.tip = None
        first_stroke = len(canvas.strokes)
        _draw_scene(top, canvas)
        if self._entrance < 1 and not self.settings.reduced_motion:
            canvas.fade_contents(first_stroke, 0.4 + 0.6 * self._entrance)
            canvas.moving = True
        self.toasts.draw(canvas)

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.input.remember_size()
        if "progress" in vars(self):
            self.progress.close()
        if "worker" in vars(self):
            self.worker.close()
        self.audio.release()
        self.display.close()

    def _check_surroundings(self) -> None:
        """Follows what changes with no input, whichever scene is on top."""
        self._save_watch.check()
        in_front = self.display.in_front
        track = next(filter(None, (scene.track() for scene in reversed(self.scenes))), MENU)
        is_here = self.clock - self.input.latest < _AWAY_SECONDS
        self.audio.accompany(self.clock, track, in_front and is_here)
        self.audio.release_if_silent()
        awaited = any(scene.keeps_friends_waiting() for scene in self.scenes)
        self.display.name_browser_key(all(scene.overlay for scene in self.scenes[1:]))
        self.display.ask_for_attention(awaited and not in_front)
        if self.toasts.expire(self.clock):
            self.redraw()
        if (today := date.today()) != self._today:  # some pages say "Today" and "Yesterday"
            self._today = today
            self.redraw()

    def _visible(self) -> list[Scene]:
        """The scene on top, after the screen that it lies over if it is an overlay."""
        screen = next(each for each in self.scenes[::-1] if not each.overlay)
        return [screen] if screen is self.scene else [screen, self.scene]

    def _follow_window(self, previous: Canvas) -> None:
        """Keeps up with a new size, a new direction of reading, or a new look for the cards."""
        canvas, (x, y) = self.canvas, self.pointer.position
        if canvas.pixels != previous.pixels:
            self.compositor.forget()
        if canvas.mirror.turns != previous.mirror.turns and y >= 0:
            self.pointer.position = canvas.rect.width - x, y
        if (needs := (canvas.pixels, self.settings.four_colour)) != self._prepared_for:
            self._prepared_for = needs
            self._prepare(self, canvas)


def _draw_scene(scene: Scene, canvas: Canvas) -> None:
    canvas.controls = scene.controls
    scene.controls.spots, scene.controls.shown_scrollers = {}, []
    scene.draw(canvas)
