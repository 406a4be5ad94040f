"""The valuer's inputs for the hand that a move leaves."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.expert import layout as L
from game.bots.expert.network import Floats
from game.bots.expert.position import Position
from game.bots.expert.reading import kind_rows
from game.bots.expert.stakes import bonus_gap
from game.bots.hands import Melding, mask_of, melding, plan_of, run_outs
from game.core.cards import JOKER, RANK, SUIT, Cards


class HandInputs(NamedTuple):
    rows: list[int]
    figures: Floats  # all of a move's, with 0 for those of the throw


class _Facts(NamedTuple):
    """The inputs that depend on the cards alone."""

    rows: list[int]
    total: int
    after_one: int
    kinds: frozenset[int]
    outs: list[tuple[int, int]]  # a card's kind, and the cards that would put it in a run


class KeptHands:
    def __init__(self, position: Position) -> None:
        self._position, self._how = position, melding(position.view.rules)
        coming = position.seen_plays[position.others[-1]].known
        self._coming_kinds, self._coming = {RANK[card] for card in coming}, mask_of(coming)
        self._unseen = mask_of([card for card, count in enumerate(position.unseen) if count])
        self._mates = [
            L.HAND_MATES + 4 * kind + min(count, 3)
            for kind, count in enumerate(position.unseen_kinds)
        ]
        self._bonus_gap = bonus_gap(position.view.rules, position.scores[0])
        self._room = position.rooms[0]
        self._stock_cards: list[float] = position.by_card(position.stock).tolist()
        # For each kind, the points that may find a mate: in the stock, or from the previous seat.
        self._hopes = np.zeros((L.KINDS, L.MOVE_FIGURE_COUNT))
        self._hopes[:, L.Figure.SET_HOPE] = position.stock / 2
        self._hopes[:, L.Figure.PILE_HOPE] = position.readings.holds[-1] / 8
        self._hopes[:, L.Figure.SHED_HOPE] = position.readings.sheds[-1] / 4
        self._hopes *= position.kind_points[:, None]
        self._described: dict[tuple[Cards, bool], HandInputs] = {}

    def describe(self, hand: Cards, drawing: bool) -> HandInputs:
        """`drawing` says that a card from the stock is still to join the hand."""
        if (hand, drawing) not in self._described:
            facts = _facts_of(hand, drawing, self._how)
            rows = facts.rows + self._prospects(facts, drawing)
            self._described[hand, drawing] = HandInputs(rows, self._figures(hand, facts, drawing))
        return self._described[hand, drawing]

    def _figures(self, hand: Cards, facts: _Facts, drawing: bool) -> Floats:
        position, points = self._position, self._position.kind_points
        counts = np.bincount([RANK[card] for card in hand], minlength=L.KINDS)
        held, with_draw = position.outlooks(hand.count(JOKER))
        figures: Floats = counts @ self._hopes
        figures[: L.OUTLOOK] = (with_draw if drawing else held)[facts.total]
        figures[L.OUTLOOK : 2 * L.OUTLOOK] = with_draw[facts.after_one]
        figures[L.Figure.PRESSED] = 2 * (1 - position.quiet) * figures[0]
        figures[L.Figure.RUN_HOPE] = sum(
            [self._chance_of(outs) * self._how.rank_points[kind] / 2 for kind, outs in facts.outs]
        )
        if drawing:
            # A turn later, when the card that was drawn may have been thrown with its mates.
            later = np.minimum(facts.after_one + points, facts.total - counts * points)
            figures[L.Figure.AFTER_DRAW : L.Figure.RUN_HOPE] = position.stock @ with_draw[later]
        return figures

    def _chance_of(self, cards: int) -> float:
        """That a draw brings one of these, given as bits."""
        chance = 0.0
        while cards:
            card = cards.bit_length() - 1
            chance += self._stock_cards[card]
            cards ^= 1 << card
        return chance

    def _prospects(self, hand: _Facts, drawing: bool) -> list[int]:
        """How the hand stands with the cards not yet seen, and with the score."""
        rows = [self._mates[kind] for kind in hand.kinds]
        coming = self._coming_kinds & hand.kinds
        for kind, outs in hand.outs:
            if live := (outs & self._unseen).bit_count():
                rows.append(L.HAND_RUN_OUTS + 3 * kind + min(live, 3) - 1)
            if outs & self._coming:
                coming.add(kind)
        rows += [L.HAND_COMING + kind for kind in coming]
        if self._bonus_gap < L.FAR_GAP:
            for block, total in (
                (L.HAND_BONUS_MISS, hand.total),
                (L.HAND_BONUS_MISS_AFTER_ONE, hand.after_one),
            ):
                rows.append(block + 29 * drawing + max(-14, min(self._bonus_gap - total, 14)) + 14)
        if self._room < L.FAR_GAP:
            margin = max(-10, min(self._room - hand.total, 15))
            rows.append(L.HAND_BUST_MARGIN + 26 * drawing + margin + 10)
        return rows


@lru_cache(maxsize=128)
def _facts_of(hand: Cards, drawing: bool, how: Melding) -> _Facts:
    plan = plan_of(hand, how)
    total, after_one, after_two = (*plan.left, 0, 0)[:3]
    slack, most = 40 * drawing + 15 - how.call_limit, how.call_limit + 24
    ranks = [RANK[card] for card in hand]
    kinds = frozenset(ranks)
    rows = [
        L.HAND_SIZE + 8 * drawing + len(hand),
        L.HAND_TOTAL + 56 * drawing + min(total, 55),
        L.HAND_SLACK + slack + min(total, most),
        L.HAND_SLACK_AFTER_ONE + slack + min(after_one, most),
        L.HAND_SLACK_AFTER_TWO + slack + min(after_two, most),
        L.HAND_SIZE_AFTER_ONE + 8 * drawing + plan.size_after_one,
        L.HAND_PLAN + 8 * (L.TO_GO * drawing + min(plan.to_go, L.TO_GO - 1)) + len(plan.left) - 1,
        *[L.HAND_KIND + 3 * kind + min(ranks.count(kind), 3) - 1 for kind in kinds],
        *kind_rows(L.HAND_IN_RUN, plan.run),
    ]
    if hand:
        rows.append(L.HAND_HIGHEST + L.KINDS * drawing + max(kinds))
    mask, jokers = mask_of(hand), hand.count(JOKER)
    outs = []
    for card in hand[: len(hand) - jokers]:
        shift = 13 * SUIT[card]
        if wanted := run_outs(mask >> shift & 0x1FFF, card - shift, jokers, how):
            outs.append((RANK[card], wanted << shift))
    return _Facts(rows, total, after_one, kinds, outs)
