"""Turns a frame's list of strokes into pixels, repainting only what differs from the last."""

from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from game.ui.theme import Colour

Area = tuple[int, int, int, int]
# What is drawn (a picture, or a colour that multiplies what lies beneath), where, how
# opaque from 0 to 255, and the area that it is cut to.
Stroke = tuple[Surface | Colour, Area, int, Area | None]


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Stroke] | None = None

    def forget(self) -> None:
        """The next frame is painted whole, as it must be on a new or resized surface."""
        self._painted = None

    def paint(self, target: Surface, strokes: list[Stroke]) -> list[Rect]:
        """Returns the areas of `target` that changed."""
        bounds = target.get_rect()
        areas = [bounds] if self._painted is None else _damage(self._painted, strokes, bounds)
        self._painted = strokes
        places = [stroke[1] for stroke in strokes]
        for area in areas:
            for index in area.collidelistall(places):
                source, place, alpha, clip = strokes[index]
                target.set_clip(area.clip(clip) if clip else area)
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


def _damage(old: list[Stroke], new: list[Stroke], bounds: Rect) -> list[Rect]:
    if old == new:
        return []
    before, after = set(old), set(new)
    changed = before ^ after
    kept = zip_longest((s for s in old if s in after), (s for s in new if s in before))
    changed.update(now or was for was, now in kept if was != now)
    areas: list[Rect] = []
    for _, place, _, clip in changed:
        area = bounds.clip(place).clip(clip or bounds)
        while (other := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(other))
        if area:
            areas.append(area)
    return areas
