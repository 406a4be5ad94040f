"""What can be made of a hand. The answers depend on few options, so they are remembered."""

from functools import lru_cache
from typing import NamedTuple

from game.core.cards import JOKER, RANK, Card, Cards, card_values, without
from game.core.options import Rules


class Melding(NamedTuple):
    """The options that shape a hand; quicker to hash than the whole rules."""

    rank_points: tuple[int, ...]  # indexed by rank, with the joker at 0
    min_run: int
    max_run: int
    ace: str
    joker_in_runs: str
    call_limit: int


class SheddingPlan(NamedTuple):
    """How a hand would be shed, best throw first, if nothing were taken."""

    left: tuple[int, ...]  # the total now, then after each throw, down to 0
    size_after_one: int
    to_go: int  # throws until it could call
    run: Cards  # the best in the hand as it is


@lru_cache(maxsize=64)
def melding(rules: Rules) -> Melding:
    rank_points = (0, *card_values(rules)[:13])
    return Melding(
        rank_points, rules.min_run, rules.max_run, rules.ace, rules.joker_in_runs, rules.call_limit
    )


def worth(cards: Cards, how: Melding) -> int:
    return sum([how.rank_points[RANK[card]] for card in cards])


def mask_of(cards: Cards | list[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def best_run(hand: Cards, how: Melding) -> Cards:
    """The run of two or more real cards that is worth most, with the jokers that it needs."""
    mask, jokers = mask_of(hand), hand.count(JOKER)
    best: tuple[int, ...] = ()
    best_points = best_suit = 0
    for suit in range(4):
        ranks = mask >> 13 * suit & 0x1FFF
        if ranks & (ranks - 1):
            points, run = _best_in_suit(ranks, jokers, how)
            if points > best_points:
                best, best_points, best_suit = run, points, suit
    return tuple([13 * best_suit + rank - 1 if rank else JOKER for rank in best])


@lru_cache(maxsize=512)
def plan_of(hand: Cards, how: Melding) -> SheddingPlan:
    total = worth(hand, how)
    if not total:
        return SheddingPlan((0,), len(hand), 0, ())
    ranks = [RANK[card] for card in hand]
    set_points, set_rank = max([(ranks.count(r) * how.rank_points[r], r) for r in ranks])
    run = best_run(hand, how)
    if run and worth(run, how) > set_points:
        rest = without(hand, run)
    else:
        rest = tuple([card for card in hand if RANK[card] != set_rank])
    later = plan_of(rest, how)
    return SheddingPlan(
        (total, *later.left), len(rest), later.to_go + (total > how.call_limit), run
    )


@lru_cache(maxsize=768)
def run_outs(ranks: int, place: int, jokers: int, how: Melding) -> int:
    """Within a suit, as bits: the cards that would each complete a shortest run through `place`."""
    length, outs = how.min_run, 0
    if length > how.max_run:
        return 0
    if how.joker_in_runs != "anywhere":
        jokers = 0 if how.joker_in_runs == "never" else min(jokers, length - 2)
    for low in range(place - length + 1, place + 1):
        if how.ace != "wraps" and not 0 <= low <= 13 - length:
            continue
        window = [1 << (low + step) % 13 for step in range(length)]
        missing = sum(window) & ~ranks
        open_ends = missing & (window[0] | window[-1])
        if how.joker_in_runs == "gaps" and open_ends:
            if open_ends.bit_count() == 1 and missing.bit_count() <= jokers + 1:
                outs |= open_ends
        elif missing.bit_count() == jokers + 1:
            outs |= missing
    return outs


@lru_cache(maxsize=256)
def _best_in_suit(ranks: int, jokers: int, how: Melding) -> tuple[int, tuple[int, ...]]:
    # Places go on past the king, with the ace or with the whole suit again.
    ranks |= {"low": 0, "low_or_high": ranks & 1, "wraps": ranks}[how.ace] << 13
    places = [place for place in range(ranks.bit_length()) if ranks >> place & 1]
    jokers = 0 if how.joker_in_runs == "never" else jokers
    best: tuple[int, tuple[int, ...]] = (0, ())
    for first, low in enumerate(places):
        for last in range(first + 1, len(places)):
            span = places[last] - low + 1
            length = max(span, how.min_run)
            if length > how.max_run or (length > span and how.joker_in_runs == "gaps"):
                continue
            run = [place % 13 + 1 for place in places[first : last + 1]]
            needed = length - len(run)
            points = sum(how.rank_points[rank] for rank in run)
            if needed <= jokers and points > best[0]:
                best = (points, (*run, *[0] * needed))
    return best
