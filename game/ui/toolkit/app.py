"""The scene stack, and what all scenes share: settings, variants, sound and the worker."""

import time
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.storage.settings.file import SettingsFile
from game.storage.settings.values import Settings, variant_in_force
from game.storage.variants.catalogue import Variant, load_catalogue
from game.ui.platform.audio import Audio
from game.ui.platform.display import Display
from game.ui.screens.ahead import draw_ahead
from game.ui.toolkit.canvas import Canvas, scale_for
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.controls import Controls, Pointer
from game.ui.toolkit.input import Input
from game.ui.toolkit.scene import Scene
from game.ui.widgets.toast import Toasts

if TYPE_CHECKING:
    from game.storage.problems import Problem
    from game.worker import InlineWorker

_DIMMED = 0.62
_ENTRANCE_SECONDS = 0.14
_CHORE_SECONDS = 0.007  # a chore is begun only with this much time to spare


class App:
    def __init__(self) -> None:
        self.catalogue = load_catalogue()
        self._file = SettingsFile(self.catalogue)
        self.settings: Settings = self._file.settings
        self.problems = (*self.catalogue.problems, *self._file.problems)
        self.display = Display(self.settings.window_size)
        self.compositor = Compositor()
        self.audio = Audio()
        self.toasts = Toasts()
        self.pointer = Pointer()
        self.input = Input(self)
        self.scenes: list[Scene] = []
        self.chores = Chores()
        self.running = True
        self.clock = 0.0
        self.canvas = Canvas(self.display.surface.size, self.settings, Controls(self.pointer))
        self._stale = True  # something has happened, and not only time passing
        self._entered = -1.0
        self._untidy = False
        self._drawn_ahead: object = None
        self._apply_settings()

    @cached_property
    def worker(self) -> "InlineWorker":
        from game.worker import ProcessWorker

        return ProcessWorker()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def variant(self) -> Variant:
        return variant_in_force(self.settings, self.catalogue)

    @property
    def scale(self) -> float:
        return scale_for(self.display.surface.size)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.controls.hover = self.scene.controls.pressed = None
            self._entered, self._untidy = self.clock, True
        self.scenes.append(scene)
        self.redraw()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().leave()
            self._untidy = True
            self.scene.resumed()
            self.redraw()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().leave()
        self.push(scene)

    def go_home(self) -> None:
        """Back to the scene at the bottom of the stack, the menu."""
        while len(self.scenes) > 2:
            self.scenes.pop().leave()
        self.pop()

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._stale = True

    def notify(self, message: str) -> None:
        """Shows a sentence for a few seconds, over any scene."""
        self.toasts.add(message, self.clock)
        self.redraw()

    def report(self, problem: "Problem | None") -> None:
        if problem is not None:
            from game.text.storage import describe

            self.notify(describe(problem))

    def change_settings(self, settings: Settings | None = None, **changes: Any) -> None:
        """Puts the settings in force, and saves them."""
        self.report(self._file.save(replace(settings or self.settings, **changes)))
        self.settings = self._file.settings
        self._apply_settings()

    def reload_variants(self) -> None:
        self.catalogue = load_catalogue()
        self.redraw()

    def step(self, elapsed: float) -> bool:
        """One tick of the loop. Returns whether a frame was drawn."""
        self.clock += elapsed
        self.input.dispatch()
        self.scene.update(elapsed)
        if self.toasts.expire(self.clock):
            self.redraw()
        if not (self._stale or self.canvas.moving):
            return False
        self.compose(elapsed)
        if changed := self.compositor.paint(self.display.surface, self.canvas.strokes):
            self.display.present(changed)
        else:
            self.chores.do_wanted()  # even on a machine that never has time to spare
        return True

    def do_chore(self) -> bool:
        """Returns whether there may be more."""
        if self.chores.do_next():
            return True
        if self._untidy and not self.canvas.moving:  # it takes longer than a frame
            from game.ui.platform.memory import release_memory

            self._untidy = False
            release_memory()
            if "worker" in vars(self):
                self.worker.submit(release_memory)
        return False

    def rest(self, until: float) -> None:
        """Passes the time before the next frame, which is by `time.perf_counter`."""
        while until - time.perf_counter() > _CHORE_SECONDS and self.do_chore():
            pass
        time.sleep(max(0, until - time.perf_counter()))

    def compose(self, elapsed: float = 0) -> None:
        """Has the visible scenes declare a frame, without painting it."""
        size, previous = self.display.surface.size, self.canvas
        canvas = self.canvas = Canvas(size, self.settings, self.scene.controls, elapsed)
        if size != previous.pixels:
            self.compositor.forget()
        canvas.follow(previous, only_time_passed=not self._stale)
        if (size, self.settings.four_colour) != self._drawn_ahead:
            self._drawn_ahead = size, self.settings.four_colour
            self.chores.plan("pictures", draw_ahead(canvas))
        self._stale = False
        share = (self.clock - self._entered) / _ENTRANCE_SECONDS
        entering = share < 1 and not self.settings.reduced_motion
        if self.scene.overlay:
            self._draw(next(each for each in self.scenes[::-1] if not each.overlay), canvas)
            canvas.shade(_DIMMED)
            canvas.texts.clear()
            canvas.tip = None
        beneath = len(canvas.strokes)
        self._draw(self.scene, canvas)
        if entering:
            canvas.fade_contents(beneath, 0.4 + 0.6 * share)
        self.toasts.draw(canvas)
        unsettled = self.scene.controls.settle(self.scene.default_focus)
        self._stale |= unsettled
        canvas.moving |= entering

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.input.remember_size()
        if "worker" in vars(self):
            self.worker.close()
        self.display.close()

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        canvas.controls = scene.controls
        scene.controls.spots, scene.controls.shown_scrollers = {}, []
        scene.draw(canvas)

    def _apply_settings(self) -> None:
        self.audio.set_volume(self.settings.volume / 100, self.settings.muted)
        self.display.set_fullscreen(self.settings.fullscreen)
        self.redraw()
