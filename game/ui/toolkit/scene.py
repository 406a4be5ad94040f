"""What the app loop asks of a screen."""

from typing import TYPE_CHECKING

from pygame import Event

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls

if TYPE_CHECKING:
    from game.ui.toolkit.app import App


class Scene:
    overlay = False  # drawn over the scene beneath, which is dimmed
    default_focus: str | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(app.pointer)

    def draw(self, canvas: Canvas) -> None:
        """Declares the whole screen. Called after input, `app.redraw()` or `canvas.moving`."""
        raise NotImplementedError

    def update(self, elapsed: float) -> None:
        """Called on every tick while this scene is on top, drawn or not, so keep it cheap."""

    def key(self, event: Event) -> bool:
        """A shortcut. Returns True if the key was used."""
        return False

    def pressed(self) -> None:
        """The mouse button went down, anywhere, before any spot hears of it."""

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def show_help(self) -> None:
        """F1."""
        from game.ui.screens.navigation import open_rulebook

        open_rulebook(self.app)

    def resumed(self) -> None:
        """The scene above has gone."""

    def leave(self) -> None:
        """This scene has been removed, or the game is closing."""
