"""What each way that a round can end would cost `hard`, whatever it then holds.

A cost is its own points less the mean of its rivals', and less what the win is worth. It is two
rows, by the total of its hand: a flat part, and the weight of what the hand would score.
"""

from collections.abc import Sequence

import numpy as np

from game.bots.rival_hands import TOTALS, Floats, Forecast
from game.bots.round_worth import RoundWorth
from game.core.options import Rules

_USUAL_EXCESS = 9  # how far over the limit a losing hand is; rivals' scores are taken from there
_TINY = 1e-12


class Endings:
    def __init__(self, rules: Rules, worth: RoundWorth) -> None:
        self._rules, self._worth = rules, worth
        self._rival_count = len(worth.rivals_win)
        self._usual = rules.call_limit + _USUAL_EXCESS

    def catch_chance(self, rivals: Sequence[Forecast]) -> Floats:
        chance: Floats = 1 - (1 - self._catching([each.chances for each in rivals])).prod(axis=0)
        return chance

    def own_call(self, rivals: Sequence[Forecast]) -> Floats:
        rules, worth = self._rules, self._worth
        each_catches = self._catching([each.chances for each in rivals])
        catchers, caught = each_catches.sum(axis=0), self.catch_chance(rivals)
        lowest = caught / (catchers + _TINY)  # the chance that a catcher is the one who wins
        of_all = sum(each.scores.sum() for each in rivals)
        of_catchers = self._catching([each.scores for each in rivals]).sum(axis=0)
        let_off = {
            "nobody": 0,
            "winner": of_catchers * lowest,
            "lowest": of_catchers * lowest,
            "catchers": of_catchers,
            "everyone": of_catchers + (of_all - of_catchers) * (caught - each_catches.mean(axis=0)),
        }[rules.caught_zero]
        penalty = rules.caught_penalty * (catchers if rules.penalty_per_catcher else caught)
        rival_wins = lowest * (each_catches * np.array(worth.rivals_win)[:, None]).sum(axis=0)
        flat = self._net(penalty, of_all - let_off) + rival_wins - (1 - caught) * worth.win
        return np.array([flat, worth.point * caught * rules.caught_adds_hand])

    def rival_call(self, place: int, caller: Forecast, others: Sequence[Forecast]) -> Floats:
        """`place` is the caller's among the rivals. Its chances must add up to 1."""
        rules, worth = self._rules, self._worth
        each_catches = self._catching([each.chances for each in others])
        escapes = (1 - each_catches).prod(axis=0)
        # What hangs on this seat alone: the calls that it catches and the others do not.
        rows = [caller.chances, caller.chances * escapes, caller.scores * escapes]
        catches, alone, scores_alone = self._caught(rows)
        caught = alone + (caller.chances * (1 - escapes)).sum()
        catchers = catches + (caller.chances * each_catches).sum()
        wins = catches * _all_above(others)
        let_off = {
            "nobody": 0 * wins,
            "winner": wins,
            "lowest": wins,
            "catchers": catches,
            "everyone": caught,
        }[rules.caught_zero]
        theirs = (
            rules.caught_penalty * (catchers if rules.penalty_per_catcher else caught)
            + rules.caught_adds_hand * (scores_alone + (caller.scores * (1 - escapes)).sum())
            + sum(each.scores.sum() for each in others)
            * (1 - caught * (rules.caught_zero == "everyone"))
        )
        flat = self._net(0, theirs) - wins * worth.win + (1 - wins) * worth.rivals_win[place]
        return np.array([flat, worth.point * (1 - let_off)])

    def no_call(self, rivals: Sequence[Forecast]) -> Floats:
        """Everyone scores, and the lowest hand wins."""
        worth, wins = self._worth, _all_above(rivals)
        flat = self.last_card(rivals) + (1 - wins) * worth.at_stake
        return np.array([flat, np.full(len(TOTALS), worth.point)])

    def last_card(self, rivals: Sequence[Forecast]) -> float:
        """With no hand left, this one is a plain number."""
        return float(self._net(0, sum(each.scores.sum() for each in rivals)) - self._worth.win)

    def _net(self, own: Floats | float, theirs: Floats | float) -> Floats | float:
        return self._worth.point * (own - theirs / self._rival_count + self._usual)

    def _catching(self, rows: Sequence[Floats]) -> Floats:
        """For a call on each total, how much of each row is low enough to catch it."""
        table = np.array(rows).reshape(-1, len(TOTALS))
        low: Floats = table.cumsum(axis=1) - (0 if self._rules.tie_is_caught else table)
        return low

    def _caught(self, rows: Sequence[Floats]) -> Floats:
        """For a hand of each total, how much of each row of callers it catches."""
        return self._catching([row[::-1] for row in rows])[:, ::-1]


def _all_above(hands: Sequence[Forecast]) -> Floats:
    """The chance that each total is lower than all these hands, with a tie as half."""
    above = np.ones(len(TOTALS))
    for hand in hands:
        above *= 1 - hand.chances.cumsum() + hand.chances / 2
    return above
