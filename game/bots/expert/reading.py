"""What each rival is likely to hold, judged by the reader network from its open play."""

from functools import lru_cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

import numpy as np

from game.bots.beliefs import SeenPlay
from game.bots.expert import layout as L
from game.bots.expert.network import Floats, networks
from game.bots.expert.stakes import bonus_gap
from game.core.cards import RANK, Cards, card_values, points
from game.core.options import OPTIONS, Rules
from game.core.throws import Shape, Throw, offered
from game.core.view import View

_SHAPE_ROWS = {Shape.SINGLE: 0, Shape.SET: L.KINDS, Shape.RUN: 2 * L.KINDS}
_OUTPUTS = (0, L.OUT_KINDS, L.OUT_TO_GO, L.OUT_SHEDS, L.OUT_LEFT, L.OUT_LEFT + L.LEFT)


class Readings(NamedTuple):
    """One row for each rival, clockwise."""

    totals: Floats  # the chance of each total
    finals: Floats  # the same, after the last turn that a call now would give it
    holds: Floats  # the hidden cards expected of each kind
    to_go: Floats  # the chance of each number of throws before it could call
    sheds: Floats  # the chance that each kind is the highest of its best throw
    left: Floats  # the chance of each total that this throw would leave


def read(view: View, others: list[int], seen_plays: list[SeenPlay], unseen: list[int]) -> Readings:
    """`unseen` is counted by kind."""
    shared = [*rule_rows(view.rules, len(others) + 1)]
    shared += [L.READ_UNSEEN + 5 * kind + min(unseen[kind], 4) for kind in range(7)]
    inputs = [shared + _rival_rows(view, seat, others, seen_plays[seat]) for seat in others]
    sums, holds, to_go, sheds, left = _odds(inputs)
    holds *= unseen

    values = (0, *card_values(view.rules)[:13])
    ordered = [value for value, count in zip(values, unseen, strict=True) for _ in range(count)]
    totals = np.zeros((len(others), L.CURVE))
    for row, seat in enumerate(others):
        known = seen_plays[seat].known
        hidden = view.hand_sizes[seat] - len(known)
        # A total that the unseen cards cannot make has no chance at all: a sure call is sure.
        least = min(sum(ordered[:hidden]), L.SUMS - 1)
        most = min(sum(ordered[len(ordered) - hidden :]), L.SUMS - 1)
        start = min(points(known, view.rules), L.CURVE - L.SUMS)
        if seat == view.caller:
            most = max(least, min(most, view.rules.call_limit - start))
        possible = sums[row, least : most + 1]
        totals[row, start + least : start + most + 1] = possible / possible.sum()
        holds[row] *= hidden and hidden / holds[row].sum()
    finals = _after_last_turns(view, inputs) if view.rules.last_turn else totals
    return Readings(totals, finals, holds, _shares(to_go), _shares(sheds), _shares(left))


def _odds(inputs: list[list[int]]) -> list[Floats]:
    reader = networks().reader
    odds = np.exp(reader.outputs(reader.add_rows(inputs)).clip(-30, 30))
    return [odds[:, start:end] for start, end in pairwise(_OUTPUTS)]


def _shares(odds: Floats) -> Floats:
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares


def _after_last_turns(view: View, inputs: list[list[int]]) -> Floats:
    """Only the next seat is offered a card that is known now."""
    offers = [lowest_kind(offered(view.latest, view.rules)), *[L.NO_KIND] * (len(inputs) - 1)]
    asked = [[*rows, L.READ_LAST_TURN + kind] for rows, kind in zip(inputs, offers, strict=True)]
    finals = np.zeros((len(inputs), L.CURVE))
    finals[:, : L.SUMS] = _shares(_odds(asked)[0])
    return finals


