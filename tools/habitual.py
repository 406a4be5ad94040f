"""Sound players with one habit each, which is defined by what they do at the table.

Apart from the habit they play as `expert` does, but for a slip to its second choice now and then.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.bots.beliefs import known_cards, rivals
from game.bots.evaluation import value_moves
from game.career.habits import RECENT_MATCHES, costliest_habits
from game.coach.findings import findings_of, own_choices
from game.coach.habits import Habit
from game.core.cards import JOKER, RANK, points
from game.core.moves import CALL, KEEP, Move, Play
from game.core.options import Rules, with_options
from game.core.view import View
from game.match.match import steps
from tools.matches import played

Liking = Callable[[View, Move, Move], object]  # given a move, and the one that it would have made

_SLIPS = 0.1  # of its moves


class Planted(NamedTuple):
    likes: Liking = lambda view, move, usual: True
    options: tuple[tuple[str, object], ...] = ()  # that the habit needs
    forgets_them: bool = False

    def move(self, view: View) -> Move:
        """The best move that it likes, if it likes any."""
        seen = view._replace(rules=Rules(target=view.rules.target)) if self.forgets_them else view
        ranked = [each.move for each in value_moves(seen)]
        if Random(f"{view.round_number} {view.throws} {view.hand}").random() < _SLIPS:
            ranked[:2] = ranked[1::-1]
        return next((move for move in ranked if self.likes(view, move, ranked[0])), ranked[0])


def _among_plays(liked: Callable[[View, Play, Play], object]) -> Liking:
    """Leaves its calls and its slaps alone."""
    return lambda view, move, usual: (
        isinstance(move, Play) and isinstance(usual, Play) and liked(view, move, usual)
    )


def _spends_jokers(view: View, play: Play, usual: Play) -> bool:
    return play.take != JOKER and (JOKER in play.cards or JOKER not in view.hand)


def _takes_any_lower_card(view: View, play: Play, usual: Play) -> bool:
    if play.take is None or play.cards != usual.cards:
        return False
    return points((play.take,), view.rules) < points(play.cards, view.rules)


def _feeds(view: View, play: Play, usual: Play) -> bool:
    collected = {RANK[card] for card in known_cards(view)[rivals(view)[0]] if card != JOKER}
    return any(RANK[card] in collected for card in play.cards)


def _keeps_the_highest(view: View, play: Play, usual: Play) -> bool:
    ranks = [RANK[card] for card in view.hand]
    highest = max((rank for rank in ranks if ranks.count(rank) == 1), default=None)
    return all(RANK[card] != highest for card in play.cards)


def _splits_a_pair(view: View, play: Play, usual: Play) -> bool:
    """It takes a card to pair, and throws the very card that it would have paired."""
    if play.take is None or play.take == JOKER:
        return False
    return play.take == usual.take and RANK[play.take] == RANK[play.cards[0]]


PLANTED = {
    Habit.CALLS_EARLY: Planted(lambda view, move, usual: move is CALL, (("call_limit", 7),)),
    Habit.CALLS_LATE: Planted(lambda view, move, usual: move is not CALL or view.total <= 2),
    Habit.MISSES_SLAPS: Planted(lambda view, move, usual: move is KEEP, (("slapdown", True),)),
    Habit.MISSES_BONUSES: Planted(options=(("bonus", "minus_50"),), forgets_them=True),
    Habit.LOSES_JOKERS: Planted(_among_plays(_spends_jokers)),
    Habit.HOLDS_JOKERS: Planted(options=(("joker_penalty", 25),), forgets_them=True),
    Habit.PASSES_PILE: Planted(_among_plays(lambda view, play, usual: play.take is None)),
    Habit.TAKES_TOO_MUCH: Planted(_among_plays(_takes_any_lower_card)),
    Habit.FEEDS: Planted(_among_plays(_feeds)),
    Habit.MISSES_GROUPS: Planted(_among_plays(lambda view, play, usual: len(play.cards) == 1)),
    Habit.BREAKS_GROUPS: Planted(_among_plays(_splits_a_pair)),
    Habit.HOLDS_HIGH: Planted(_among_plays(_keeps_the_highest)),
}


def first_habit_named(habit: Habit, seed: int) -> Habit | None:
    """From ten matches to 100, against one `normal` bot or two."""
    player, findings = PLANTED[habit], []
    rules = with_options(Rules(target=100), dict(player.options))
    for number in range(seed, seed + RECENT_MATCHES):
        match = played(rules, [player.move, *["normal"] * (1 + number % 2)], number)
        findings.append(findings_of(own_choices(steps(match.record()), 0)))
    return next((each.habit for each in costliest_habits(findings)), None)
