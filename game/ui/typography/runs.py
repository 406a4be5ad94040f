"""Splits a line of text into runs that can each be drawn in one go, in left-to-right order."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import Literal, NamedTuple

from game.ui.typography.glyphs import SIGNS

Script = Literal["Latn", "Hebr", "Arab", "drawn"]

# These work on one letter per character: H Hebrew, A Arabic, L other letters and drawn signs,
# 9 digits, "," what may sit inside a number, "-" plus or minus, and "." everything else.
_RIGHT_TO_LEFT_SPAN = re.compile(r"[HA](?:[^L]*[HA])?9*")
_RIGHT_TO_LEFT_LINE = re.compile(r"[.,-]*[HA](?:[^L]*[HA])?[.,-]*(?:9+(?:,9+)*[.,-]*)?")
_NUMBER = re.compile(r"(?:(?<![HA9])-)?9+(?:[,-]9+)*")
_CLASSES = {"R": "H", "AL": "A", "L": "L", "EN": "9", "AN": "9", "CS": ",", "ES": "-", "ET": "9"}


class Run(NamedTuple):
    text: str
    script: Script


def _classes(text: str, in_font: Callable[[str], bool]) -> str:
    classes = ["."]
    for character in text:
        kind = unicodedata.bidirectional(character) if in_font(character) else ""
        if character in SIGNS:
            kind = "L"
        classes.append(classes[-1] if kind == "NSM" else _CLASSES.get(kind, "."))
    return "".join(classes[1:])


def _runs(text: str, scripts: list[Script]) -> list[Run]:
    runs: list[Run] = []
    for script, pairs in groupby(zip(text, scripts, strict=True), key=lambda pair: pair[1]):
        letters = [letter for letter, _ in pairs]
        if script == "drawn":
            runs += [Run(letter, script) for letter in letters]
        else:
            runs.append(Run("".join(letters), script))
    return runs


def visual_runs(text: str, in_font: Callable[[str], bool]) -> list[Run]:
    """A line with English, cards or a sum in it reads left to right, whatever name begins it."""
    classes = _classes(text, in_font)
    spans = [match.span() for match in _RIGHT_TO_LEFT_SPAN.finditer(classes)]
    if _RIGHT_TO_LEFT_LINE.fullmatch(classes):
        spans = [(0, len(text))]
    scripts: list[Script] = ["Latn" if in_font(letter) else "drawn" for letter in text]
    runs: list[Run] = []
    done = 0
    for start, end in spans:
        numbers = {
            at for match in _NUMBER.finditer(classes, start, end) for at in range(*match.span())
        }
        script: Script = "Hebr"
        for at in range(start, end):
            if classes[at] in "HA":
                script = "Hebr" if classes[at] == "H" else "Arab"
            if at not in numbers and scripts[at] != "drawn":
                scripts[at] = script
        runs += _runs(text[done:start], scripts[done:start])
        runs += reversed(_runs(text[start:end], scripts[start:end]))
        done = end
    return runs + _runs(text[done:], scripts[done:])
