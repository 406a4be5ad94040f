"""Makes text from outside the game safe to show in a message."""

import json

LONGEST_QUOTE = 60
_JOINERS = "\u200c\u200d"  # part of the spelling of some Nepali words


def quoted(value: object) -> str:
    """Any value from outside, made fit for one line of a message."""
    if isinstance(value, str):
        return f'"{clipped(value)}"'
    try:
        return clipped(json.dumps(value, ensure_ascii=False, default=str))
    except (TypeError, ValueError, RecursionError):
        return "..."


def one_line(text: str) -> str:
    """Spells out line breaks and the codes that a terminal would obey."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else repr(char)[1:-1] for char in text
    )


def clipped(text: str) -> str:
    return one_line(text[:LONGEST_QUOTE]) + ("..." if len(text) > LONGEST_QUOTE else "")
