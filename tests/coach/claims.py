"""What each kind of reason asserts, checked against the true cards and the rules core alone."""

from itertools import combinations
from math import isclose
from statistics import fmean

from game.bots.beliefs import known_cards
from game.coach.odds import call_odds
from game.coach.reasons import Why
from game.core.cards import JOKER, RANK, points, without
from game.core.engine import apply
from game.core.events import Played
from game.core.legality import legal_moves
from game.core.moves import CALL, KEEP, SLAP
from game.core.scoring import catches, is_bust, score_after
from game.core.throws import Shape, lay, offered


class Case:
    """A reason, given in a position for `move` in place of `other`."""

    def __init__(self, state, hint):
        self.state, self.rules, self.seat = state, state.rules, state.to_move
        self.move, self.reason, self.other = hint.move, hint.reason, hint.reason.instead_of
        self.view = state.view(self.seat)
        self.hand, self.total, self.limit = self.view.hand, self.view.total, self.rules.call_limit
        self.known = known_cards(self.view)
        self.rivals = [s for s, hand in enumerate(state.hands) if hand and s != self.seat]
        self.hidden = {s: without(state.hands[s], self.known[s]) for s in self.rivals}
        self.unseen = sum(self.hidden.values(), state.stock)
        self.next_seat = state.left_of(self.seat)

    def __repr__(self):
        return f"{self.move} {self.reason} {self.view}"

    def worth(self, *cards):
        return points(cards, self.rules)

    def kept(self, play=None):
        return without(self.hand, (play or self.move).cards)

    def after(self, play=None):
        play = play or self.move
        return self.kept(play) + (() if play.take is None else (play.take,))

    def outcomes(self, play=None):
        """Each hand that the play may leave."""
        play = play or self.move
        draws = [(card,) for card in self.unseen] if play.take is None else [()]
        return [self.after(play) + drawn for drawn in draws]

    def scored(self, *cards):
        return self.worth(*cards) + cards.count(JOKER) * self.rules.joker_penalty

    def mean(self, measure, play=None):
        return fmean(measure(*hand) for hand in self.outcomes(play))

    def left(self, play=None):
        return self.worth(*self.after(play))

    def shed(self, play=None):
        return self.worth(*(play or self.move).cards)

    def offers(self, play=None):
        return offered(lay((play or self.move).cards, self.rules), self.rules)

    def shape(self, cards):
        throw = lay(tuple(cards), self.rules)
        return throw and throw.shape

    def throws(self, hand):
        parts = (part for size in range(1, 8) for part in combinations(hand, size))
        return [part for part in parts if self.shape(part)]

    def groups(self, hand, card):
        throws = self.throws((*hand, card))
        return [part for part in throws if card in part and len(part) - part.count(JOKER) > 1]

    def holds(self, hand, cards):
        return all(hand.count(card) >= cards.count(card) for card in cards)

    def is_share(self, wanted):
        return abs(self.reason.chance - sum(map(wanted, self.unseen)) / len(self.unseen)) < 1e-9

    def is_share_of_totals(self, wanted):
        drawing = self.move.take is None
        return drawing and self.is_share(lambda card: wanted(self.left() + self.worth(card)))

    def is_mean_draw(self):
        return abs(self.reason.amount - self.worth(*self.unseen) / len(self.unseen)) < 1e-9

    def is_risk(self, total=None):
        return self.reason.chance == call_odds(self.view, total)

    def lands(self, scored, seat=None):
        before = self.state.scores[self.seat if seat is None else seat]
        return score_after(before, scored, self.rules) < before + scored

    def lands_as_said(self, seat=None):
        reason, before = self.reason, self.state.scores[self.seat if seat is None else seat]
        return self.lands(reason.points, seat) and before + reason.points == reason.score

    def busts(self, scored, seat=None):
        before = self.state.scores[self.seat if seat is None else seat]
        return is_bust(score_after(before, scored, self.rules), self.rules)

    def penalty(self):
        return self.rules.caught_penalty + self.rules.caught_adds_hand * self.scored(*self.hand)

    def lowest(self, seat):
        cheapest = sorted(self.unseen, key=self.worth)[: len(self.hidden[seat])]
        return self.worth(*self.known[seat], *cheapest)

    def is_short(self):
        seat = self.reason.seat
        return len(self.state.hands[seat]) <= 2 and self.lowest(seat) <= self.limit

    def is_short_as_said(self):
        return self.is_short() and len(self.state.hands[self.reason.seat]) == self.reason.number

    def mates(self, card):
        return sum(RANK[other] == RANK[card] for other in self.unseen)

    def run_outs(self):
        pair = self.reason.cards
        return sum(card != JOKER and self.shape((*pair, card)) is Shape.RUN for card in self.unseen)

    def is_group(self, shape, hand):
        cards = self.reason.cards
        is_held = self.holds(hand, cards) and self.reason.points == self.worth(*cards)
        return is_held and self.shape(cards) is shape

    def takes_it(self):
        return self.move.take == self.reason.card is not None

    def passes_a_misfit(self):
        card = self.reason.card
        passed = self.move.take is None and card == self.other.take
        return passed and not self.groups(self.kept(self.other), card)

    def withholds_it(self):
        card = self.reason.card
        withheld = card in self.offers(self.other) and card not in self.offers()
        return withheld and self.reason.seat == self.next_seat

    def is_final(self):
        """Whether the round ends before the seat's next turn, if nobody else ends it."""
        state = apply(self.state, self.move)[0]
        while not state.result and (state.to_move != self.seat or state.slap_card is not None):
            plays = legal_moves(state.view(state.to_move))
            state = apply(state, KEEP if KEEP in plays else plays[-1])[0]
        return state.result is not None

    def last_throw(self, seat):
        plays = [e for e in self.state.history if isinstance(e, Played) and e.seat == seat]
        return plays[-1].throw.cards


