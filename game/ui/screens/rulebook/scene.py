"""The rules in force, with example cards, and the keys."""

import re
from functools import partial

import pygame
from pygame import Event, FRect

from game.core.cards import JOKER
from game.core.options import Rules, has_target
from game.presenter.examples import caption
from game.text import cards as card_words
from game.text import keys
from game.text.cards import card_name
from game.text.language import Text, current, speaking
from game.text.options import option_label
from game.text.rulebook import rulebook
from game.text.rulebook_parts import Paragraph, Words
from game.text.variants import shown
from game.ui.paint import theme
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import tab_lands_on
from game.ui.widgets.example import EXAMPLE_SIZE, draw_example
from game.ui.widgets.key_cap import cap_width, key_cap
from game.ui.widgets.page import page, panel
from game.ui.widgets.scroll import Column, scrolling

_CONTENTS_WIDTH = 312
_FIGURES = ("hand_size", "call_limit", "caught_penalty")
_ICONS = {
    "aim": "crown",
    "cards": "cards",
    "throwing": "up",
    "taking": "down",
    "calling": "sound",
    "scoring": "chart",
    "tips": "hint",
    "keys": "log",
}
_SCROLLING_KEYS = {
    pygame.K_UP: -72,
    pygame.K_DOWN: 72,
    pygame.K_SPACE: 480,
    pygame.K_HOME: -1e6,
    pygame.K_END: 1e6,
}


