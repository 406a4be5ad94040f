"""Turns a frame's list of strokes into pixels, repainting only what differs from the last."""

from collections.abc import Iterable
from itertools import compress, count, zip_longest
from operator import is_not

import pygame
from pygame import Rect, Surface

from game.ui.paint.theme import Colour

Area = tuple[int, int, int, int]
# What is drawn (a picture, or a colour that multiplies what lies beneath), where, how
# opaque from 0 to 255, and the area that it is cut to.
Stroke = tuple[Surface | Colour, Area, int, Area | None]

_FEW = 8


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Stroke] | None = None
        self._places: list[Rect] = []  # of those strokes

    def forget(self) -> None:
        """The next frame is painted whole, as it must be on a new or resized surface."""
        self._painted = None

    def paint(self, target: Surface, strokes: list[Stroke]) -> list[Rect]:
        """Returns the areas of `target` that changed."""
        bounds = target.get_rect()
        changed = self._take_on(strokes)
        areas = [bounds] if changed is None else _damage(changed, bounds)
        for area in areas:
            target.set_clip(area)
            cut_to = None
            for index in area.collidelistall(self._places):
                source, place, alpha, clip = strokes[index]
                if clip is not cut_to:
                    target.set_clip(area.clip(clip) if clip else area)
                    cut_to = clip
                if not isinstance(source, Surface):
                    target.fill(source, place, pygame.BLEND_RGB_MULT)
                elif alpha == 255:
                    target.blit(source, place)
                else:
                    source.set_alpha(alpha)
                    target.blit(source, place)
                    source.set_alpha(255)
        target.set_clip(None)
        return areas

    def _take_on(self, new: list[Stroke]) -> Iterable[Stroke] | None:
        """Returns the strokes that differ from the last frame's, or None if there was none."""
        old, self._painted = self._painted, new
        if old is not None and len(old) == len(new):
            # In most frames a few cards have moved and all else lines up, which is quick to see.
            moved = [at for at in compress(count(), map(is_not, old, new)) if old[at] != new[at]]
            if len(moved) <= _FEW:
                changed: list[Stroke] = []
                for at in moved:
                    self._places[at].update(new[at][1])
                    changed += old[at], new[at]
                return changed
        self._places = [Rect(stroke[1]) for stroke in new]
        return None if old is None else _changed(old, new)


def _changed(old: list[Stroke], new: list[Stroke]) -> Iterable[Stroke]:
    """The strokes that came, went, or changed their place in the order."""
    before, after = set(old), set(new)
    kept = zip_longest((s for s in old if s in after), (s for s in new if s in before))
    return (before ^ after).union(now or was for was, now in kept if was != now)


def _damage(changed: Iterable[Stroke], bounds: Rect) -> list[Rect]:
    areas: list[Rect] = []
    for _, place, _, clip in changed:
        area = bounds.clip(place).clip(clip or bounds)
        while (other := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(other))
        if area:
            areas.append(area)
    for area in areas:
        # SDL copies rows that start on a multiple of four past the processor's cache, which
        # makes all that is then drawn over them several times slower.
        if area.left and area.left % 4 == 0:
            area.update(area.left - 1, area.top, area.width + 1, area.height)
    return areas
