"""The rounds of a finished match that are worth retelling. Each is given by its place, from 0."""

from collections.abc import Sequence

from game.core.options import Rules
from game.core.scoring import Ending, RoundResult


def turning_point(rules: Rules, results: Sequence[RoundResult]) -> int | None:
    """The round after which the winner was never again behind or level. None for a shared win."""
    winner, *others = results[-1].winners
    if others:
        return None
    behind = (at for at, result in enumerate(results[:-1]) if not _leads(rules, result, winner))
    return max(behind, default=-1) + 1


def best_catch(results: Sequence[RoundResult]) -> int | None:
    """That of the lowest call, which was the hardest to catch, and of equals the latest."""
    return _lowest_call(results, caught=True)


def lowest_call(results: Sequence[RoundResult]) -> int | None:
    return _lowest_call(results, caught=False)


def biggest_bonus(results: Sequence[RoundResult]) -> tuple[int, int] | None:
    """Its round and its seat."""
    bonuses = [
        (line.reached - line.after_bonus, at, seat)
        for at, result in enumerate(results)
        for seat, line in enumerate(result.lines)
        if line.after_bonus < line.reached
    ]
    return max(bonuses)[1:] if bonuses else None


def _leads(rules: Rules, result: RoundResult, seat: int) -> bool:
    rivals = [other for other in result.shown if other != seat and other not in result.out]
    if rules.match_end == "wins":
        wins = result.scoreboard.wins
        return all(wins[seat] > wins[other] for other in rivals)
    return all(result.scores[seat] < result.scores[other] for other in rivals)


def _lowest_call(results: Sequence[RoundResult], caught: bool) -> int | None:
    calls = [
        (-result.lines[result.caller].hand, at)
        for at, result in enumerate(results)
        if result.ending is Ending.CALL
        and result.caller is not None
        and bool(result.catchers) == caught
    ]
    return max(calls)[1] if calls else None
