"""Each seat's plate: who it is, its score, its last move, and its hand's total once shown."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.core.events import Played
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.scoring import RoundResult
from game.match.record import Seat
from game.presenter.scores import hand_label, score_label
from game.text import table as words
from game.text.language import Text
from game.text.seats import level_name, shown_name
from game.ui.art.faces import Mood
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.screens.table.plan import SeatPlan
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.portrait import portrait
from game.ui.widgets.small_cards import small_cards, small_cards_width

PORTRAIT = 70
_LARGE_SCORE = 30
_AT_ONCE = 1e-9


class PlateFigures(NamedTuple):
    scoreboard: Scoreboard
    rules: Rules
    active: bool
    out: bool
    caption: Text = ""  # in place of the level
    mood: Mood = "calm"
    from_afar: bool = False  # so it gives its room to the name and the score, and has no level


def draw_plate(
    canvas: Canvas, rect: FRect, seats: Sequence[Seat], seat: int, now: PlateFigures, animated: bool
) -> None:
    score, active = now.scoreboard.scores[seat], now.active
    # The light leaves a seat at once, so that two never seem to be on turn.
    lit = canvas.eased(f"lit {seat}", active, 0.1 if active else _AT_ONCE) if animated else active
    if animated:
        score = round(canvas.eased(f"score {seat}", score, 1 / 70))
    _draw_background(canvas, rect, now.out, lit)
    with canvas.faded(0.7 if now.out else 1):
        portrait(canvas, seats, seat, (rect.left + 25, rect.centery), PORTRAIT, now.mood)
    _draw_figures(canvas, rect, seats[seat], seat, now, score, lit > 0.5)


def _draw_background(canvas: Canvas, rect: FRect, out: bool, lit: float) -> None:
    canvas.glow(rect, theme.SAFFRON, 13, 0.55 * lit)
    if lit < 1:
        canvas.box(rect, theme.NIGHT if out else theme.PANEL, 16, 0.92)
        canvas.box(rect, theme.SAFFRON, 16, 0.15 if out else 0.45, line=1)
    canvas.box(rect, theme.SAFFRON, 16, fade=lit)


def _draw_figures(
    canvas: Canvas, rect: FRect, who: Seat, seat: int, now: PlateFigures, score: int, lit: bool
) -> None:
    ink, faint = (theme.INK, theme.INK) if lit else (theme.CREAM, theme.MUTED)
    left, right = rect.left + 66, rect.right - 12
    progress = score_label(now.scoreboard, now.rules, seat, score)
    distance = words.OUT if now.out else progress.remark
    level = now.caption or ("" if now.from_afar else level_name(who.level))
    if canvas.text_width(f"{now.caption}  {distance}", theme.TINY) > right - left and now.caption:
        distance = ""  # why somebody is not playing matters more
    is_one_line = now.from_afar and not (distance or level)
    first, second = rect.top + (30 if is_one_line else 18), rect.top + 41
    size: float = _LARGE_SCORE if is_one_line else theme.HEADING
    figure = canvas.text(progress.figure, (right, first), size, ink, "bold", "midright", 90)
    if now.rules.match_end == "wins":
        figure = canvas.icon("crown", (figure.left - 13, first), 18, ink)
    name, room = shown_name(who), figure.left - left - 6
    largest = theme.HEADING if is_one_line else theme.BODY
    size = canvas.size_to_fit(name, room, (largest, theme.BODY, theme.SMALL, theme.TINY), "medium")
    canvas.text(name, (left, first), size, ink, "medium", "midleft", room)
    near = not lit and (now.out or progress.in_danger)
    spare = canvas.text(
        distance, (right, second), theme.TINY, theme.ROSE if near else faint, anchor="midright"
    )
    room = spare.left - left - 6
    canvas.text(level, (left, second), theme.TINY, faint, anchor="midleft", width=room)
    if progress.share is not None:
        track = FRect(left, rect.bottom - 11, right - left, 4)
        _draw_gauge(canvas, track, progress.share, progress.in_danger, lit)


def _draw_gauge(canvas: Canvas, track: FRect, share: float, in_danger: bool, lit: bool) -> None:
    colour = theme.ROSE if in_danger else theme.SAFFRON
    canvas.box(track, theme.INK if lit else theme.CREAM, 2, 0.2)
    with canvas.clipped(FRect(track.topleft, (track.width * min(1, share), track.height))):
        canvas.box(track, theme.CRIMSON if lit else colour, 2)


def draw_count(canvas: Canvas, plan: SeatPlan, count: int, is_covered: bool) -> None:
    """The number of cards held, beside the fan. A short hand stands out."""
    reach = plan.fan.width / 2 - 19
    if not is_covered:  # the button that covers a short hand is wider than it
        reach = min(reach, plan.card_width * (0.5 + 0.22 * (count - 1)) + 8)
    rect = FRect(0, 0, 32, 32).move_to(center=(plan.fan.centerx + reach, plan.fan.centery))
    short = count <= 2
    canvas.box(rect, theme.CRIMSON if short else theme.NIGHT, 16, 1 if short else 0.72)
    canvas.box(rect, theme.CREAM, 16, 0.8 if short else 0.2, line=2 if short else 1)
    canvas.text(str(count), rect.center, theme.BODY, theme.CREAM, "bold", "center")


def draw_move(
    canvas: Canvas, at: Point, room: float, played: Played, slap: Card | None, centred: bool = True
) -> None:
    """A move in small cards, centred on `at` or rightwards from it, and shortened to fit."""
    thrown = played.throw.cards
    verbs: list[Text] = [words.THREW, words.TOOK if slap is None else words.SLAPPED]
    taken = played.take if slap is None else slap
    height, gap = 34.0, 6

    def width(height: float) -> float:
        text = sum(canvas.text_width(verb, theme.TINY) + 2 * gap for verb in verbs)
        return text + small_cards_width(len(thrown), height) + small_cards_width(1, height) - gap

    room -= 16 * centred
    if width(28) > room:  # one word alone would seem to be about both lots of cards
        verbs = ["\N{MINUS SIGN}", "+" if slap is None else "\N{MINUS SIGN}"]
    while width(height) > room and height > 20:
        height -= 2
    x, y = at[0] - (width(height) / 2 if centred else 0), at[1]
    if centred:
        canvas.box(FRect(x - 10, y - 19, width(height) + 16, 38), theme.NIGHT, 9, 0.88)
    for verb, cards in zip(verbs, (thrown, (taken,)), strict=True):
        x = canvas.text(verb, (x, y), theme.TINY, theme.CREAM, anchor="midleft").right + gap
        x = small_cards(canvas, cards, (x, y), height).right + gap


def draw_owner(canvas: Canvas, at: Point, seats: Sequence[Seat], seat: int) -> None:
    """Whose hand it is that has left its seat."""
    name, face = shown_name(seats[seat]), 56
    width = min(400, canvas.text_width(name, theme.HEADING, "bold") + 1)
    left = at[0] - (face + 12 + width) / 2
    portrait(canvas, seats, seat, (left + face / 2, at[1]), face)
    canvas.text(
        name, (left + face + 12, at[1]), theme.HEADING, theme.CREAM, "bold", "midleft", width
    )


def draw_shown(canvas: Canvas, at: Point, seat: int, result: RoundResult, scored: bool) -> None:
    """The total of a hand that has been turned up, and then what it scored."""
    line = result.lines[seat]
    colours: tuple[Colour, Colour] = theme.PANEL, theme.CREAM
    if seat == result.caller:
        colours = theme.SAFFRON, theme.INK
    elif seat in result.catchers:
        colours = theme.CRIMSON, theme.CREAM
    pills = [(hand_label(result, seat), *colours)]
    if scored:
        points = line.reached - line.before
        fill = theme.ROSE if line.penalty else theme.CREAM if points else theme.JADE
        pills.append((words.SCORED.format(points=points), fill, theme.INK))
    widths = [canvas.text_width(text, theme.SMALL, "bold") + 22 for text, _, _ in pills]
    left = at[0] - (sum(widths) + 6 * (len(pills) - 1)) / 2
    for (text, fill, ink), width in zip(pills, widths, strict=True):
        rect = FRect(left, at[1] - 15, width, 30)
        canvas.box(rect, fill, 15)
        canvas.text(text, rect.center, theme.SMALL, ink, "bold", "center")
        left = rect.right + 6
