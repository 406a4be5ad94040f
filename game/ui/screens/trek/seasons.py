"""Setting out: the five seasons, the best treks in each, and a field for a friend's number."""

import secrets
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.career.trek.forks import SEASONS, TABLES, Season, number_in, numbers_in, season_of
from game.career.trek.ledger import Treks, set_out, treks
from game.career.trek.walk import Trek
from game.text import trek as words
from game.text import trek_rules, window
from game.text.language import Text
from game.ui.art.trek import season_view
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.screens.trek.saves import give_up_trek
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.late_pictures import LatePictures
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.text_field import ENTER_KEYS, FieldRules, text_field

_BEST_SHOWN = 5
_LONGEST = 200  # so that a friend's whole line can be pasted
_ICONS = "trail", "crown", "cards"


class SeasonsScene(FormScene):
    overlay = True
    default_focus = "set out"

    def __init__(self, app: App, walk_on: Action, show_ending: Callable[[Trek], object]) -> None:
        super().__init__(app)
        self._walk_on, self._show_ending = walk_on, show_ending
        self._late, self._typed = LatePictures(app.chores), ""
        latest, opened = self._treks.latest, self._treks.open_seasons
        stays = latest is not None and not latest.is_finished and latest.season in opened
        self._chosen = latest.season if latest and stays else opened[-1]

    @property
    def _treks(self) -> Treks:
        return treks(self.app.progress)

    @property
    def _text(self) -> str:
        return self.typing.editor.text if self.typing.is_open("number") else self._typed

    def draw(self, canvas: Canvas) -> None:
        room, number = (
            closable_sheet(canvas, words.TITLE, self.back, 1160, 724),
            number_in(self._text),
        )
        chosen = self._chosen if number is None else season_of(number)
        step = (room.width + 16) / len(SEASONS)
        for place, season in enumerate(SEASONS):
            rect = FRect(room.x + place * step, room.y, step - 16, 218)
            self._draw_season(canvas, rect, season, season == chosen)
        foot = FRect(room.x, room.bottom - 54, room.width, 54)
        body = FRect(room.x, room.y + 240, room.width / 2 - 16, foot.top - room.y - 258)
        _draw_how_it_goes(canvas, body)
        self._draw_best(canvas, body.move_to(right=room.right), chosen)
        entry = FieldRules("number", self._typed, self._accept, _LONGEST, words.NUMBER_HINT)
        field = foot.move_to(width=340)
        text_field(canvas, self.typing, entry, field, on_key=partial(self._hear, entry))
        label = words.SET_OUT_AGAIN if number in self._treks.walked_numbers else words.SET_OUT
        rect = FRect(foot.right - body.width, foot.y, body.width, foot.height)
        button(
            canvas, "set out", rect, label, self._set_out, "primary", "trail", size=theme.HEADING
        )

    def _draw_season(self, canvas: Canvas, rect: FRect, season: Season, is_chosen: bool) -> None:
        key, is_open = f"season {season.name}", season in self._treks.open_seasons
        action = partial(self._choose, season)
        button(canvas, key, rect, "", action, enabled=is_open or is_chosen, group="seasons")
        view = FRect(rect.x + 6, rect.y + 6, rect.width - 12, 118)
        size = canvas.px(view.width), canvas.px(view.height)
        look = season.name, size, canvas.px(8), is_open or is_chosen
        self._late.show(canvas, key, view.center, season_view, *look)
        if is_chosen:
            canvas.box(rect, theme.SAFFRON, line=3)
        elif not is_open:
            canvas.icon("lock", view.center, 36, theme.MUTED)
        if self._treks.has_finished(season):
            badge = FRect(view.right - 40, view.y + 6, 34, 34)
            canvas.box(badge, theme.SAFFRON, 17)
            canvas.icon("check", badge.center, 20, theme.INK)
        x, name = rect.centerx, words.SEASONS[season.name]
        ink = theme.SAFFRON_BRIGHT if is_chosen else theme.CREAM if is_open else theme.MUTED
        canvas.text(name, (x, view.bottom + 22), theme.HEADING, ink, "bold", "center", view.width)
        limit = words.LIMIT_AND_BAG.format(limit=season.limit, size=season.bag_size)
        lines: list[tuple[Text, Colour]] = [(limit, theme.MUTED)]
        lines += ((trek_rules.RULES[rule].name, theme.ROSE) for rule in season.house_rules)
        for row, (line, ink) in enumerate(lines):
            at = x, view.bottom + 50 + 23 * row
            canvas.text(line, at, theme.SMALL, ink, anchor="center", width=view.width)

    def _draw_best(self, canvas: Canvas, rect: FRect, season: Season) -> None:
        canvas.box(rect, theme.NIGHT, 14, 0.55)
        room, best = rect.inflate(-32, -24), self._treks.best[season][:_BEST_SHOWN]
        title = words.BEST.format(season=words.SEASONS[season.name])
        canvas.text(title, room.topleft, theme.BODY, theme.SAFFRON, "medium", width=room.width)
        if not best:
            canvas.text(
                words.NONE_YET, room.center, colour=theme.MUTED, anchor="center", width=room.w
            )
        step = (room.height - 32) / _BEST_SHOWN
        for place, trek in enumerate(best):
            row = FRect(room.x, room.y + 38 + place * step, room.width, step - 7)
            button(canvas, f"best {place}", row, "", partial(self._show_ending, trek), group="best")
            at, width = (row.x + 14, row.centery), row.width - 262
            canvas.text(words.outcome(trek), at, theme.SMALL, anchor="midleft", width=width)
            _draw_marks(canvas, trek, row.right - 238, row.centery)
            at = row.right - 14, row.centery
            canvas.text(str(trek.number), at, theme.SMALL, theme.MUTED, anchor="midright")

    def _choose(self, season: Season) -> None:
        if season in self._treks.open_seasons:
            self._chosen, self._typed = season, ""
        else:
            self.app.audio.play("refuse")
            self.app.notify(words.SEASON_LOCKED)

    def _accept(self, text: str) -> None:
        self._typed = text

    def _hear(self, entry: FieldRules, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER_KEYS and self._text.strip():
            self._set_out()
            return True
        return self.typing.hear(entry, event)

    def _set_out(self) -> None:
        self.typing.finish()
        app, number = self.app, number_in(self._typed)
        if number is None and self._typed.strip():
            app.audio.play("refuse")
            app.notify(words.BAD_NUMBER)
            return
        app.progress.refresh()
        start, latest = partial(self._start, number or self._new_number()), self._treks.latest
        if latest is None or latest.is_over or not latest.legs:
            start()
        else:
            answers = Answer(window.CANCEL), Answer(words.GIVE_UP_AND_SET_OUT, start, "danger")
            app.push(Dialog(app, words.LEAVE_TITLE, words.LEAVE_BODY, answers))

    def _new_number(self) -> int:
        numbers = numbers_in(self._chosen)
        while (number := numbers[secrets.randbelow(len(numbers))]) in self._treks.walked_numbers:
            pass
        return number

    def _start(self, number: int) -> None:
        if (latest := self._treks.latest) and not latest.is_over:
            give_up_trek(self.app, latest)
        set_out(self.app.progress, number)
        self.app.pop()
        self._walk_on()


def _draw_how_it_goes(canvas: Canvas, rect: FRect) -> None:
    step, width = rect.height / len(_ICONS), rect.width - 76
    for place, (icon, sentence) in enumerate(zip(_ICONS, words.HOW_IT_GOES, strict=True)):
        disc = FRect(0, 0, 56, 56).move_to(midleft=(rect.x, rect.y + step * (place + 0.5)))
        canvas.box(disc, theme.NIGHT, 28, 0.55)
        canvas.icon(icon, disc.center, 30, theme.SAFFRON_BRIGHT)
        top = disc.centery - canvas.paragraph_height(sentence, width) / 2
        canvas.paragraph(sentence, (disc.right + 20, top), width)


def _draw_marks(canvas: Canvas, trek: Trek, left: float, y: float) -> None:
    """The squares of the line to share."""
    colours = [theme.JADE if leg.is_won else theme.SAFFRON for leg in trek.legs[: trek.passed]]
    colours += [theme.CRIMSON, *[theme.NIGHT] * TABLES]
    for place, colour in enumerate(colours[:TABLES]):
        canvas.box(FRect(left + 16 * place, y - 6.5, 13, 13), colour, 3)
