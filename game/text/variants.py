"""The words of the built-in variants, which their files, records and friends keep in English."""

from game.text.language import pgettext


def shown(words: str) -> str:
    """A title, a description or a call word. A player's own stays as it was typed."""
    return pgettext("variant", words)
