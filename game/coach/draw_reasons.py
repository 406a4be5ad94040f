"""Why to draw from the stock."""

from game.coach.facts import Facts
from game.coach.odds import call_odds
from game.coach.reasons import Reason, Why
from game.core.legality import may_slap
from game.core.moves import Play
from game.core.throws import lay

FAIR_CHANCE = 0.2
_SOME_CHANCE = 0.15
_CLEARLY_LIKELIER = 0.1
_LONG_SHOT = 0.04
_TOO_RISKY = 0.3


def for_a_call(position: Facts, best: Play, other: Play) -> Reason | None:
    limit = position.rules.call_limit
    chance, rival = (position.share_of_totals(play, limit.__ge__) for play in (best, other))
    if best.take is not None or chance < max(FAIR_CHANCE, rival + _CLEARLY_LIKELIER):
        return None
    return (
        Reason(Why.DRAWS_FOR_CALL, chance=chance, versus=rival) if position.may_call_next else None
    )


def for_a_slap(position: Facts, best: Play, other: Play) -> Reason | None:
    def chance(play: Play) -> float:
        throw, size = lay(play.cards, position.rules), len(position.kept(play)) + 1
        if play.take is not None or throw is None:
            return 0
        return position.share_of_draws(lambda card: may_slap(throw, card, size, position.rules))

    if not position.rules.slapdown or chance(other) or not chance(best):
        return None
    return Reason(Why.DRAWS_FOR_SLAP, chance=chance(best))


def for_a_bonus(
    position: Facts, best: Play, other: Play, lead: float = _CLEARLY_LIKELIER
) -> Reason | None:
    chance, rival = (position.share_of_scores(p, position.lands_on_bonus) for p in (best, other))
    if best.take is not None or chance < rival + lead:
        return None
    return Reason(Why.DRAWS_FOR_BONUS, chance=chance, versus=rival)


def for_a_lower_card(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take is not None or other.take is None or position.outsheds(other, best):
        return None
    value = position.values[other.take]
    fits = position.best_group(position.hand_after(other), other.take)
    if value > position.mean_draw and not fits:
        return Reason(Why.STOCK_IS_LOWER, other.take, amount=position.mean_draw)
    chance = position.share_of_draws(lambda card: position.values[card] < value)
    if chance >= FAIR_CHANCE and not fits:
        return Reason(Why.STOCK_MAY_BE_LOWER, other.take, chance=chance)
    return None


def for_a_group(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take is not None or other.take is None or position.outsheds(other, best):
        return None
    if position.best_group(position.hand_after(other), other.take):
        return None
    kept = position.kept(best)
    chance = position.share_of_draws(lambda card: bool(position.best_group((*kept, card), card)))
    return (
        Reason(Why.DRAWS_FOR_MATCH, other.take, chance=chance) if chance >= _SOME_CHANCE else None
    )


def for_a_long_shot(position: Facts, best: Play, other: Play) -> Reason | None:
    """A bonus is worth so much that a slim chance of it may be why points are kept."""
    return (
        for_a_bonus(position, best, other, _LONG_SHOT) if position.outsheds(other, best) else None
    )


def for_a_safer_call(position: Facts, best: Play, other: Play) -> Reason | None:
    if best.take is not None or other.take is None or position.outsheds(other, best):
        return None
    total = position.worth(position.hand_after(other))
    if total > position.rules.call_limit or not position.share_of_totals(best, total.__gt__):
        return None
    risk = call_odds(position.view, total)
    if risk < _TOO_RISKY or not position.may_call_next:
        return None
    return Reason(Why.DRAWS_FOR_SAFER_CALL, other.take, points=total, chance=risk)
