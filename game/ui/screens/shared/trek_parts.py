"""The trek's score and its rules, as they look on its screens and at the table."""

from collections.abc import Sequence

from pygame import FRect

from game.career.trek.house_rules import HOUSE_RULES
from game.career.trek.walk import Trek
from game.text import trek as words
from game.text import trek_rules
from game.ui.art.trek import PATCH_COLOURS, patch
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point

# The icon on each rule's patch, and the figure at its corner.
_MARKS = {
    "call_at_4": ("chat", "4"),
    "halving": ("target", "½"),
    "minus_25": ("reset", "25"),
    "safe_ties": ("check", "="),
    "no_penalty": ("warning", "0"),
    "last_turn": ("hourglass", ""),
    "all_spared": ("people", "0"),
    "short_runs": ("sort", "2"),
    "no_jokers": ("star", "0"),
    "slow_start": ("history", "5"),
    "slapdown": ("down", ""),
    "any_card": ("export", ""),
    "four_cards": ("cards", "4"),
    "seven_cards": ("cards", "7"),
    "four_jokers": ("star", "4"),
    "joker_swap": ("swap", ""),
    "pick_rule": ("key", ""),
    "call_at_7": ("chat", "7"),
    "call_at_9": ("chat", "9"),
    "big_penalty": ("warning", "50"),
    "costly_jokers": ("star", "15"),
    "heavy_courts": ("crown", "13"),
}
_PATCH = 48


def score_colour(score: float, limit: int) -> Colour:
    return theme.JADE if score < limit / 2 else theme.SAFFRON if score < 0.8 * limit else theme.ROSE


def draw_bar(canvas: Canvas, rect: FRect, score: float, limit: int, prize: int = 0) -> None:
    """The part that `prize` would take off is paler."""
    colour, radius = score_colour(score, limit), rect.height / 2
    canvas.box(rect, theme.HOVER, radius)
    for points, alpha in ((score, 0.45), (score - prize, 1)):
        if points > 0:
            with canvas.clipped(rect.move_to(width=rect.width * min(1, points / limit))):
                canvas.box(rect, colour, radius, alpha)
    canvas.box(FRect(rect.right - 3, rect.y - 3, 3, rect.height + 6), theme.ROSE, 1)


def draw_score(canvas: Canvas, rect: FRect, score: int, limit: int, prize: int = 0) -> None:
    """Its name and figure, over the bar."""
    y, figure = rect.top + 13, words.OUT_OF.format(score=score, limit=limit)
    room = rect.width - canvas.text_width(words.SCORE, theme.SMALL) - 6
    if canvas.text_width(figure, theme.BODY, "bold") > room:
        figure = f"{score}/{limit}"
    ink = score_colour(score, limit)
    shown = canvas.text(figure, (rect.right, y), theme.BODY, ink, "bold", "midright", rect.w * 0.6)
    room = shown.left - rect.left - 6
    canvas.text(words.SCORE, (rect.left, y), theme.SMALL, anchor="midleft", width=room)
    draw_bar(canvas, FRect(rect.left, rect.bottom - 10, rect.width, 10), score, limit, prize)


def draw_patch(canvas: Canvas, rule: str, at: Point, size: float) -> FRect:
    effect, (icon, figure) = HOUSE_RULES[rule].effect, _MARKS[rule]
    rect = canvas.picture(patch(effect, canvas.px(size)), at)
    canvas.icon(icon, (at[0], at[1] - (effect == "harsh")), size * 0.46)
    if figure:
        # It is part of the picture, so it keeps its size when text is large.
        small = size * 0.3 / (theme.LARGE_TEXT_FACTOR if canvas.settings.large_text else 1)
        corner = FRect(0, 0, size * (0.28 + 0.12 * len(figure)), size * 0.4)
        corner.center = at[0] + size * 0.32, at[1] + size * 0.32
        canvas.box(corner, PATCH_COLOURS[effect], size * 0.2)
        canvas.text(figure, corner.center, small, theme.INK, "bold", "center")
    return rect


def draw_patches(
    canvas: Canvas, rules: Sequence[str], midleft: Point, size: float, focusable: bool = True
) -> None:
    """In a row. Each says what it does while the pointer or the focus is on it."""
    for place, rule in enumerate(rules):
        rect = draw_patch(canvas, rule, _slot(midleft, place, size), size)
        touch = canvas.spot(f"patch {rule}", rect, group="patches", focusable=focusable)
        if touch.hovered or touch.focused:
            canvas.tip = (
                trek_rules.NAME_AND_SENTENCE.format(**trek_rules.RULES[rule]._asdict()),
                rect,
            )
        if touch.focused:
            canvas.focus_ring(rect.inflate(-8, -8))


def draw_bag(canvas: Canvas, trek: Trek, midright: Point, room: float) -> None:
    """Its name, in `room` at the most, and then its places."""
    size, bag, places = 44, trek.bag, trek.season.bag_size
    start = midright[0] - places * (size + 8) + 8, midright[1]
    at = start[0] - 12, start[1]
    canvas.text(words.BAG, at, theme.SMALL, anchor="midright", width=room)
    draw_patches(canvas, bag, start, size)
    for place in range(len(bag), places):
        rect = FRect(0, 0, size - 4, size - 4).move_to(center=_slot(start, place, size))
        canvas.box(rect, theme.LINE, size / 2, line=2)
        if canvas.spot(f"empty {place}", rect, focusable=False).hovered:
            canvas.tip = words.EMPTY_BAG, rect


def draw_rule(canvas: Canvas, rule: str, room: FRect) -> None:
    """Its patch, name and sentence, and which way it moves the scores."""
    (name, sentence), effect = trek_rules.RULES[rule], HOUSE_RULES[rule].effect
    draw_patch(canvas, rule, (room.x + _PATCH / 2, room.y + _PATCH / 2), _PATCH)
    x, width, ink = room.x + _PATCH + 12, room.width - _PATCH - 12, PATCH_COLOURS[effect]
    canvas.text(name, (x, room.y + 11), theme.BODY, ink, "bold", "midleft", width)
    fits = canvas.paragraph_height(sentence, width, theme.SMALL) <= room.height - 24
    canvas.paragraph(sentence, (x, room.y + 25), width, theme.SMALL if fits else theme.TINY)


def draw_key(canvas: Canvas, middle: float, y: float) -> None:
    """What the patches' colours mean."""
    for effect, way, anchor in (("kind", -1, "midright"), ("harsh", 1, "midleft")):
        at, meaning = (middle + way * 20 + 28 * (way > 0), y), trek_rules.EFFECTS[effect]
        shown = canvas.text(meaning, at, theme.SMALL, PATCH_COLOURS[effect], anchor=anchor)
        canvas.picture(patch(effect, canvas.px(20)), (shown.left - 18, y))


def _slot(midleft: Point, place: int, size: float) -> Point:
    return midleft[0] + size / 2 + place * (size + 8), midleft[1]
