"""What sets one throw and take apart from another. The weightiest difference is the reason."""

from collections.abc import Callable
from itertools import combinations

from game.bots.throw_choice import wastes_joker
from game.coach import draw_reasons as draw
from game.coach.facts import LOW_CARD, Facts
from game.coach.reasons import Reason, Why
from game.core.cards import JOKER, RANK, SUIT, Card, Cards
from game.core.legality import may_pick, swaps
from game.core.moves import Play
from game.core.scoring import catches
from game.core.throws import throws_in

Finder = Callable[[Facts, Play, Play], Reason | None]

_NEARLY_SURE = 0.8


def why_play(position: Facts, best: Play, other: Play) -> Reason | None:
    """A reason that could as well be given for the other play tells nothing, and is passed over."""
    final = position.is_final(best) or position.is_final(other)
    for finder in _AT_THE_END if final else _WEIGHTIEST_FIRST:
        if (reason := finder(position, best, other)) and not finder(position, other, best):
            return reason
    return None


def _bonus(position: Facts, best: Play, other: Play) -> Reason | None:
    scored = position.scored(position.hand_after(best))
    if best.take is None or not position.lands_on_bonus(scored):
        return None
    if position.share_of_scores(other, position.lands_on_bonus) == 1:
        return None
    return Reason(Why.LANDS_ON_BONUS, best.take, points=scored, score=position.score + scored)


def _within_limit(position: Facts, best: Play, other: Play) -> Reason | None:
    total, limit = position.worth(position.hand_after(best)), position.rules.call_limit
    if best.take is None or total > limit or not position.may_call_next:
        return None
    if position.share_of_totals(other, limit.__ge__) > _NEARLY_SURE:
        return None
    return Reason(Why.WITHIN_LIMIT, best.take, points=total)


def _may_catch(position: Facts, best: Play, other: Play) -> Reason | None:
    caller, rules = position.view.caller, position.rules
    if caller is None:
        return None
    most = position.worth(
        position.known[caller] + position.unseen[::-1][: position.hidden_count(caller)]
    )
    highest = min(most, rules.call_limit)  # that the caller may hold
    chance, rival = (
        position.share_of_totals(play, lambda total: catches(total, highest, rules))
        for play in (best, other)
    )
    if chance < rival + draw.FAIR_CHANCE / 2:
        return None
    total = position.worth(position.hand_after(best))
    return Reason(Why.LAST_MAY_CATCH, seat=caller, points=total, chance=chance, versus=rival)


def _scores_less(position: Facts, best: Play, other: Play) -> Reason | None:
    left, rival = (round(position.mean_after(play, position.scored), 1) for play in (best, other))
    if left >= rival or not position.is_final(best):
        return None
    return Reason(Why.LAST_SCORES_LESS, amount=left, versus=rival)