class RulebookScene(Scene):
    default_focus = "text"

    def __init__(self, app: App, rules: Rules, words: Words) -> None:
        super().__init__(app)
        self._rules, self.call_word = rules, words.call_word
        with speaking(current(), words.call_word):
            self._sections = rulebook(rules, words, app.settings.anticlockwise)
        title = shown(getattr(words, "title", ""))
        self._title = keys.RULES_OF.format(title=title) if title else keys.RULES_TITLE
        self._starts: dict[str, float] = {}  # how far down each section begins

    def show_help(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, "", self.back)
        at = room.x + 68, room.y - 44
        canvas.text(
            self._title, at, theme.TITLE, weight="bold", anchor="midleft", width=room.w - 68
        )
        contents = room.move_to(width=_CONTENTS_WIDTH)
        book = FRect(contents.right + 16, room.y, room.width - _CONTENTS_WIDTH - 16, room.height)
        panel(canvas, contents)
        panel(canvas, book)
        if canvas.spot("text", book, on_key=self._scroll).focused:
            canvas.box(book, theme.SKY, 20, line=2)
        self._draw_book(canvas, FRect(book.x + 40, book.y + 12, book.w - 54, book.h - 24))
        self._draw_contents(canvas, contents.inflate(-32, -40))
        self._draw_figures(canvas, contents.inflate(-56, -44))

    def _draw_figures(self, canvas: Canvas, room: FRect) -> None:
        rules = self._rules
        figures = {name: option_label(name) for name in _FIGURES}
        if has_target(rules):
            figures["target"] = option_label("target")
        else:
            figures["match_rounds"] = str(keys.MATCH_LENGTHS[rules.match_end])
        top = room.bottom - 38 * len(figures)
        canvas.rule(room.left, room.right, top - 10)
        for place, (name, label) in enumerate(figures.items()):
            y, value = top + 38 * (place + 0.5), str(getattr(rules, name))
            drawn = canvas.text(
                value, (room.right, y), theme.BODY, theme.SAFFRON, "bold", "midright"
            )
            width = drawn.left - room.x - 4
            canvas.text(label, (room.x, y), theme.SMALL, theme.MUTED, anchor="midleft", width=width)

    def _draw_contents(self, canvas: Canvas, room: FRect) -> None:
        titles = {section.key: section.title for section in self._sections} | {"keys": keys.TITLE}
        reading = self.controls.scrollers["book"].offset + 120
        current = [key for key, start in self._starts.items() if start <= reading][-1]
        tab_lands_on(canvas, f"section {current}", "section")
        for place, (key, title) in enumerate(titles.items()):
            rect, name = FRect(room.x, room.y + 56 * place, room.width, 50), f"section {key}"
            touch = canvas.spot(name, rect, partial(self._jump, key), group="section")
            on = key == current
            canvas.box(rect, theme.RAISED, fade=canvas.eased(f"{name} lit", touch.hovered or on))
            if on:
                canvas.box(FRect(rect.x, rect.y + 12, 4, rect.height - 24), theme.SAFFRON, 2)
            ink = theme.SAFFRON_BRIGHT if on else theme.CREAM
            canvas.icon(_ICONS.get(key, "book"), (rect.x + 28, rect.centery), 22, ink)
            at = rect.x + 50, rect.centery
            canvas.text(title, at, theme.BODY, ink, "medium", "midleft", rect.width - 52)
            if touch.focused:
                canvas.focus_ring(rect)

    def _draw_book(self, canvas: Canvas, window: FRect) -> None:
        with scrolling(canvas, "book", window) as column:
            top = column.y
            column.width -= 12
            for section in self._sections:
                self._starts[section.key] = column.y - top
                _draw_heading(canvas, column, section.title)
                for paragraph in section.paragraphs:
                    self._draw_paragraph(canvas, column, paragraph)
                column.row(16)
            self._starts["keys"] = column.y - top
            _draw_heading(canvas, column, keys.TITLE)
            _draw_keys(canvas, column)
            column.y = max(column.y, top + self._starts["keys"] + window.height)

    def _draw_paragraph(self, canvas: Canvas, column: Column, paragraph: Paragraph) -> None:
        text, example = _cards_together(paragraph.text), paragraph.example
        width = column.width - (EXAMPLE_SIZE[0] + 28 if example else 0)
        height = canvas.paragraph_height(text, width)
        row = column.row(max(height, EXAMPLE_SIZE[1] if example else 0), 14)
        if row.colliderect(column.window):
            canvas.paragraph(text, (row.right - width, row.centery - height / 2), width)
            if example:
                place = FRect((0, 0), EXAMPLE_SIZE).move_to(midleft=row.midleft)
                draw_example(canvas, place, example, caption(example, self._rules))

    def _jump(self, key: str) -> None:
        self.controls.scrollers["book"].move_to(self._starts[key])

    def _scroll(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in _SCROLLING_KEYS:
            return False
        scroller = self.controls.scrollers["book"]
        scroller.move_to(scroller.offset + _SCROLLING_KEYS[event.key])
        return True


def _cards_together(text: str) -> str:
    """Keeps a line from breaking between the cards of one throw."""
    card = f"(?:\\w+[{card_words.SUIT_SIGNS}]|{re.escape(card_name(JOKER))})"
    return re.sub(f"({card}) (?={card})", "\\1\N{NO-BREAK SPACE}", text)


def _draw_heading(canvas: Canvas, column: Column, title: Text) -> None:
    row = column.row(64, 6)
    at = row.x, row.centery + 4
    drawn = canvas.text(title, at, theme.HEADING, theme.SAFFRON, "bold", "midleft")
    canvas.rule(drawn.right + 16, row.right, drawn.centery, theme.SAFFRON)


def _draw_keys(canvas: Canvas, column: Column) -> None:
    groups = keys.listing(canvas.settings.keys)
    rows = (row for group in groups.values() for row in group)
    indent = max(sum(cap_width(canvas, cap) + 8 for cap in row.caps) for row in rows) + 24
    width = column.width - indent
    for title, bindings in groups.items():
        canvas.text(title, column.row(34).topleft, theme.SMALL, theme.MUTED, "medium")
        for caps, meaning in bindings:
            height = canvas.paragraph_height(meaning, width)
            row = column.row(max(34, height), 8)
            if not row.colliderect(column.window):
                continue
            canvas.paragraph(meaning, (row.x + indent, row.centery - height / 2 + 1), width)
            left = row.x
            for cap in caps:
                left = key_cap(canvas, cap, left, row.centery).right + 8
        column.row(14)
    at = column.x, column.y
    column.row(canvas.paragraph(keys.WHERE_TO_CHANGE, at, column.width, theme.SMALL, theme.MUTED))
