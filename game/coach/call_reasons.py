"""Why to call, why to wait, and why to slap or keep."""

from game.coach.facts import LOW_CARD, Facts
from game.coach.odds import holding_odds
from game.coach.reasons import Reason, Why
from game.core.cards import without
from game.core.moves import Play
from game.core.scoring import catches

SAFE_RISK = 0.15
_LIKELY_CAUGHT = 0.3
_LIKELY_AGAIN = 0.3
_MAY_LAND = 0.08
_FAR_BEHIND = 30
_MODEST_CARD = 4  # a rival is near the target if cards this low would take it there


def why_call(position: Facts, risk: float) -> Reason:
    view, total, cost = position.view, position.view.total, position.cost_if_caught
    if risk >= _LIKELY_CAUGHT and position.lands_on_bonus(cost):
        return Reason(Why.CALL_FOR_BONUS, points=cost, score=position.score + cost, chance=risk)
    floor = min(map(position.lowest_possible, position.rivals))
    if not catches(floor, total, view.rules):
        return Reason(Why.SURE_CALL, points=total)
    nearest = min(position.rivals, key=position.busting_hand)
    needed = position.busting_hand(nearest)
    if needed <= max(total + 1, _MODEST_CARD * view.hand_sizes[nearest]):
        return Reason(Why.CALL_TO_BUST, seat=nearest, points=needed, chance=risk)
    if risk <= SAFE_RISK:
        return Reason(Why.SAFE_CALL, points=total, chance=risk)
    if (short := position.short_seat) is not None:
        return Reason(Why.CALL_FIRST, seat=short, number=view.hand_sizes[short], chance=risk)
    behind = position.score - min(view.scores[seat] for seat in position.rivals)
    if risk >= _LIKELY_CAUGHT and behind >= _FAR_BEHIND:
        return Reason(Why.CALL_FROM_BEHIND, points=behind, chance=risk)
    return Reason(Why.CALL_ON_THE_ODDS, points=total, chance=risk)


def why_wait(position: Facts, play: Play, risk: float) -> Reason | None:
    view, total = position.view, position.view.total
    for seat in position.rivals:
        if position.hidden_count(seat) == 0:
            cards = position.known[seat]
            held = position.worth(cards)
            if catches(held, total, view.rules):
                return Reason(Why.WAIT_KNOWN_HAND, cards=cards, seat=seat, points=held)
            if position.lands_on_bonus(held, seat):
                score = view.scores[seat] + held
                return Reason(Why.WAIT_RIVAL_BONUS, seat=seat, points=held, score=score)
    after = position.worth(position.hand_after(play))
    if play.take is not None and position.lands_on_bonus(after):
        return Reason(Why.LANDS_ON_BONUS, play.take, points=after, score=position.score + after)
    if risk > SAFE_RISK / 3 and position.goes_bust(position.cost_if_caught):
        return Reason(Why.WAIT_OR_BUST, chance=risk)
    if risk > SAFE_RISK:
        short = position.short_seat
        if short is not None and catches(position.lowest_possible(short), total, view.rules):
            return Reason(
                Why.WAIT_SHORT_SEAT, seat=short, number=view.hand_sizes[short], chance=risk
            )
        return Reason(Why.WAIT_RISK, points=position.cost_if_caught, chance=risk)
    if reason := _rival_may_land(position):
        return reason
    if play.take is not None and after < total:
        return Reason(Why.WAIT_GO_LOWER, play.take, points=after, chance=risk)
    short = position.short_seat
    if play.take is not None and after <= view.rules.call_limit and short is not None:
        return Reason(Why.WAIT_TO_CATCH, seat=short, points=after)
    for seat in position.rivals:
        cards = position.known[seat]
        going_low = cards and max(position.values[card] for card in cards) <= LOW_CARD
        if going_low and after <= view.rules.call_limit:
            return Reason(Why.WAIT_RIVAL_GOING_LOW, cards=cards, seat=seat)
    again = position.share_of_totals(play, view.rules.call_limit.__ge__)
    if play.take is None and again >= _LIKELY_AGAIN:
        return Reason(Why.WAIT_TO_DRAW, points=after, chance=again)
    return None


def _rival_may_land(position: Facts) -> Reason | None:
    view = position.view
    landings = [
        Reason(Why.WAIT_RIVAL_MAY_LAND, seat=seat, points=gap, score=bonus, chance=chance)
        for seat in position.rivals
        for bonus in view.rules.bonus_scores
        if (gap := bonus - view.scores[seat]) > 0
        and position.lands_on_bonus(gap, seat)
        and (chance := holding_odds(view, seat, gap)) >= _MAY_LAND
    ]
    return max(landings, key=lambda reason: reason.chance, default=None)


def why_slap(position: Facts) -> Reason:
    view, card = position.view, position.view.slap_card
    assert card is not None
    left = view.total - position.values[card]
    if position.lands_on_bonus(left):
        return Reason(Why.LANDS_ON_BONUS, card, points=left, score=position.score + left)
    if left <= view.rules.call_limit < view.total:
        return Reason(Why.SLAP_TO_LIMIT, card, points=left)
    count = len(without(view.hand, (card,)))
    return Reason(Why.SLAP_SHEDS, card, points=position.values[card], number=count)


def why_keep(position: Facts) -> Reason | None:
    view, card = position.view, position.view.slap_card
    assert card is not None
    if position.lands_on_bonus(view.total):
        score = position.score + view.total
        return Reason(Why.KEEP_FOR_BONUS, card, points=view.total, score=score)
    if group := position.best_group(view.hand, card):
        return Reason(Why.KEEP_FOR_THROW, card, cards=group, points=position.worth(group))
    return None
