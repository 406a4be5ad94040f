"""The first click of a turn: which cards are lifted, and how they would lie."""

from collections.abc import Sequence
from functools import lru_cache

from game.bots.throw_choice import wastes_joker
from game.core.cards import Card, Cards, first_missing, points
from game.core.moves import Move, Play
from game.core.options import Rules
from game.core.throws import Throw, arrangements, lay, outline, throws_in
from game.ui.screens.table.tableau import Token, faces
from game.ui.toolkit.controls import Point


class Selection:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.clear()

    def clear(self) -> None:
        self.tokens: list[Token] = []  # in the order chosen
        self.staged = False
        self.dragged: tuple[Token, Point] | None = None

    @property
    def is_begun(self) -> bool:
        return bool(self.tokens or self.dragged)

    @property
    def cards(self) -> Cards:
        return faces(self.tokens)

    @property
    def throw(self) -> Throw | None:
        return lay(self.cards, self._rules)

    def as_laid(self) -> list[Token]:
        throw = self.throw
        return matching(throw.cards, self.tokens) if throw else self.tokens

    def toggle(self, token: Token) -> None:
        if token in self.tokens:
            self.tokens.remove(token)
        else:
            self.tokens.append(token)
        self.staged &= bool(self.tokens)

    def choose(self, cards: Cards, hand: Sequence[Token]) -> None:
        self.tokens = matching(cards, hand)

    def stage(self, token: Token) -> None:
        if token not in self.tokens:
            self.tokens.append(token)
        self.staged = True

    def ways(self) -> list[Cards]:
        return arrangements(sorted(self.cards), self._rules)

    def lay_another_way(self) -> None:
        ways, throw = self.ways(), self.throw
        if throw is not None:
            outlines = [outline(throw._replace(cards=way), self._rules) for way in ways]
            now = outlines.index(outline(throw, self._rules))
            self.choose(ways[(now + 1) % len(ways)], self.tokens)


def matching(cards: Cards, among: Sequence[Token]) -> list[Token]:
    """A token of its own for each card that has one, in the order of `cards`."""
    found: list[Token] = []
    for card in cards:
        found += [token for token in among if token.card == card and token not in found][:1]
    return found


def takes_after(lifted: Cards, legal: Sequence[Move]) -> set[Card | None]:
    """What may be taken after this throw or, until it is one, after any that it may become."""
    takes: dict[Cards, set[Card | None]] = {}
    for move in legal:
        if isinstance(move, Play):
            takes.setdefault(move.cards, set()).add(move.take)
    if (throw := tuple(sorted(lifted))) in takes:
        return takes[throw]
    larger = [each for cards, each in takes.items() if first_missing(lifted, cards) is None]
    return set.intersection(*larger or takes.values()) if takes else set()


@lru_cache(maxsize=4)
def chips_for(hand: Cards, rules: Rules) -> list[Cards]:
    """The sets and runs in a hand as they would lie: the largest first, a wasted joker last."""

    def merit(cards: Cards) -> tuple[bool, int, int]:
        return wastes_joker(cards, rules), -points(cards, rules), len(cards)

    several = sorted((cards for cards in throws_in(hand, rules) if len(cards) > 1), key=merit)
    return [throw.cards for cards in several if (throw := lay(cards, rules))]
