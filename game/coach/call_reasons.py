"""Why to call, why to wait, and why to slap or keep."""

from game.coach.facts import Facts
from game.coach.odds import holding_odds
from game.coach.reasons import Reason, Why
from game.core.cards import JOKER, without
from game.core.moves import Play
from game.core.scoring import catches

SAFE_RISK = 0.15
_LIKELY_CAUGHT = 0.3
_LIKELY_LOWER = 0.2
_MAY_LAND = 0.08
_FAR_BEHIND = 30
_MODEST_CARD = 4  # a rival is near the target if cards this low would take it there


def why_call(position: Facts, risk: float) -> Reason:
    view, total, (cost, *others) = position.view, position.view.total, position.costs_if_caught
    if risk >= _LIKELY_CAUGHT and position.lands_on_bonus(cost) and not others:
        return Reason(Why.CALL_FOR_BONUS, points=cost, score=position.score + cost, chance=risk)
    # In a last turn a hand may fall to anything.
    floor = 0 if view.rules.last_turn else min(map(position.lowest_possible, position.rivals))
    if not catches(floor, total, view.rules):
        return Reason(Why.SURE_CALL, points=total)
    for seat in sorted(position.rivals, key=view.scores.__getitem__, reverse=True):
        needed = position.busting_hand(seat)
        if needed is not None and needed <= max(total + 1, _MODEST_CARD * view.hand_sizes[seat]):
            return Reason(Why.CALL_TO_BUST, seat=seat, points=needed, chance=risk)
    if risk <= SAFE_RISK:
        return Reason(Why.SAFE_CALL, points=total, chance=risk)
    if (short := position.short_seat) is not None:
        return Reason(Why.CALL_FIRST, seat=short, number=view.hand_sizes[short], chance=risk)
    behind = position.score - min(view.scores[seat] for seat in position.rivals)
    if risk >= _LIKELY_CAUGHT and behind >= _FAR_BEHIND and not position.only_wins_count:
        return Reason(Why.CALL_FROM_BEHIND, points=behind, chance=risk)
    return Reason(Why.CALL_ON_THE_ODDS, points=total, chance=risk)


def why_wait(position: Facts, play: Play, risk: float) -> Reason | None:
    """First what is wrong with the call, and then what the play has in its favour."""
    if reason := _known_hand(position):
        return reason
    after = position.scored(position.hand_after(play))
    if play.take is not None and position.lands_on_bonus(after):
        return Reason(Why.LANDS_ON_BONUS, play.take, points=after, score=position.score + after)
    return _too_risky(position, risk) or _rival_may_land(position) or _gain(position, play, risk)


def _known_hand(position: Facts) -> Reason | None:
    view = position.view
    if view.rules.last_turn:
        return None
    hands = {seat: position.known[seat] for seat in position.rivals}
    open_hands = {seat: cards for seat, cards in hands.items() if not position.hidden_count(seat)}
    for seat, cards in open_hands.items():
        if catches(held := position.worth(cards), view.total, view.rules):
            return Reason(Why.WAIT_KNOWN_HAND, cards=cards, seat=seat, points=held)
    for seat, cards in open_hands.items():
        if position.lands_on_bonus(held := position.scored(cards), seat):
            score = view.scores[seat] + held
            return Reason(Why.WAIT_RIVAL_BONUS, seat=seat, points=held, score=score)
    return None


def _too_risky(position: Facts, risk: float) -> Reason | None:
    view, costs = position.view, position.costs_if_caught
    if risk > SAFE_RISK / 3 and all(map(position.goes_bust, costs)):
        return Reason(Why.WAIT_OR_BUST, chance=risk)
    if risk <= SAFE_RISK:
        return None
    short = position.short_seat
    if short is not None and catches(position.lowest_possible(short), view.total, view.rules):
        return Reason(Why.WAIT_SHORT_SEAT, seat=short, number=view.hand_sizes[short], chance=risk)
    plain = not position.only_wins_count and not any(map(position.lands_on_bonus, costs))
    return Reason(Why.WAIT_RISK, points=costs[0] * plain, chance=risk)


def _gain(position: Facts, play: Play, risk: float) -> Reason | None:
    view, after = position.view, position.worth(position.hand_after(play))
    if position.is_final(play):
        return None
    if play.take is None:
        lower = position.share_of_totals(play, view.total.__gt__)
        enough = lower >= _LIKELY_LOWER
        return Reason(Why.WAIT_TO_DRAW, points=view.total, chance=lower) if enough else None
    if after < view.total:
        return Reason(Why.WAIT_GO_LOWER, play.take, points=after, chance=risk)
    short = position.short_seat
    if short is not None and catches(after, view.rules.call_limit, view.rules):
        return Reason(Why.WAIT_TO_CATCH, seat=short, points=after)
    return None


def _rival_may_land(position: Facts) -> Reason | None:
    view = position.view
    if view.rules.last_turn:
        return None
    landings = [
        Reason(Why.WAIT_RIVAL_MAY_LAND, seat=seat, points=gap, score=bonus, chance=chance)
        for seat in position.rivals
        for bonus in view.rules.bonus_scores
        if not (view.rules.joker_penalty and JOKER in position.known[seat] + position.unseen)
        and (gap := bonus - view.scores[seat]) > 0
        and position.lands_on_bonus(gap, seat)
        and (chance := holding_odds(view, seat, gap)) >= _MAY_LAND
    ]
    return max(landings, key=lambda reason: reason.chance, default=None)


def why_slap(position: Facts) -> Reason:
    view, card = position.view, position.view.slap_card
    assert card is not None
    hand = without(view.hand, (card,))
    if not hand:
        return Reason(Why.SLAP_WINS, card)
    scored, kept = position.scored(hand), position.scored(view.hand)
    if position.lands_on_bonus(scored) and not position.lands_on_bonus(kept):
        return Reason(Why.LANDS_ON_BONUS, card, points=scored, score=position.score + scored)
    left, may_call = position.worth(hand), position.may_call_next and not position.is_final()
    if may_call and left <= view.rules.call_limit < view.total:
        return Reason(Why.SLAP_TO_LIMIT, card, points=left)
    return Reason(Why.SLAP_SHEDS, card, points=position.values[card], number=len(hand))


def why_keep(position: Facts) -> Reason | None:
    view, card = position.view, position.view.slap_card
    assert card is not None
    kept, slapped = position.scored(view.hand), position.scored(without(view.hand, (card,)))
    if position.lands_on_bonus(kept) and not position.lands_on_bonus(slapped):
        return Reason(Why.LANDS_ON_BONUS, card, points=kept, score=position.score + kept)
    if not position.is_final() and (group := position.best_group(view.hand, card)):
        return Reason(Why.KEEP_FOR_THROW, card, cards=group, points=position.worth(group))
    return None
