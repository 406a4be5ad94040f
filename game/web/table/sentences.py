"""Sentences, ready for a browser."""

from game.core.errors import Illegal
from game.text.isolation import with_cards_and_sums_isolated
from game.text.language import Text, current
from game.text.problems import explain


def sentence(text: Text) -> str:
    """For one that may hold cards or a sum."""
    return with_cards_and_sums_isolated(str(text)) if current().right_to_left else str(text)


class Reasons:
    """Why moves are refused, for one reader. A hand needs the same few reasons a hundred times."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], str] = {}

    def of(self, refusal: Illegal | None) -> str:
        """Empty for a legal move."""
        if refusal is None:
            return ""
        key = refusal.code, *refusal.details.values()
        if key not in self._known:
            self._known[key] = sentence(explain(refusal))
        return self._known[key]
