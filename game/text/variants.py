"""The words of the built-in variants, which their files, records and friends keep in English."""

from game.text.isolation import is_right_to_left, isolated
from game.text.language import current, pgettext


def translated(words: str) -> str:
    """A title, a description or a call word. A player's own stays as it was typed."""
    return pgettext("variant", words)


def shown(words: str) -> str:
    """For a screen, where the "!" of "Go!" must stay with it in a line of Hebrew."""
    text = translated(words)
    return text if is_right_to_left(text) == current().right_to_left else isolated(text)
