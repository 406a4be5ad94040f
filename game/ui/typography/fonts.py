"""Draws and measures text in Rubik, whatever characters it holds."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.resources import resource
from game.ui.paint.cache import picture_cache
from game.ui.paint.theme import Colour
from game.ui.typography.gaps import DOTTED, lost_gap
from game.ui.typography.glyphs import glyph, glyph_width
from game.ui.typography.runs import Run, Script, visual_runs

Weight = Literal["regular", "medium", "bold"]
WEIGHTS: tuple[Weight, ...] = ("regular", "medium", "bold")

_ELLIPSIS = "…"
_PROBE_SIZE = 200
_NEVER_A_LETTER = "\uffff"


@lru_cache(maxsize=32)
def _font(px: int, weight: Weight, script: Script) -> pygame.Font:
    pygame.font.init()
    if not _font.cache_info().currsize:
        # Fonts die with pygame, which forgets this request each time it quits.
        pygame.register_quit(_font.cache_clear)
    font = pygame.Font(resource(f"assets/fonts/Rubik-{weight.title()}.ttf"), max(1, px))
    if script != "Latn":
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=2048)
def _in_font(character: str) -> bool:
    if " " <= character <= "~":
        return True
    category = unicodedata.category(character)
    if category[0] == "C" or category in ("Zl", "Zp") or character > _NEVER_A_LETTER:
        return False
    # A letter that the font lacks has the measurements of its "missing" box.
    own, missing = _font(_PROBE_SIZE, "regular", "Latn").metrics(character + _NEVER_A_LETTER)
    return own is not None and own != missing


@lru_cache(maxsize=256)
def _lost_gap(sign: str, px: int, weight: Weight) -> int | None:
    def drawn(size: int) -> Surface:
        return _font(size, weight, "Latn").render(sign, True, "white")

    return lost_gap(drawn(px), lambda: drawn(_PROBE_SIZE))


def _runs(text: str, px: int, weight: Weight) -> list[Run]:
    """The pieces to draw, from the left. A sign that needs its gap back is a piece by itself."""
    if text.isascii() and text.isprintable():
        runs = [Run(text, "Latn")]
    else:
        runs = visual_runs(unicodedata.normalize("NFC", text), _in_font)
    closed = "".join(sign for sign in DOTTED.intersection(text) if _lost_gap(sign, px, weight))
    return [piece for run in runs for piece in _set_apart(closed, run)] if closed else runs


def _set_apart(signs: str, run: Run) -> list[Run]:
    pieces = [Run(text, run.script) for text in re.findall(f"[{signs}]|[^{signs}]+", run.text)]
    return pieces if run.script == "Latn" else pieces[::-1]


def _run_width(run: Run, px: int, weight: Weight) -> int:
    if run.script == "drawn":
        return glyph_width(run.text, px)
    return _font(px, weight, run.script).size(run.text)[0]


def line_height(px: int) -> int:
    return max(1, round(px * 1.25))


@lru_cache(maxsize=1024)
def text_width(text: str, px: int, weight: Weight = "regular") -> int:
    return sum(_run_width(run, px, weight) for run in _runs(text, px, weight))


@picture_cache(keep=256)
def render_text(text: str, px: int, colour: Colour, weight: Weight = "regular") -> Surface:
    """One line, text_width() wide and line_height() tall, with its capitals centred."""
    height = line_height(px)
    baseline = round((height + px * 0.7) / 2)
    line = Surface((text_width(text, px, weight), height), pygame.SRCALPHA)
    # Clear pixels carry the ink's colour, so that scaling leaves no dark fringe.
    line.fill((*colour, 0))
    x = 0
    for run in _runs(text, px, weight):
        width = _run_width(run, px, weight)
        if run.script == "drawn":
            line.blit(glyph(run.text, max(1, px), colour, height, baseline), (x, 0))
        elif width:
            font = _font(px, weight, run.script)
            tallest = max(box[3] for box in font.metrics(run.text + "x") if box)
            top = baseline - max(font.get_ascent(), tallest)
            letters = font.render(run.text, True, colour)
            if run.text in DOTTED and (row := _lost_gap(run.text, px, weight)):
                letters.fill((*colour, 0), (0, row, letters.width, 1))
            line.blit(letters, (x, top))
        x += width
    return line


def _letters_that_fit(text: str, ending: str, px: int, max_width: int, weight: Weight) -> int:
    def width(count: int) -> int:
        return text_width(text[:count] + ending, px, weight)

    return bisect_right(range(1, len(text) + 1), max_width, key=width)


@lru_cache(maxsize=256)
def fit_text(text: str, px: int, max_width: int, weight: Weight = "regular") -> str:
    """The text, cut short with an ellipsis if it is too wide; empty if not even that fits."""
    if text_width(text, px, weight) <= max_width:
        return text
    count = _letters_that_fit(text, _ELLIPSIS, px, max_width, weight)
    short = text[:count].rstrip() + _ELLIPSIS
    return short if text_width(short, px, weight) <= max_width else ""


def wrap_text(text: str, px: int, max_width: int, weight: Weight = "regular") -> list[str]:
    """Lines that fit, broken at newlines and spaces, and inside a word that is too long."""
    lines = []
    for paragraph in text.replace("\r\n", "\n").split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if text_width(longer, px, weight) <= max_width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and text_width(line, px, weight) > max_width:
                count = max(1, _letters_that_fit(line, "", px, max_width, weight))
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
    return lines
