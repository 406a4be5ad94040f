"""Shows the valuer network what each move leaves."""

from typing import assert_never

import numpy as np

from game.bots.expert import layout as L
from game.bots.expert.kept import KeptHands
from game.bots.expert.network import Floats, networks
from game.bots.expert.position import Position
from game.bots.expert.reading import is_barred, kind_rows, kind_taken, lowest_kind, lowest_lone
from game.bots.expert.thrown import Throws
from game.core.cards import JOKER, RANK, Card, Cards, points, without
from game.core.events import Slapped
from game.core.moves import CALL, SLAP, Choice, Move, Play
from game.core.runs import goes_on_with
from game.core.throws import Shape, Throw
from game.core.view import View

_Inputs = tuple[list[int], Floats]  # those that are on, and the figures
_LAST_CARD_ROW = L.MOVE_FIGURES - 1


def worths(position: Position, moves: list[Move]) -> list[float]:
    """Each move's worth in points. Where it ends the round, the network only corrects a sum."""
    view, valuer, describer = position.view, networks().valuer, _Describer(position)
    rows, figures = zip(*map(describer.describe, moves), strict=True)
    if view.caller is not None:
        return [float(each[5] * L.POINT_SCALE) for each in figures]

    sums = valuer.add_rows(list(rows)) + valuer.add_figures(L.MOVE_FIGURES, np.array(figures))
    sums += valuer.add_rows([position.table_rows()])
    sums += valuer.add_figures(L.TABLE_FIGURES, position.table_figures()[None])
    outputs = valuer.outputs(sums) * L.POINT_SCALE
    found: list[float] = outputs[:, L.OUT_PLAY].tolist()
    for row, move in enumerate(moves):
        if move is CALL:
            found[row] = float(outputs[row, L.OUT_CALL] + position.call_worths[view.total])
        elif move is SLAP and len(view.hand) == 1:
            found[row] = float(outputs[row, L.OUT_CALL] + position.last_card_worth)
    return found


class _Describer:
    def __init__(self, position: Position) -> None:
        view = self._view = position.view
        self._position, self._hands, self._throws = position, KeptHands(position), Throws(position)
        self._known = tuple(position.seen_plays[view.seat].known)
        self._lone = lowest_lone(position.seen_plays[view.seat])
        self._barred = is_barred(view, view.seat)
        self._on_offer = lowest_kind(view.takeable)

    def describe(self, move: Move) -> _Inputs:
        view, figures = self._view, np.zeros(L.MOVE_FIGURE_COUNT)
        match move:
            case Play():
                return self._play(move)
            case Choice.CALL:
                held = self._position.outlooks(view.hand.count(JOKER)).held
                figures[: L.OUTLOOK] = held[view.total]
                return [L.CALL_TOTAL + view.total], figures
            case Choice.SLAP if len(view.hand) == 1:
                return [_LAST_CARD_ROW], figures
            case Choice.SLAP:
                assert view.latest and view.slap_card is not None
                hand = without(view.hand, (view.slap_card,))
                return self._after_draw(hand, _slapped(view, view.latest, view.slap_card))
            case Choice.KEEP:
                assert view.latest
                return self._after_draw(view.hand, view.latest.cards)
            case _:
                assert_never(move)

    def _play(self, play: Play) -> _Inputs:
        cards, take, known = play.cards, play.take, list(self._known)
        hand, drawing, alone = without(self._view.hand, cards), take is None, len(cards) == 1
        for card in cards:
            if card in known:
                known.remove(card)
        if take is not None:
            hand = tuple(sorted((*hand, take)))
            known.append(take)
        kept, thrown = self._hands.describe(hand, drawing), self._throws.describe(cards)
        lone = min(self._lone, RANK[cards[0]]) if alone else self._lone
        barred = self._barred and alone
        rows = [*kept.rows, *thrown.rows, L.SHOWN_TOOK + kind_taken(take)]
        rows += self._shown(len(hand) + drawing, tuple(known), lone, barred)
        figures = kept.figures + thrown.figures
        if drawing and self._on_offer != L.NO_KIND and not barred:
            rows.append(L.SHOWN_PASSED + self._on_offer)
        if drawing and (hand or self._view.rules.slap_last_card):
            figures[L.Figure.SLAP_CHANCE if hand else L.Figure.SLAP_OUT] = 10 * thrown.slap_chance
        return rows, figures

    def _after_draw(self, hand: Cards, cards: Cards) -> _Inputs:
        kept, thrown = self._hands.describe(hand, False), self._throws.describe(cards)
        rows = [*kept.rows, *thrown.rows, L.SHOWN_TOOK + L.NO_KIND]
        rows += self._shown(len(hand), self._known, self._lone, self._barred)
        return rows, kept.figures + thrown.figures

    def _shown(self, size: int, known: Cards, lone: int, barred: bool) -> list[int]:
        """What the rivals will know of the hand."""
        return [
            L.SHOWN_POINTS + min(points(known, self._view.rules), 20),
            L.SHOWN_LOWEST_LONE + 5 * lone + min(size - len(known), 4),
            L.SHOWN_SIZE + 9 * size - len(known),
            *kind_rows(L.SHOWN_KINDS, known),
            *[L.THROW_BARRED] * barred,
        ]


def _slapped(view: View, throw: Throw, card: Card) -> Cards:
    below = throw.shape is Shape.RUN and card == goes_on_with(throw.cards, view.rules)[0]
    return Slapped(view.seat, card, below).onto(throw).cards
