"""The review of a match, in the window and on the command line."""

from collections.abc import Iterator, Sequence

from game.coach.review import JudgedMove, Review
from game.coach.verdict import Label, Verdict
from game.core.moves import CALL, SLAP, Move, Play
from game.text.cards import card_name, card_names
from game.text.hints import hint_sentence, move_words, percent
from game.text.language import _, ngettext

LABELS = {
    Label.BEST: _("Best"),
    Label.GOOD: _("Good"),
    Label.INACCURACY: _("Inaccuracy"),
    Label.MISTAKE: _("Mistake"),
    Label.BLUNDER: _("Blunder"),
}

MATCH_TITLE = _("Match review")
ROUND_TITLE = _("Review of round {round}")
DEAL_NUMBER = _("Deal {seed}")
WORKING = _("Judging round {round} of {rounds}…")
FAIRNESS = _("Each move is judged by what could be seen at the time, never by how it turned out.")
FAILED = _("The review could not be finished: {cause}")
CANNOT_OPEN = _("This match cannot be reviewed")
ACCURACY = _("Accuracy")
NO_MOVES = _("{name} made no move to judge.")
CHART_TITLE = _("Chance of winning the match")
CHART_HELP = _("Click the chart to see that move")
ROUND = _("Round {round}")
COSTLIEST = _("The costliest moments")
FLAWLESS = _("No move cost anything. The hint would have played the same.")
STEP_THROUGH = _("Step through the moves")
SUMMARY = _("Summary")
SHOW_ME = _("Show me")
TRY_AGAIN = _("Try it again")
OTHER_SEAT = _("Review another seat")
PLAYED = _("Played")
BETTER = _("Better")
HAND = _("Hand")
WHY = _("Why")
SHOW_HANDS = _("Show all hands")
HIDE_HANDS = _("Hide their hands")
STILL_SECRET = _("This round is not over, so the other hands stay hidden.")
NO_RETRY_YET = _("This round is not over, so its cards must stay a surprise.")
PREVIOUS_MOVE = _("Previous move (←)")
NEXT_MOVE = _("Next move (→)")
PREVIOUS_FAULT = _("Previous costly move (↑)")
NEXT_FAULT = _("Next costly move (↓)")
NO_MORE_FAULTS = _("There is no further costly move that way.")
PLACE = _("Move {number} of {count}")
TO_MOVE = _("{name} to move")
END_OF_ROUND = _("The round is over")
END_OF_RECORD = _("The record stops here")
STILL_JUDGING = _("Judging this move…")
NOTHING_LOST = _("Nothing lost")

RETRY_PROMPT = _("Try it again: find a better move. Nothing here is saved.")
PLAY_ON = _("Play the round out")
ONCE_MORE = _("Try once more")
BACK_TO_REVIEW = _("Back to the review")
FIRST_TIME = _("In the match")
THIS_TIME = _("This time")
RETRY_OVER = _("The round, played again")


def cost(loss: float) -> str:
    return _("Cost {points} points").format(points=_figure(loss)) if loss else NOTHING_LOST


def lost_in_all(review: Review) -> str:
    sentence = ngettext(
        "{count} move, {points} points lost",
        "{count} moves, {points} points lost",
        len(review.moves),
    )
    return sentence.format(count=len(review.moves), points=_figure(review.points_lost))


def chances(verdict: Verdict) -> str:
    best, own = _fine_percent(verdict.best_chance), _fine_percent(verdict.chance)
    if best == own:
        return _("Chance of winning the match: {chance}").format(chance=own)
    return _("Chance of winning the match: {chance}, against {best} with the better move").format(
        chance=own, best=best
    )


def chart_tip(move: JudgedMove) -> str:
    return _("Round {round}: {label}, {chance} to win").format(
        round=move.round_number,
        label=LABELS[move.verdict.label],
        chance=percent(move.verdict.chance),
    )


