"""Shows the valuer network the hand and the throw that each move leaves."""

from functools import lru_cache
from typing import NamedTuple, assert_never

import numpy as np

from game.bots.expert import layout as L
from game.bots.expert.network import Floats, networks, times
from game.bots.expert.position import Position
from game.bots.expert.reading import is_barred, kind_rows, kind_taken, lowest_lone, throw_row
from game.bots.expert.stakes import bonus_gap
from game.bots.hands import Melding, mask_of, melding, plan_of, run_outs, worth
from game.bots.throw_choice import is_near
from game.core.cards import JOKER, RANK, SUIT, Card, Cards, without
from game.core.events import Slapped
from game.core.moves import CALL, SLAP, Choice, Move, Play
from game.core.runs import goes_on_with
from game.core.throws import Shape, Throw, lay, offered
from game.core.view import View

_HIGHEST_TOTAL = 92
_TOTALS = np.arange(_HIGHEST_TOTAL)[:, None]


class _Inputs(NamedTuple):
    rows: list[int]
    total: int  # a row of the outlook; those from L.CURVE on await a card from the stock
    total_after_one: int
    figures: tuple[float, ...]
    jokers: int = 0  # those that cost


class _Hand(NamedTuple):
    """The inputs that depend on the cards alone."""

    rows: list[int]
    total: int
    after_one: int
    kinds: frozenset[int]
    outs: list[tuple[int, int]]  # a card's kind, and the cards that would put it in a run


def worths(position: Position, moves: list[Move]) -> list[float]:
    """Each move's worth in points. For a call, the network only corrects the readings' figure."""
    valuer, describer = networks().valuer, _Describer(position)
    inputs = [describer.describe(move) for move in moves]
    jokers = [each.jokers for each in inputs]
    outlooks = np.array([_outlook(position, count) for count in range(max(jokers) + 1)])
    figures = np.empty((len(moves), L.MOVE_FIGURE_COUNT), np.float32)
    figures[:, : L.OUTLOOK] = outlooks[jokers, [each.total for each in inputs]]
    figures[:, L.OUTLOOK : 2 * L.OUTLOOK] = outlooks[jokers, [e.total_after_one for e in inputs]]
    figures[:, 2 * L.OUTLOOK :] = [each.figures for each in inputs]
    if position.view.caller is not None:
        return [float(worth) for worth in figures[:, 5] * L.POINT_SCALE]

    table = position.table_figures()
    shared = table @ valuer.first[L.TABLE_FIGURES : L.TABLE_FIGURES + len(table)]
    shared += valuer.first.take(position.table_rows(), axis=0).sum(axis=0)
    sums = valuer.add_rows([each.rows for each in inputs]) + shared
    sums += times(figures, valuer.first[L.MOVE_FIGURES : L.MOVE_FIGURES + L.MOVE_FIGURE_COUNT])
    outputs = valuer.outputs(sums) * L.POINT_SCALE
    points: list[float] = outputs[:, L.OUT_PLAY].tolist()
    if CALL in moves:
        row = moves.index(CALL)
        points[row] = float(outputs[row, L.OUT_CALL] + position.call_worths[position.view.total])
    if SLAP in moves and len(position.view.hand) == 1:
        points[moves.index(SLAP)] = position.last_card_worth
    return points


def _outlook(position: Position, jokers: int) -> Floats:
    """Rows for each total, then for each total that awaits a card, and last a row of nothing."""
    rules, held = position.view.rules, position.outlook(jokers)
    with_card = held[_TOTALS + melding(rules).rank_points]
    if rules.joker_penalty:
        with_card[:, 0] = position.outlook(jokers + 1)[:_HIGHEST_TOTAL]
    return np.concatenate([held, position.stock @ with_card, np.zeros((1, L.OUTLOOK), np.float32)])


