"""Remembers drawn pictures, up to a number of pixels."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class PictureCache:
    def __init__(self, pixels: int) -> None:
        self.limit = pixels
        self._held = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: Surface) -> Surface:
        self._pictures[key] = picture
        self._held += picture.width * picture.height
        while self._held > self.limit and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._held -= oldest.width * oldest.height
        return picture
