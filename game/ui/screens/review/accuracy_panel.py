"""The accuracy dial, and how many moves earned each label."""

import math

import pygame
from pygame import FRect, Surface

from game.coach.review import Review
from game.text import review as words
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.screens.shared.badges import COLOURS, badge
from game.ui.toolkit.canvas import Canvas

_DIAL = 196
_THICKNESS = 0.075  # of the dial's width
_SWEEP = 1.5 * math.pi
_SUPERSAMPLE = 3
_ROW = 46


def draw_accuracy(canvas: Canvas, room: FRect, review: Review) -> None:
    spare = max(0, room.height - 540)
    x, y = room.centerx, room.top + _DIAL / 2 + 4 + spare * 0.2
    canvas.picture(_dial(canvas.px(_DIAL), (review.accuracy or 0) / 100), (x, y))
    canvas.text(words.dial(review), (x, y - 4), 60, weight="bold", anchor="center")
    canvas.text(words.ACCURACY, (x, y + 72), theme.BODY, theme.SAFFRON, "medium", "center", 130)
    total = words.lost_in_all(review)
    canvas.text(total, (x, y + 116), theme.SMALL, theme.MUTED, anchor="center", width=room.width)
    top, step = y + 164 + spare * 0.1, _ROW + spare * 0.08
    if review.marks:
        at, left_out = (x, y + 139), words.not_counted(review)
        canvas.text(left_out, at, theme.TINY, theme.MUTED, anchor="center", width=room.width)
        top, step = top + 12, step - 3
    for row, (label, count) in enumerate(review.counts.items()):
        middle = top + row * step
        badge(canvas, label, (room.left + 15, middle + 4), 30)
        canvas.text(
            words.LABELS[label], (room.left + 44, middle - 2), theme.SMALL, anchor="midleft"
        )
        at = room.right, middle - 2
        canvas.text(str(count), at, theme.SMALL, weight="bold", anchor="midright")
        track = FRect(room.left + 44, middle + 13, room.width - 44, 6)
        canvas.box(track, theme.RAISED, 3)
        if count:
            length = max(6, track.width * count / len(review.choices))
            canvas.box(FRect(track.topleft, (length, track.height)), COLOURS[label], 3)


@picture_cache(keep=0)
def _dial(pixels: int, share: float) -> Surface:
    side = pixels * _SUPERSAMPLE
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*theme.PANEL, 0))
    half = side * _THICKNESS / 2
    radius, dabs = side / 2 - half - 1, 400
    for colour, reach in ((theme.RAISED, 1.0), (theme.SAFFRON, share)):
        for dab in range(dabs + 1):
            angle = math.pi / 2 + (math.tau - _SWEEP) / 2 + _SWEEP * reach * dab / dabs
            at = side / 2 + radius * math.cos(angle), side / 2 + radius * math.sin(angle)
            pygame.draw.circle(large, colour, at, half)
    return pygame.transform.smoothscale(large, (pixels, pixels))
