"""Decides which way a line runs, and each part of it."""

import re
import unicodedata

from game.text.isolation import RIGHT_TO_LEFT_LETTERS as _ALPHABETS
from game.text.isolation import SUM, row_of_cards
from game.ui.typography.bidi import implicit_levels

_LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_OPEN_LEFTWARDS, _OPEN_EITHER = "\u2067", "\u2068"

# A name may hold anything, so overrides, and half of a pair of these marks, do nothing.
_ISOLATED = "[\u2066-\u2068][^\u2066-\u2069]*\u2069"

_LETTER = rf"(?:(?![{_ALPHABETS}])[^\W\d_]|[\u0300-\u036f\u0900-\u0963])"
_WORD_END = rf"(?:{_LETTER}|\d)"
_WORD = (
    rf"(?:(?<![\w{_ALPHABETS}])(?:--?|~?[/\\]|\.))?\d*{_LETTER}"
    rf"(?:[^\s{_ALPHABETS}♣♦♥♠()\[\]\u2066-\u2069]*{_WORD_END})?(?![♣♦♥♠])"
)
# What lies between quotes, and not between the end of one quotation and the start of the next.
_QUOTED = rf"(?<![^\s(\u05be-][\"“`])(?<=[\"“`])[^\"“”`{_ALPHABETS}\u2066-\u2069]+(?=[\"”`])"
# A name may end in a number or an apostrophe. A card or a sum after it is no part of it, nor is the
# score that Nepali puts straight after a name, nor the apostrophe of "’s".
_NAME_NUMBER = r"(?! \d\d+ [\u0900-\u097f]) ?\d+(?![\d♣♦♥♠%]|[.,:]\d| ?[-−–+×=→±/] ?\d)"
_NAME_END = rf"(?:{_NAME_NUMBER}|['’](?!\w))"
_LEFTWARD_WORDS = rf"\d*[{_ALPHABETS}]+(?:[ '\"’.-]*[{_ALPHABETS}]+|{_NAME_END})*"


def has_leftward_letters(text: str) -> bool:
    return not text.isascii() and not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text))


def base_is_leftwards(line: str, right_to_left: bool) -> bool:
    """A line runs as the language does, unless all of it is in a script of the other kind."""
    if not has_leftward_letters(line):
        return False
    return right_to_left or not re.search(rf"{_LETTER}|[♣♦♥♠→=·]|\d\W*$", line)


def islands(line: str, leftwards: bool, joker: str) -> list[tuple[int, int]]:
    """The parts that are each laid out alone, and move nothing around them.

    They are what runs against the line: words in another script, and in a line from the right,
    rows of cards, sums and quoted examples. So a name keeps its place, as does what follows it.
    Text between Unicode's isolating marks is an island too.
    """
    pattern = _rightward_parts(joker) if leftwards else _LEFTWARD_WORDS
    return [found.span() for found in re.finditer(f"{_ISOLATED}|{pattern}", line)]


def isolates(line: str) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(_ISOLATED, line)]


def levels(line: str, leftwards: bool, joker: str, above: int = -1) -> list[int]:
    """How deeply each character is embedded. At an odd level it runs from the right."""
    level = above + 1 + (above + 1 + leftwards) % 2
    if not (leftwards or has_leftward_letters(line)):
        return [level] * len(line)
    line = line.replace("\N{NO-BREAK SPACE}", " ")  # as between the rulebook's cards
    spans, outside = islands(line, leftwards, joker), list(line)
    for start, end in spans:
        outside[start:end] = " " * (end - start)
    found = implicit_levels("".join(outside), level)
    for start, end in spans:
        first, island = line[start], line[start:end]
        if re.fullmatch(_ISOLATED, island):
            inner = island[1:-1]
            turned = first == _OPEN_LEFTWARDS or (first == _OPEN_EITHER and _opens_leftwards(inner))
            found[start + 1 : end - 1] = levels(inner, turned, joker, level)
        else:
            if leftwards:  # or a joker would change places with the card after it
                island = island.replace(f"{joker} ", joker + _LEFT_TO_RIGHT_MARK)
            found[start:end] = implicit_levels(island, level + 1)
    return found


def _opens_leftwards(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _rightward_parts(joker: str) -> str:
    row = row_of_cards(joker)
    return rf"{_QUOTED}|{row}|{_WORD}(?: {_WORD}|{_NAME_END})*|{SUM}"
