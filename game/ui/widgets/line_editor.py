"""One line of text being typed: its caret, its selection, and the keys that edit it."""

import re
import unicodedata
from contextlib import suppress

import pygame
from pygame import Event

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


def reads_leftwards(text: str) -> bool:
    """Whether the first letter is Hebrew, Arabic or the like."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def is_command(event: Event) -> bool:
    # AltGr, which types letters, arrives as Ctrl with Alt.
    return bool(event.mod & _COMMAND) and not event.mod & pygame.KMOD_ALT


class LineEditor:
    """Opens with all its text selected, so that typing replaces it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text, self.longest = text, longest
        self.anchor, self.caret = 0, len(text)
        self.overflowed = False  # the last insertion was cut short

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = max(0, min(place, len(self.text)))
        if not selecting:
            self.anchor = self.caret

    def insert(self, typed: str) -> None:
        typed = re.sub(r"\s+", " ", typed)
        typed = "".join(each for each in typed if unicodedata.category(each) not in ("Cc", "Cs"))
        start, end = self.selection
        room = max(0, self.longest - len(self.text) + end - start)
        self.overflowed = len(typed) > room
        self.text = self.text[:start] + typed[:room] + self.text[end:]
        self.move_to(start + len(typed[:room]))

    def press(self, event: Event) -> None:
        selecting, (start, end) = bool(event.mod & pygame.KMOD_SHIFT), self.selection
        if event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            onward = (event.key == pygame.K_RIGHT) != reads_leftwards(self.text)
            if start < end and not selecting:
                self.move_to(end if onward else start)
            else:
                self.move_to(self._next_stop(onward, is_command(event)), selecting)
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.move_to(0 if event.key == pygame.K_HOME else len(self.text), selecting)
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self.move_to(self._next_stop(event.key == pygame.K_DELETE, is_command(event)), True)
            self.insert("")
        elif is_command(event):
            # A desktop with no clipboard leaves the text as it is.
            with suppress(pygame.error, UnicodeError):
                self._command(event.key)

    def _command(self, key: int) -> None:
        start, end = self.selection
        if key == pygame.K_a:
            self.anchor, self.caret = 0, len(self.text)
        elif key == pygame.K_v and (pasted := pygame.scrap.get_text().strip()):
            self.insert(pasted)
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.insert("")

    def _next_stop(self, onward: bool, by_word: bool) -> int:
        beyond = self.text[self.caret :] if onward else self.text[: self.caret][::-1]
        word = re.match(r"\s*\S*", beyond)
        distance = word.end() if by_word and word else 1
        return self.caret + (distance if onward else -distance)
