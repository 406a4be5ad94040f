"""The valuer's inputs for the throw that a move leaves to the next seat."""

from typing import NamedTuple

import numpy as np

from game.bots.expert import layout as L
from game.bots.expert.network import Floats
from game.bots.expert.position import Position
from game.bots.expert.reading import kind_rows, lowest_kind, throw_row
from game.bots.throw_choice import is_near
from game.core.cards import JOKER, RANK, Card, Cards
from game.core.throws import lay, offered, slap_cards, swap_cards


class ThrowInputs(NamedTuple):
    rows: list[int]
    figures: Floats  # all of a move's, with 0 for those of the hand
    slap_chance: float  # that a draw could be slapped onto it


class Throws:
    def __init__(self, position: Position) -> None:
        self._position = position
        holds = position.readings.holds[0]
        self._wanted = position.seen_plays[position.others[0]].known
        self._stock_cards: list[float] = position.by_card(position.stock).tolist()
        self._next_has: list[float] = position.by_card(holds).tolist()
        for card in self._wanted:
            self._next_has[card] = 1
        self._feeds = np.zeros((L.KINDS, L.MOVE_FIGURE_COUNT))  # by the kind on offer
        self._feeds[:, L.Figure.FEED_CHANCE] = 2 * holds
        self._feeds[:, L.Figure.FEED_POINTS] = holds * position.kind_points / 4
        self._feeds[:, L.Figure.FEED_SHED] = 2 * position.readings.sheds[0]
        self._described: dict[Cards, ThrowInputs] = {}

    def describe(self, cards: Cards) -> ThrowInputs:
        if cards not in self._described:
            self._described[cards] = self._describe(cards)
        return self._described[cards]

    def _describe(self, cards: Cards) -> ThrowInputs:
        rules = self._position.view.rules
        throw = lay(cards, rules)
        assert throw is not None
        offer = offered(throw, rules)
        rows = {L.THROW_SHAPE + throw_row(throw), *kind_rows(L.THROW_OFFERS, offer)}
        for card in offer:
            for other in self._wanted:
                if RANK[card] == RANK[other]:
                    rows.add(L.THROW_FEEDS_SET + RANK[card])
                elif is_near(card, other):
                    rows.add(L.THROW_FEEDS_RUN + RANK[card])
        figures = self._feeds[sorted({RANK[card] for card in offer})].sum(axis=0)
        figures[L.Figure.FEED_RUN] = 8 * sum(map(self._run_chance, offer))
        figures[L.Figure.FEED_CLOSES] = 2 * self._position.closes[lowest_kind(offer)]
        figures[L.Figure.FEED_SWAP] = sum([self._next_has[c] for c in swap_cards(throw, rules)])
        slap_chance = sum([self._stock_cards[card] for card in slap_cards(throw, rules)])
        return ThrowInputs(sorted(rows), figures, slap_chance)

    def _run_chance(self, card: Card) -> float:
        """The chance, roughly, that the next seat holds two cards that make a run with this one."""
        if card == JOKER:
            return 0.0
        far_below, below, above, far_above = [
            self._next_has[card + step] if 1 <= RANK[card] + step <= 13 else 0.0
            for step in (-2, -1, 1, 2)
        ]
        return far_below * below + below * above + above * far_above
