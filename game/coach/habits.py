"""The habit that lies behind a costly move."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import TYPE_CHECKING, assert_never

from game.coach.facts import Facts
from game.core.cards import JOKER
from game.core.moves import CALL, Choice, Move, Play
from game.core.options import Rules, with_options
from game.core.view import View

if TYPE_CHECKING:
    from game.bots.evaluation import MoveValue

_FAR_LESS = 4  # points shed. By this much, the fault is the card kept and not the one given away.
_DRAW = 10  # about the most that a turn can add to a hand


class Habit(Enum):
    CALLS_EARLY = "calls_early"
    CALLS_LATE = "calls_late"
    MISSES_SLAPS = "misses_slaps"
    MISSES_BONUSES = "misses_bonuses"
    LOSES_JOKERS = "loses_jokers"
    HOLDS_JOKERS = "holds_jokers"
    PASSES_PILE = "passes_pile"
    TAKES_TOO_MUCH = "takes_too_much"
    FEEDS = "feeds"
    MISSES_GROUPS = "misses_groups"
    BREAKS_GROUPS = "breaks_groups"
    HOLDS_HIGH = "holds_high"


def rules_at_stake(view: View, move: Move) -> Iterator[tuple[Habit, Rules]]:
    """For each rule that the move may have overlooked: its habit, and the rules without it."""
    position, rules = Facts(view), view.rules
    if rules.joker_penalty and isinstance(move, Play) and JOKER in position.hand_after(move):
        yield Habit.HOLDS_JOKERS, with_options(rules, {"joker_penalty": 0})
    if any(map(position.lands_on_bonus, range(1, position.scored(view.hand) + _DRAW + 1))):
        yield Habit.MISSES_BONUSES, with_options(rules, {"bonus": "none"})


def habit_behind(view: View, played: "MoveValue", ranked: Sequence["MoveValue"]) -> Habit | None:
    """For a move that is not the best. None where no habit explains it."""
    move, best = played.move, ranked[0].move
    match move:
        case Choice.CALL:
            return Habit.CALLS_EARLY
        case Choice.KEEP:
            return Habit.MISSES_SLAPS
        case Choice.SLAP:
            return None
        case Play():
            if best is CALL:
                return Habit.CALLS_LATE
        case _:
            assert_never(move)
    assert isinstance(best, Play)
    position = Facts(view)
    if habit := _of_the_hand_left(position, move, best):
        return habit
    # The best throw for the take that was made divides the cost between the take and the throw.
    alike, throw = next(
        (each, each.move)
        for each in ranked
        if isinstance(each.move, Play) and each.move.take == move.take
    )
    if ranked[0].points - alike.points > alike.points - played.points:
        return Habit.TAKES_TOO_MUCH if best.take is None else Habit.PASSES_PILE
    return _of_the_throw(position, move, throw)


def _of_the_hand_left(position: Facts, move: Play, best: Play) -> Habit | None:
    hand, better = position.hand_after(move), position.hand_after(best)
    lands = best.take is not None and position.lands_on_bonus(position.scored(better))
    if lands and position.share_of_scores(move, position.lands_on_bonus) < 1:
        return Habit.MISSES_BONUSES
    more = hand.count(JOKER) - better.count(JOKER)
    if more > 0 and position.rules.joker_penalty:
        return Habit.HOLDS_JOKERS
    return Habit.LOSES_JOKERS if more < 0 else None


def _of_the_throw(position: Facts, move: Play, better: Play) -> Habit | None:
    if position.feeds_a_group(move) and not position.feeds_a_group(better):
        return Habit.FEEDS
    group, whole = (position.best_group(position.hand_after(play)) for play in (move, better))
    if position.worth(whole) > position.worth(group):
        return Habit.BREAKS_GROUPS
    if len(better.cards) > len(move.cards):
        return Habit.MISSES_GROUPS
    shed_less = position.worth(better.cards) - position.worth(move.cards)
    if shed_less < _FAR_LESS and position.feeds(move) and not position.feeds(better):
        return Habit.FEEDS
    return Habit.HOLDS_HIGH if shed_less > 0 else None
