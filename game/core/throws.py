"""What counts as a throw, how it lies, and which of its cards may be taken."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.cards import ACE, HIGH_ACE, JOKER, KING, RANK, SUIT, Card, Cards, without
from game.core.errors import BadMove, Illegal
from game.core.options import Rules


class Shape(Enum):
    SINGLE = auto()
    SET = auto()
    RUN = auto()


class Throw(NamedTuple):
    shape: Shape
    cards: Cards  # as they lie


def lay(cards: Sequence[Card], rules: Rules) -> Throw | None:
    """How the cards lie when thrown in this order, or None if they are no throw."""
    given = tuple(cards)
    if len(given) < 2:
        return Throw(Shape.SINGLE, given) if given else None
    ranks = {RANK[card] for card in given}
    if len(ranks) == 1 or (rules.joker_in_sets and len(ranks) == 2 and JOKER in given):
        return Throw(Shape.SET, given)
    run = _lay_run(given, _top_rank(rules)) if len(given) >= rules.min_run else None
    return Throw(Shape.RUN, run) if run else None


def why_no_throw(cards: Sequence[Card], rules: Rules) -> Illegal:
    """The nearest reason, for cards that `lay` refuses."""
    if not cards:
        return Illegal(BadMove.NOTHING_THROWN)
    natural = [card for card in cards if card != JOKER]
    ranks = {RANK[card] for card in natural}
    if len(ranks) == 1 and len(natural) > 1:
        return Illegal(BadMove.JOKER_IN_SET)
    one_suit = len({SUIT[card] for card in natural}) == 1
    as_one_suit = tuple(card if card == JOKER else RANK[card] - 1 for card in cards)
    neighbours = _lay_run(as_one_suit, _top_rank(rules)) is not None
    if not one_suit:
        code = BadMove.RUN_MIXES_SUITS if neighbours else BadMove.NO_SET_OR_RUN
        return Illegal(code, least=rules.min_run)
    if len(cards) < rules.min_run:
        return Illegal(BadMove.RUN_TOO_SHORT, least=rules.min_run)
    if _lay_run(tuple(cards), HIGH_ACE):
        return Illegal(BadMove.ACE_IS_LOW)
    wraps = len(ranks) == len(natural) and any(
        all((rank - low) % KING < len(cards) for rank in ranks) for low in ranks
    )
    return Illegal(BadMove.RUN_WRAPS if wraps else BadMove.RUN_HAS_GAP)


def offered(throw: Throw | None, rules: Rules) -> Cards:
    """The cards of a throw that the next player may take, equal cards once."""
    if throw is None:
        return ()
    if len(throw.cards) == 1:
        return throw.cards
    return tuple(dict.fromkeys(throw.cards[place] for place in open_places(throw, rules)))


def open_places(throw: Throw, rules: Rules) -> Sequence[int]:
    """The positions in a throw that are not covered."""
    last = len(throw.cards) - 1
    whole = rules.pickup == "any" or (rules.pickup == "run_ends" and throw.shape is Shape.SET)
    return range(last + 1) if whole or last == 0 else (0, last)


def throws_in(hand: Cards, rules: Rules) -> list[Cards]:
    """Every throw in a hand that is in pack order: each once, and itself in pack order."""
    found: list[Cards] = [(card,) for card in hand]
    jokers = hand.count(JOKER)
    by_rank: dict[int, Cards] = {}
    by_suit: dict[int, Cards] = {}
    for card in hand:
        by_rank[RANK[card]] = (*by_rank.get(RANK[card], ()), card)
        by_suit[SUIT[card]] = (*by_suit.get(SUIT[card], ()), card)
    wild = jokers if rules.joker_in_sets else 0
    for rank, alike in by_rank.items():
        if len(alike) > 1 or wild:
            found += _sets(alike, wild if rank else 0)
    for suited in by_suit.values():
        if len(suited) + jokers >= rules.min_run and suited[0] != JOKER:
            found += _runs(suited, jokers, rules.min_run, _top_rank(rules))
    return list(dict.fromkeys(found))


def arrangements(cards: Sequence[Card], rules: Rules) -> list[Cards]:
    """The ways that a throw can lie which differ in their end cards, the given way first."""
    throw = lay(cards, rules)
    if throw is None:
        return []
    ways = [throw.cards]
    if throw.shape is Shape.RUN:
        top = _top_rank(rules)
        placed = (_run_from(low, throw.cards) for low in range(ACE, top - len(cards) + 2))
        ways += [run for run in placed if run]
    else:
        ways += [(a, *without(cards, (a, b)), b) for a, b in combinations(cards, 2)]
    distinct: dict[Cards, Cards] = {}
    for way in ways:
        distinct.setdefault(tuple(sorted((way[0], way[-1]))), way)
    return list(distinct.values())


def _top_rank(rules: Rules) -> int:
    return KING if rules.ace == "low" else HIGH_ACE


def _run_from(low: int, cards: Cards) -> Cards | None:
    """The cards placed on the ranks from `low` upwards, with jokers on the ranks left over."""
    run = [JOKER] * len(cards)
    for card in cards:
        if card != JOKER:
            rank = HIGH_ACE if RANK[card] == ACE and low > ACE else RANK[card]
            if not 0 <= rank - low < len(run) or run[rank - low] != JOKER:
                return None
            run[rank - low] = card
    return tuple(run)


@lru_cache(maxsize=128)
def _lay_run(cards: Cards, top: int) -> Cards | None:
    if len({SUIT[card] for card in cards if card != JOKER}) != 1:
        return None
    lows = range(ACE, top - len(cards) + 2)
    ways = {low: run for low in lows if (run := _run_from(low, cards))}
    for order in (cards, cards[::-1]):
        if order in ways.values():
            return order
    if not ways:
        return None
    # The highest start leaves spare jokers on the high end, but an ace is low if that fits.
    ace_is_low = ACE in ways and RANK[ways[ACE][0]] == ACE
    return ways[ACE if ace_is_low else max(ways)]


@lru_cache(maxsize=128)
def _sets(alike: Cards, jokers: int) -> tuple[Cards, ...]:
    return tuple(
        cards + (JOKER,) * wild
        for size in range(1, len(alike) + 1)
        for cards in combinations(alike, size)
        for wild in range(jokers + 1)
        if size + wild > 1
    )


@lru_cache(maxsize=128)
def _runs(suited: Cards, jokers: int, least: int, top: int) -> tuple[Cards, ...]:
    distinct = tuple(dict.fromkeys(suited))
    return tuple(
        cards + (JOKER,) * wild
        for size in range(max(1, least - jokers), len(distinct) + 1)
        for cards in combinations(distinct, size)
        for wild in range(max(0, least - size, _span(cards, top) - size), jokers + 1)
    )


def _span(suited: Cards, top: int) -> int:
    """The fewest ranks that a run through these sorted, distinct cards covers."""
    span = suited[-1] - suited[0] + 1
    if top == HIGH_ACE and len(suited) > 1 and RANK[suited[0]] == ACE:
        return min(span, HIGH_ACE - RANK[suited[1]] + 1)
    return span
