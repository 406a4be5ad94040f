"""The score sheet and the standings."""

from collections.abc import Sequence
from typing import assert_never

from game.core.cards import JOKER
from game.core.options import Rules
from game.core.scoring import Ending, RoundResult
from game.text.language import _, ngettext

PLAYER = _("Player")
HAND = _("Hand")
THIS_ROUND = _("This round")
SCORE = _("Score")
WINS = _("Wins")
CALLED = _("Called")
CAUGHT = _("Caught")
CATCHER = _("Caught the caller")
SLAPPED_OUT = _("Slapped the last card")
LOWEST = _("Lowest hand")
SCORE_CHANGE = _("{before} + {scored} = {reached}")
SCORE_LOWERED = _("{before} − {off} = {after}")
SCORE_UNCHANGED = _("unchanged")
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
WINS_BY_ROUND = _("Wins by round")
ROUND_MARK = _("Round {round}")
START_MARK = _("Start")
OUT_IN_ROUND = _("Out in round {round}")


def round_title(result: RoundResult, names: Sequence[str], player: int | None) -> str:
    if result.winner == player:
        return _("You win the round")
    return _("{name} wins the round").format(name=names[result.winner])


def round_story(result: RoundResult) -> str:
    number = result.scoreboard.rounds
    total = 0 if result.caller is None else result.lines[result.caller].hand
    match result.ending:
        case Ending.CALL if result.catchers:
            story = _("Round {round}: a call with {total} was caught by a hand of {lowest}.")
        case Ending.CALL:
            story = _("Round {round}: a call with {total}, and nobody caught it.")
        case Ending.LAST_CARD:
            story = _("Round {round}: the last card was slapped, and that cannot be caught.")
        case Ending.STALEMATE:
            story = _("Round {round} ended in a stalemate: everyone scores their hand.")
        case Ending.EMPTY_STOCK:
            story = _("Round {round} ended as the stock ran out: everyone scores their hand.")
        case unknown:
            assert_never(unknown)
    return story.format(round=number, total=total, lowest=result.lines[result.winner].hand)


def round_sum(result: RoundResult, seat: int, rules: Rules) -> str:
    """What a seat scored this round, part by part."""
    line, jokers = result.lines[seat], result.hands[seat].count(JOKER)
    penalty = str(line.penalty)
    if rules.penalty_per_catcher and len(result.catchers) > 1:
        penalty = f"{len(result.catchers)} × {rules.caught_penalty}"
    if line.for_jokers and line.penalty:
        sentence = ngettext(
            "{hand} + {jokers} joker + {penalty} penalty = {sum}",
            "{hand} + {jokers} jokers + {penalty} penalty = {sum}",
            jokers,
        )
    elif line.for_jokers:
        sentence = ngettext(
            "{hand} + {jokers} joker = {sum}", "{hand} + {jokers} jokers = {sum}", jokers
        )
    elif line.penalty:
        sentence = (
            _("{hand} + {penalty} penalty = {sum}") if line.counted else _("{penalty} penalty")
        )
    else:
        sentence = _("+{hand}") if line.counted else _("Scores 0")
    hand, total = line.counted - line.for_jokers, line.reached - line.before
    return sentence.format(hand=hand, jokers=line.for_jokers, penalty=penalty, sum=total)


def deductions(result: RoundResult, seat: int, rules: Rules) -> str:
    """What a bonus or a streak took off a seat's total, or how near its streak is to paying."""
    line, streak = result.lines[seat], result.scoreboard.streaks[seat]
    if line.after_bonus != line.reached and line.for_streak:
        sentence = _("Bonus and streak: {reached} → {lowered} → {after}")
    elif line.after_bonus != line.reached:
        sentence = _("Bonus: {reached} → {after}")
    elif line.for_streak:
        sentence = _("Three in a row: {reached} → {after}")
    elif streak and rules.streak_bonus:
        sentence = _("{streak} of 3 in a row, for {bonus} off")
    else:
        return ""
    figures = {"reached": line.reached, "lowered": line.after_bonus, "after": line.after}
    return sentence.format(streak=streak, bonus=rules.streak_bonus, **figures)


def match_title(winners: Sequence[int], names: Sequence[str], player: int | None) -> str:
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
