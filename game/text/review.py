"""The review of a match, in the window and on the command line."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.coach.review import JudgedMove, Review
from game.coach.verdict import Label, Verdict
from game.core.options import Rules
from game.core.scoring import Ending, RoundResult
from game.core.view import View
from game.match.record import Mark
from game.text.gender import Subject
from game.text.hints import move_words, percent, reason_sentence
from game.text.language import Message, Text, _, ngettext
from game.text.lists import listed
from game.text.variants import shown

LABELS: dict[Label | Mark, Message] = {
    Label.BEST: Message("Best", "verdict on a move"),
    Label.GOOD: Message("Good", "verdict on a move"),
    Label.INACCURACY: Message("Inaccuracy"),
    Label.MISTAKE: Message("Mistake"),
    Label.BLUNDER: Message("Blunder"),
    Mark.HINTED: Message("Used a hint", "verdict on a move"),
    Mark.TIMED_OUT: Message("Out of time"),
    Mark.STAND_IN: Message("Bot played", "verdict on a move"),
}

# The summary
MATCH_TITLE = Message("Match review")
ROUND_TITLE = Message("Review of round {round}")
FAIRNESS = Message(
    "Each move is judged by what you could see at the time, not by how it turned out."
)
CANNOT_OPEN = Message("This match cannot be reviewed")
ACCURACY = Message("Accuracy")
CHART_TITLE = Message("Chance of winning the match")
COLUMNS_TITLE = Message("What each move cost")
CHART_HELP = Message("Click the chart to see that move")
COST = Message("Cost")
ROUND = Message("Round {round}")
COSTLIEST = Message("The costliest moves")
FLAWLESS = Message("Perfect play. There were no mistakes.")
NOTHING_ELSE = Message("There were no other mistakes.")
NO_CHOICES = Message(
    "Every move used a hint or was made automatically, so there is no accuracy score."
)
STEP_THROUGH = Message("Move by move")
SHOW_ME = Message("Show the better move")
TRY_AGAIN = Message("Try it again")
OTHER_SEAT = Message("Review the next player")
HAND = Message("Hand")
PILE = Message("Discards")
EMPTY_PILE = Message("empty", "the pile")

# On the table
REVIEW = Message("Review")
BACK_TO_SUMMARY = Message("Back to the summary (Esc)")
BACK_TO_HABITS = Message("Back to your habits (Esc)")
PLAYED = Message("Played", "the move that was made")
BETTER = Message("Better", "a better move")
NOT_COUNTED = Message("Not counted")
TOP_MOVES = Message("The best moves")
CHANCE = Message("Chance to win the match")
SHOW_HANDS = Message("Show hands (A)")
HIDE_HANDS = Message("Hide hands (A)")
STILL_SECRET = Message("This round is still being played, so the other hands stay hidden.")
NO_RETRY_YET = Message("This round is still being played. Finish it first, and then try it again.")
FINISH_THE_ROUND = Message("Finish this round to review it.")
RETRY_OWN_MOVES = Message("First go to a move that was reviewed. Then you can try it again.")
PREVIOUS_MOVE = Message("Previous move (Left)")
NEXT_MOVE = Message("Next move (Right)")
PREVIOUS_FAULT = Message("Previous mistake (Up)")
NEXT_FAULT = Message("Next mistake (Down)")
PREVIOUS_ROUND = Message("Previous round (Page Up)")
NEXT_ROUND = Message("Next round (Page Down)")
NO_MORE_FAULTS = Message("There are no more mistakes in that direction.")
END_OF_RECORD = Message("There are no more moves.")

# A second try
PAUSED = Message("This is just a second try. It does not change the match or its review.")
NOT_SAVED = Message("Nothing is saved")
KEEP_PLAYING = Message("Play on")
PLAY_ON = Message("Finish the round")
ONCE_MORE = Message("Try once more")
BACK_TO_REVIEW = Message("Back to the review")
FIRST_TIME = Message("In the match")


def no_moves(name: Subject) -> str:
    if name.is_you:
        return _("You have no moves to review.")
    return _("{name} has no moves to review.").format(name=name)


def about(title: str, seed: int | None) -> str:
    title = shown(title)
    return title if seed is None else _("{title}, deal {seed}").format(title=title, seed=seed)


def working(number: int, rounds: int) -> str:
    if rounds == 1:
        return _("Reviewing the moves…")
    return _("Reviewing round {number} of {rounds}…").format(number=number, rounds=rounds)


def place(moves_made: int, moves: int) -> str:
    if moves_made == moves:
        return _("After the last move")
    return _("Move {number} of {count}").format(number=moves_made + 1, count=moves)


def moment(move: JudgedMove) -> str:
    sentence = _("Cost {points} points in round {round}")
    return sentence.format(round=move.round_number, points=figure(move.verdict.loss))


def label_and_cost(verdict: Verdict) -> Text:
    if not verdict.loss:
        return LABELS[verdict.label]
    sentence = _("{label}: cost {points} points")
    return sentence.format(label=LABELS[verdict.label], points=figure(verdict.loss))


def cost(loss: float) -> str:
    return _("Cost: {points} points").format(points=figure(loss)) if loss else _("No cost")


def lost_in_all(review: Review) -> str:
    sentence = ngettext(
        "{count} move · mistakes cost {points} pts",
        "{count} moves · mistakes cost {points} pts",
        len(review.choices),
    )
    return sentence.format(count=len(review.choices), points=figure(review.points_lost))


def dial(review: Review) -> str:
    """Rounded down, so that only a faultless review shows 100."""
    return _("–") if review.accuracy is None else str(int(review.accuracy))


def not_counted(review: Review) -> str:
    count = review.marks.total()
    kind = next(iter(review.marks)) if len(review.marks) == 1 else None
    kinds: dict[Mark | None, str] = {
        Mark.HINTED: ngettext(
            "{count} move with a hint not counted", "{count} moves with a hint not counted", count
        ),
        Mark.TIMED_OUT: ngettext(
            "{count} timed-out move not counted", "{count} timed-out moves not counted", count
        ),
    }
    sentence = kinds.get(
        kind, ngettext("{count} move not counted", "{count} moves not counted", count)
    )
    return sentence.format(count=count)


def chances(verdict: Verdict) -> str:
    best, own = _fine_percent(verdict.best_chance), _fine_percent(verdict.chance)
    if best == own or not verdict.loss:
        return own
    return _("{best} → {chance}").format(chance=own, best=best)


def chart_tip(move: JudgedMove) -> str:
    return _("Round {round}: {label}, {chance} chance to win").format(
        round=move.round_number,
        label=LABELS[move.shown_as],
        chance=percent(move.verdict.chance),
    )


def to_move(view: View, names: Sequence[Subject]) -> str:
    name, caller = names[view.to_move], names[view.caller or 0]
    if view.caller is None:
        sentence = _("It is your turn.") if name.is_you else _("It is {name}’s turn.")
    elif name.is_you:
        sentence = _("{caller} called, and it is your last turn.")
    elif caller.is_you:
        sentence = _("You called, and it is {name}’s last turn.")
    else:
        sentence = _("{caller} called, and it is {name}’s last turn.")
    return sentence.format(caller=caller, name=name)


def round_ending(result: RoundResult, names: Sequence[Subject]) -> str:
    name, caller = names[result.winner], names[result.caller or 0]
    match result.ending:
        case Ending.CALL if result.catchers:
            yours = _("{caller} called, but you caught them.")
            theirs = (
                _("You called, but {name} caught you.")
                if caller.is_you
                else _("{caller} called, but {name} caught them.")
            )
        case Ending.CALL:
            yours, theirs = (
                _("You called and won the round."),
                _("{name} called and won the round."),
            )
        case Ending.LAST_CARD:
            yours = _("You slapped the last card and won the round.")
            theirs = _("{name} slapped the last card and won the round.")
        case Ending.STALEMATE:
            yours = _("Nobody called, and you had the lowest hand.")
            theirs = _("Nobody called, and {name} had the lowest hand.")
        case Ending.EMPTY_STOCK:
            yours = _("The deck ran out, and you had the lowest hand.")
            theirs = _("The deck ran out, and {name} had the lowest hand.")
        case unknown:
            assert_never(unknown)
    return (yours if name.is_you else theirs).format(caller=caller, name=name)


def retry_prompt(first: Verdict, call_word: str) -> str:
    # Translators: {move} names a move, such as "Throw 7♥ and draw".
    sentence = (
        _("Your move in the match: {move}. Can you do better?")
        if first.loss
        else _("Your move in the match: {move}. See how another move compares.")
    )
    return sentence.format(move=move_words(first.move, call_word))


def comparison(first: Verdict, second: Verdict) -> str:
    """How a second try compares with the move of the match."""
    gain = first.loss - second.loss
    if second.label is Label.BEST:
        return _("That is the best move.")
    if abs(gain) < 0.05:
        return _("That is no better and no worse than before.")
    if gain > 0:
        return _("That is {points} points better, but not yet the best.").format(
            points=figure(gain)
        )
    return _("That is {points} points worse than before.").format(points=figure(-gain))


def retry_outcome(now: RoundResult, then: RoundResult | None, seat: int, rules: Rules) -> str:
    """What a second try came to, beside the match's own round if that was finished."""
    if rules.match_end == "wins":
        told = _wins_compared(now, then, seat)
    elif then is None:
        told = _("The round is over, and your score is {now}.")
    else:
        told = _("The round is over. Your score is {now}. In the real match it was {then}.")
    sentences = [
        told,
        _("Three wins in a row took {bonus} off your score.") if now.lines[seat].for_streak else "",
        _("A single round is mostly luck, so go by how the move was rated, not by the result.")
        if then
        else "",
    ]
    return " ".join(filter(None, sentences)).format(
        now=now.scores[seat],
        then=then and then.scores[seat],
        bonus=now.lines[seat].for_streak,
        wins=now.scoreboard.wins[seat],
        needed=rules.match_rounds,
    )


