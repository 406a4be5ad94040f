"""What counts as a throw, how it lies, and which of its cards may be taken."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from game.core.cards import JOKER, RANK, SUIT, Card, Cards, without
from game.core.errors import BadMove, Illegal
from game.core.options import Rules
from game.core.runs import goes_on_with, lay_run, run_orders, runs_in, stands_for, why_no_run


class Shape(Enum):
    SINGLE = auto()
    SET = auto()
    RUN = auto()


class Throw(NamedTuple):
    shape: Shape
    cards: Cards  # as they lie


# Most throws are of one card, and making them afresh would show in a simulation's time.
_SINGLES = tuple(Throw(Shape.SINGLE, (card,)) for card in range(JOKER + 1))


def lay(cards: Sequence[Card], rules: Rules) -> Throw | None:
    """How the cards lie when thrown in this order, or None if they are no throw."""
    given = tuple(cards)
    if len(given) < 2:
        return _SINGLES[given[0]] if given else None
    ranks = {RANK[card] for card in given}
    if len(ranks) == 1 or (rules.joker_in_sets and len(ranks) == 2 and JOKER in given):
        return Throw(Shape.SET, given)
    run = lay_run(given, rules)
    return Throw(Shape.RUN, run) if run else None


def why_no_throw(cards: Sequence[Card], rules: Rules) -> Illegal:
    """The nearest reason, for cards that `lay` refuses."""
    if not cards:
        return Illegal(BadMove.NOTHING_THROWN)
    natural = [card for card in cards if card != JOKER]
    ranks = {RANK[card] for card in natural}
    if len(ranks) == 1 and len(natural) > 1:
        return Illegal(BadMove.JOKER_IN_SET)
    return why_no_run(tuple(cards), rules)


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
    if rules.pickup == "top":
        return (last,)
    whole = rules.pickup == "any" or (rules.pickup == "run_ends" and throw.shape is Shape.SET)
    return range(last + 1) if whole or last == 0 else (0, last)


def swap_cards(throw: Throw | None, rules: Rules) -> Cards:
    """The cards that may each be thrown alone for a joker of this throw."""
    if not rules.joker_swap or throw is None or throw.shape is not Shape.RUN:
        return ()
    pairs = zip(throw.cards, stands_for(throw.cards), strict=True)
    return tuple(wanted for card, wanted in pairs if card == JOKER)


def is_swap(cards: Cards, take: Card | None, latest: Throw | None, rules: Rules) -> bool:
    """Whether this throw and take, after `latest`, exchange a card for its joker."""
    return take == JOKER and len(cards) == 1 and cards[0] in swap_cards(latest, rules)


def slap_cards(throw: Throw, rules: Rules) -> Cards:
    """The cards that could be slapped onto a throw, were one of them drawn."""
    if not rules.slapdown:
        return ()
    if throw.shape is Shape.RUN:
        ends = goes_on_with(throw.cards, rules) if rules.slap_on_runs else ()
        return tuple(card for card in ends if card is not None)
    real = min(throw.cards)
    return () if real == JOKER else tuple(range(real % 13, JOKER, 13))


def throws_in(hand: Cards, rules: Rules) -> list[Cards]:
    """Every throw in a hand that is in pack order: each once, and itself in pack order."""
    found: list[Cards] = [(card,) for card in hand]
    jokers = hand.count(JOKER)
    by_rank: dict[int, Cards] = {}
    by_suit: list[Cards] = [()] * 4
    for single in found:
        (card,) = single
        rank = RANK[card]
        by_rank[rank] = by_rank[rank] + single if rank in by_rank else single
        if rank:
            by_suit[SUIT[card]] += single
    wild = jokers if rules.joker_in_sets else 0
    for rank, alike in by_rank.items():
        if len(alike) > 1 or wild:
            found += _sets(alike, wild if rank else 0)
    for suited in by_suit:
        if suited and len(suited) + jokers >= rules.min_run:
            found += runs_in(
                suited, jokers, rules.min_run, rules.max_run, rules.ace, rules.joker_in_runs
            )
    return list(dict.fromkeys(found))


def arrangements(cards: Sequence[Card], rules: Rules) -> list[Cards]:
    """The ways that a throw can lie which differ in their `outline`, the given way first."""
    throw = lay(cards, rules)
    if throw is None:
        return []
    ways = [throw.cards]
    if throw.shape is Shape.RUN:
        ways += run_orders(throw.cards, rules)
    else:
        ends = permutations(cards, 2) if rules.pickup == "top" else combinations(cards, 2)
        ways += [(a, *without(cards, (a, b)), b) for a, b in ends]
    distinct: dict[Cards, Cards] = {}
    for way in ways:
        distinct.setdefault(outline(Throw(throw.shape, way), rules), way)
    return list(distinct.values())


def outline(throw: Throw, rules: Rules) -> Cards:
    """What tells one order of a throw from another: its ends, or more where the rules use more."""
    if throw.shape is Shape.RUN and (rules.joker_swap or (rules.slapdown and rules.slap_on_runs)):
        return throw.cards
    if rules.pickup == "top":
        return throw.cards[-1:]
    return tuple(sorted((throw.cards[0], throw.cards[-1])))


@lru_cache(maxsize=128)
def _sets(alike: Cards, jokers: int) -> tuple[Cards, ...]:
    return tuple(
        cards + (JOKER,) * wild
        for size in range(1, len(alike) + 1)
        for cards in combinations(alike, size)
        for wild in range(jokers + 1)
        if size + wild > 1
    )
