"""What a scene draws on. Lengths are in layout units: the window is at least 1280×800 of them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

from pygame import FRect, Surface

from game.storage.settings.values import Settings
from game.text import language
from game.text.language import Text
from game.ui.art.icons import DIRECTIONAL, icon
from game.ui.paint import theme
from game.ui.paint.shapes import Slices, box_slices, glow_slices
from game.ui.paint.theme import Colour
from game.ui.toolkit.compositor import Area, Stroke
from game.ui.toolkit.controls import Action, Controls, Point, Scroller, Spot
from game.ui.toolkit.mirror import PLAIN, Mirror, reflected
from game.ui.typography import fitting, fonts
from game.ui.typography.faces import Weight

# Where each named point lies in a rectangle, as shares of its width and height.
_ANCHORS = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}
_AS_IT_IS = nullcontext()


class Touch(NamedTuple):
    """What the player is doing to a spot, so that it can be drawn to match."""

    hovered: bool
    pressed: bool
    focused: bool  # and the keyboard is in use, so the focus must be shown


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a layout unit, in a window of this size."""
    return min(size[0] / theme.BASE_SIZE[0], size[1] / theme.BASE_SIZE[1])


def _times(rect: FRect, factor: float) -> FRect:
    return rect if factor == 1 else FRect([side * factor for side in rect])


