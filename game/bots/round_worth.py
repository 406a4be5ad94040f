"""What a round is worth besides its cards, and whether it is about to end. Every level asks."""

from math import comb
from typing import NamedTuple

from game.bots.beliefs import rivals
from game.core.cards import Cards, points
from game.core.options import Rules
from game.core.scoring import joker_points
from game.core.view import View

_POINT_AMONG_WINS = 0.02  # where wins decide, points only order the losers
_WIN = 15.0  # about what the loser of a round scores, so that other sums keep their scale
_STREAK_PAYS = (0.15, 0.4, 1.0)  # the share of its bonus that a win earns, by the wins before it
_DRAWS = 0.75  # how often a turn takes from the stock


class RoundWorth(NamedTuple):
    """In points of an ordinary match."""

    point: float  # what one point on the score costs
    win: float  # what winning the round gains
    rivals_win: tuple[float, ...]  # and what it costs that each rival wins it, in order of play

    @property
    def at_stake(self) -> float:
        """The gain from winning the round in some rival's place."""
        return self.win + sum(self.rivals_win) / len(self.rivals_win)


def usual_worth(rules: Rules, rival_count: int) -> RoundWorth:
    """The worth of a round with no streak in it."""
    point, win = (_POINT_AMONG_WINS, _WIN) if rules.match_end == "wins" else (1.0, 0.0)
    return RoundWorth(point, win, (win / rival_count,) * rival_count)


def round_worth(view: View) -> RoundWorth:
    others, streaks = rivals(view), view.scoreboard.streaks
    usual = usual_worth(view.rules, len(others))

    def win(seat: int) -> float:
        bonus = min(view.rules.streak_bonus, view.scores[seat])
        return usual.win + usual.point * bonus * _STREAK_PAYS[streaks[seat]]

    return RoundWorth(usual.point, win(view.seat), tuple(win(s) / len(others) for s in others))


def scored(hand: Cards, rules: Rules) -> int:
    """What the hand adds to the score, if it counts."""
    return points(hand, rules) + joker_points(hand, rules)


def stock_runs_out(view: View, drawing: bool) -> float:
    """The chance that an empty stock ends the round before this seat's next turn."""
    if view.rules.empty_stock == "refill" or view.caller is not None:
        return 0.0
    turns, left = len(rivals(view)), view.stock_size - drawing
    return sum(
        comb(turns, draws) * _DRAWS**draws * (1 - _DRAWS) ** (turns - draws)
        for draws in range(left, turns + 1)
    )


def no_more_turns(view: View, drawing: bool) -> float:
    """The chance that this turn is the seat's last, with no call but one already made."""
    return 1.0 if view.caller is not None else stock_runs_out(view, drawing)
