"""A keen player: plans as `hard` does, but with three faults that people have.

It forgets all but the latest turns, is in a hurry to be rid of high cards, and settles for a
middling card rather than risk the deck. None is left to chance, so a player can learn each.
"""

from game.bots import hard
from game.bots.beliefs import rivals
from game.bots.planner import Planner
from game.bots.ranking import MoveCosts, RankedMove, ranked, with_call
from game.bots.round_worth import no_more_turns, round_worth
from game.core.cards import points
from game.core.events import Played
from game.core.legality import may_call
from game.core.moves import Move, Play
from game.core.scoring import joker_points
from game.core.view import View

_MEMORY = 2  # times round the table
_HURRY = 0.8  # how much it overrates each point that it throws now
_SURE_CARD = 1.17  # the points by which it prefers a card that it can see
_CAUTION = 30.0  # added to the cost of being caught, as what it forgets makes calls look safe


def skilled(view: View) -> Move:
    return ranked_moves(view)[0].move


def ranked_moves(view: View) -> list[RankedMove]:
    return ranked(view, _turn_costs)


def remembered(view: View) -> View:
    """The view without the older turns and discards. It never loses count of when it may call."""
    kept = max(_MEMORY, view.rules.first_call_turn) * (len(rivals(view)) + 1)
    turns = [at for at, event in enumerate(view.history) if isinstance(event, Played)]
    if len(turns) <= kept:
        return view
    return view._replace(
        opening=(), history=view.history[turns[-kept] :], buried=view.buried[-kept:]
    )


def _turn_costs(view: View) -> MoveCosts:
    planner = Planner(remembered(view))
    plays, best = hard.play_costs(view, planner)
    listed: MoveCosts = [(play, cost - _appeal(view, play)) for play, cost in plays.items()]
    if not may_call(view):
        return listed
    return with_call(listed, hard.call_gain(view, planner, best, _CAUTION))


def _appeal(view: View, play: Play) -> float:
    """How much better than it is the play looks. A last turn is too plain to misjudge."""
    costly_jokers = round_worth(view).point * joker_points(play.cards, view.rules)
    appeal = _HURRY * max(points(play.cards, view.rules), costly_jokers)
    appeal += _SURE_CARD * (play.take is not None)
    return appeal * (1 - no_more_turns(view, drawing=True))
