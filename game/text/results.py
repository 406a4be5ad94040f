"""The score sheet and the standings."""

from collections.abc import Sequence
from typing import assert_never

from game.core.options import Rules
from game.core.scoring import Ending, RoundResult
from game.text.gender import Subject
from game.text.language import Message, _, ngettext
from game.text.seats import together

THIS_ROUND = Message("This round")
TOTAL = Message("Total", "a player's score so far")
WINS = Message("Wins", "the rounds that a player has won so far")
# Translators: above the names on the score pad. The rounds' numbers follow it, in a row.
SCORE_AFTER = Message("Score after round")
WINS_AFTER = Message("Wins after round")
# The key to the pad's marks.
MARKS = {
    "called": Message("Successful call"),
    "caught": Message("Was caught"),
    "catcher": Message("Caught the caller"),
    "bonus": Message("Bonus"),
}
PAGES = {"story": Message("Highlights"), "pad": Message("Score pad"), "chart": Message("Chart")}
EARLIER = Message("Earlier rounds")
LATER = Message("Later rounds")
BEST_CATCH = Message("The best catch")
BIGGEST_BONUS = Message("The biggest bonus")
LOWEST_CALL = Message("The lowest call")
NEXT_ROUND = Message("Next round")
STANDINGS = Message("Final standings")
WATCH = Message("Watch the rest")
REVIEW_ROUND = Message("Review round")
REVIEW_MATCH = Message("Review match")
REMATCH = Message("Rematch")
SAME_DEAL = Message("Same deal again")
MENU = Message("Menu")
SCORES_TITLE = Message("Scores")
BY_ROUND = Message("Score by round")
WINS_BY_ROUND = Message("Wins by round")
JOINED_IN = Message("Joined in round {round}")
ROUND_MARK = Message("Round {round}")
START_MARK = Message("Start")
OUT_IN_ROUND = Message("Eliminated in round {round}")


def round_title(result: RoundResult, names: Sequence[Subject], player: int | None) -> str:
    if result.winner == player:
        return _("You win the round")
    return _("{name} wins the round").format(name=names[result.winner])


def catcher_of(result: RoundResult, player: int | None) -> int:
    """Of several, the player if they are one, or else the lowest."""
    return min(result.catchers, key=lambda seat: (seat != player, result.lines[seat].hand))


def round_story(result: RoundResult, names: Sequence[Subject], player: int | None) -> str:
    caller = result.winner if result.caller is None else result.caller
    catcher = catcher_of(result, player) if result.catchers else caller
    match result.ending:
        case Ending.CALL if result.catchers and caller == player:
            story = _(
                "Round {round}: you called with {total}, and {catcher} caught you with {lowest}."
            )
        case Ending.CALL if result.catchers and catcher == player:
            story = _(
                "Round {round}: {caller} called with {total}, and you caught them with {lowest}."
            )
        case Ending.CALL if result.catchers:
            story = _(
                "Round {round}: {caller} called with {total}, "
                "and {catcher} caught them with {lowest}."
            )
        case Ending.CALL if caller == player:
            story = _("Round {round}: you called with {total}, and nobody caught you.")
        case Ending.CALL:
            story = _("Round {round}: {caller} called with {total}, and nobody caught them.")
        case Ending.LAST_CARD:
            story = _("The winner of round {round} slapped down their last card.")
        case Ending.STALEMATE:
            story = _("Nobody called in round {round}, so everyone gets the points in their hand.")
        case Ending.EMPTY_STOCK:
            story = _(
                "The deck ran out in round {round}, so everyone gets the points in their hand."
            )
        case unknown:
            assert_never(unknown)
    return story.format(
        round=result.scoreboard.rounds,
        caller=names[caller],
        catcher=names[catcher],
        total=result.lines[caller].hand,
        lowest=result.lines[catcher].hand,
    )


def turning_point(
    number: int, rounds: int, names: Sequence[Subject], winner: int, player: int | None
) -> tuple[str, str]:
    """A heading and a sentence, for the round in which the winner took the lead for good."""
    heading, own = _("The turning point"), winner == player
    if number == 1:
        heading = _("From start to finish")
        sentence = _("You led after every round.") if own else _("{name} led after every round.")
    elif number == rounds:
        sentence = (
            _("You won it in the very last round.")
            if own
            else _("{name} won it in the very last round.")
        )
    else:
        sentence = (
            _("You took the lead in round {round}, and kept it to the end.")
            if own
            else _("{name} took the lead in round {round}, and kept it to the end.")
        )
    return heading, sentence.format(name=names[winner], round=number)


def bonus_story(
    result: RoundResult, names: Sequence[Subject], seat: int, player: int | None
) -> str:
    line = result.lines[seat]
    sentence = (
        _("Round {round}: your score hit exactly {reached}, and dropped to {after}.")
        if seat == player
        else _("Round {round}: {name}’s score hit exactly {reached}, and dropped to {after}.")
    )
    number = result.scoreboard.rounds
    return sentence.format(
        round=number, name=names[seat], reached=line.reached, after=line.after_bonus
    )


def round_notes(result: RoundResult, seat: int, rules: Rules) -> list[str]:
    """What the round's points were made of, if not just the hand, and what followed from them."""
    line, notes = result.lines[seat], []
    if line.penalty or line.for_jokers:
        notes.append(_round_sum(result, seat, rules))
    if line.after_bonus != line.reached:
        sentence = _("Bonus: {reached} drops to {after}")
        notes.append(sentence.format(reached=line.reached, after=line.after_bonus))
    if line.for_streak:
        notes.append(_("{points} off for three wins in a row").format(points=line.for_streak))
    if seat in result.out:
        notes.append(_("Eliminated"))
    return notes


def _round_sum(result: RoundResult, seat: int, rules: Rules) -> str:
    line = result.lines[seat]
    penalty = str(line.penalty)
    if rules.penalty_per_catcher and len(result.catchers) > 1:
        penalty = f"{len(result.catchers)} × {rules.caught_penalty}"
    if line.for_jokers and line.penalty:
        sentence = _("{hand} in hand + {jokers} for jokers + {penalty} penalty")
    elif line.for_jokers:
        sentence = _("{hand} in hand + {jokers} for jokers")
    else:
        sentence = (
            _("{hand} in hand + {penalty} penalty") if line.counted else _("{penalty} penalty")
        )
    hand = line.counted - line.for_jokers
    return sentence.format(hand=hand, jokers=line.for_jokers, penalty=penalty)


def match_title(winners: Sequence[int], names: Sequence[Subject], player: int | None) -> str:
    if player in winners:
        return _("You win!") if len(winners) == 1 else _("You share the win!")
    return ngettext("{names} wins", "{names} share the win", len(winners)).format(
        names=together([names[seat] for seat in winners], ", ".join)
    )


def match_summary(title: str, rounds: int) -> str:
    return ngettext("{title} · {count} round", "{title} · {count} rounds", rounds).format(
        title=title, count=rounds
    )


def rounds_won(count: int) -> str:
    return ngettext("{count} round won", "{count} rounds won", count).format(count=count)
