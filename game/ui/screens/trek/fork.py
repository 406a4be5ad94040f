"""A fork: two or three tables side by side, each with its opponents, its rules and its prize."""

from functools import partial

from pygame import FRect

from game.career.trail import stops
from game.career.trek.forks import TABLES, Table, route
from game.career.trek.ledger import treks
from game.career.trek.walk import Trek
from game.text import trail, trek_rules, window
from game.text import trek as words
from game.text.seats import level_name, shown_name
from game.ui.art.badges import postcard
from game.ui.destinations import ToMatch, ToRulebook
from game.ui.paint import theme
from game.ui.platform.music import TRACK_AT
from game.ui.screens.shared.requests import trek_request
from game.ui.screens.shared.trek_parts import (
    draw_bag,
    draw_key,
    draw_patches,
    draw_rule,
    draw_score,
)
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, icon_button
from game.ui.widgets.page import panel
from game.ui.widgets.portrait import portrait
from game.ui.widgets.tag import tag

_VIEW_HEIGHT = 132
_GAP = 16
_WIDEST_CARD = 440


class ForkScene(Scene):
    overlay = True
    default_focus = "table 0"

    def __init__(self, app: App, trek: Trek) -> None:
        super().__init__(app)
        self._trek, self._place = trek, route(trek.number)[len(trek.legs)]
        self.call_word = stops()[self._place].variant.call_word

    def track(self) -> str:
        return TRACK_AT[self._place]

    def draw(self, canvas: Canvas) -> None:
        trek, frame = self._trek, FRect(0, 0, 1160, 748).move_to(center=canvas.rect.center)
        panel(canvas, frame)
        view = FRect(frame.x + 16, frame.y + 16, frame.width - 32, _VIEW_HEIGHT)
        self._draw_view(canvas, view)
        row = FRect(frame.x + 32, view.bottom + 10, frame.width - 64, 56)
        self._draw_standing(canvas, row)
        count, top = len(trek.fork), row.bottom + 12
        width = min(_WIDEST_CARD, (row.width + _GAP) / count - _GAP)
        left = row.centerx - (count * (width + _GAP) - _GAP) / 2
        for choice, table in enumerate(trek.fork):
            card = FRect(left + choice * (width + _GAP), top, width, frame.bottom - 54 - top)
            self._draw_table(canvas, card, choice, table)
        draw_key(canvas, frame.centerx, frame.bottom - 28)

    def _draw_view(self, canvas: Canvas, rect: FRect) -> None:
        trek, leg = self._trek, len(self._trek.legs)
        size = canvas.px(rect.width), canvas.px(rect.height)
        picture = postcard(self._place, size, canvas.px(12))
        canvas.picture(picture, rect.center, turns=True)
        at = rect.right - 24, rect.bottom - 4
        canvas.text(
            words.place_name(trek.number, leg), at, theme.HERO, weight="bold", anchor="bottomright"
        )
        tag(canvas, words.table_number(leg), (rect.x + 12, rect.y + 12), "topleft")
        played_out = (each for each in treks(self.app.progress).best[trek.season] if not each.left)
        best = next(played_out, None)
        if best is not None and not trek.is_practice:
            to_beat = words.TO_BEAT.format(outcome=words.outcome(best))
            tag(canvas, to_beat, (rect.right - 64, rect.y + 12), "topright")
        for rule in trek.season.house_rules:
            at, name = (rect.x + 12, rect.bottom - 32), trek_rules.RULES[rule].name
            said = words.AT_EVERY_TABLE.format(season=words.SEASONS[trek.season.name], rule=name)
            draw_patches(canvas, (rule,), at, 44)
            tag(canvas, said, (at[0] + 52, at[1]), "midleft")
        at = rect.right - 32, rect.top + 32
        icon_button(canvas, "close", at, "close", window.CLOSE, self.back, "normal")

    def _draw_standing(self, canvas: Canvas, row: FRect) -> None:
        trek = self._trek
        canvas.text(words.CHOOSE, row.midleft, theme.HEADING, theme.SAFFRON, "bold", "midleft", 340)
        bar = FRect(0, 0, 354, 42).move_to(center=row.center)
        draw_score(canvas, bar, trek.score, trek.season.limit)
        draw_bag(canvas, trek, row.midright, 170)

    def _draw_table(self, canvas: Canvas, card: FRect, choice: int, table: Table) -> None:
        canvas.box(card, theme.NIGHT, 14, 0.55)
        room, seats = card.inflate(-32, -28), table.opponents
        for place, seat in enumerate(seats):
            x = room.centerx + 108 * (place - (len(seats) - 1) / 2)
            portrait(canvas, seats, place, (x, room.y + 32), 64)
            at = x, room.y + 78
            canvas.text(shown_name(seat), at, theme.SMALL, anchor="center", width=104)
            level, ink = level_name(seat.level), theme.SAFFRON_BRIGHT
            canvas.text(level, (x, room.y + 100), theme.SMALL, ink, "medium", "center", 104)
        canvas.rule(room.left, room.right, room.y + 120)
        for place, rule in enumerate(table.house_rules):
            draw_rule(canvas, rule, FRect(room.x, room.y + 132 + 100 * place, room.width, 94))
        sit = FRect(room.x, room.bottom - 52, room.width - 56, 52)
        canvas.rule(room.left, room.right, y := sit.top - 62)
        at = room.right, y + 29
        prize = canvas.text(f"−{table.prize}", at, theme.TITLE, theme.JADE, "bold", "midright")
        canvas.icon("crown", (room.x + 14, at[1]), 26, theme.SAFFRON_BRIGHT)
        width = prize.left - room.x - 48
        x, packs = room.x + 38, len(self._trek.legs) < TABLES - 1
        canvas.text(words.FIRST_PLACE, (x, at[1] - 9 * packs), anchor="midleft", width=width)
        if packs:
            at = x, at[1] + 14
            canvas.text(
                words.AND_A_RULE, at, theme.TINY, theme.MUTED, anchor="midleft", width=width
            )
        action = partial(self._sit, choice)
        button(canvas, f"table {choice}", sit, trail.PLAY, action, "primary", "cards")
        at, action = (room.right - 22, sit.centery), partial(self._show_rules, choice)
        icon_button(
            canvas, f"rules {choice}", at, "book", window.RULES, action, "normal", diameter=44
        )

    def show_help(self) -> None:
        """For the table that has the focus."""
        kind, _, choice = (self.controls.focus or "").partition(" ")
        self._show_rules(int(choice) if kind in ("table", "rules") else 0)

    def _show_rules(self, choice: int) -> None:
        request = trek_request(self._trek, choice)
        self.app.go(ToRulebook(request.rules, request.notes))

    def _sit(self, choice: int) -> None:
        self.app.progress.refresh()
        if treks(self.app.progress).latest == self._trek:
            self.app.go(ToMatch(trek_request(self._trek, choice)))
        else:  # another copy of the game has walked on, and the map shows how far
            self.app.pop()