def _takes_joker(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take != JOKER or other.take == JOKER:
        return None
    is_swap = best in swaps(position.view) and JOKER not in position.view.takeable
    return Reason(Why.SWAPS_JOKER, best.cards[0]) if is_swap else Reason(Why.TAKES_JOKER, JOKER)


def _sheds_joker(position: Facts, best: Play, other: Play) -> Reason | None:
    held, rival = (position.hand_after(play).count(JOKER) for play in (best, other))
    if held >= rival or not position.rules.joker_penalty or position.only_wins_count:
        return None
    return Reason(Why.SHEDS_JOKER, points=position.rules.joker_penalty)


def _wastes_joker(position: Facts, best: Play, other: Play) -> Reason | None:
    wasted = wastes_joker(other.cards, position.rules) and other.take != JOKER
    return Reason(Why.KEEPS_JOKER, JOKER) if wasted and JOKER not in best.cards else None


def _saves_joker(position: Facts, best: Play, other: Play) -> Reason | None:
    held, rival = (position.hand_after(play).count(JOKER) for play in (best, other))
    if held <= rival or JOKER not in other.cards or position.outsheds(best, other):
        return None
    return Reason(Why.KEEPS_JOKER, JOKER)


def _makes_group(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take is None:
        return None
    group = position.best_group(position.hand_after(best), best.take)
    if position.worth(group) <= position.worth(position.best_group(position.hand_after(other))):
        return None
    why = Why.MAKES_RUN if position.is_run(group) else Why.MAKES_SET
    return Reason(why, best.take, cards=group, points=position.worth(group))


def _opens_pile(position: Facts, best: Play, other: Play) -> Reason | None:
    opens = may_pick(position.view, best.cards) and not may_pick(position.view, other.cards)
    return Reason(Why.OPENS_PILE, cards=best.cards) if opens else None


def _withheld(position: Facts, best: Play, other: Play) -> list[Card]:
    """What the other play would let the next seat take, and the best one does not."""
    return [card for card in position.offers(other) if card not in position.offers(best)]


def _covers(position: Facts, best: Play, other: Play) -> Reason | None:
    if sorted(best.cards) != sorted(other.cards):
        return None
    for card in _withheld(position, best, other):
        if (card == JOKER and not position.rules.joker_swap) or position.next_seat_collects(card):
            return Reason(Why.COVERS, card, seat=position.next_seat)
    return None


def _starves(position: Facts, best: Play, other: Play) -> Reason | None:
    feeds = any(map(position.next_seat_collects, position.offers(best)))
    if feeds or position.outsheds(best, other):
        return None
    for card in _withheld(position, best, other):
        if held := position.next_seat_collects(card):
            return Reason(Why.STARVES, card, cards=held, seat=position.next_seat)
    return None


def _denies_low(position: Facts, best: Play, other: Play) -> Reason | None:
    seat, values = position.next_seat, position.values
    lowest = min(position.offers(other), key=values.__getitem__)
    if position.short_seat != seat or values[lowest] > LOW_CARD or position.outsheds(best, other):
        return None
    if position.offers_low(best):
        return None
    return Reason(Why.DENIES_LOW, lowest, seat=seat, number=position.view.hand_sizes[seat])


def _stays_in(position: Facts, best: Play, other: Play) -> Reason | None:
    bust = position.busting_hand(position.view.seat)
    if bust is None or (position.short_seat is None and not position.is_final(best)):
        return None
    danger = position.share_of_scores(other, bust.__le__)
    if danger < draw.FAIR_CHANCE or position.share_of_scores(best, position.goes_bust) > 0:
        return None
    return Reason(Why.STAYS_IN, points=bust)


def _sheds_before_call(position: Facts, best: Play, other: Play) -> Reason | None:
    short, more = position.short_seat, position.worth(best.cards) - position.worth(other.cards)
    if short is None or more <= 0:
        return None
    if position.mean_total_after(best) >= position.mean_total_after(other):
        return None
    count = position.view.hand_sizes[short]
    return Reason(Why.SHEDS_BEFORE_CALL, cards=other.cards, seat=short, number=count, points=more)


def _holds_group(position: Facts, best: Play, other: Play) -> Reason | None:
    if position.outsheds(best, other):
        return None
    group = position.best_group(position.kept(best))
    if position.worth(group) <= position.worth(position.best_group(position.hand_after(other))):
        return None
    why = Why.HOLDS_RUN if position.is_run(group) else Why.HOLDS_SET
    return Reason(why, cards=group, points=position.worth(group))


def _takes_low(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take is None or best.take == other.take:
        return None
    value = position.values[best.take]
    if other.take is None:
        lower = value <= position.mean_draw - 1
        return Reason(Why.TAKES_LOW, best.take, amount=position.mean_draw) if lower else None
    lower = value < position.values[other.take]
    return Reason(Why.TAKES_LOWER, best.take, other.take) if lower else None


def _sheds_most(position: Facts, best: Play, other: Play) -> Reason | None:
    shed = position.worth(best.cards)
    most = max(map(position.worth, throws_in(position.view.hand, position.rules)))
    if position.worth(other.cards) < shed == most:
        return Reason(Why.SHEDS_MOST, points=shed)
    return None


def _run_draws(position: Facts, hand: Cards) -> dict[Cards, int]:
    pairs = (pair for pair in combinations(hand, 2) if SUIT[pair[0]] == SUIT[pair[1]])
    return {pair: outs for pair in pairs if JOKER not in pair and (outs := position.run_outs(pair))}


def _run_draw(position: Facts, best: Play, other: Play) -> Reason | None:
    draws, rival = (_run_draws(position, position.hand_after(play)) for play in (best, other))
    pair = max((pair for pair in draws if pair not in rival), key=draws.__getitem__, default=None)
    if pair is None or sum(draws.values()) <= sum(rival.values()):
        return None
    if best.take in pair and best.take != other.take:
        return Reason(Why.TAKES_FOR_RUN, best.take, cards=pair, number=draws[pair])
    return Reason(Why.KEEPS_RUN_DRAW, cards=pair, number=draws[pair])


def _sheds_more(position: Facts, best: Play, other: Play) -> Reason | None:
    more = position.worth(best.cards) - position.worth(other.cards)
    if more > 0:
        return Reason(Why.SHEDS_MORE, cards=other.cards, points=more)
    if len(best.cards) > len(other.cards):
        return Reason(Why.FEWER_CARDS, number=len(position.kept(best)) + 1)
    return None


def _given_up(position: Facts, best: Play, other: Play) -> list[Card]:
    """The cards that the best play keeps and the other throws, the highest first."""
    gone = (*best.cards, JOKER, other.take)
    cards = [card for card in other.cards if card not in gone]
    return sorted(cards, key=position.values.__getitem__, reverse=True)


def _awaits_throw(position: Facts, best: Play, other: Play) -> Reason | None:
    seat = position.rivals[-1]
    if position.outsheds(best, other):
        return None
    for card in _given_up(position, best, other):
        for coming in position.known[seat]:
            if RANK[coming] == RANK[card] and position.values[card] > LOW_CARD:
                return Reason(Why.AWAITS_THROW, card, coming, seat=seat)
    return None


def _keeps_low(position: Facts, best: Play, other: Play) -> Reason | None:
    kept = tuple(sorted(_given_up(position, best, other)))
    if not kept or position.worth(kept) > position.rules.call_limit:
        return None
    if position.worth(tuple(_given_up(position, other, best))) <= position.rules.call_limit:
        return None
    return Reason(Why.KEEPS_LOW, cards=kept, points=position.worth(kept))


def _lone_card(position: Facts, best: Play, other: Play) -> Reason | None:
    if len(best.cards) > 1 or len(other.cards) > 1:
        return None
    (thrown,), (kept,) = best.cards, other.cards
    if JOKER in (thrown, kept):
        return None
    if position.mates(kept) > position.mates(thrown):
        live, dead = position.mates(kept), position.mates(thrown)
        return Reason(Why.KEEPS_LIVE_RANK, thrown, kept, number=live, versus=dead)
    like = position.next_seat_threw(thrown)
    if like is not None and position.next_seat_threw(kept) is None:
        return Reason(Why.UNWANTED, thrown, like, seat=position.next_seat)
    return None


_WEIGHTIEST_FIRST: tuple[Finder, ...] = (
    _wastes_joker,
    _bonus,
    _within_limit,
    _makes_group,
    _takes_joker,
    _sheds_joker,
    _saves_joker,
    _opens_pile,
    _covers,
    _stays_in,
    draw.for_a_call,
    _starves,
    _denies_low,
    _sheds_before_call,
    _takes_low,
    _sheds_most,
    _holds_group,
    _awaits_throw,
    draw.for_a_bonus,
    draw.for_a_safer_call,
    draw.for_a_lower_card,
    draw.for_a_group,
    _sheds_more,
    _run_draw,
    _lone_card,
    _keeps_low,
    draw.for_a_slap,
    draw.for_a_long_shot,
)
_AT_THE_END: tuple[Finder, ...] = (
    _bonus,
    _stays_in,
    _may_catch,
    _sheds_joker,
    _scores_less,
    draw.for_a_long_shot,
)
