"""The system's text input. It is on only in a field, as an input method takes keys for itself."""

import sys

import pygame
from pygame import Event, FRect, Rect


class InputMethod:
    def __init__(self) -> None:
        self.composing = ""  # typed, but not yet settled
        self._box: Rect | None = None
        self.restart()

    def type_at(self, caret: FRect | None, density: float) -> None:
        """Turns it on, with its candidates beside a caret given in pixels, or off for None."""
        # SDL hands the box to Windows as it is, in pixels. Other systems take the window's units.
        unit = 1 if sys.platform == "win32" else density
        box = None if caret is None else Rect([round(side / unit) for side in caret])
        before, self._box = self._box, box
        if (box is None) != (before is None):
            self.restart()
        elif box is not None and box != before:
            pygame.key.set_text_input_rect(box)

    def compose(self, event: Event) -> None:
        """Hears a TEXTEDITING event."""
        # On Linux a long composition comes in pieces, and `start` is where each belongs.
        kept = self.composing[: event.start] if sys.platform == "linux" and event.text else ""
        self.composing = kept + event.text

    def restart(self) -> None:
        """Drops what is being composed, and tells the system again whether text is wanted."""
        self.composing = ""
        pygame.key.stop_text_input()
        if self._box is not None:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(self._box)
