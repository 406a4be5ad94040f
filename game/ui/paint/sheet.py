"""Somewhere to draw a picture that changes size from frame to frame."""

from mmap import mmap

import pygame
from pygame import Surface

from game.ui.paint.svg import Size


class Sheet:
    """Each picture is drawn over the last, since fresh memory costs more than the drawing."""

    __slots__ = ("_memory",)

    def __init__(self) -> None:
        self._memory = memoryview(b"")

    def scaled(self, picture: Surface, size: Size) -> Surface:
        """It is rough, and lasts only until the next call."""
        length = 4 * size[0] * size[1]
        if length > len(self._memory):
            # Room to grow is free: unlike a surface's, these pages cost nothing until drawn on.
            self._memory = memoryview(mmap(-1, 2 * max(length, 4 * picture.width * picture.height)))
        target = pygame.image.frombuffer(self._memory[:length], size, "BGRA")
        return pygame.transform.scale(picture, size, target)
