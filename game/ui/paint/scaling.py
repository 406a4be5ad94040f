"""Quick, rough scaling, for a picture that changes size from frame to frame."""

from collections import defaultdict, deque
from mmap import mmap
from weakref import finalize

import pygame
from pygame import Surface

from game.ui.paint.cache import picture_cache
from game.ui.paint.svg import Size

# The memory of scaled pictures that have gone, by its length. At 4K, fresh memory costs many times
# more than the scaling.
_spare: defaultdict[int, deque[mmap]] = defaultdict(lambda: deque(maxlen=12))


def roughly_scaled(picture: Surface, size: Size) -> Surface:
    return picture if size == picture.size else _scaled(picture, size)


@picture_cache(keep=0)
def _scaled(picture: Surface, size: Size) -> Surface:
    length = 4 * size[0] * size[1]
    room = 1 << max(length, 4 * picture.width * picture.height).bit_length()
    memory = _spare[room].pop() if _spare[room] else mmap(-1, room)
    scaled = pygame.image.frombuffer(memoryview(memory)[:length], size, "BGRA")
    finalize(scaled, _spare[room].append, memory)
    return pygame.transform.scale(picture, size, scaled)
