"""All that is worked out once for a decision, before any move is looked at."""

import numpy as np

from game.bots.beliefs import by_rank, rivals, seen_plays, unseen_counts
from game.bots.expert import layout as L
from game.bots.expert import reading
from game.bots.expert.network import Floats
from game.bots.expert.stakes import bonus_gap, stakes_of
from game.core.scoring import bust_score
from game.core.view import View

_TOTALS = np.arange(L.CURVE, dtype=np.float32)


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self.others = rivals(view)
        self.seen_plays = seen_plays(view)
        self.scores = tuple([view.scores[seat] for seat in (view.seat, *self.others)])
        self.stakes = stakes_of(view.rules, self.scores)
        self.unseen = unseen_counts(view, self.seen_plays)
        self.unseen_kinds = by_rank(self.unseen)
        self.readings = reading.read(view, self.others, self.seen_plays, self.unseen_kinds)
        self.stock = self._guess_stock()

        # Column n holds the chance that a rival's total is under n, and the gain from those totals.
        totals = self.readings.totals
        self._under = np.zeros((len(self.others), L.CURVE + 1), np.float32)
        self._gain_under = self._under.copy()
        totals.cumsum(axis=1, out=self._under[:, 1:])
        (totals * self.stakes.curves[1:]).cumsum(axis=1, out=self._gain_under[:, 1:])
        self.outlook, self.call_worths = self._look_out()

    def catch_chance(self, total: int) -> float:
        catching = self._under[:, total + self.view.rules.tie_is_caught]
        return 1 - float(np.maximum(1 - catching, 0).prod())

    def table_rows(self) -> list[int]:
        view, rules, scores = self.view, self.view.rules, self.scores
        follower = self.others[0]
        seen = self.seen_plays[follower]
        rows = [
            *reading.rule_rows(rules, len(scores)),
            L.TABLE_TURNS + reading.turn_band(len(self.seen_plays[view.seat].turns)),
            L.TABLE_ROOM + _room_band(bust_score(rules) - scores[0]),
            L.TABLE_LEAST_ROOM + _room_band(bust_score(rules) - max(scores[1:])),
            L.TABLE_STANDING + min(9, int(9.99 * self.stakes.chance)),
            L.TABLE_BONUS_GAP + bonus_gap(rules, scores[0]),
            *[L.TABLE_OTHER_SIZE + view.hand_sizes[seat] for seat in self.others[1:]],
            L.NEXT_SIZE + 9 * view.hand_sizes[follower] - len(seen.known),
            L.NEXT_LOWEST_LONE + reading.lowest_lone(seen),
            L.NEXT_BONUS_GAP + bonus_gap(rules, scores[1]),
            L.NEXT_BARRED + reading.is_barred(view, follower),
            *reading.kind_rows(L.NEXT_KNOWN, seen.known),
        ]
        if seen.turns:
            rows.append(L.NEXT_THROW + reading.throw_row(seen.turns[-1].throw))
            rows.append(L.NEXT_TOOK + reading.kind_taken(seen.turns[-1].take))
        return rows

    def table_figures(self) -> Floats:
        """The readings of the next seat, the previous one and the rest; then the stock."""
        limit = self.view.rules.call_limit
        each = np.empty((len(self.others), L.SUMMARY), np.float32)
        each[:, : L.TO_GO] = self.readings.to_go
        each[:, 5] = self.readings.totals @ _TOTALS / L.POINT_SCALE
        each[:, 6] = self._under[:, limit + 1]
        each[:, 7] = self._under[:, limit // 2 + 1]
        each[:, 8] = self._gain_under[:, -1] / L.POINT_SCALE
        figures = np.zeros(3 * L.SUMMARY + L.KINDS + 2, np.float32)
        figures[: L.SUMMARY] = each[0]
        if len(each) > 1:
            figures[L.SUMMARY : 2 * L.SUMMARY] = each[-1]
            figures[2 * L.SUMMARY : 3 * L.SUMMARY] = each[1:-1].sum(axis=0)
        figures[3 * L.SUMMARY : -2] = 4 * self.stock
        figures[-2:] = (1 - each[:, 6]).prod(), each[:, 8].sum()
        return figures

    def _guess_stock(self) -> Floats:
        """What is unseen, less what the rivals are likely to be holding."""
        unseen = np.array(self.unseen_kinds, np.float32)
        left: Floats = np.maximum(unseen - self.readings.holds.sum(axis=0), 0.05 * unseen)
        left /= left.sum()
        return left

    def _look_out(self) -> tuple[Floats, Floats]:
        """What each total of the seat's own hand would mean, and what a call on it is worth."""
        rules, count = self.view.rules, len(self.others)
        ends, tie = rules.call_limit + 1, int(rules.tie_is_caught)
        whole_gain = self._gain_under[:, -1:]
        above = np.maximum(1 - self._under[:, tie : ends + tie], 0)
        safe = above.prod(axis=0)
        gain_above = whole_gain - self._gain_under[:, tie : ends + tie]
        if_safe = (gain_above / np.maximum(above, 0.001)).sum(axis=0)
        first = rules.caught_penalty
        own_loss = self.stakes.curves[0, first : first + (ends if rules.caught_adds_hand else 1)]
        if_caught = own_loss + whole_gain.sum() * (count - 1) / count
        call_worths = if_caught + safe * (if_safe - if_caught)
        ambush = self._under[:, ends : ends + 1] - self._under[:, 1 - tie : ends + 1 - tie]

        outlook = self.stakes.own_outlook.copy()
        outlook[:ends, 3] = 1
        outlook[:ends, 4] = safe
        outlook[:ends, 5] = call_worths / L.POINT_SCALE
        outlook[:ends, 6] = 2 * ambush.sum(axis=0)
        return outlook, call_worths


def _room_band(room: int) -> int:
    if room <= 12:
        return (room - 1) // 2
    return 6 + (room - 13) // 5 if room <= 52 else min(19, 14 + (room - 53) // 25)
