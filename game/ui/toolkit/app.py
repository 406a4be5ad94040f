"""A scene, and the app that holds the stack of them. Each names the other, so they share a file."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pygame import Event

from game.storage.errors import StorageError
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import Settings, variant_in_force
from game.storage.variants.catalogue import load_catalogue
from game.storage.variants.file import Variant
from game.text import language
from game.text.language import Text
from game.ui.destinations import Destination, ToRulebook, ToUnsaved
from game.ui.platform.audio import Audio
from game.ui.platform.display import Display
from game.ui.toolkit.canvas import Canvas, scale_for
from game.ui.toolkit.chores import Chores
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.controls import Controls, Pointer
from game.ui.toolkit.toast import Toasts

if TYPE_CHECKING:
    from game.storage.matches.open_saves import OpenSaves
    from game.storage.progress import Ledger
    from game.worker import InlineWorker

_ENTRANCE_SECONDS = 0.14


class Scene:
    """One screen, or one sheet or dialog over a screen. The loop calls these methods."""

    overlay = False  # drawn over the scene beneath
    dims = True  # whether an overlay darkens that scene
    default_focus: str | None = None
    takes_every_key = False  # `key` also hears those that are the same on every screen
    call_word = ""  # of the match that it shows. The scenes above it use that word too.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(app.pointer)

    def draw(self, canvas: Canvas) -> None:
        """Declares the whole screen, and changes no state: drawing twice gives the same frame.

        A frame is due after input, after `app.redraw()`, and while `canvas.moving` is set.
        """
        raise NotImplementedError

    def animate(self, elapsed: float) -> None:
        """Moves pictures on, just before each frame that shows this scene."""

    def update(self, elapsed: float) -> None:
        """Advances the game. Called on every tick while this scene is on top, so keep it cheap."""

    def update_beneath(self, elapsed: float) -> None:
        """Called instead while another scene is on top. An online match goes on under a menu."""

    def key(self, event: Event) -> bool:
        """Handles a shortcut. Returns True if the key was used.

        The event's `name` is the key's in the settings, and is never mirrored. It `repeats` if the
        key is being held down.
        """
        return False

    def focus_waits(self) -> bool:
        """Whether a focus that has lost its spot stays away until `default_focus` is there."""
        return False

    def pressed(self) -> None:
        """The mouse button went down, anywhere, before any spot hears of it."""

    def back(self) -> None:
        """Handles Esc."""
        self.app.pop()

    def show_help(self) -> None:
        """Handles F1."""
        self.app.go(ToRulebook())

    def asks_before_quitting(self) -> bool:
        """Returns True if it has taken the quitting over, wherever in the stack it is."""
        return False

    def has_unsaved_table(self) -> bool:
        """Whether it shows an online match that its host cannot save at the moment."""
        return False

    def keeps_friends_waiting(self) -> bool:
        """Whether people elsewhere are waiting for this player, wherever in the stack it is."""
        return False

    def track(self) -> str | None:
        """What plays under the effects. None leaves that to the scene beneath, or to the menu."""
        return None

    def resumed(self) -> None:
        """The scene above has gone."""

    def language_changed(self) -> None:
        """Words that the scene has kept must be fetched again, wherever in the stack it is."""

    def leave(self) -> None:
        """This scene has been removed, or the game is closing."""


class App:
    """What all scenes share: their stack, the settings, the variants, sound and the worker."""

    def __init__(self, open_screen: Callable[["App", Destination], None]) -> None:
        self._open_screen = open_screen
        self.catalogue = load_catalogue()
        self._file = SettingsFile(self.catalogue)
        self.settings: Settings = self._file.settings
        self.problems = (*self.catalogue.problems, *self._file.problems)
        self.display = Display(self.settings.window_size)
        self.compositor = Compositor()
        self.audio = Audio()
        self.toasts = Toasts()
        self.pointer = Pointer()
        self.scenes: list[Scene] = []
        self.chores = Chores()
        self.running = True
        self.goes_on_in_browser = False  # once the window has closed
        self.clock = 0.0
        self.canvas = Canvas(self.display.surface.size, self.settings, Controls(self.pointer))
        self._stale = True  # something has happened, and not only time passing
        self._entered = -1.0
        self._language = language.current()
        self._apply_settings()

    @cached_property
    def worker(self) -> "InlineWorker":
        from game.worker import ProcessWorker

        return ProcessWorker()

    @cached_property
    def saves(self) -> "OpenSaves":
        from game.storage.matches.open_saves import OpenSaves

        return OpenSaves()

    @cached_property
    def progress(self) -> "Ledger":
        from game.storage.progress import Ledger

        return Ledger()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def variant(self) -> Variant:
        return variant_in_force(self.settings, self.catalogue)

    @property
    def scale(self) -> float:
        return scale_for(self.display.surface.size)

    @property
    def _entrance(self) -> float:
        """How far the latest scene has faded in. It is 1 or more once it has."""
        return (self.clock - self._entered) / _ENTRANCE_SECONDS

    def go(self, destination: Destination) -> None:
        """Opens another screen, which the caller need not import."""
        self._open_screen(self, destination)

    def push(self, scene: Scene) -> None:
        """Opens a scene over the present one: a dialog, or another part of the same screen."""
        if self.scenes:
            self.scene.controls.hover = self.scene.controls.pressed = None
            self._entered = self.clock
        self.scenes.append(scene)
        self._use_call_word()
        self.redraw()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().leave()
            self._use_call_word()
            self.scene.resumed()
            self.redraw()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().leave()
        self.push(scene)

    def go_home(self) -> None:
        """Goes back to the scene at the bottom of the stack, the menu."""
        self.close_above(self.scenes[0])

    def close_above(self, scene: Scene) -> None:
        if self.scene is not scene:
            while self.scenes[-2] is not scene:
                self.scenes.pop().leave()
            self.pop()

    def remove(self, scene: Scene) -> None:
        """Closes a scene, wherever in the stack it is."""
        if scene is self.scene:
            self.pop()
        else:
            self.scenes.remove(scene)
            scene.leave()

    def quit(self) -> None:
        """Quits once every match is saved. If one cannot be, the player is asked first."""
        if not any(scene.asks_before_quitting() for scene in self.scenes[::-1]):
            self.go(ToUnsaved(quitting=True))

    def quit_for_browser(self) -> None:
        """From any screen, as somebody who needs it cannot tell which one is on show."""
        self.quit()
        self.goes_on_in_browser = not self.running

    def stop(self) -> None:
        """Quits with no question."""
        self.running = False

    def list_saves_afresh(self) -> None:
        """Has the menu look at the disk again. Beneath another scene it does so when that goes."""
        if len(self.scenes) == 1:
            self.scene.resumed()
            self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def notify(self, message: Text) -> None:
        """Shows a sentence for a few seconds, over any scene."""
        self.toasts.add(str(message), self.clock)
        self.redraw()

    def report(self, problem: StorageError | None) -> None:
        if problem is not None:
            from game.text.problems import explain

            self.notify(explain(problem))

    def change_settings(self, settings: Settings | None = None, **changes: Any) -> None:
        """Puts the settings in force, and saves them."""
        copy = self._file.copied_to
        self.report(self._file.save(replace(settings or self.settings, **changes)))
        if (kept := self._file.copied_to) and kept != copy:
            from game.text.storage import copied_aside_notice

            self.notify(copied_aside_notice(kept))
        self.settings = self._file.settings
        self._apply_settings()

    def choose_language(self, code: str) -> None:
        """The player's own choice, which ends any --language even if the setting stays the same."""
        language.override(code)
        self.change_settings(language=code)

    def reload_variants(self) -> None:
        self.catalogue = load_catalogue()
        self.redraw()

    def _use_call_word(self) -> None:
        """That of the match in view or, away from any, of the chosen variant."""
        words = (scene.call_word for scene in reversed(self.scenes) if scene.call_word)
        own = self.settings.words.get(self.variant.name, {})
        language.use_call_word(next(words, None) or own.get("call_word", self.variant.call_word))

    def _apply_settings(self) -> None:
        language.follow(self.settings.language)
        self._use_call_word()
        if self._language != language.current():
            self._language = language.current()
            self.display.name_window()
            self.toasts.shown.clear()
            for scene in list(self.scenes):
                scene.language_changed()
        settings = self.settings
        self.audio.set_volume(settings.volume / 100, settings.muted, settings.music_volume / 100)
        self.display.set_fullscreen(self.settings.fullscreen)
        self.redraw()
