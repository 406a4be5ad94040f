"""Takes the system's events, and hands each to the scene on top."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.ui.destinations import ToDroppedFile
from game.ui.platform import keyboard
from game.ui.platform.input_method import InputMethod
from game.ui.toolkit.app import App
from game.ui.toolkit.controls import Point

DOUBLE_CLICK_SECONDS = 0.35
_RAISING_CLICK_SECONDS = 0.2
_RESIZE_SETTLES_SECONDS = 1.0
_REPEATING_KEYS = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB),
}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_AIMED = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
)
_REPAINTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class Input:
    def __init__(self, app: App, compose: Callable[[], object]) -> None:
        """`compose` brings the spots on the screen up to date."""
        self._app, self._compose = app, compose
        self._held: set[int] = set()
        self._commanding = False  # the key now down is one such as Ctrl+V, which types nothing
        self._method = InputMethod()
        self._changed_scene: tuple[float, Point] = (-1, (0, 0))
        self._resized: float | None = None
        self._came_to_front = -1.0
        self.latest = 0.0  # when the player last touched the mouse or a key
        pygame.key.set_repeat(350, 60)

    def is_waiting(self) -> bool:
        return pygame.event.peek()

    def dispatch(self) -> None:
        app = self._app
        outdated = False
        for event in pygame.event.get():
            # Two clicks in one tick: the second must meet the screen that the first left.
            if event.type in _AIMED and (outdated or not app.scene.controls.spots):
                self._compose()
                outdated = False
            if event.type in (*_AIMED, pygame.WINDOWFOCUSGAINED):
                self.latest = app.clock
            outdated |= self._handle(event)
            app.redraw()
        if self._resized is not None and app.clock - self._resized > _RESIZE_SETTLES_SECONDS:
            app.chores.want("window size", self.remember_size)

    def follow_focus(self) -> None:
        """Call after a frame. Text input is on for as long as a field has the focus."""
        app = self._app
        if (caret := app.scene.controls.caret) is None:
            self._method.type_at(None, 1)
        else:
            caret = FRect([side * app.canvas.scale for side in app.canvas.mirror.rect(caret)])
            self._method.type_at(caret, app.display.density)

    def remember_size(self) -> None:
        resized, self._resized = self._resized, None
        if resized is not None and (size := self._app.display.take_new_size()):
            self._app.change_settings(window_size=size)

    def _handle(self, event: Event) -> bool:
        """Returns whether the event may have changed the spots on the screen."""
        app, controls = self._app, self._app.scene.controls
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.MOUSEMOTION:
            controls.move(self._point(event))
            return False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(self._point(event))
            return False
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene, point = app.scene, self._point(event)
            controls.release(point)
            if app.scene is not scene:
                self._changed_scene = app.clock, point
        elif event.type == pygame.MOUSEWHEEL:
            # pygame drops a trackpad's small steps, but SDL has added them up in `y`.
            controls.wheel(event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(keyboard.latin_key(event))
            self._commanding = False
        elif event.type == pygame.TEXTINPUT and not self._commanding:
            self._method.composing = ""
            controls.offer_to_field(event)
        elif event.type == pygame.TEXTEDITING:
            self._method.compose(event)
            controls.offer_to_field(Event(pygame.TEXTEDITING, text=self._method.composing))
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._came_to_front = app.clock
            self._method.restart()  # Windows heeds this only for a window that has the keyboard
            controls.offer_to_field(Event(pygame.TEXTEDITING, text=""))
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            app.display.limit_size()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            app.audio.release()  # SDL would go on playing to it, unheard
        elif event.type == pygame.DROPFILE:
            app.go(ToDroppedFile(Path(event.file)))
        elif event.type == pygame.WINDOWLEAVE and controls.pressed is None:
            app.pointer.position = (-1, -1)
        elif event.type in _REPAINTS:
            app.compositor.forget()
            if event.type == pygame.WINDOWSIZECHANGED:
                self._resized = app.clock
        return True

    def _point(self, event: Event) -> Point:
        pointer, factor = self._app.pointer, self._app.display.density / self._app.scale
        in_window = event.pos[0] * factor, event.pos[1] * factor
        pointer.position, pointer.keyboard = self._app.canvas.mirror.point(in_window), False
        return pointer.position

    def _press(self, point: Point) -> None:
        app, (when, where) = self._app, self._changed_scene
        near = pygame.Vector2(point).distance_to(where) < 6
        app.pointer.raised_window = app.clock - self._came_to_front < _RAISING_CLICK_SECONDS
        if self._method.composing:  # a click settles it, as it does in any program
            app.scene.controls.offer_to_field(Event(pygame.TEXTINPUT, text=self._method.composing))
            self._method.restart()
        # The second half of a double click was meant for the screen that has just gone.
        if not (near and app.clock - when < DOUBLE_CLICK_SECONDS):
            app.scene.pressed()
            app.scene.controls.press(point)

    def _key(self, event: Event) -> None:
        app, scene = self._app, self._app.scene
        key, name = keyboard.latin_key(event), keyboard.key_name(event)
        event = Event(pygame.KEYDOWN, key=key, mod=event.mod, name=name, repeats=key in self._held)
        if event.key in _MODIFIERS or (event.key in self._held - _REPEATING_KEYS):
            return
        self._held.add(event.key)
        if self._method.composing:  # the input method is using the keys
            return
        event = app.canvas.mirror.key(event)
        app.pointer.keyboard, self._commanding = True, keyboard.is_command(event)
        if scene.takes_every_key:
            scene.key(event)
        elif keyboard.switches_fullscreen(event, app.settings.fullscreen):
            app.change_settings(fullscreen=not app.settings.fullscreen)
        elif keyboard.opens_browser(event):
            app.quit_for_browser()
        elif keyboard.is_chord(event):  # for editing text, or else meant for the system
            scene.controls.offer_to_field(event)
        elif scene.controls.offer_to_focus(event):
            return
        elif event.key == pygame.K_F1:
            scene.show_help()
        elif event.key == pygame.K_ESCAPE:
            scene.back()
        elif not scene.key(event):
            scene.controls.navigate(event)
