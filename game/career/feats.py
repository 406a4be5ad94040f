"""The feats for which the trail gives stars. Each is seen in a move, or in a round's result."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.cards import ACE, JOKER, KING, RANK, Cards, points
from game.core.events import Played
from game.core.moves import SLAP, Play
from game.core.scoring import Ending, RoundResult, catches
from game.core.throws import Shape, is_swap
from game.match.match import Step


class Feat(NamedTuple):
    seen_in: Callable[[Step, int], bool]
    times: int = 1  # in one match
    in_a_row: bool = False  # a round without it begins the count again

    def count(self, by_round: Iterable[int]) -> int:
        """Towards `times`, from how often it was seen in each round."""
        count = 0
        for seen in by_round:
            count = 0 if self.in_a_row and not seen else count + seen
            if count >= self.times:
                return self.times
        return count


def _on_a_throw(test: Callable[[Step, Played], bool]) -> Feat:
    def seen_in(step: Step, seat: int) -> bool:
        played = (each for each in step.events if isinstance(each, Played))
        return any(each.seat == seat and test(step, each) for each in played)

    return Feat(seen_in)


def _on_a_slap(test: Callable[[Step], bool]) -> Feat:
    return Feat(lambda step, seat: step.move is SLAP and step.before.to_move == seat and test(step))


def _on_a_result(test: Callable[[RoundResult, int], bool], times: int = 1) -> Feat:
    return Feat(lambda step, seat: bool(step.after.result and test(step.after.result, seat)), times)


def _stands(result: RoundResult, seat: int) -> bool:
    return result.ending is Ending.CALL and result.caller == seat and not result.catchers


def _wins(result: RoundResult, seat: int) -> bool:
    return result.winner == seat


def _run(played: Played) -> Cards:
    return played.throw.cards if played.throw.shape is Shape.RUN else ()


def _middle_card(step: Step, played: Played) -> bool:
    return step.before.latest is not None and played.take in step.before.latest.cards[1:-1]


def _worth(step: Step, played: Played) -> int:
    return points(played.throw.cards, step.before.rules)


def _opens_at_once(step: Step, played: Played) -> bool:
    return played.take is not None and played.seat not in step.before.opened


def _king_left(result: RoundResult, seat: int) -> bool:
    held = (card for hand in result.hands for card in hand)
    return _stands(result, seat) and any(RANK[card] == KING for card in held)


def _stock_only(step: Step, seat: int) -> bool:
    result, history = step.after.result, step.after.history
    if result is None or result.winner != seat:
        return False
    return all(
        each.take is None for each in history if isinstance(each, Played) and each.seat == seat
    )


def _bonus(result: RoundResult, seat: int) -> bool:
    return result.lines[seat].after_bonus < result.lines[seat].reached


def _late_catch(step: Step, seat: int) -> bool:
    """The hand was too high when the call came, and low enough after the last turn."""
    before, rules = step.before, step.before.rules
    if before.caller is None or before.to_move != seat or not isinstance(step.move, Play):
        return False
    called = points(before.hands[before.caller], rules)
    was, now = (points(state.hands[seat], rules) for state in (before, step.after))
    return catches(now, called, rules) and not catches(was, called, rules)


def _on_a_run(step: Step) -> bool:
    latest = step.before.latest
    return latest is not None and latest.shape is Shape.RUN


FEATS = {
    "middle_card": _on_a_throw(_middle_card),
    "call_stands": _on_a_result(_stands, 3),
    "heavy_throw": _on_a_throw(lambda step, played: _worth(step, played) >= 30),
    "king_left": _on_a_result(_king_left),
    "opens_at_once": _on_a_throw(_opens_at_once),
    "stock_only": Feat(_stock_only),
    "short_run": _on_a_throw(lambda _, played: len(_run(played)) == 2),
    "king_and_ace": _on_a_throw(lambda _, played: {KING, ACE} <= {RANK[c] for c in _run(played)}),
    "bonus": _on_a_result(_bonus),
    "two_bonuses": _on_a_result(_bonus, 2),
    "four_cards": _on_a_throw(lambda _, played: len(played.throw.cards) >= 4),
    "two_rounds": _on_a_result(_wins, 2),
    "slap": _on_a_slap(lambda _: True),
    "bold_call": _on_a_result(lambda end, seat: _stands(end, seat) and end.lines[seat].hand >= 6),
    "joker_swap": _on_a_throw(
        lambda step, played: is_swap(
            played.throw.cards, played.take, step.before.latest, step.before.rules
        )
    ),
    "joker_in_run": _on_a_throw(lambda _, played: JOKER in _run(played)),
    "catch": _on_a_result(lambda result, seat: seat in result.catchers),
    "daring_call": _on_a_result(lambda end, seat: _stands(end, seat) and end.lines[seat].hand >= 9),
    "heavy_last_turn": _on_a_throw(
        lambda step, played: step.before.caller is not None and _worth(step, played) >= 10
    ),
    "late_catch": Feat(_late_catch),
    "streak": _on_a_result(_wins, 3)._replace(in_a_row=True),
    "call_with_joker": _on_a_result(
        lambda end, seat: _stands(end, seat) and JOKER in end.hands[seat]
    ),
    "slap_on_run": _on_a_slap(_on_a_run),
    "last_card": _on_a_slap(lambda step: len(step.before.hands[step.before.to_move]) == 1),
}