def _sure_call(c, r):
    lows = [0] if c.rules.last_turn else map(c.lowest, c.rivals)
    return r.points == c.total and not any(catches(low, c.total, c.rules) for low in lows)


def _lands_on_bonus(c, r):
    if c.move in (SLAP, KEEP):
        hand = without(c.hand, (r.card,) * (c.move is SLAP))
        return c.lands_as_said() and r.points == c.scored(*hand)
    return c.lands_as_said() and c.move.take is not None and r.points == c.scored(*c.after())


def _stays_in(c, r):
    safe = not any(c.busts(c.scored(*hand)) for hand in c.outcomes())
    return safe and all(c.busts(total) for total in range(r.points, r.points + 99))


def _keeps_live_rank(c, r):
    swapped = c.move.cards == (r.card,) and r.other in c.kept()
    return swapped and c.mates(r.other) == r.number > c.mates(r.card) == r.versus


def _draws_for_slap(c, r):
    def may_slap(card):
        stacked = c.state._replace(stock=(card, *c.state.stock))
        return apply(stacked, c.move)[0].slap_card is not None

    return c.move.take is None and c.is_share(may_slap) and r.chance > 0


def _may_catch(c, r):
    """Against the highest hand that could have been called on."""
    high = sorted(c.unseen, key=c.worth, reverse=True)[: len(c.hidden[r.seat])]
    most = min(c.limit, c.worth(*c.known[r.seat], *high))
    chance = c.mean(lambda *hand: catches(c.worth(*hand), most, c.rules))
    return r.seat == c.state.caller and r.points == c.left() and isclose(r.chance, chance)


def _scores_less(c, r):
    return c.is_final() and r.amount == round(c.mean(c.scored), 1) < c.mean(c.scored, c.other)


