"""The best at the table: plans from a table of hands, counts cards, and weighs each call."""

from typing import assert_never

from game.bots.beliefs import by_rank, rivals, seen_plays, unseen_counts
from game.bots.hand_table import HAZARD, hand_table
from game.bots.hands import best_run, melding, worth
from game.bots.stalling import deadlock_costs, overtime
from game.bots.throw_choice import help_to_next_seat, least_helpful_order, sensible_throws
from game.core.cards import JOKER, RANK, Cards, without
from game.core.errors import BadMove, Illegal
from game.core.legality import may_call, may_pick
from game.core.moves import CALL, SLAP, Move, Play
from game.core.phase import Phase
from game.core.view import View

_WORTH_OF_A_CALL = 13  # against a penalty of 30, a risk of three in ten
_KEPT_HIGHER = 0.05  # how often a seat keeps a higher card than one that it throws alone
_PICK_RULE_LIFTED = 1.0


def hard(view: View) -> Move:
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN:
            return CALL if may_call(view) and _call_is_worth_it(view) else best_play(view)
        case Phase.SLAP:
            return SLAP
        case Phase.OVER:
            raise Illegal(BadMove.ROUND_OVER)
        case unknown:
            assert_never(unknown)


def best_play(view: View) -> Play:
    found = seen_plays(view)
    unseen = by_rank(unseen_counts(view, found))
    planner, others, takeable = _Planner(view, unseen), rivals(view), view.takeable
    wanted = found[others[0]].known
    barred = not may_pick(view, ())
    plays: list[Play] = []
    costs: list[float] = []
    for cards in sensible_throws(view):
        kept, way = without(view.hand, cards), least_helpful_order(cards, wanted, view.rules)
        extra = help_to_next_seat(way, wanted, view.rules) / len(others)
        if barred and len(cards) > 1:
            extra -= _PICK_RULE_LIFTED
        plays.append(Play(way))
        costs.append(extra + planner.cost_of_drawing(kept, cards))
        for card in takeable if may_pick(view, cards) else ():
            plays.append(Play(way, card))
            costs.append(extra + planner.cost_of_holding((*kept, card)))
    pulls = deadlock_costs(view, [*plays])
    return plays[min(range(len(plays)), key=lambda index: costs[index] - pulls[index])]


class _Planner:
    """The table knows ranks only, so a run in the hand is tried as the next throw."""

    def __init__(self, view: View, unseen: list[int]) -> None:
        rules = self._rules = view.rules
        self._how = melding(rules)
        self._table = hand_table(rules.hand_size, rules.jokers, self._how)
        count = sum(unseen)
        self._odds = [left / count for left in unseen]

    def cost_of_holding(self, hand: Cards) -> float:
        table = self._table
        cost: float = table.held.item(table.row(hand))
        if run := best_run(hand, self._how):
            after: float = table.kept.item(table.row(without(hand, run)))
            return min(cost, HAZARD * worth(hand, self._how) + (1 - HAZARD) * after)
        return cost

    def cost_of_drawing(self, kept: Cards, thrown: Cards) -> float:
        table, how = self._table, self._how
        row = table.row(kept)
        costs: list[float] = table.held[table.grown[row]].tolist()
        if self._rules.slapdown and kept and thrown[0] != JOKER:
            rank = RANK[thrown[0]]
            if all(RANK[card] == rank for card in thrown):
                costs[rank] = table.held.item(row)
        if run := best_run(kept, how):
            total = worth(kept, how)
            after_run = table.kept[table.grown[table.row(without(kept, run))]].tolist()
            costs = [
                min(cost, HAZARD * (total + drawn) + (1 - HAZARD) * after)
                for cost, drawn, after in zip(costs, how.rank_points, after_run, strict=True)
            ]
        return sum([odds * cost for odds, cost in zip(self._odds, costs, strict=True)])


def _call_is_worth_it(view: View) -> bool:
    bearable = _WORTH_OF_A_CALL / (_WORTH_OF_A_CALL + view.rules.caught_penalty)
    return _catch_chance(view) <= bearable + 0.05 * overtime(view)


def _catch_chance(view: View) -> float:
    """A seat's hidden cards are seldom higher than the last card that it threw alone."""
    how, found, safe = melding(view.rules), seen_plays(view), 1.0
    unseen = by_rank(unseen_counts(view, found))
    for seat in rivals(view):
        seen = found[seat]
        room = view.total + view.rules.tie_is_caught - worth(tuple(seen.known), how)
        if room <= 0:
            continue
        ceiling = seen.lone_ranks[-1] if seen.lone_ranks else len(unseen)
        capped = [left * (_KEPT_HIGHER if r > ceiling else 1) for r, left in enumerate(unseen)]
        sums = [1.0] + [0.0] * (room - 1)
        for card in range(view.hand_sizes[seat] - len(seen.known)):
            sums = _one_more_card(sums, unseen if card < seen.fresh else capped, how.rank_points)
        safe *= 1 - sum(sums)
    return 1 - safe


def _one_more_card(
    sums: list[float], weights: list[int] | list[float], rank_points: tuple[int, ...]
) -> list[float]:
    """The chance of each low total, with one more card drawn by these weights."""
    whole, grown = sum(weights), [0.0] * len(sums)
    for weight, points in zip(weights, rank_points, strict=True):
        for total in range(points, len(sums)):
            grown[total] += sums[total - points] * weight / whole
    return grown
