"""Proves that one move is no worse than another, from what lies open on the table.

It is a check on the coach, so it imports nothing of the game: it has its own count of the cards
and its own scoring. Where it is unsure it allows more outcomes than there are, and proves less.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_JOKER = "JK"
_HIGHEST_HAND = 7 * 13

Holding = tuple[int, int]  # a hand's total, and what it adds to a score


class OpenTable(NamedTuple):
    """Of the seats still in the match. Seat 0 is to move, and cards and moves are text."""

    rules: Mapping[str, Any]
    scores: Sequence[int]
    wins: Sequence[int]
    streaks: Sequence[int]
    rounds_played: int
    hand: Sequence[str]
    hand_sizes: Sequence[int]
    pile: Sequence[str]
    stock_size: int
    turns: Sequence[tuple[int, str]]  # of this round: the seat, and its throw and take
    legal: Sequence[str]


class Theorem(Enum):
    CALL_WINS = "a call wins the match"
    CALL_LOSES = "a call loses the match"
    JOKER = "a joker beats any other take"
    HIGHEST = "the stock beats a highest card"


class Proof(NamedTuple):
    """Each move of `better` is at least as good as each of `worse`."""

    theorem: Theorem
    better: Sequence[str]
    worse: Sequence[str]


def proofs(table: OpenTable) -> Iterator[Proof]:
    plays = [move for move in table.legal if ">" in move]
    # Otherwise a play may end the round too.
    goes_on = table.stock_size > 1 and len(table.turns) < 49 * len(table.scores)
    if "call" in table.legal:
        first = next(fates := _fates_of_a_call(table))
        sure = first != "open" and all(fate == first for fate in fates)
        if sure and first == "won":
            yield Proof(Theorem.CALL_WINS, ["call"], plays)
        if sure and first == "lost" and goes_on:
            yield Proof(Theorem.CALL_LOSES, plays, ["call"])
    if goes_on:
        yield from _whole_hand_proofs(table, plays)


def _whole_hand_proofs(table: OpenTable, plays: Sequence[str]) -> Iterator[Proof]:
    """The card taken will be the whole hand, so the lower the better."""
    rules = table.rules
    if rules["bonus"] != "none" or (rules["jokers"] and rules["joker_penalty"]):
        return
    whole = {
        take: move
        for move in plays
        for thrown, take in [move.split(" > ")]
        if len(thrown.split()) == len(table.hand)
    }
    may_slap_out = rules["slapdown"] and rules["slap_last_card"]
    if _JOKER in whole:
        spared = (_JOKER, "stock") if may_slap_out else (_JOKER,)
        if others := [move for take, move in whole.items() if take not in spared]:
            yield Proof(Theorem.JOKER, [whole[_JOKER]], others)
    top = _worth("KS", rules)
    if highest := [whole[take] for take in whole if take != "stock" and _worth(take, rules) == top]:
        yield Proof(Theorem.HIGHEST, [whole["stock"]], highest)


def _fates_of_a_call(table: OpenTable) -> Iterator[str]:
    """One for each seat that could win the round."""
    rules = table.rules
    total, counted = _holding(table.hand, rules)
    bar = total + rules["tie_is_caught"]  # any lower total catches
    rivals = list(_possible_holdings(table))
    low = [{scored for held, scored in each if held < bar} for each in rivals]
    high = [{scored for held, scored in each if held >= bar} for each in rivals]
    if all(high):
        yield _fate(table, 0, [{0}, *high])
    catchers = sum(map(bool, low)) if rules["penalty_per_catcher"] else 1
    own = {
        rules["caught_adds_hand"] * counted + rules["caught_penalty"] * count
        for count in range(1, catchers + 1)
    }
    let_off = rules["caught_zero"]
    for winner, winning in enumerate(low):
        if not winning:
            continue
        points = [
            {0}
            if let_off == "everyone"
            else above | (below if let_off != "catchers" else set()) | _spared(below, let_off)
            for below, above in zip(low, high, strict=True)
        ]
        points[winner] = winning if let_off == "nobody" else {0}
        yield _fate(table, winner + 1, [own, *points])


def _spared(catching: set[int], let_off: str) -> set[int]:
    return {0} if catching and let_off in ("catchers", "lowest") else set()


def _fate(table: OpenTable, winner: int, points: Sequence[set[int]]) -> str:
    """What becomes of seat 0, whichever of its `points` each seat scores."""
    rules, end = table.rules, table.rules["match_end"]
    if end == "wins":
        if table.wins[winner] + 1 < rules["match_rounds"]:
            return "open"
        return "lost" if winner else "won"
    after = [
        [_score(table, seat, each, seat == winner) for each in _deciding(table, seat, scored)]
        for seat, scored in enumerate(points)
    ]
    own, *others = after
    limit = rules["target"] + (rules["bust_when"] == "passed")
    bust = [end != "rounds" and min(scores) >= limit for scores in after]
    over = {
        "rounds": table.rounds_played + 1 >= rules["match_rounds"],
        "first_bust": any(bust),
        "last_standing": sum(bust) >= len(bust) - 1,
    }[end]
    if over and max(own) < min(map(min, others)):
        return "won"
    return "lost" if (over or bust[0]) and min(own) > min(map(max, others)) else "open"


def _deciding(table: OpenTable, seat: int, points: set[int]) -> set[int]:
    """A score rises with the points, but where they land on a bonus."""
    landing = points & {bonus - table.scores[seat] for bonus in table.rules["bonus_scores"]}
    plain = points - landing
    return landing | ({min(plain), max(plain)} if plain else plain)


def _score(table: OpenTable, seat: int, points: int, won: bool) -> int:
    rules, score = table.rules, table.scores[seat] + points
    if points and score in rules["bonus_scores"]:
        lowered = {"halve": score // 2, "minus_50": score - 50, "minus_25": score - 25}
        score = lowered.get(rules["bonus"], score)
    if won and table.streaks[seat] == 2:
        score -= rules["streak_bonus"]
    return max(0, score)


def _possible_holdings(table: OpenTable) -> Iterator[set[Holding]]:
    """For each rival by itself, though two of them cannot hold the same card."""
    rules = table.rules
    taken: list[Counter[str]] = [Counter() for _ in table.scores]
    for seat, move in table.turns:
        thrown, take = move.split(" > ")
        taken[seat] -= Counter(thrown.split())
        taken[seat] += Counter([take] if take != "stock" else [])
    pack = [rank + suit for rank in _RANKS for suit in "CDHS"] + [_JOKER] * rules["jokers"]
    unseen = Counter(pack * rules["decks"]) - Counter([*table.hand, *table.pile])
    unseen -= sum(taken[1:], Counter())
    jokers = unseen.pop(_JOKER, 0)
    sums = [1] + [0] * 7  # bit n of sums[k] is set if k unseen cards can come to n
    for card in unseen.elements():
        worth = _worth(card, rules)
        sums[1:] = [more | fewer << worth for more, fewer in zip(sums[1:], sums, strict=False)]
    for seat, size in enumerate(table.hand_sizes[1:], 1):
        if rules["last_turn"]:  # which may leave it with anything
            extras = {n * rules["joker_penalty"] for n in range(pack.count(_JOKER) * 2 + 1)}
            yield {(total, total + extra) for total in range(_HIGHEST_HAND + 1) for extra in extras}
            continue
        shown, scored = _holding(list(taken[seat].elements()), rules)
        hidden = size - taken[seat].total()
        yield {
            (shown + total, scored + total + count * rules["joker_penalty"])
            for count in range(min(jokers, hidden) + 1)
            for total in range(_HIGHEST_HAND + 1)
            if sums[hidden - count] >> total & 1
        }


def _holding(cards: Sequence[str], rules: Mapping[str, Any]) -> Holding:
    total = sum(_worth(card, rules) for card in cards)
    return total, total + cards.count(_JOKER) * rules["joker_penalty"]


def _worth(card: str, rules: Mapping[str, Any]) -> int:
    rank = 0 if card == _JOKER else _RANKS.index(card[:-1]) + 1
    return rank if rules["face_values"] == "rank" else min(rank, 10)