def deed(name: str, move: Move, call_word: str) -> str:
    """A move that has been made. The past tense suits "You" and "Mira" alike."""
    if move is CALL:
        sentence = _("{name} called “{word}”") if call_word else _("{name} called.")
        return sentence.format(name=name, word=call_word)
    if not isinstance(move, Play):
        sentence = _("{name} slapped the card.") if move is SLAP else _("{name} kept the card.")
        return sentence.format(name=name)
    if move.take is None:
        sentence = _("{name} threw {cards} and drew from the stock.")
        return sentence.format(name=name, cards=card_names(move.cards))
    sentence = _("{name} threw {cards} and took the {card}.")
    return sentence.format(name=name, cards=card_names(move.cards), card=card_name(move.take))


def comparison(first: Verdict, second: Verdict) -> str:
    """How a second try compares with the move of the match."""
    gain = first.loss - second.loss
    if second.label is Label.BEST:
        return _("That is the best move.")
    if abs(gain) < 0.05:
        return _("That is no better and no worse than before.")
    if gain > 0:
        return _("That is {points} points better, but not yet the best.").format(
            points=_figure(gain)
        )
    return _("That is {points} points worse than before.").format(points=_figure(-gain))


def retry_outcome(now: int, then: int) -> str:
    sentence = _(
        "Your score after the round is {now}; in the match it was {then}. "
        "One round is mostly luck, so trust the label more than the score."
    )
    return sentence.format(now=now, then=then)


def command_help() -> dict[str, str]:
    return {
        "about": _(
            "Judges one seat's moves by what that seat could see, and names the better ones. "
            "Exits with 1 if a move or a deal is illegal, and with 2 if the file cannot be read."
        ),
        "file": _("a saved match, a finished one, or one typed by hand"),
        "seat": _("the seat to judge, counting from 0 (default 0)"),
        "json": _("print the accuracy and every move as JSON"),
        "examples": _(
            "examples:\n  yaniv review match.json\n  yaniv review match.json --seat 1 --json"
        ),
    }


def no_such_seat(seat: int, seats: int) -> str:
    return _("There is no seat {seat}: this match has seats 0 to {last}.").format(
        seat=seat, last=seats - 1
    )


def report(review: Review, names: Sequence[str], seat: int, call_word: str) -> Iterator[str]:
    if review.accuracy is None:
        yield NO_MOVES.format(name=names[seat])
        return
    yield _("The moves of {name}").format(name=names[seat])
    width = max(map(len, LABELS.values()))
    for played in review.rounds:
        if played.moves:
            yield from ("", ROUND.format(round=played.number))
        for move in played.moves:
            verdict = move.verdict
            label, loss = LABELS[verdict.label], _figure(verdict.loss) if verdict.loss else ""
            yield f"{move.number:4}. {label:{width}} {loss:>5}  {move_words(verdict.move, call_word)}"
            if verdict.loss:
                yield from (
                    " " * (width + 14) + line for line in _advice(verdict, names, call_word)
                )
    if review.costliest:
        yield from ("", COSTLIEST)
    for move in review.costliest:
        yield "  " + _("Round {round}, move {number}: {move}. {label}. {cost}.").format(
            round=move.round_number,
            number=move.number,
            move=move_words(move.verdict.move, call_word),
            label=LABELS[move.verdict.label],
            cost=cost(move.verdict.loss),
        )
    yield ""
    yield ", ".join(f"{LABELS[label]} {count}" for label, count in review.counts.items())
    yield _("Accuracy {accuracy} out of 100 ({total})").format(
        accuracy=_figure(review.accuracy), total=lost_in_all(review)
    )


def _advice(verdict: Verdict, names: Sequence[str], call_word: str) -> Iterator[str]:
    yield _("Better: {move}").format(move=move_words(verdict.best.move, call_word))
    yield hint_sentence(verdict.best, names, call_word)


def _figure(number: float) -> str:
    return f"{number:.1f}"


def _fine_percent(chance: float) -> str:
    return _("{number}%").format(number=_figure(100 * chance))
