"""A screen with fields to type in."""

from game.ui.toolkit.app import App, Scene
from game.ui.widgets.text_field import Typing


class FormScene(Scene):
    """What was typed is taken when the player goes on to anything else."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.typing = Typing(app.notify)

    def pressed(self) -> None:
        under = self.controls.spot_at(self.app.pointer.position)
        if not self.typing.is_open(under.key if under else None) and not self.typing.finish():
            self.typing.cancel()
            # The click goes no further: it would act on a value that the player meant to change.
            self.controls.spots = {}

    def leave(self) -> None:
        self.typing.finish()
