"""One stop, over the map: its host explains the rules, beside the company and the stars."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.career.achievements import achievements
from game.career.trail import Stop, stops
from game.storage.errors import StorageError
from game.storage.matches.unfinished import unfinished_matches
from game.storage.variants.own import keep_variant
from game.text import trail as words
from game.text import trail_stops, window
from game.text.variants import shown
from game.ui.art.badges import postcard, star
from game.ui.destinations import ToMatch, ToResumedMatch, ToRulebook
from game.ui.paint import theme
from game.ui.screens.shared.company import draw_company
from game.ui.screens.shared.requests import stop_request
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.bubble import bubble
from game.ui.widgets.button import button, button_width, icon_button
from game.ui.widgets.example import EXAMPLE_SIZE, draw_example
from game.ui.widgets.page import panel
from game.ui.widgets.portrait import portrait
from game.ui.widgets.problems import show_problems
from game.ui.widgets.tag import tag

_VIEW_HEIGHT = 196
_SIDE = 430
_HOST = 84


class StopScene(Scene):
    overlay = True
    default_focus = "play"

    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self._stop, self._request = stop, stop_request(stop)
        self.call_word = stop.variant.call_word
        saves = unfinished_matches().matches
        self._saved = next((saved for saved in saves if saved.notes.stop == stop.name), None)

    @property
    def _title(self) -> str:
        return shown(trail_stops.TITLES[self._stop.name])

    def show_help(self) -> None:
        self.app.go(ToRulebook(self._request.rules, self._request.notes))

    def draw(self, canvas: Canvas) -> None:
        tall = 600 + 148 * (len(self._stop.brings) > 1 or canvas.settings.large_text)
        frame = FRect(0, 0, 1160, max(tall, 660)).move_to(center=canvas.rect.center)
        panel(canvas, frame)
        view = FRect(frame.x + 16, frame.y + 16, frame.width - 32, _VIEW_HEIGHT)
        self._draw_view(canvas, view)
        foot = FRect(frame.x + 32, frame.bottom - 82, frame.width - 64, 54)
        body = FRect(foot.x, view.bottom + 16, foot.width, foot.top - view.bottom - 30)
        self._draw_telling(canvas, body.move_to(width=body.width - _SIDE - 32))
        self._draw_table(canvas, FRect(body.right - _SIDE, body.y, _SIDE, body.height))
        self._draw_buttons(canvas, foot)

    def _draw_view(self, canvas: Canvas, rect: FRect) -> None:
        name, size = self._stop.name, (canvas.px(rect.width), canvas.px(rect.height))
        canvas.picture(postcard(name, size, canvas.px(12)), rect.center, turns=True)
        at = rect.right - 24, rect.bottom - 8
        canvas.text(self._title, at, theme.HERO, weight="bold", anchor="bottomright")
        number = words.STOP_NUMBER.format(number=list(stops()).index(name) + 1, total=len(stops()))
        tag(canvas, number, (rect.x + 12, rect.y + 12), "topleft")
        at = rect.right - 32, rect.top + 32
        icon_button(canvas, "close", at, "close", window.CLOSE, self.back, "normal")

    def _draw_telling(self, canvas: Canvas, room: FRect) -> None:
        stop = self._stop
        portrait(canvas, stop.company, 0, (room.x + _HOST / 2, room.y + _HOST / 2), _HOST)
        speech = FRect(room.x + _HOST + 22, room.y + 4, room.width - _HOST - 22, _HOST - 8)
        bubble(canvas, trail_stops.WELCOMES[stop.name], speech, theme.BODY)
        rest = room.height - _HOST - 10
        for place, option in enumerate(stop.brings):
            sentence, example, caption = trail_stops.TELLINGS[option]
            middle = room.bottom - rest + rest * (place + 0.5) / len(stop.brings)
            cards = FRect((0, 0), EXAMPLE_SIZE).move_to(midleft=(room.x, middle))
            draw_example(canvas, cards, example, caption)
            width = room.right - cards.right - 20
            fits = canvas.paragraph_height(sentence, width) <= rest / len(stop.brings)
            size = theme.BODY if fits else theme.SMALL
            height = canvas.paragraph_height(sentence, width, size)
            canvas.paragraph(sentence, (cards.right + 20, middle - height / 2), width, size)

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        stop, rules = self._stop, self._request.rules
        canvas.box(rect, theme.NIGHT, 14, 0.55)
        room = rect.inflate(-36, -28)
        canvas.text(words.AT_THE_TABLE, room.topleft, theme.BODY, theme.SAFFRON, "medium")
        draw_company(canvas, FRect(room.x, room.y + 34, room.width + 12, 52), stop.company)
        y = room.y + 98
        for line in filter(None, (words.goal(rules), words.other_rules(rules, stop.brings))):
            y += canvas.paragraph(line, (room.x, y), room.width, theme.TINY, theme.MUTED)
        canvas.rule(room.left, room.right, y + 10)
        foot = room.bottom + 6 - canvas.paragraph_height(words.HINT_RULE, room.width, theme.TINY)
        canvas.paragraph(words.HINT_RULE, (room.x, foot), room.width, theme.TINY, theme.MUTED)
        step = min(58, (foot - y - 22) / len(stop.stars))
        earned = achievements(self.app.progress).stars_at(stop)
        for place, name in enumerate(stop.stars):
            middle, width = y + 20 + step * (place + 0.5), room.width - 46
            canvas.picture(star(canvas.px(34), name in earned), (room.x + 17, middle))
            height = canvas.paragraph_height(words.STAR_NAMES[name], width, theme.SMALL)
            ink = theme.SAFFRON_BRIGHT if name in earned else theme.CREAM
            at = room.x + 46, middle - height / 2
            canvas.paragraph(words.STAR_NAMES[name], at, width, theme.SMALL, ink)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        left = row.x
        for key, label, icon, action in (
            ("rules", window.RULES, "book", self.show_help),
            ("keep", words.KEEP_RULES, "plus", self._keep_rules),
        ):
            rect = FRect(left, row.y, button_width(canvas, label, icon), row.height)
            button(canvas, key, rect, label, action, icon=icon)
            left = rect.right + 12
        rect = FRect(row.right - _SIDE, row.y, _SIDE, row.height)
        label = window.CONTINUE if self._saved else words.PLAY
        to = ToResumedMatch(self._saved.path) if self._saved else ToMatch(self._request)
        sit = partial(self.app.go, to)
        button(canvas, "play", rect, label, sit, "primary", "cards", size=theme.HEADING)

    def _keep_rules(self) -> None:
        try:
            kept = keep_variant(replace(self._stop.variant, title=self._title))
        except StorageError as error:
            show_problems(self.app, error.problems)
        else:
            self.app.reload_variants()
            self.app.notify(words.RULES_KEPT.format(title=kept.title))
