"""Keeps a name in one piece on a screen, in a sentence that runs the other way."""

import re

OPEN, CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
RIGHT_TO_LEFT_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"

_LETTER = r"\w\u0300-\u036f\u0900-\u0963"  # with digits, accents and Devanagari's signs

# After a letter, a hyphen joins a prefix, and is no sign.
_SIGN = rf"(?:(?<![\w{RIGHT_TO_LEFT_LETTERS}])-|[−+±×#])?"
_NUMBER = rf"{_SIGN}\d+(?:[.,:/–×-]\d+)*%?"
SUM = rf"{_NUMBER}(?: ?[-−+×=→±/] ?(?:{_NUMBER}|\({_NUMBER}(?: [−+×] {_NUMBER})+\)))*"
_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"


def isolated(name: str) -> str:
    """Between Unicode's isolating marks, if any part of it could pass for the sentence's own."""
    if is_right_to_left(name):
        is_plain = re.fullmatch(f"[{RIGHT_TO_LEFT_LETTERS} ]*", name)
    else:
        is_plain = re.fullmatch(f"[{_LETTER} ]*", name)
    return name if is_plain else OPEN + name + CLOSE


def row_of_cards(joker: str) -> str:
    """A pattern. `joker` is that card's name."""
    jokers = rf"(?<![\w{RIGHT_TO_LEFT_LETTERS}]){re.escape(joker)}"
    return rf"(?:{jokers} )*{_CARD}(?: (?:{_CARD}|{jokers}(?!\w)))*"


def with_cards_and_sums_isolated(text: str, joker: str) -> str:
    """For a browser, which would otherwise turn them round in a line from the right."""

    def from_the_left(found: re.Match[str]) -> str:
        part = found[0].replace(joker, joker + "\N{LEFT-TO-RIGHT MARK}")
        return part if part.isdigit() else "\N{LEFT-TO-RIGHT ISOLATE}" + part + CLOSE

    return re.sub(f"{row_of_cards(joker)}|{SUM}", from_the_left, text)


def is_right_to_left(text: str) -> bool:
    return re.search(f"[{RIGHT_TO_LEFT_LETTERS}]", text) is not None


def for_a_terminal(text: str) -> str:
    """Without the marks, which a terminal may print as boxes."""
    return text.replace(OPEN, "").replace(CLOSE, "")