def _wins_compared(now: RoundResult, then: RoundResult | None, seat: int) -> str:
    won = now.winner == seat
    if then is not None and won != (then.winner == seat):
        if won:
            return _(
                "This time you win the round, so you have {wins} of the {needed} wins you need."
            )
        return _(
            "This time you lose the round, so you still have {wins} of the {needed} wins you need."
        )
    if won:
        return _("You win the round, so you have {wins} of the {needed} wins you need.")
    return _("You lose the round, so you still have {wins} of the {needed} wins you need.")


def command_help() -> dict[str, str]:
    return {
        "about": _(
            "Rates one player’s moves, using only what that player could see, and suggests "
            "better ones. The exit code is 1 if a move or a deal is illegal, and 2 if the file "
            "cannot be read."
        ),
        "file": _("a match file, saved by the game or written by hand"),
        "seat": _("the seat to review, counting from 0 (default 0)"),
        "json": _("print the accuracy and every move as JSON"),
        "examples": _("example:\n  yaniv review match.json --seat 1"),
    }


def no_such_seat(seat: int, seats: int) -> str:
    return _("There is no seat {seat}: this match has seats 0 to {last}.").format(
        seat=seat, last=seats - 1
    )


def report(review: Review, names: Sequence[Subject], seat: int, call_word: str) -> Iterator[str]:
    if not review.moves:
        yield no_moves(names[seat])
        return
    heading = _("Your moves") if names[seat].is_you else _("{name}’s moves")
    yield heading.format(name=names[seat])
    width = max(len(str(label)) for label in LABELS.values())
    for played in review.rounds:
        if played.moves:
            yield from ("", ROUND.format(round=played.number))
        for move in played.moves:
            verdict = move.verdict
            label, loss = LABELS[move.shown_as], figure(verdict.loss) if verdict.loss else ""
            made = move_words(verdict.move, call_word)
            yield f"{move.number:4}. {label!s:{width}} {loss:>5}  {made}"
            if verdict.loss:
                yield from (
                    " " * (width + 14) + line for line in _advice(verdict, names, call_word)
                )
    if review.costliest:
        yield from ("", str(COSTLIEST))
    for move in review.costliest:
        yield "  " + costly_move(move, call_word)
    yield ""
    yield listed(f"{LABELS[label]} {count}" for label, count in review.counts.items())
    if review.marks:
        yield not_counted(review)
    if review.accuracy is None:
        yield str(NO_CHOICES)
    else:
        # Translators: {total} is "12 moves · mistakes cost 3.5 pts".
        sentence = _("Accuracy {accuracy} out of 100 ({total})")
        yield sentence.format(accuracy=figure(review.accuracy), total=lost_in_all(review))


def costly_move(move: JudgedMove, call_word: str) -> str:
    return _("Round {round}, move {number}: {move}. {label}. {cost}.").format(
        round=move.round_number,
        number=move.number,
        move=move_words(move.verdict.move, call_word),
        label=LABELS[move.verdict.label],
        cost=cost(move.verdict.loss),
    )


def better(verdict: Verdict, call_word: str) -> str:
    return _("Better: {move}").format(move=move_words(verdict.best.move, call_word))


def _advice(verdict: Verdict, names: Sequence[Subject], call_word: str) -> Iterator[str]:
    yield better(verdict, call_word)
    yield reason_sentence(verdict.best, names)
    for move, loss in verdict.top_moves[1:]:
        if loss < verdict.loss:
            sentence = _("Also better: {move}, which costs {points}")
            yield sentence.format(move=move_words(move, call_word), points=figure(loss))


def figure(number: float) -> str:
    return f"{number:.1f}"


def _fine_percent(chance: float) -> str:
    return _("{number}%").format(number=figure(100 * chance))
