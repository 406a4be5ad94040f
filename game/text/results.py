"""The score sheet and the standings."""

from collections.abc import Sequence

from game.core.scoring import RoundResult, ScoreLine
from game.text.language import _, ngettext

PLAYER = _("Player")
HAND = _("Hand")
THIS_ROUND = _("This round")
SCORE = _("Score")
CALLED = _("Called")
CAUGHT = _("Caught")
CATCHER = _("Caught the caller")
LOWEST = _("Lowest hand")
SCORE_CHANGE = _("{before} + {scored} = {reached}")
SCORE_UNCHANGED = _("unchanged")
BONUS = _("Bonus: {reached} → {after}")
NEXT_ROUND = _("Next round")
STANDINGS = _("Final standings")
WATCH = _("Watch the rest")
REVIEW_ROUND = _("Review round")
REVIEW_MATCH = _("Review match")
REMATCH = _("Rematch")
SAME_DEAL = _("Same deal again")
MENU = _("Menu")
SCORES_TITLE = _("Scores")
BY_ROUND = _("Score by round")
ROUND_MARK = _("Round {round}")
START_MARK = _("Start")
OUT_IN_ROUND = _("Out in round {round}")


def round_title(result: RoundResult, names: Sequence[str], player: int) -> str:
    if result.winner == player:
        return _("You win the round")
    return _("{name} wins the round").format(name=names[result.winner])


def round_story(result: RoundResult, number: int) -> str:
    if result.caller is None:
        return _("Round {round} ended in a stalemate: everyone scores their hand.").format(
            round=number
        )
    if result.catchers:
        return _("Round {round}: a call with {total} was caught by a hand of {lowest}.").format(
            round=number,
            total=result.lines[result.caller].hand,
            lowest=result.lines[result.winner].hand,
        )
    return _("Round {round}: a call with {total}, and nobody caught it.").format(
        round=number, total=result.lines[result.caller].hand
    )


def round_sum(line: ScoreLine) -> str:
    if line.penalty and line.counted:
        return _("{hand} + {penalty} penalty = {sum}").format(
            hand=line.counted, penalty=line.penalty, sum=line.counted + line.penalty
        )
    if line.penalty:
        return _("{penalty} penalty").format(penalty=line.penalty)
    return _("+{points}").format(points=line.counted) if line.counted else _("Scores 0")


def match_title(winners: Sequence[int], names: Sequence[str], player: int) -> str:
    if player in winners:
        return _("You win!") if len(winners) == 1 else _("You share the win!")
    return ngettext("{names} wins", "{names} share the win", len(winners)).format(
        names=", ".join(names[seat] for seat in winners)
    )


def match_summary(title: str, rounds: int) -> str:
    return ngettext("{title} · {count} round", "{title} · {count} rounds", rounds).format(
        title=title, count=rounds
    )


def rounds_won(count: int) -> str:
    return ngettext("{count} round won", "{count} rounds won", count).format(count=count)
