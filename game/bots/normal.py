"""A regular: builds sets and runs from the pile, keeps jokers, and is wary of a short hand."""

from statistics import fmean

from game.bots.beliefs import rivals
from game.bots.hands import melding, plan_of
from game.bots.ranking import MoveCosts, RankedMove, ranked, with_call
from game.bots.round_worth import RoundWorth, no_more_turns, round_worth, scored
from game.bots.stalling import deadlock_costs, overtime
from game.bots.throw_choice import least_helpful_order, sensible_throws, takes_after
from game.core.cards import JOKER, KING, Card, Cards, points, without
from game.core.legality import may_call, turns_to_wait
from game.core.moves import Move, Play
from game.core.scoring import joker_points
from game.core.view import View

_NEXT_THROW = 0.58  # how much a point that goes with the next throw is discounted
_STOCK_CARD = 3.5  # what it reckons that an unseen card will cost
_JOKER_IN_HAND = 2.0
_JOKER_SCORED = 0.4  # how often a joker that it keeps is in a hand that counts
_JOKER_SCORED_NEAR_A_CALL = 0.15
_SHORT_HAND = 2
_BEARABLE_LOSS = 10
_USUAL_HAND = 15
_DOUBT = 1.0  # how near a thing a call at the limit is, in points


def normal(view: View) -> Move:
    return ranked_moves(view)[0].move


def ranked_moves(view: View) -> list[RankedMove]:
    return ranked(view, _turn_costs)


def _turn_costs(view: View) -> MoveCosts:
    plays = play_costs(view)
    return with_call(plays, _call_gain(view)) if may_call(view) else plays


def play_costs(view: View) -> MoveCosts:
    """What each throw and take leaves, looking one throw ahead and counting no cards."""
    worth = round_worth(view)
    plays: list[Move] = []
    costs: list[float] = []
    for cards in sensible_throws(view):
        kept, way = without(view.hand, cards), least_helpful_order(cards, (), view.rules)
        for take in (None, *takes_after(view, cards)):
            plays.append(Play(way, take))
            costs.append(_cost(view, worth, kept, take))
    pulls = deadlock_costs(view, plays)
    return [(play, cost - pull) for play, cost, pull in zip(plays, costs, pulls, strict=True)]


def _call_gain(view: View) -> float:
    """The further under the limit, the surer it is."""
    return -_DOUBT if fears_a_short_hand(view) else _DOUBT + view.rules.call_limit - view.total


def fears_a_short_hand(view: View) -> bool:
    is_high = view.total > view.rules.call_limit * 2 // 3
    loses_much = loss_if_caught(view) > _BEARABLE_LOSS
    return _short_hands(view) > 0 and is_high and loses_much and not overtime(view)


def loss_if_caught(view: View) -> float:
    """Roughly what a caught call costs, the pips of its own hand aside."""
    rules, worth = view.rules, round_worth(view)
    loss = rules.caught_penalty * (max(1, _short_hands(view)) if rules.penalty_per_catcher else 1)
    if rules.caught_adds_hand:
        loss += joker_points(view.hand, rules)
    if rules.caught_zero == "everyone" and len(rivals(view)) > 1:
        loss += _USUAL_HAND
    return worth.point * loss + worth.at_stake


def _short_hands(view: View) -> int:
    """The rivals with few cards, or who may have few after a last turn."""
    return sum(view.hand_sizes[seat] <= _SHORT_HAND + view.rules.last_turn for seat in rivals(view))


def _cost(view: View, worth: RoundWorth, kept: Cards, take: Card | None) -> float:
    if take is None:
        cost = _cost_of_playing_on(view, worth, kept) + _STOCK_CARD
    else:
        cost = _cost_of_playing_on(view, worth, tuple(sorted((*kept, take))))
    if ends := no_more_turns(view, take is None):
        cards = range(KING) if take is None else (take,)
        cost += ends * (fmean(_cost_at_the_end(view, worth, (*kept, c)) for c in cards) - cost)
    return cost


def _cost_of_playing_on(view: View, worth: RoundWorth, hand: Cards) -> float:
    rules = view.rules
    left = plan_of(hand, melding(rules)).left
    next_throw = left[0] - left[1] if left[0] else 0
    cost = left[0] - _NEXT_THROW * next_throw - _JOKER_IN_HAND * hand.count(JOKER)
    if penalty := joker_points(hand, rules):
        calls_next = left[0] <= rules.call_limit and turns_to_wait(view) <= 1
        cost += worth.point * penalty * (_JOKER_SCORED_NEAR_A_CALL if calls_next else _JOKER_SCORED)
    return cost


def _cost_at_the_end(view: View, worth: RoundWorth, hand: Cards) -> float:
    """The hand's score, less what it stands to gain by catching the caller or by being lowest."""
    rules, total, score = view.rules, points(hand, view.rules), scored(hand, view.rules)
    if view.caller is None:
        return worth.point * score - worth.at_stake * _USUAL_HAND / (_USUAL_HAND + total)
    # Most calls are made near the limit.
    catches = max(0, 1 - ((total + 1 - rules.tie_is_caught) / (rules.call_limit + 1)) ** 2)
    gain = rules.caught_penalty / len(rivals(view)) + score * (rules.caught_zero != "nobody")
    return worth.point * score - catches * (worth.point * gain + worth.at_stake)