class _Describer:
    def __init__(self, position: Position) -> None:
        view = self._view = position.view
        self.how = melding(view.rules)
        self._seen = position.seen_plays[view.seat]
        self._wanted = position.seen_plays[position.others[0]].known
        coming = position.seen_plays[position.others[-1]].known
        self._coming_kinds, self._coming = {RANK[card] for card in coming}, mask_of(coming)
        self._unseen = mask_of([card for card, count in enumerate(position.unseen) if count])
        self._mates = [
            L.HAND_MATES + 4 * kind + min(count, 3)
            for kind, count in enumerate(position.unseen_kinds)
        ]
        self._stock: list[float] = position.stock.tolist()
        self._next_holds: list[float] = position.readings.holds[0].tolist()
        self._previous_holds: list[float] = position.readings.holds[-1].tolist()
        self._bonus_gap = bonus_gap(view.rules, position.scores[0])
        self._room = position.rooms[0]
        self._throws: dict[Cards, tuple[Throw, list[int], tuple[float, float]]] = {}

    def describe(self, move: Move) -> _Inputs:
        view, known = self._view, self._seen.known
        lone, barred = lowest_lone(self._seen), is_barred(view, view.seat)
        take: Card | None = None
        hand, drawing = view.hand, False
        match move:
            case Play(cards, take):
                hand, drawing = without(hand, cards), take is None
                known = known.copy()
                for card in cards:
                    if card in known:
                        known.remove(card)
                if take is not None:
                    hand = tuple(sorted((*hand, take)))
                    known.append(take)
                if len(cards) == 1:
                    lone = min(lone, RANK[cards[0]])
                else:
                    barred = False
            case Choice.CALL:
                return _Inputs([L.CALL_TOTAL + view.total], view.total, -1, (0.0,) * 5)
            case Choice.SLAP:
                assert view.latest and view.slap_card is not None
                hand = without(hand, (view.slap_card,))
                cards = _slapped(view, view.latest, view.slap_card)
            case Choice.KEEP:
                assert view.latest
                cards = view.latest.cards
            case _:
                assert_never(move)

        throw, throw_rows, feeding = self._throws.get(cards) or self._describe_throw(cards)
        facts = _describe_hand(hand, drawing, self.how)
        rows = facts.rows + throw_rows + self._prospects(facts, drawing)
        rows += (
            L.SHOWN_TOOK + kind_taken(take),
            L.SHOWN_POINTS + min(worth(tuple(known), self.how), 20),
            L.SHOWN_LOWEST_LONE + 5 * lone + min(len(hand) + drawing - len(known), 4),
        )
        if barred:
            rows.append(L.THROW_BARRED)
        slap = 0.0
        if view.rules.slapdown and drawing and hand and throw.shape is not Shape.RUN:
            kind = max([RANK[card] for card in cards])
            slap = 10 * self._stock[kind] if kind else 0.0
        figures = (*self._hopes(hand), *feeding, slap)
        total, after_one = facts.total + L.CURVE * drawing, facts.after_one + L.CURVE
        jokers = hand.count(JOKER) if view.rules.joker_penalty else 0
        return _Inputs(rows, total, after_one, figures, jokers)

    def _hopes(self, hand: Cards) -> tuple[float, float]:
        """The points that may find a mate in the stock, and in the previous seat's hand."""
        from_stock = from_pile = 0.0
        for card in hand:
            kind = RANK[card]
            points = self.how.rank_points[kind]
            from_stock += self._stock[kind] * points
            from_pile += self._previous_holds[kind] * points
        return from_stock / 2, from_pile / 8

    def _prospects(self, hand: _Hand, drawing: bool) -> list[int]:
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

    def _describe_throw(self, cards: Cards) -> tuple[Throw, list[int], tuple[float, float]]:
        throw = lay(cards, self._view.rules)
        assert throw is not None
        offer = offered(throw, self._view.rules)
        rows = {L.THROW_SHAPE + throw_row(throw), *kind_rows(L.THROW_OFFERS, offer)}
        for card in offer:
            for other in self._wanted:
                if RANK[card] == RANK[other]:
                    rows.add(L.THROW_FEEDS_SET + RANK[card])
                elif is_near(card, other):
                    rows.add(L.THROW_FEEDS_RUN + RANK[card])
        chance = points = 0.0
        for kind in {RANK[card] for card in offer}:
            chance += self._next_holds[kind]
            points += self._next_holds[kind] * self.how.rank_points[kind]
        described = self._throws[cards] = (throw, sorted(rows), (2 * chance, points / 4))
        return described


def _slapped(view: View, throw: Throw, card: Card) -> Cards:
    below = throw.shape is Shape.RUN and card == goes_on_with(throw.cards, view.rules)[0]
    return Slapped(view.seat, card, below).onto(throw).cards


@lru_cache(maxsize=128)
def _describe_hand(hand: Cards, drawing: bool, how: Melding) -> _Hand:
    """`drawing` says that a card from the stock is still to join the hand."""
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
    mask, jokers = mask_of(hand), hand.count(JOKER)
    outs = []
    for card in hand[: len(hand) - jokers]:
        shift = 13 * SUIT[card]
        if wanted := run_outs(mask >> shift & 0x1FFF, card - shift, jokers, how):
            outs.append((RANK[card], wanted << shift))
    return _Hand(rows, total, after_one, kinds, outs)