class Canvas:
    """One frame: a list of strokes and of words, at the window's scale and in its direction."""

    def __init__(self, size: tuple[int, int], settings: Settings, controls: Controls) -> None:
        self.pixels, self.settings = size, settings
        self.language = language.current()
        # From the region that is being drawn to the layout, and to the window.
        self._to_layout = self._to_window = PLAIN
        self._set_zoom(1)
        self.controls = controls  # of the scene that is being drawn
        self.strokes: list[Stroke] = []
        self.texts: list[tuple[str, FRect]] = []
        self.tip: tuple[Text, FRect] | None = None
        self.moving = False  # set it to ask for another frame
        self.opacity = 1.0
        self.scroller: Scroller | None = None
        self._clip: Area | None = None
        self._text_factor = theme.LARGE_TEXT_FACTOR if settings.large_text else 1
        self._background: set[Surface | Colour] = set()

    @property
    def mirrored(self) -> bool:
        """Whether what is being drawn is shown with left and right exchanged."""
        return self._to_window.turns

    @property
    def pointer(self) -> Point:
        """Where the pointer is, in the region that is being drawn."""
        x, y = self.controls.pointer.position
        return self._to_layout.undone.point((x / self._zoom, y / self._zoom))

    def in_layout(self, rect: FRect) -> FRect:
        """Where a part of the region that is being drawn lies in the whole screen's layout."""
        return _times(rect if self._to_layout is PLAIN else self._to_layout.rect(rect), self._zoom)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def picture(
        self,
        picture: Surface,
        at: Point,
        anchor: str = "center",
        alpha: float = 1,
        turns: bool = False,
    ) -> FRect:
        """Places a picture that is already at its size in pixels. It must never change.

        A mirror moves it, and reverses it only if it `turns`, as an arrow or a scene does.
        """
        scale, (width, height), (across, down) = self.scale, picture.size, _ANCHORS[anchor]
        x, y = round(at[0] * scale - width * across), round(at[1] * scale - height * down)
        if (opacity := round(255 * alpha * self.opacity)) > 0:
            place = x, y, width, height
            if self._to_window is not PLAIN:
                place = self._in_window(place)
                picture = reflected(picture) if turns and self.mirrored else picture
            self.strokes.append((picture, place, min(opacity, 255), self._clip))
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def box(
        self,
        rect: FRect,
        colour: Colour,
        radius: float = theme.RADIUS,
        alpha: float = 1,
        line: float = 0,
        fade: float = 1,
    ) -> None:
        """A rounded box, or an outline `line` thick. Animate `fade`, not `alpha` or the colour."""
        x, y, width, height = self._area(rect)
        if width > 1 and height > 1 and fade > 0:
            rgba, thickness = (*colour, round(255 * alpha)), self.px(line) if line else 0
            self._slices(box_slices(width, height, self.px(radius), rgba, thickness), x, y, fade)

    def glow(self, rect: FRect, colour: Colour, spread: float, alpha: float) -> None:
        """A soft halo or shadow around `rect`."""
        x, y, width, height = self._area(rect.inflate(2 * spread, 2 * spread))
        self._slices(glow_slices(width, height, self.px(spread), colour), x, y, alpha)

    def rule(self, left: float, right: float, y: float, colour: Colour = theme.LINE) -> None:
        self.box(FRect(left, y, right - left, 2 / self.scale), colour, 1, 0.45)

    def shade(self, darkness: float) -> None:
        """Darkens all that has been drawn so far."""
        level = round(255 * (1 - darkness))
        self.strokes.append(((level, level, level), (0, 0, *self.pixels), 255, None))

    def fade_contents(self, first: int, opacity: float) -> None:
        """Fades what has been drawn, from the stroke numbered `first`, but for the background."""
        self.strokes[first:] = [
            (source, place, alpha if source in self._background else round(alpha * opacity), clip)
            for source, place, alpha, clip in self.strokes[first:]
        ]

    def icon(self, name: str, at: Point, size: float, colour: Colour = theme.CREAM) -> FRect:
        return self.picture(icon(name, self.px(size), colour), at, turns=name in DIRECTIONAL)

    def text(
        self,
        text: Text,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.CREAM,
        weight: Weight = "regular",
        anchor: str = "topleft",
        width: float | None = None,
    ) -> FRect:
        """One line, cut short with an ellipsis if it is wider than `width`.

        Large text first gives up as much of its gain as will keep the line whole.
        """
        px, shown = self._font_size(size), str(text)
        if width is not None:
            px = fitting.size_that_fits(shown, px, self.px(size), self.px(width), weight)
            shown = fitting.fit_text(shown, px, self.px(width), weight)
        line = fonts.render_text(shown, px, colour, weight)
        if headroom := (line.height - fonts.line_height(px)) / self.scale:
            at = at[0], at[1] + headroom * (_ANCHORS[anchor][1] - 0.5)
        rect = self.picture(line, at, anchor).inflate(0, -headroom)
        self.note_text(shown, rect)
        return rect

    def note_text(self, text: str, rect: FRect) -> None:
        """Lists words that are on show, for whatever reads the screen."""
        self.texts.append((text, self.in_layout(rect)))

    def cover(self, rect: FRect) -> None:
        """Takes the words drawn so far beneath `rect`, in the layout, off the list of texts."""
        rect = _times(rect, self._zoom)
        self.texts = [each for each in self.texts if not rect.colliderect(each[1])]

    def paragraph(
        self,
        text: Text,
        at: Point,
        width: float,
        size: float = theme.BODY,
        colour: Colour = theme.CREAM,
        weight: Weight = "regular",
        anchor: str = "topleft",
    ) -> float:
        """Wrapped text, hung from `at` by "topleft" or "midtop". Returns its height."""
        lines, step = self.wrap(text, width, size, weight), self.line_height(size)
        for row, line in enumerate(lines):
            self.text(line, (at[0], at[1] + row * step), size, colour, weight, anchor)
        return len(lines) * step

    def wrap(
        self, text: Text, width: float, size: float = theme.BODY, weight: Weight = "regular"
    ) -> tuple[str, ...]:
        return fitting.wrap_text(str(text), self._font_size(size), self.px(width), weight)

    def paragraph_height(self, text: Text, width: float, size: float = theme.BODY) -> float:
        return len(self.wrap(text, width, size)) * self.line_height(size)

    def text_width(self, text: Text, size: float = theme.BODY, weight: Weight = "regular") -> float:
        return fonts.text_width(str(text), self._font_size(size), weight) / self.scale

    def size_to_fit(
        self, text: Text, width: float, sizes: Sequence[float], weight: Weight = "regular"
    ) -> float:
        """The first of `sizes` at which it fits, or else the last."""
        return next((s for s in sizes if self.text_width(text, s, weight) <= width), sizes[-1])

    def caret_places(
        self, text: str, size: float = theme.BODY, weight: Weight = "regular"
    ) -> list[float]:
        return [x / self.scale for x in fonts.caret_places(text, self._font_size(size), weight)]

    def line_height(self, size: float = theme.BODY) -> float:
        return size * 1.36 * self._text_factor

    def spot(self, key: str, rect: FRect, on_click: Action | None = None, **more: Any) -> Touch:
        """Makes `rect` answer to the player. `more` is the rest of Spot's fields."""
        controls = self.controls
        spot = Spot(key, rect, on_click, scroller=self.scroller, **more)
        spot = spot if self._to_layout is PLAIN else self._to_layout.spot(spot)
        controls.spots[key] = spot if self._zoom == 1 else spot._replace(rect=self.in_layout(rect))
        shows_focus = controls.focus == key and controls.pointer.keyboard
        return Touch(controls.hover == key, controls.pressed == key, shows_focus)

    def focus_ring(self, rect: FRect, radius: float = theme.RADIUS) -> None:
        self.box(rect.inflate(12, 12), theme.CREAM, radius + 6, line=3)

    def eased(self, key: str, target: float, seconds: float = 0.12) -> float:
        """A value that follows `target` from frame to frame, a whole unit in `seconds`."""
        if self.settings.reduced_motion:
            return self.controls.easings.jump(key, target)
        value = self.controls.easings.follow(key, target, seconds)
        self.moving |= value != target
        return value

    def unmirrored(self, rect: FRect) -> AbstractContextManager[None]:
        """A region that runs from the left in any language: cards in order, a chart's time.

        The region as a whole still goes where the mirror puts it. It may hold no scrolling list.
        """
        return _AS_IT_IS if self._to_window is PLAIN else self.running(rect, leftwards=False)

    @contextmanager
    def running(self, rect: FRect, leftwards: bool) -> Iterator[None]:
        """A region that is mirrored or not as its own content asks, such as a line of text."""
        if leftwards == self.mirrored:
            yield
            return
        outer, turn = (self._to_layout, self._to_window), Mirror.within(rect)
        self._to_layout, self._to_window = (turn.then(each) for each in outer)
        tip, self.tip = self.tip, None
        yield
        self.tip = (self.tip[0], turn.rect(self.tip[1])) if self.tip else tip
        self._to_layout, self._to_window = outer

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Draws at `zoom` times the usual size, so that the window has fewer units.

        It may hold buttons, but no field or scrolling list. It goes outside `unmirrored` regions.
        """
        if zoom == self._zoom:
            yield
            return
        outer, tip, self.tip = self._zoom, self.tip, None
        self._set_zoom(zoom)
        yield
        self.tip = (self.tip[0], _times(self.tip[1], zoom / outer)) if self.tip else tip
        self._set_zoom(outer)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, self._area(rect)
        yield
        self._clip = outer

    @contextmanager
    def background(self) -> Iterator[None]:
        """Marks a backdrop or a panel, which `fade_contents` spares as too slow to fade."""
        first = len(self.strokes)
        yield
        self._background.update(stroke[0] for stroke in self.strokes[first:])

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        outer, self.opacity = self.opacity, self.opacity * opacity
        yield
        self.opacity = outer

    def _set_zoom(self, zoom: float) -> None:
        self._zoom, self.scale = zoom, scale_for(self.pixels) * zoom
        self.rect = FRect(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)
        # Between the layout and the window, either way.
        self.mirror = Mirror.within(self.rect) if self.language.right_to_left else PLAIN
        self._to_window = self.mirror

    def _font_size(self, size: float) -> int:
        return max(1, round(size * (self.scale * self._text_factor)))

    def _area(self, rect: FRect) -> Area:
        scale = self.scale
        x, y, width, height = rect
        area = round(x * scale), round(y * scale), round(width * scale), round(height * scale)
        return area if self._to_window is PLAIN else self._in_window(area)

    def _in_window(self, area: Area) -> Area:
        """Mirrors whole pixels, so that what was lined up stays so."""
        (x, y, width, height), mirror = area, self._to_window
        return (
            round(mirror.shift * self.scale) + (-x - width if mirror.turns else x),
            y,
            width,
            height,
        )

    def _slices(self, slices: Slices, x: int, y: int, alpha: float) -> None:
        if (opacity := min(255, round(255 * alpha * self.opacity))) > 0:
            for piece, across, down in slices:
                place = (x + across, y + down, *piece.size)
                self.strokes.append((piece, place, opacity, self._clip))
