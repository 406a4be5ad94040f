"""What every move is worth, as `expert` sees it. Hints and reviews use the same figures."""

from operator import add
from typing import NamedTuple

from game.bots.expert.certainty import Fate, fate_of, surely_better
from game.bots.expert.moves import worths
from game.bots.expert.position import Position
from game.bots.ranking import RankedMove
from game.bots.stalling import deadlock_costs
from game.bots.throw_choice import help_to_next_seat, wastes_joker
from game.core.legality import legal_moves, same_move, why_illegal
from game.core.moves import Move, Play
from game.core.throws import arrangements
from game.core.view import View

_JUST_BEHIND = 0.01  # points: enough to decide an order, and too few for any blame
_DIGITS = 4  # so that moves which differ only in their suits tie, on any processor


class MoveValue(NamedTuple):
    move: Move
    win_chance: float  # of the match, among equal players
    points: float  # the gain expected from the round, as points off the seat's own score


def best_move(view: View) -> Move:
    """The `expert` level: the best move, unless the round has dragged on and needs breaking."""
    return _ranked(view, impatient=True)[0][1].move


def open_choices(view: View) -> list[RankedMove]:
    """The moves that a style may choose among: none that counting or a wasted joker rules out."""
    values: dict[Move, MoveValue] = {}
    for legal, value in _ranked(view, impatient=True):
        values.setdefault(legal, value)
    moves = [value.move for value in values.values()]
    is_settled = any(fate_of(view, move) is not Fate.OPEN for move in moves)
    worse = {place for _, place in surely_better(view, moves)}
    best, *others = values.values()
    return [RankedMove(best.move, 0)] + [
        RankedMove(move, best.points - points)
        for place, (move, _, points) in enumerate(others, 1)
        if not (is_settled or place in worse or _wastes_joker(view, move))
    ]


def value_moves(view: View) -> list[MoveValue]:
    """Every legal move, best first, each throw in its best order."""
    best: dict[Move, MoveValue] = {}
    for legal, value in _ranked(view):
        best.setdefault(legal, value)
    return list(best.values())


def value_every_order(view: View) -> list[MoveValue]:
    """Every legal move, best first, with each way that its throw can lie."""
    return [value for _, value in _ranked(view)]


def value_of(view: View, move: Move) -> MoveValue:
    """One move, with its throw in any order. Raises Illegal for a move that the rules forbid."""
    if refusal := why_illegal(view, move):
        raise refusal
    return next(
        value._replace(move=move)
        for _, value in _ranked(view)
        if same_move(value.move, move, view.rules)
    )


def catch_chance(view: View, total: int | None = None) -> float:
    """The chance that a call on this hand, or on `total`, would be caught, legal or not."""
    return Position(view).catch_chance(view.total if total is None else total)


def _ranked(view: View, impatient: bool = False) -> list[tuple[Move, MoveValue]]:
    """Each legal move with each way that its throw can lie, best first."""
    pairs = [(legal, move) for legal in legal_moves(view) for move in _orders(view, legal)]
    if not pairs:
        return []
    moves = [move for _, move in pairs]
    position = Position(view)
    points = [round(worth, _DIGITS) for worth in worths(position, moves)]
    if impatient:
        points = list(map(add, points, deadlock_costs(view, moves)))
    _cover_what_is_wanted(position, pairs, points)
    _keep_jokers(position, moves, points)
    _obey_counting(position, moves, points)
    chance = position.stakes.win_chance
    order = sorted(range(len(moves)), key=points.__getitem__, reverse=True)
    return [(pairs[i][0], MoveValue(moves[i], chance(points[i]), points[i])) for i in order]


def _obey_counting(position: Position, moves: list[Move], points: list[float]) -> None:
    view, stakes = position.view, position.stakes
    for better, worse in surely_better(view, moves):
        points[worse] = min(points[worse], points[better] - _JUST_BEHIND)
    for place, move in enumerate(moves):
        if (fate := fate_of(view, move)) is Fate.OPEN:
            continue
        best_other = max(points[:place] + points[place + 1 :])
        if fate is Fate.WINS:
            points[place] = max(points[place], stakes.points_of(1), best_other + _JUST_BEHIND)
        else:
            points[place] = min(points[place], stakes.points_of(0), best_other - _JUST_BEHIND)


def _cover_what_is_wanted(
    position: Position, pairs: list[tuple[Move, Move]], points: list[float]
) -> None:
    """Of two orders of one throw, that which gives the next seat more never comes first."""
    rules, wanted = position.view.rules, position.seen_plays[position.others[0]].known
    orders: dict[Move, list[tuple[float, int]]] = {}
    for index, (legal, move) in enumerate(pairs):
        if isinstance(move, Play) and len(move.cards) > 2:
            orders.setdefault(legal, []).append(
                (help_to_next_seat(move.cards, wanted, rules), index)
            )
    for ways in orders.values():
        least = min(ways)[0]
        ceiling = max(points[index] for given, index in ways if given == least)
        for given, index in ways:
            if given > least:
                points[index] = min(points[index], ceiling - _JUST_BEHIND)


def _keep_jokers(position: Position, moves: list[Move], points: list[float]) -> None:
    """Keeps a joker from being thrown for nothing, however the network's error falls.

    Only another throw can spare it. A hand of jokers alone may do better to play than to call.
    """
    plays = [place for place, move in enumerate(moves) if isinstance(move, Play)]
    wasteful = {place for place in plays if _wastes_joker(position.view, moves[place])}
    if sparing := [points[place] for place in plays if place not in wasteful]:
        for place in wasteful:
            points[place] = min(points[place], max(sparing) - _JUST_BEHIND)


def _wastes_joker(view: View, move: Move) -> bool:
    return isinstance(move, Play) and wastes_joker(move.cards, view.rules)


def _orders(view: View, move: Move) -> list[Move]:
    if not isinstance(move, Play) or len(move.cards) == 1:
        return [move]
    return [Play(way, move.take) for way in arrangements(move.cards, view.rules)]
