"""All that is worked out once for a decision, before any move is looked at."""

from typing import NamedTuple

import numpy as np

from game.bots.beliefs import by_rank, rivals, seen_plays, unseen_counts
from game.bots.expert import layout as L
from game.bots.expert import reading
from game.bots.expert.network import Floats
from game.bots.expert.race import race_of
from game.bots.expert.stakes import bonus_gap, rooms, stakes_of
from game.bots.hands import melding
from game.core.cards import JOKER, RANK
from game.core.legality import turns_to_wait
from game.core.scoring import joker_points
from game.core.view import View

_TOTALS = np.arange(L.CURVE)
_HAND_TOTALS = np.arange(7 * 13 + 1)
_USUAL_LOSS = 12  # the points of a hand that loses a round
_KINDS = np.array(RANK[: JOKER + 1])


class Outlooks(NamedTuple):
    """What each total of the seat's own hand would mean: for its score, and for a call."""

    held: Floats
    drawing: Floats  # with a card from the stock still to come


class _Sums(NamedTuple):
    """A row for each rival. Column n is for its totals under n."""

    under: Floats  # their chance
    gain_under: Floats  # what they add to the seat's gain, should they be scored


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self.others = rivals(view)
        self.seen_plays = seen_plays(view)
        self.race = race_of(view.rules, view.scoreboard, (view.seat, *self.others))
        self.scores = self.race.scores
        self.rooms = rooms(view.rules, self.race)
        self.stakes = stakes_of(view.rules, self.race)
        self.unseen = unseen_counts(view, self.seen_plays)
        self.unseen_kinds = by_rank(self.unseen)
        self.readings = reading.read(view, self.others, self.seen_plays, self.unseen_kinds)
        self.kind_points = np.array(melding(view.rules).rank_points)
        self.stock = self._guess_stock()
        self._now = self._sum_up(self.readings.totals)
        self._met = self._sum_up(self.readings.finals) if view.rules.last_turn else self._now
        self._call_outlook, self.call_worths = self._weigh_calls()
        self._outlooks: dict[int, Outlooks] = {}

        limit = view.rules.call_limit
        self.quiet = float((1 - self._now.under[:, limit + 1]).prod())  # no rival could call
        self._next_left = self.readings.left[0].cumsum()
        # The chance that the next seat could call after taking each kind.
        spare = limit - self.kind_points
        self.closes: Floats = np.where(spare >= 0, self._next_left[spare], 0)

    @property
    def last_card_worth(self) -> float:
        """What it is worth to go out by a slap, which nobody catches."""
        return float(self._now.gain_under[:, -1].sum() + self.stakes.prizes[0])

    def by_card(self, by_kind: Floats) -> Floats:
        """Shares each kind's figure among its unseen cards."""
        shares: Floats = (by_kind / np.maximum(self.unseen_kinds, 1))[_KINDS] * self.unseen
        return shares

    def outlooks(self, jokers: int) -> Outlooks:
        jokers *= bool(self.view.rules.joker_penalty)
        if jokers not in self._outlooks:
            held = self._outlook(jokers)
            with_card = held[_HAND_TOTALS[:, None] + self.kind_points]
            if self.view.rules.joker_penalty:
                with_card[:, 0] = self._outlook(jokers + 1)[_HAND_TOTALS]
            self._outlooks[jokers] = Outlooks(held, self.stock @ with_card)
        return self._outlooks[jokers]

    def catch_chance(self, total: int) -> float:
        catching = self._met.under[:, total + self.view.rules.tie_is_caught]
        return 1 - float(np.maximum(1 - catching, 0).prod())

    def table_rows(self) -> list[int]:
        view, rules, scores = self.view, self.view.rules, self.scores
        follower = self.others[0]
        seen, own = self.seen_plays[follower], self.seen_plays[view.seat].turns
        rows = [
            *reading.rule_rows(rules, len(scores)),
            L.TABLE_TURNS + reading.turn_band(len(own)),
            L.TABLE_ROOM + _room_band(self.rooms[0]),
            L.TABLE_LEAST_ROOM + _room_band(self.rooms[1]),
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
        if wait := turns_to_wait(view):
            rows.append(L.TABLE_WAIT + wait - 1)
        if rules.empty_stock != "refill" and view.stock_size < 4 * len(scores):
            rows.append(L.TABLE_STOCK + 2 * view.stock_size // len(scores))
        if own:
            rows.append(L.OWN_THROW + reading.throw_row(own[-1].throw))
            rows.append(L.OWN_TOOK + reading.kind_taken(own[-1].take))
        if passed := tuple([card for turn in own for card in turn.passed]):
            rows.append(L.OWN_LOWEST_PASSED + reading.lowest_kind(passed))
        return rows

    def table_figures(self) -> Floats:
        """The readings of the next seat, the previous one and the rest; the stock; the stakes."""
        limit, stakes, sheds = self.view.rules.call_limit, self.stakes, self.readings.sheds[-1]
        each = np.empty((len(self.others), L.SUMMARY))
        each[:, : L.TO_GO] = self.readings.to_go
        each[:, 5] = self.readings.totals @ _TOTALS / L.POINT_SCALE
        each[:, 6] = self._now.under[:, limit + 1]
        each[:, 7] = self._now.under[:, limit // 2 + 1]
        each[:, 8] = self._now.gain_under[:, -1] / L.POINT_SCALE
        overall = (
            self.quiet,
            each[:, 8].sum(),
            stakes.prizes[0] / L.POINT_SCALE,
            stakes.prizes[1:].mean() / L.POINT_SCALE,
            stakes.curves[1, _USUAL_LOSS] / L.POINT_SCALE,
            stakes.curves[0, _USUAL_LOSS] / L.POINT_SCALE,
            2 * self.stock @ self.closes,
            self.readings.left[0] @ _TOTALS[: L.LEFT] / 10,
            self._next_left[limit],
            2 * sheds[:4].sum(),
            2 * sheds[4:7].sum(),
            sheds @ self.kind_points / 10,
            self.stock @ (self.kind_points - 7) / 2,
        )
        previous = each[-1] * (len(each) > 1)
        return np.concatenate([each[0], previous, each[1:-1].sum(axis=0), 4 * self.stock, overall])

    def _sum_up(self, totals: Floats) -> _Sums:
        under, gain_under = np.zeros((2, len(totals), L.CURVE + 1))
        totals.cumsum(axis=1, out=under[:, 1:])
        (totals * self.stakes.curves[1:]).cumsum(axis=1, out=gain_under[:, 1:])
        return _Sums(under, gain_under)

    def _outlook(self, jokers: int) -> Floats:
        scored = _TOTALS + jokers * self.view.rules.joker_penalty
        outlook = self.stakes.own_outlook.take(scored, axis=0, mode="clip")
        if self.view.caller is None:
            outlook[: len(self._call_outlook), 3:] = self._call_outlook
        else:
            self._weigh_last_turn(self.others.index(self.view.caller), outlook)
        return outlook

    def _guess_stock(self) -> Floats:
        """What is unseen, less what the rivals are likely to be holding."""
        unseen = np.array(self.unseen_kinds, float)
        left: Floats = np.maximum(unseen - self.readings.holds.sum(axis=0), 0.05 * unseen)
        left /= left.sum() or 1
        return left

    def _weigh_calls(self) -> tuple[Floats, Floats]:
        """For each total that may call: the outlook's last four figures, and the call's worth."""
        rules, count = self.view.rules, len(self.others)
        ends, tie = rules.call_limit + 1, int(rules.tie_is_caught)
        under, gain_under = self._met
        whole_gain = gain_under[:, -1:]
        above = np.maximum(1 - under[:, tie : ends + tie], 0)
        safe = above.prod(axis=0)
        gain_above = whole_gain - gain_under[:, tie : ends + tie]
        prizes = self.stakes.prizes
        if_safe = (gain_above / np.maximum(above, 0.001)).sum(axis=0) + prizes[0]
        counted = np.arange(ends) + joker_points(self.view.hand, rules)
        scored = rules.caught_penalty + rules.caught_adds_hand * counted
        own_loss = self.stakes.curves[0].take(scored, mode="clip")
        if_caught = own_loss + whole_gain.sum() * (count - 1) / count + prizes[1:].sum() / count
        call_worths = if_caught + safe * (if_safe - if_caught)
        ambush = self._now.under[:, ends : ends + 1] - self._now.under[:, 1 - tie : ends + 1 - tie]

        outlook = np.ones((ends, 4))
        outlook[:, 1] = safe
        outlook[:, 2] = call_worths / L.POINT_SCALE
        outlook[:, 3] = 2 * ambush.sum(axis=0)
        return outlook, call_worths

    def _weigh_last_turn(self, caller: int, outlook: Floats) -> None:
        """Fills in the chance that each total catches the caller, and what it is worth in all."""
        rules, stakes = self.view.rules, self.stakes
        ends, tie = rules.call_limit + 1, int(rules.tie_is_caught)
        called = self.readings.totals[caller, :ends]
        scored = rules.caught_penalty + rules.caught_adds_hand * np.arange(ends)
        catches = np.arange(ends)[:, None] < np.arange(ends) + tie
        gain = stakes.curves[caller + 1, scored] + stakes.prizes[0] - stakes.prizes[caller + 1]
        gains = self._now.gain_under[:, -1]
        otherwise = gains.sum() - gains[caller] + stakes.prizes[caller + 1]
        outlook[:ends, 3] = 1
        outlook[:ends, 4] = (catches * called).sum(axis=1)
        counts = 1 - outlook[:, 4] * (rules.caught_zero != "nobody")
        outlook[:, 5] = outlook[:, 0] * counts + otherwise / L.POINT_SCALE
        outlook[:ends, 5] += (catches * called * gain).sum(axis=1) / L.POINT_SCALE


def _room_band(room: int) -> int:
    if room <= 12:
        return (room - 1) // 2
    return 6 + (room - 13) // 5 if room <= 52 else min(19, 14 + (room - 53) // 25)
