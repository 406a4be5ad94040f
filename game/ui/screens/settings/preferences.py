"""The settings' pages for all but the rules. A control's key is its setting's name."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.career.achievements import achievements
from game.core.cards import RANK, SUIT
from game.core.notation import parse_cards
from game.storage.forms.fields import clean_text
from game.storage.settings.keys import TableAction
from game.storage.settings.values import SETTINGS
from game.text import seats as seat_words
from game.text import settings as words
from game.text import trail
from game.text.keys import named
from game.text.language import Text
from game.text.seats import cast_name
from game.ui.paint import theme
from game.ui.screens.settings import previews
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import HEIGHT, segments, segments_width, tab_lands_on, toggle
from game.ui.widgets.languages import language_row
from game.ui.widgets.numbers import Range, slider
from game.ui.widgets.page import panel
from game.ui.widgets.text_field import FieldRules, Typing, text_field

_MARGIN = 28
_HEADING = 48
_AT_THE_TABLE = ("name", "pace", "slap_timer", "anticlockwise", "hand_order")
_AIDS = ("aid_known", "aid_seen", "aid_odds", "aid_bonus")
_COMFORTS = ("four_colour", "large_text", "reduced_motion", "fullscreen")
_SOUND = ("volume", "music_volume", "muted", "talk")
_HAND = parse_cards("3C 3H 8D 9C QH KS")


class Preferences:
    def __init__(self, app: App, typing: Typing) -> None:
        self._app, self._typing = app, typing
        self._dragged: dict[str, int] = {}  # a volume whose slider is still held

    def draw_play(self, canvas: Canvas, room: FRect) -> None:
        left, right = _two_panels(canvas, room)
        above_hand = left.move_to(height=left.height - 130)
        rows = _section(canvas, words.AT_THE_TABLE, above_hand, len(_AT_THE_TABLE))
        for name, row in zip(_AT_THE_TABLE, rows, strict=True):
            self._draw_row(canvas, row, name)
        first, second = (RANK, SUIT) if self._app.settings.hand_order == "rank" else (SUIT, RANK)
        hand = sorted(_HAND, key=lambda card: (first[card], second[card]))
        previews.hand(canvas, hand, (left.centerx, left.bottom - 60))
        note = canvas.paragraph_height(words.AIDS_NOTE, right.width, theme.SMALL)
        at = right.x, right.bottom - note
        canvas.paragraph(words.AIDS_NOTE, at, right.width, theme.SMALL, theme.MUTED)
        rows = _section(canvas, words.AIDS, right.move_to(height=right.height - note - 12), 4)
        for name, row in zip(_AIDS, rows, strict=True):
            previews.aid(canvas, name, FRect(row.x, row.centery - 44, 124, 88))
            self._draw_row(canvas, FRect(row.x + 144, row.y, row.width - 144, row.height), name)

    def draw_look(self, canvas: Canvas, room: FRect) -> None:
        left, right = _two_panels(canvas, room)
        languages = left.move_to(height=_HEADING + HEIGHT)
        (row,) = _section(canvas, words.LANGUAGE, languages, 1, ruled=False)
        language_row(canvas, self._app, row, with_auto=True)
        top = languages.bottom + 16
        cloths = FRect(left.x, top, left.width, (left.bottom - top) * 0.48)
        backs = FRect(left.x, cloths.bottom + 16, left.width, left.bottom - cloths.bottom - 16)
        for name, area in (("cloth", cloths), ("card_back", backs)):
            self._draw_gallery(canvas, area, name)
        comforts = right.move_to(height=(right.height - 16) / 2)
        sound = FRect(
            right.x, comforts.bottom + 16, right.width, right.bottom - comforts.bottom - 16
        )
        rows = (
            *_section(canvas, words.COMFORT, comforts, 4),
            *_section(canvas, words.SOUND, sound, len(_SOUND)),
        )
        for name, row in zip((*_COMFORTS, *_SOUND), rows, strict=True):
            self._draw_row(canvas, row, name, beside=True)

    def _draw_gallery(self, canvas: Canvas, area: FRect, name: str) -> None:
        label = words.SETTINGS[name].label
        (room,) = _section(canvas, label, area, 1, ruled=False)
        tab_lands_on(canvas, f"{name} {getattr(self._app.settings, name)}", name)
        choices = SETTINGS[name].choices
        width = (room.width - 8 * (len(choices) - 1)) / len(choices)
        for place, choice in enumerate(choices):
            tile = FRect(room.x + place * (width + 8), room.y, width, room.height)
            key, chosen = f"{name} {choice}", getattr(self._app.settings, name) == choice
            stars = 0 if chosen else achievements(self._app.progress).stars_needed(name, choice)
            locked = partial(self._app.notify, trail.prize_needs(stars))
            choose = locked if stars else partial(self._set, name, choice)
            touch = canvas.spot(key, tile, choose, group=name)
            picture = tile.move_to(height=tile.height - 40)
            if name == "cloth":
                previews.cloth(canvas, choice, picture)
            else:
                previews.card_back(canvas, choice, picture)
            if stars:
                previews.price(canvas, stars, picture)
            canvas.box(picture, theme.CREAM, alpha=0.6, line=2, fade=touch.hovered)
            canvas.box(picture, theme.SAFFRON, line=3, fade=canvas.eased(f"{key} on", chosen))
            ink = theme.SAFFRON_BRIGHT if chosen else theme.CREAM
            at, title = (tile.centerx, tile.bottom - 20), words.CHOICES[name][choice]
            canvas.text(title, at, theme.TINY, ink, "medium", "center", width + 6)
            if chosen:
                canvas.icon("check", (picture.centerx, picture.bottom - 16), 18, ink)
            if touch.focused:
                canvas.focus_ring(picture)

    def _draw_row(self, canvas: Canvas, row: FRect, name: str, beside: bool = False) -> None:
        """The sentence runs under the control, or stays `beside` it where rows are low."""
        label, sentence = words.SETTINGS[name]
        if name == "muted":
            sentence = sentence.format(key=named(self._app.settings.keys[TableAction.MUTE]))
        if SETTINGS[name].kind == "flag":
            canvas.spot(f"{name} row", row, partial(self._flip, name), focusable=False)
        width, lead = (row.width - 80, canvas.line_height()) if beside else (row.width, HEIGHT + 2)
        below = canvas.paragraph_height(sentence, width, theme.SMALL) if sentence else 0
        line = FRect(row.x, row.centery - (lead + below) / 2 - 3 * (not beside), row.width, lead)
        canvas.text(label, line.midleft, weight="bold", anchor="midleft")
        if sentence:
            canvas.paragraph(sentence, line.bottomleft, width, theme.SMALL, theme.MUTED)
        control = FRect(0, 0, row.width, HEIGHT).move_to(center=(row if beside else line).center)
        self._draw_control(canvas, control, name)

    def _draw_control(self, canvas: Canvas, line: FRect, name: str) -> None:
        field, value = SETTINGS[name], getattr(self._app.settings, name)

        def place(width: float) -> FRect:
            return FRect(line.right - width, line.y, width, line.height)

        if field.kind == "flag":
            toggle(canvas, name, line.midright, value, partial(self._flip, name))
        elif field.kind == "choice":
            labels = words.CHOICES[name]
            rect = place(segments_width(canvas, labels))
            segments(canvas, name, rect, labels, value, partial(self._set, name))
        elif field.kind == "text":
            entry = FieldRules(
                name, value, partial(self._accept_text, name), field.high, cast_name(seat_words.YOU)
            )
            text_field(canvas, self._typing, entry, place(330))
        else:
            shown = self._dragged.get(name, value)
            rect, limits = place(290).move(-70, 0), Range(field.low, field.high)
            drag, drop = partial(self._drag_volume, name), partial(self._set_volume, name)
            slider(canvas, name, rect, shown, limits, drag, drop)
            percent = words.PERCENT.format(value=shown)
            canvas.text(percent, line.midright, weight="medium", anchor="midright")

    def _set(self, name: str, value: object) -> None:
        changes: dict[str, Any] = {name: value}
        self._app.change_settings(**changes)

    def _flip(self, name: str) -> None:
        self._set(name, not getattr(self._app.settings, name))

    def _accept_text(self, name: str, text: str) -> Text | None:
        field = SETTINGS[name]
        try:
            self._set(name, clean_text(text, field.low, field.high))
        except ValueError:
            return words.BAD_TEXT
        return None

    def _drag_volume(self, name: str, volume: int) -> None:
        self._dragged[name] = volume

    def _set_volume(self, name: str, volume: int) -> None:
        self._dragged.clear()
        changes: dict[str, Any] = {name: volume, "muted": False}
        self._app.change_settings(**changes)
        if name == "volume":
            self._app.audio.play("throw")


def _two_panels(canvas: Canvas, room: FRect) -> tuple[FRect, FRect]:
    left = room.move_to(width=room.width / 2 - 8)
    right = left.move_to(right=room.right)
    panel(canvas, left)
    panel(canvas, right)
    return left.inflate(-2 * _MARGIN, -48), right.inflate(-2 * _MARGIN, -48)


def _section(
    canvas: Canvas, title: Text, area: FRect, rows: int, ruled: bool = True
) -> Iterator[FRect]:
    """Draws a heading, and shares out the room beneath it."""
    canvas.text(title, (area.x, area.y + 18), theme.HEADING, weight="bold", anchor="midleft")
    height = (area.height - _HEADING) / rows
    for place in range(rows):
        row = FRect(area.x, area.y + _HEADING + place * height, area.width, height)
        if ruled:
            canvas.rule(row.left, row.right, row.top, theme.HOVER if place else theme.LINE)
        yield row