@lru_cache(maxsize=64)
def rule_rows(rules: Rules, seats: int) -> tuple[int, ...]:
    def place(name: str) -> int:
        return OPTIONS[name].choices.index(getattr(rules, name))

    unusual = (
        (rules.max_run < 6, L.RULE_MAX_RUN + rules.max_run - 3),
        (place("joker_in_runs"), L.RULE_JOKER_IN_RUNS + place("joker_in_runs") - 1),
        (rules.joker_swap, L.RULE_JOKER_SWAP),
        (place("empty_stock"), L.RULE_EMPTY_STOCK),
        (rules.slapdown and rules.slap_on_runs, L.RULE_SLAP_ON_RUNS),
        (rules.slapdown and rules.slap_last_card, L.RULE_SLAP_LAST_CARD),
        (rules.last_turn, L.RULE_LAST_TURN),
        (rules.penalty_per_catcher and seats > 2, L.RULE_PER_CATCHER),
        (rules.jokers * rules.joker_penalty, L.RULE_JOKER_PENALTY + isqrt(rules.joker_penalty) - 1),
        (place("next_starter"), L.RULE_NEXT_STARTER + place("next_starter") - 1),
    )
    return (
        L.RULE_CALL_LIMIT + rules.call_limit - 3,
        L.RULE_HAND_SIZE + rules.hand_size - 3,
        L.RULE_DECKS + rules.decks - 1,
        L.RULE_JOKERS + rules.jokers,
        L.RULE_RANK_FACES + (rules.face_values == "rank"),
        L.RULE_MIN_RUN + rules.min_run - 2,
        L.RULE_HIGH_ACE + place("ace"),
        L.RULE_JOKER_IN_SETS + rules.joker_in_sets,
        L.RULE_PICKUP + place("pickup"),
        L.RULE_PICK_RULE + rules.pick_rule,
        L.RULE_SLAPDOWN + rules.slapdown,
        L.RULE_TIE_IS_CAUGHT + rules.tie_is_caught,
        L.RULE_PENALTY + (rules.caught_penalty + 4) // 10,
        L.RULE_ADDS_HAND + rules.caught_adds_hand,
        L.RULE_CAUGHT_ZERO + place("caught_zero"),
        L.RULE_MATCH_END + place("match_end"),
        L.RULE_SEATS + seats - 2,
        *[row for is_on, row in unusual if is_on],
    )


def turn_band(turns: int) -> int:
    return turns if turns < 10 else min(15, 10 + (turns - 10) // 3)


def throw_row(throw: Throw) -> int:
    """Its shape and its highest kind, as one number."""
    return _SHAPE_ROWS[throw.shape] + max([RANK[card] for card in throw.cards])


def kind_rows(block: int, cards: Cards | list[int]) -> set[int]:
    return {block + RANK[card] for card in cards}


def kind_taken(card: int | None) -> int:
    return L.NO_KIND if card is None else RANK[card]


def lowest_kind(cards: Cards) -> int:
    return min([RANK[card] for card in cards], default=L.NO_KIND)


def lowest_lone(seen: SeenPlay) -> int:
    return min(seen.lone_ranks, default=L.NO_KIND)


def is_barred(view: View, seat: int) -> bool:
    """Whether the pick rule still keeps the seat from the pile after a single."""
    return view.rules.pick_rule and seat not in view.opened


def _rival_rows(view: View, seat: int, others: list[int], seen: SeenPlay) -> list[int]:
    rules, size, turns = view.rules, view.hand_sizes[seat], seen.turns
    hidden = size - len(seen.known)
    few = min(hidden, 4)
    slack = rules.call_limit - points(seen.known, rules)
    shortest = min([view.hand_sizes[other] for other in (view.seat, *others) if other != seat])
    rows = [
        L.READ_SIZE + 8 * size + hidden,
        L.READ_SLACK + max(slack, -10) + 10,
        L.READ_TURNS + turn_band(len(turns)),
        L.READ_LOWEST_LONE + 5 * lowest_lone(seen) + few,
        L.READ_LAST_LONE + 5 * (seen.lone_ranks[-1] if seen.lone_ranks else L.NO_KIND) + few,
        L.READ_FRESH + 5 * min(seen.fresh, 3) + few,
        L.READ_BONUS_GAP + bonus_gap(rules, view.scores[seat]),
        L.READ_SHORTEST_OTHER + shortest,
        L.READ_BARRED + is_barred(view, seat),
        *kind_rows(L.READ_KNOWN, seen.known),
        *{L.READ_EVER_THREW + RANK[card] for turn in turns for card in turn.throw.cards},
        *{L.READ_EVER_PASSED + RANK[card] for turn in turns for card in turn.passed},
    ]
    if turns:
        earlier = slack - points(turns[-1].throw.cards, rules)
        rows.append(L.READ_EARLIER_SLACK + max(earlier, -1) + 1)
    if len(turns) < rules.first_call_turn != 1:
        rows.append(L.READ_WAIT + rules.first_call_turn - 1 - len(turns))
    for age, turn in enumerate(turns[:-4:-1]):
        rows += (
            L.READ_THROW + 84 * age + 42 * turn.threw_known + throw_row(turn.throw),
            L.READ_TOOK + 15 * age + kind_taken(turn.take),
            L.READ_PASSED + 15 * age + lowest_kind(turn.passed),
        )
    return rows
