"""The cast's habits. Each is a liking for a kind of move, which decides among nearly equal ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots.beliefs import known_cards, rivals
from game.bots.hands import best_run, melding
from game.bots.ranking import RankedMove
from game.bots.round_worth import scored
from game.bots.stalling import overtime
from game.bots.throw_choice import is_near
from game.core.cards import JOKER, RANK, SUIT, Cards, without
from game.core.moves import CALL, Move, Play
from game.core.scoring import score_after
from game.core.view import View

_BLACK_SUITS = (0, 3)


class Style(NamedTuple):
    liking: Callable[[View, Move], float]  # from -1 to 1
    # The points that a full liking is worth to each level, from easy up, by its own
    # reckoning. They are set by benchmarks/cast, for a habit that shows and costs little.
    reach: tuple[float, float, float, float, float]

    def choose(self, view: View, ranked: Sequence[RankedMove], rung: int) -> Move:
        """`rung` is the level's place on the ladder."""
        if overtime(view) or len(ranked) == 1:
            return ranked[0].move
        reach = self.reach[rung]
        near = (each for each in ranked if each.behind <= 2 * reach)
        return min(near, key=lambda each: each.behind - reach * self.liking(view, each.move)).move


def _left(view: View, play: Play) -> Cards:
    """The cards that it knows that it will hold."""
    return without(view.hand, play.cards) + (() if play.take is None else (play.take,))


def _shortest_hand(view: View) -> int:
    return min(view.hand_sizes[seat] for seat in rivals(view))


def _answers_back(view: View, move: Move) -> float:
    """It calls at the first chance, but the levels mostly do too, so that alone would not show."""
    if not isinstance(move, Play):
        return move is CALL
    return 0.5 * follows_suit(view, move.cards)


def follows_suit(view: View, cards: Cards) -> bool:
    suits = {SUIT[card] for card in view.latest.cards if card != JOKER} if view.latest else set()
    return any(card != JOKER and SUIT[card] in suits for card in cards)


def _lies_in_wait(view: View, move: Move) -> float:
    """Most of all when somebody is short enough of cards to call into it."""
    tempted = _shortest_hand(view) <= 3
    return -(move is CALL and view.total > view.rules.call_limit * 4 // 5) * (1 if tempted else 0.9)


def _takes_from_the_pile(view: View, move: Move) -> float:
    return isinstance(move, Play) and move.take is not None


def _draws_blind(view: View, move: Move) -> float:
    return -_takes_from_the_pile(view, move)


def _collects_runs(view: View, move: Move) -> float:
    if not isinstance(move, Play):
        return 0
    left = _left(view, move)
    if len({RANK[card] for card in move.cards if card != JOKER}) > 1:
        return 1
    if best_run(left, melding(view.rules)):
        return 0.8
    return 0.3 * any(is_near(one, other) for one in left for other in left)


def _starves_the_next_seat(view: View, move: Move) -> float:
    if not isinstance(move, Play):
        return 0
    held = known_cards(view)[rivals(view)[0]]
    return -any(RANK[a] == RANK[b] or is_near(a, b) for a in move.cards for b in held)


def _travels_light(view: View, move: Move) -> float:
    return isinstance(move, Play) and len(move.cards) > 1


def _trusts_to_luck(view: View, move: Move) -> float:
    """Red cards are lucky, and a hand that would land on a bonus score is luckier still."""
    if not isinstance(move, Play):
        return 0
    if move.take is not None:
        before, points = view.scores[view.seat], scored(_left(view, move), view.rules)
        if score_after(before, points, view.rules) < before + points:
            return 1
    return 0.5 * sum(SUIT[card] in _BLACK_SUITS for card in move.cards) / len(move.cards)


STYLES = {
    "asha": Style(_starves_the_next_seat, (1.4, 1.0, 5, 4, 2.6)),
    "bikram": Style(_travels_light, (4, 1.6, 4, 2.6, 1.5)),
    "dolma": Style(_draws_blind, (1.6, 0.8, 5.25, 2.2, 1.1)),
    "eitan": Style(_answers_back, (1.6, 0.85, 3.5, 1.6, 0.8)),
    "mira": Style(_lies_in_wait, (2.1, 1.1, 8, 8, 6)),
    "noa": Style(_collects_runs, (0.5, 1.7, 3.5, 4, 3.6)),
    "pasang": Style(_trusts_to_luck, (1.6, 1.4, 3, 1.0, 0.6)),
    "tashi": Style(_takes_from_the_pile, (0.14, 0.8, 0.08, 0.8, 0.6)),
}
