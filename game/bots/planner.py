"""What a call and each play would cost `hard` in one position.

Up to its next turn it goes by what it has seen of the rivals. From there on, by the table of hands.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.bots.beliefs import by_rank, rivals, seen_plays, unseen_counts
from game.bots.endings import Endings
from game.bots.hand_table import Rows, TurnCosts, cost_of, hand_table, usual_caller
from game.bots.hands import best_run, melding
from game.bots.rival_hands import Floats, Forecast, RivalHands
from game.bots.round_worth import round_worth, scored, stock_runs_out
from game.core.cards import RANK, Cards, without
from game.core.legality import may_slap, turns_to_wait
from game.core.moves import Play
from game.core.throws import lay, slap_cards
from game.core.view import View

_NO_RUN = -1
_SURPRISE = 0.002  # the chance of a call that none of the hands reckoned with would make


class Planner:
    def __init__(self, view: View) -> None:
        self._view, rules, others = view, view.rules, rivals(view)
        self.seen_plays = seen_plays(view)
        self._unseen = unseen_counts(view, self.seen_plays)
        self._ranks = by_rank(self._unseen)
        self._how = melding(rules)
        self._table = hand_table(rules, len(others))
        self._endings = Endings(rules, round_worth(view))
        # Those after the caller have had their last turn, in which they could not call.
        self._caller = len(others) if view.caller is None else others.index(view.caller)
        self._now = [
            RivalHands(
                rules,
                self.seen_plays[seat],
                view.hand_sizes[seat],
                self._ranks,
                place <= self._caller,
            )
            for place, seat in enumerate(others)
        ]

    @cached_property
    def _next(self) -> list[RivalHands]:
        """The rivals' hands once the turn has gone round."""
        return [
            hands.after_turn(self._view.caller is None) if place < self._caller else hands
            for place, hands in enumerate(self._now)
        ]

    def call(self) -> tuple[float, float]:
        """The cost of calling now, and the chance of being caught."""
        view, against = self._view, self._facing_a_call(self._now)
        flat, weight = self._endings.own_call(against)[:, view.total]
        risk = self._endings.catch_chance(against)[view.total]
        return flat + weight * scored(view.hand, view.rules), risk

    def costs(self, plays: Sequence[Play]) -> list[float]:
        """For each play, the mean cost of the hands that it may leave."""
        listed = [
            (index, play.take is None, *hand)
            for index, play in enumerate(plays)
            for hand in self._hands_after(play)
        ]
        indices, drawing, chances, rows, after_run = map(np.array, zip(*listed, strict=True))
        held = self._cost_of_holding(rows, after_run, drawing)
        if not rows.all():
            held[rows == 0] = self._endings.last_card([hands.held() for hands in self._now])
        costs: list[float] = np.bincount(indices, chances * held).tolist()
        return costs

    def _hands_after(self, play: Play) -> list[tuple[float, int, int]]:
        """The chance and the row of each. The table knows ranks only, so a run is given too."""
        view, table = self._view, self._table
        kept = without(view.hand, play.cards)
        if play.take is not None:
            return [(1.0, *self._rows((*kept, play.take)))]
        (row, after_run), counts, whole = self._rows(kept), self._ranks.copy(), sum(self._ranks)
        throw = lay(play.cards, view.rules)
        assert throw is not None
        for card in slap_cards(throw, view.rules):
            if may_slap(throw, card, len(kept) + 1, view.rules, view.caller is not None):
                counts[RANK[card]] -= self._unseen[card]
        runs = [_NO_RUN] * len(counts) if after_run == _NO_RUN else table.grown[after_run].tolist()
        chances = [count / whole for count in counts]
        drawn = zip(chances, table.grown[row].tolist(), runs, strict=True)
        return [*drawn, (1 - sum(counts) / whole, row, after_run)]

    def _rows(self, hand: Cards) -> tuple[int, int]:
        run = best_run(hand, self._how)
        return self._table.row(hand), self._table.row(without(hand, run)) if run else _NO_RUN

    def _cost_of_holding(self, rows: Rows, after_run: Rows, drawing: Rows) -> Floats:
        view, table, endings = self._view, self._table, self._endings
        totals, scores = table.totals[rows], table.scores[rows]
        if view.caller is not None:
            calling = self._now[self._caller].calling()
            return cost_of(self._call_by(self._caller, calling, self._next), totals, scores)

        def next_turn(costs: TurnCosts) -> Floats:
            by_run = np.where(after_run == _NO_RUN, np.inf, costs.before_take[after_run])
            return np.minimum(costs.before_throw[rows], by_run)

        cost = next_turn(table.turn)
        if turns_to_wait(view) <= 1 and (is_low := totals <= view.rules.call_limit).any():
            call = cost_of(endings.own_call(self._facing_a_call(self._next)), totals, scores)
            cost = np.where(is_low, np.minimum(cost, call), cost)
        if any(ends := [stock_runs_out(view, draws) for draws in (False, True)]):
            shown = cost_of(endings.no_call([hands.held() for hands in self._next]), totals, scores)
            cost += np.where(drawing, ends[1], ends[0]) * (shown - cost)
        # A draw of the last card leaves nobody the time to call.
        in_time = ~(drawing & (view.stock_size == 1) & (view.rules.empty_stock != "refill"))
        for place, hands in reversed(list(enumerate(self._now))):
            calling = hands.calling()
            if chance := calling.chances.sum():
                if view.rules.last_turn:
                    called = next_turn(table.last_turn)
                else:
                    called = cost_of(self._call_by(place, calling, self._now), totals, scores)
                cost += chance * in_time * (called - cost)
        return cost

    def _facing_a_call(self, hands: Sequence[RivalHands]) -> list[Forecast]:
        """The rivals' hands as they would be shown."""
        has_turn = self._view.rules.last_turn
        return [(each.after_turn(may_call=False) if has_turn else each).held() for each in hands]

    def _call_by(self, place: int, calling: Forecast, hands: Sequence[RivalHands]) -> Floats:
        usual = np.array(usual_caller(self._view.rules))
        caller = (np.array(calling) + _SURPRISE * usual) / (calling.chances.sum() + _SURPRISE)
        others = [each.held() for each in hands if each is not hands[place]]
        return self._endings.rival_call(place, Forecast(*caller), others)