FOR_CALLING = {
    Why.SURE_CALL: _sure_call,
    Why.CALL_FOR_BONUS: lambda c, r: r.points == c.penalty() and c.lands_as_said(),
    Why.CALL_TO_BUST: lambda c, r: (
        c.is_risk() and all(c.busts(total, r.seat) for total in range(r.points, r.points + 99))
    ),
    Why.SAFE_CALL: lambda c, r: c.is_risk() and r.chance <= 0.15 and r.points == c.total,
    Why.CALL_FIRST: lambda c, r: c.is_risk() and c.is_short_as_said(),
    Why.CALL_FROM_BEHIND: lambda c, r: (
        c.is_risk()
        and c.state.scores[c.seat] - min(c.state.scores[s] for s in c.rivals) == r.points > 0
    ),
    Why.CALL_ON_THE_ODDS: lambda c, r: c.is_risk() and r.points == c.total,
}
FOR_WAITING = {
    Why.WAIT_KNOWN_HAND: lambda c, r: (
        c.state.hands[r.seat] == r.cards
        and r.points == c.worth(*r.cards)
        and r.seat in apply(c.state, CALL)[0].result.catchers
    ),
    Why.WAIT_RIVAL_BONUS: lambda c, r: (
        r.points == c.scored(*c.state.hands[r.seat]) and c.lands_as_said(r.seat)
    ),
    Why.WAIT_RIVAL_MAY_LAND: lambda c, r: (
        c.lands_as_said(r.seat) and r.points >= c.lowest(r.seat) and 0 < r.chance <= 1
    ),
    Why.WAIT_OR_BUST: lambda c, r: c.is_risk() and c.busts(c.penalty()),
    Why.WAIT_SHORT_SEAT: lambda c, r: c.is_risk() and c.is_short_as_said(),
    Why.WAIT_RISK: lambda c, r: c.is_risk() and r.points in (0, c.penalty()),
    Why.WAIT_GO_LOWER: lambda c, r: c.is_risk() and c.takes_it() and c.left() == r.points < c.total,
    Why.WAIT_TO_CATCH: lambda c, r: (
        c.is_short() and c.move.take is not None and c.left() == r.points <= c.limit
    ),
    Why.WAIT_TO_DRAW: lambda c, r: c.is_share_of_totals(lambda total: total < r.points == c.total),
}
FOR_A_TAKE = {
    Why.LANDS_ON_BONUS: _lands_on_bonus,
    Why.WITHIN_LIMIT: lambda c, r: c.takes_it() and c.left() == r.points <= c.limit,
    Why.TAKES_JOKER: lambda c, r: c.move.take == JOKER,
    Why.SWAPS_JOKER: lambda c, r: c.move == ((r.card,), JOKER) and JOKER not in c.view.takeable,
    Why.MAKES_SET: lambda c, r: (
        c.takes_it() and r.card in r.cards and c.is_group(Shape.SET, c.after())
    ),
    Why.MAKES_RUN: lambda c, r: (
        c.takes_it() and r.card in r.cards and c.is_group(Shape.RUN, c.after())
    ),
    Why.TAKES_LOW: lambda c, r: c.takes_it() and c.is_mean_draw() and c.worth(r.card) < r.amount,
    Why.TAKES_LOWER: lambda c, r: (
        c.takes_it() and r.other in c.view.takeable and c.worth(r.card) < c.worth(r.other)
    ),
    Why.TAKES_FOR_RUN: lambda c, r: (
        c.takes_it() and c.holds(c.after(), r.cards) and c.run_outs() == r.number > 0
    ),
    Why.DRAWS_FOR_CALL: lambda c, r: (
        c.is_share_of_totals(lambda total: total <= c.limit) and r.chance > 0
    ),
    Why.DRAWS_FOR_SAFER_CALL: lambda c, r: (
        c.move.take is None and c.left(c.other) == r.points and c.is_risk(r.points)
    ),
    Why.DRAWS_FOR_BONUS: lambda c, r: (
        c.move.take is None and c.is_share(lambda card: c.lands(c.scored(*c.kept(), card)))
    ),
    Why.DRAWS_FOR_SLAP: _draws_for_slap,
    Why.DRAWS_FOR_MATCH: lambda c, r: (
        c.passes_a_misfit() and c.is_share(lambda card: bool(c.groups(c.kept(), card)))
    ),
    Why.STOCK_IS_LOWER: lambda c, r: (
        c.passes_a_misfit() and c.is_mean_draw() and r.amount < c.worth(r.card)
    ),
    Why.STOCK_MAY_BE_LOWER: lambda c, r: (
        c.passes_a_misfit() and c.is_share(lambda card: c.worth(card) < c.worth(r.card))
    ),
}
FOR_A_THROW = {
    Why.KEEPS_JOKER: lambda c, r: c.after().count(JOKER) > c.after(c.other).count(JOKER),
    Why.SHEDS_JOKER: lambda c, r: (
        c.after().count(JOKER) < c.after(c.other).count(JOKER)
        and r.points == c.rules.joker_penalty > 0
    ),
    Why.OPENS_PILE: lambda c, r: (
        c.rules.pick_rule
        and c.seat not in c.state.opened
        and c.seat in apply(c.state, c.move)[0].opened
    ),
    Why.COVERS: lambda c, r: (
        c.withholds_it()
        and r.card in c.move.cards
        and (r.card == JOKER or c.groups(c.state.hands[r.seat], r.card))
    ),
    Why.STARVES: lambda c, r: (
        c.withholds_it() and c.holds(c.state.hands[r.seat], r.cards) and c.shape((*r.cards, r.card))
    ),
    Why.DENIES_LOW: lambda c, r: c.withholds_it() and c.is_short_as_said() and c.worth(r.card) <= 3,
    Why.STAYS_IN: _stays_in,
    Why.SHEDS_BEFORE_CALL: lambda c, r: (
        c.is_short_as_said() and r.points == c.shed() - c.worth(*r.cards) > 0
    ),
    Why.HOLDS_SET: lambda c, r: c.is_group(Shape.SET, c.kept()),
    Why.HOLDS_RUN: lambda c, r: c.is_group(Shape.RUN, c.kept()),
    Why.SHEDS_MOST: lambda c, r: (
        r.points == c.shed() == max(c.worth(*cards) for cards in c.throws(c.hand))
    ),
    Why.KEEPS_RUN_DRAW: lambda c, r: c.holds(c.after(), r.cards) and c.run_outs() == r.number > 0,
    Why.SHEDS_MORE: lambda c, r: c.shed() - c.worth(*r.cards) == r.points > 0,
    Why.FEWER_CARDS: lambda c, r: len(c.kept()) + 1 == r.number,
    Why.KEEPS_LIVE_RANK: _keeps_live_rank,
    Why.UNWANTED: lambda c, r: (
        c.move.cards == (r.card,)
        and r.seat == c.next_seat
        and r.other in c.last_throw(r.seat)
        and RANK[r.other] == RANK[r.card]
    ),
    Why.AWAITS_THROW: lambda c, r: (
        r.card in c.kept()
        and c.state.left_of(r.seat) == c.seat
        and r.other in c.state.hands[r.seat]
        and RANK[r.other] == RANK[r.card]
    ),
    Why.KEEPS_LOW: lambda c, r: (
        c.holds(c.kept(), r.cards) and c.worth(*r.cards) == r.points <= c.limit
    ),
}
AT_THE_END = {Why.LAST_MAY_CATCH: _may_catch, Why.LAST_SCORES_LESS: _scores_less}
AT_A_SLAP = {
    Why.SLAP_WINS: lambda c, r: c.move is SLAP and apply(c.state, SLAP)[0].result.winner == c.seat,
    Why.SLAP_TO_LIMIT: lambda c, r: (
        c.move is SLAP and c.total - c.worth(r.card) == r.points <= c.limit
    ),
    Why.SLAP_SHEDS: lambda c, r: (
        c.move is SLAP and (r.points, r.number) == (c.worth(c.state.slap_card), len(c.hand) - 1)
    ),
    Why.KEEP_FOR_THROW: lambda c, r: (
        c.move is KEEP
        and r.card in r.cards
        and (c.is_group(Shape.SET, c.hand) or c.is_group(Shape.RUN, c.hand))
    ),
}
CLAIMS = FOR_CALLING | FOR_WAITING | FOR_A_TAKE | FOR_A_THROW | AT_THE_END | AT_A_SLAP
