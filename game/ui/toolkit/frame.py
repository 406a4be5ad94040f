"""A frame as it is declared, and its parts, which spare the next frame most of that work."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Self, TypeVarTuple

from pygame import FRect

from game.ui.toolkit.compositor import Area, Stroke
from game.ui.toolkit.controls import Controls, Scroller, Spot
from game.ui.toolkit.mirror import PLAIN, Mirror

Arguments = TypeVarTuple("Arguments")
Words = tuple[str, FRect]
# What a part is drawn with, besides its arguments.
_Pen = tuple[Controls, Scroller | None, float, Area | None, Mirror, Mirror]
# All that a part adds besides strokes: its texts, its spots, its tip and what it covers.
_Notes = tuple[list[Words], dict[str, Spot], Words | None, list[FRect]]


class _Part(NamedTuple):
    """What a piece of the scene added to a frame, and what it was drawn from."""

    arguments: tuple[object, ...]
    pure: bool
    moving: bool
    strokes: list[Stroke]
    notes: _Notes


class _Mover(NamedTuple):
    """What it takes to draw a moving part again, without the scene around it."""

    key: Hashable
    draw: Callable[..., object]
    pen: _Pen
    first_stroke: int


class Frame:
    """The latest frame: its strokes, and the spots that answer to the player."""

    def __init__(self, controls: Controls, mirror: Mirror, elapsed: float) -> None:
        self.controls, self.elapsed = controls, elapsed
        self.strokes: list[Stroke] = []
        self.texts: list[Words] = []
        self.tip: Words | None = None
        self.moving = False  # set it to have the part, or else the scene, drawn again
        self.continues = False  # only time has passed since the frame before
        self.opacity = 1.0
        self.scroller: Scroller | None = None
        self._clip: Area | None = None
        # From the region that is being drawn to the layout, and to the window.
        self._to_layout, self._to_window = PLAIN, mirror
        self._covers: list[FRect] = []
        self._parts: dict[Hashable, _Part] = {}  # but for those that hold a moving part
        self._movers: list[_Mover] = []

    @property
    def in_motion(self) -> bool:
        """Whether anything has asked for another frame."""
        return self.moving or bool(self._movers)

    def part(
        self,
        key: Hashable,
        draw: Callable[[Self, *Arguments], object],
        *arguments: *Arguments,
        pure: bool = False,
    ) -> None:
        """Calls `draw(canvas, *arguments)`, or saves time by repeating what it drew last.

        A part is drawn afresh while it is moving, when its arguments change, and after any input
        or `app.redraw()`. Say that it is `pure` if it reads only its arguments, and they are never
        changed in place: input and `app.redraw()` then leave it alone, unless it has a spot.

        A moving part may be all that is drawn, so whatever follows it must be moving too.
        """
        part = self._parts.get(key)
        if part is None or part.arguments != arguments:
            part = self._draw_part(key, draw, arguments, pure)
        if part.moving:
            self._movers.append(_Mover(key, draw, self._pen, len(self.strokes)))
        texts, spots, tip, covers = part.notes
        for rect in covers:
            self.cover(rect)
        self.strokes += part.strokes
        self.texts += texts
        self.controls.spots.update(spots)
        self.tip = tip or self.tip

    def go_on(self, elapsed: float) -> bool:
        """Begins the next frame when only time has passed. Returns whether it is finished too.

        It is if only parts are moving and each still fills its place. If not, draw the scene.
        """
        self.elapsed, self.continues = elapsed, True
        if self.moving:
            for mover in self._movers:
                self._parts.pop(mover.key, None)
        elif self._movers:
            if self._move_parts():
                return True
            self.elapsed = 0  # they have had their time
        self.strokes, self.texts, self.tip, self._covers = [], [], None, []
        self.moving, self._movers = False, []
        return False

    def cover(self, rect: FRect) -> None:
        """Takes the words drawn so far beneath `rect`, in the layout, off the list of texts."""
        self.texts = [each for each in self.texts if not rect.colliderect(each[1])]
        self._covers.append(rect)

    def _keep_pure_parts(self, previous: "Frame") -> None:
        self._parts = {key: part for key, part in previous._parts.items() if part.pure}

    @property
    def _pen(self) -> _Pen:
        return (
            self.controls,
            self.scroller,
            self.opacity,
            self._clip,
            self._to_layout,
            self._to_window,
        )

    def _take_up(self, pen: _Pen) -> None:
        self.controls, self.scroller, self.opacity, self._clip, self._to_layout, self._to_window = (
            pen
        )

    def _move_parts(self) -> bool:
        """Draws each moving part again. Returns whether all could take their old places."""
        outer, fit = self._pen, True
        self.strokes = strokes = self.strokes.copy()  # the compositor compares the two
        for key, draw, pen, first in self._movers[:]:
            old = self._parts[key]
            self._take_up(pen)
            new = self._draw_part(key, draw, old.arguments, pure=False)
            if new.moving and len(new.strokes) == len(old.strokes) and new.notes == old.notes:
                strokes[first : first + len(new.strokes)] = new.strokes
            else:
                fit = False
        self._take_up(outer)
        return fit

    def _draw_part(
        self, key: Hashable, draw: Callable[..., object], arguments: tuple[object, ...], pure: bool
    ) -> _Part:
        controls, first, movers = self.controls, len(self.strokes), len(self._movers)
        outer = self.texts, controls.spots, self.tip, self._covers, self.moving
        self.texts, controls.spots, self.tip, self._covers, self.moving = [], {}, None, [], False
        draw(self, *arguments)
        notes = self.texts, controls.spots, self.tip, self._covers
        pure = pure and not (self.moving or controls.spots)
        part = self._parts[key] = _Part(arguments, pure, self.moving, self.strokes[first:], notes)
        del self.strokes[first:]
        if part.moving:  # and so draws those inside it again
            while len(self._movers) > movers:
                self._parts.pop(self._movers.pop().key, None)
        elif len(self._movers) > movers:
            del self._parts[key]
        self.texts, controls.spots, self.tip, self._covers, self.moving = outer
        return part
