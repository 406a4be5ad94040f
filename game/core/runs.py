"""Runs: which cards make one, how it lies, and which cards its jokers stand for."""

from functools import lru_cache
from itertools import combinations, pairwise

from game.core.cards import ACE, HIGH_ACE, JOKER, KING, RANK, SUIT, Card, Cards, card_of
from game.core.errors import BadMove, Illegal
from game.core.options import Rules


def lay_run(cards: Cards, rules: Rules) -> Cards | None:
    """How the cards lie as a run, or None if the rules allow no such run."""
    if not rules.min_run <= len(cards) <= rules.max_run:
        return None
    run = _laid(cards, rules.ace)
    return run if run and _joker_fault(run, rules) is None else None


def why_no_run(cards: Cards, rules: Rules) -> Illegal:
    """The nearest reason, for cards that `lay_run` refuses."""
    if rules.max_run < rules.min_run:
        return Illegal(BadMove.NO_RUNS)
    if len({SUIT[card] for card in cards if card != JOKER}) > 1:
        as_one_suit = tuple(card if card == JOKER else RANK[card] - 1 for card in cards)
        code = BadMove.RUN_MIXES_SUITS if _laid(as_one_suit, rules.ace) else BadMove.NO_SET_OR_RUN
        return Illegal(code, least=rules.min_run)
    if len(cards) < rules.min_run:
        return Illegal(BadMove.RUN_TOO_SHORT, least=rules.min_run)
    if run := _laid(cards, rules.ace):
        fault = _joker_fault(run, rules)
        return Illegal(fault) if fault else Illegal(BadMove.RUN_TOO_LONG, most=rules.max_run)
    if _laid(cards, "low_or_high"):
        return Illegal(BadMove.ACE_IS_LOW)
    return Illegal(BadMove.RUN_WRAPS if _laid(cards, "wraps") else BadMove.RUN_HAS_GAP)


def run_orders(run: Cards, rules: Rules) -> list[Cards]:
    """Every way that the cards of a run can lie, from the lowest start up."""
    ways = _ways(run, rules.ace).values()
    return [way for way in ways if _joker_fault(way, rules) is None]


def stands_for(run: Cards) -> Cards:
    """A run as it lies, with each joker replaced by the card whose place it holds."""
    place, real = next((place, card) for place, card in enumerate(run) if card != JOKER)
    return tuple(card_of(RANK[real] + step - place, SUIT[real]) for step in range(len(run)))


def goes_on_with(run: Cards, rules: Rules) -> tuple[Card | None, Card | None]:
    """The cards that would lengthen a run at its low end and at its high end."""
    if len(run) >= rules.max_run:
        return None, None
    first, *_, last = stands_for(run)
    below, above = card_of(RANK[first] - 1, SUIT[first]), card_of(RANK[last] + 1, SUIT[last])
    low, top = RANK[first], _top_rank(len(run), rules.ace)
    has_room_below = low > ACE or rules.ace == "wraps"
    has_room_above = low + len(run) <= top or rules.ace == "wraps"
    return below if has_room_below else None, above if has_room_above else None


@lru_cache(maxsize=128)
def runs_in(
    suited: Cards, jokers: int, least: int, most: int, ace: str, joker_in_runs: str
) -> tuple[Cards, ...]:
    """Each run, in pack order, that sorted cards of one suit make with up to so many jokers."""
    distinct = tuple(dict.fromkeys(suited))
    jokers = 0 if joker_in_runs == "never" else jokers
    fewest_real = max(1 if joker_in_runs == "anywhere" else 2, least - jokers)
    found = []
    for size in range(fewest_real, len(distinct) + 1):
        for cards in combinations(distinct, size):
            span = _span(cards, ace)
            longest = min(most, size + jokers, span if joker_in_runs == "gaps" else most)
            found += [cards + (JOKER,) * (n - size) for n in range(max(least, span), longest + 1)]
    return tuple(found)


def _joker_fault(run: Cards, rules: Rules) -> BadMove | None:
    if rules.joker_in_runs == "anywhere" or JOKER not in run:
        return None
    if rules.joker_in_runs == "never":
        return BadMove.JOKER_IN_RUN
    if rules.joker_in_runs == "gaps":
        return BadMove.JOKER_ENDS_RUN if JOKER in (run[0], run[-1]) else None
    return BadMove.RUN_NEEDS_TWO_REAL if len(run) - run.count(JOKER) < 2 else None


def _top_rank(length: int, ace: str) -> int:
    """The highest rank that a run may reach, counting on past the king."""
    return {"low": KING, "low_or_high": HIGH_ACE, "wraps": KING + length - 1}[ace]


def _ways(cards: Cards, ace: str) -> dict[int, Cards]:
    """By its lowest rank, each run that the cards make, with jokers on the ranks left over."""
    ways = {}
    for low in range(ACE, _top_rank(len(cards), ace) - len(cards) + 2):
        run = [JOKER] * len(cards)
        for card in cards:
            if card != JOKER:
                place = (RANK[card] - low) % KING
                if place >= len(run) or run[place] != JOKER:
                    break
                run[place] = card
        else:
            ways[low] = tuple(run)
    return ways


@lru_cache(maxsize=128)
def _laid(cards: Cards, ace: str) -> Cards | None:
    if len({SUIT[card] for card in cards if card != JOKER}) != 1:
        return None
    ways = _ways(cards, ace)
    for order in (cards, cards[::-1]):
        if order in ways.values():
            return order
    if not ways:
        return None
    # Spare jokers go on the high end while it has room, and an ace is low if that fits.
    return next((way for way in ways.values() if way[0] != JOKER), ways[max(ways)])


def _span(suited: Cards, ace: str) -> int:
    """The fewest ranks that a run through these sorted, distinct cards covers."""
    span = suited[-1] - suited[0] + 1
    if ace == "wraps":
        return min([span, *(KING + 1 - (high - low) for low, high in pairwise(suited))])
    if ace == "low_or_high" and len(suited) > 1 and RANK[suited[0]] == ACE:
        return min(span, HIGH_ACE - RANK[suited[1]] + 1)
    return span
