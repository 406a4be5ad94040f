"""Who is to sit in each seat at one computer: a person, or a bot of some level."""

from functools import partial

from pygame import FRect

from game.core.options import MAX_SEATS, MIN_SEATS
from game.match.names import clean_name
from game.match.record import Seat
from game.storage.forms.fields import LONGEST_NAME
from game.text import friends as words
from game.text import seats as seat_words
from game.text.seats import shown_name
from game.ui.paint import theme
from game.ui.screens.shared.match_choices import heading
from game.ui.screens.shared.seat_choice import choose_player
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import HEIGHT, segments
from game.ui.widgets.pick_list import list_button
from game.ui.widgets.portrait import portrait
from game.ui.widgets.text_field import FieldRules, Typing, text_field

_KIND_WIDTH = 108
_GAP = 8


class Lineup:
    """The first seat is the player's."""

    def __init__(self, app: App, typing: Typing) -> None:
        self._app, self._typing = app, typing
        self.count = 3
        self._levels: list[str | None] = [None] * MAX_SEATS
        self._levels[2] = app.settings.difficulty
        self._names = [""] * MAX_SEATS

    @property
    def seats(self) -> list[Seat]:
        """A person's name is empty until it is typed."""
        own = Seat(self._app.settings.name, None, self._app.settings.emblem)
        others = zip(
            self._names[1 : self.count], self._levels[1:], seat_words.OPPONENTS, strict=False
        )
        return [own] + [
            Seat(seat_words.OPPONENTS[face], level, face) if level else Seat(name)
            for name, level, face in others
        ]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        heading(canvas, words.PLAYERS, (room.x, room.y + HEIGHT / 2))
        counts = {count: str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)}
        choice = FRect(room.right - 470, room.y, 470, HEIGHT)
        segments(canvas, "players", choice, counts, self.count, partial(setattr, self, "count"))
        cloth = FRect(room.x, choice.bottom + 12, room.w, room.bottom - choice.bottom - 12)
        canvas.box(cloth, theme.CLOTHS[canvas.settings.cloth].lit, 16, 0.75)
        inside, rows = cloth.inflate(-_GAP, -_GAP), MAX_SEATS // 2
        for place in range(MAX_SEATS):
            down, across = divmod(place, 2)
            width, height = inside.w / 2, inside.h / rows
            cell = FRect(inside.x + across * width, inside.y + down * height, width, height)
            cell.inflate_ip(-_GAP, -_GAP / 2 if height < 64 else -_GAP)
            if place < self.count:
                self._draw_seat(canvas, cell, place)
            else:
                canvas.box(cell, theme.SAFFRON_BRIGHT, alpha=0.14, line=1)

    def _draw_seat(self, canvas: Canvas, cell: FRect, place: int) -> None:
        seats, size = self.seats, min(56, cell.height - 6)
        name, level, *_ = seats[place]
        canvas.box(cell, theme.NIGHT, alpha=0.45)
        face = portrait(canvas, seats, place, (cell.x + 6 + size / 2, cell.centery), size)
        kind = FRect(0, 0, _KIND_WIDTH, 36).move_to(midright=(cell.right - 7, cell.centery - 1))
        right = kind.left - 7 if place else kind.right
        field = FRect(face.right + 7, cell.centery - 20, right - face.right - 7, 40)
        if level is None:
            unnamed = words.PLAYER_NUMBER.format(number=place + 1)
            accept = partial(self._rename, place)
            entry = FieldRules(f"name {place}", name, accept, LONGEST_NAME, unnamed)
            text_field(canvas, self._typing, entry, field)
        else:
            at, name = (field.x + 4, field.centery), shown_name(seats[place])
            canvas.text(name, at, weight="medium", anchor="midleft", width=field.w)
        if place:
            change = partial(self._levels.__setitem__, place)
            choose = partial(choose_player, self._app, level, change, words.PERSON)
            list_button(
                canvas, f"kind {place}", kind, seat_words.level_name(level) or words.PERSON, choose
            )

    def _rename(self, place: int, typed: str) -> None:
        self._names[place] = clean_name(typed, LONGEST_NAME)
        if not place:
            self._app.change_settings(name=self._names[0])
