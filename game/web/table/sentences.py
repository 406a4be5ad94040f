"""Sentences, ready for a browser."""

from game.core.cards import JOKER
from game.core.errors import Illegal
from game.text.aloud import aloud
from game.text.cards import card_name
from game.text.isolation import with_cards_and_sums_isolated
from game.text.language import Text, current
from game.text.problems import explain
from game.web.tree import Node, el


def sentence(text: Text) -> str:
    """For one that may hold cards or a sum."""
    if not current().right_to_left:
        return str(text)
    return with_cards_and_sums_isolated(str(text), card_name(JOKER))


def readable(text: Text) -> list[Node | str]:
    """The eye gets its cards as signs, and the ear as words."""
    if (spoken := aloud(text)) == str(text):
        return [sentence(text)]
    return [
        el("span", sentence(text), aria_hidden="true"),
        el("span", spoken, cls="visually-hidden"),
    ]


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
