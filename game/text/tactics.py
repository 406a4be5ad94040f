"""What the teacher says in the lesson of tactics."""

from typing import NamedTuple

from game.coach.habits import Habit
from game.coach.tactics import Tactic
from game.text.language import _
from game.text.lesson import Speech


class TacticWords(NamedTuple):
    question: Speech
    warning: str  # against the tempting move
    moral: str


def rules_played() -> str:
    return _("Classic rules")


def find_it() -> str:
    return _("Find the best move. H shows it.")


def try_again() -> str:
    return _("There is a better move. Try again.")


def show_answer() -> str:
    return _("The best move is marked in blue.")


def solved(tactic: Tactic, unaided: bool) -> Speech:
    return Speech(_("Well found!") if unaided else _("That’s it"), tactic_words(tactic).moral)


def farewell(unaided: int, count: int) -> Speech:
    body = _(
        "You found {unaided} of {count} at the first try.\n\n"
        "After a few matches, the Habits page of the history shows which faults cost you most."
    )
    return Speech(_("Now try them in a match"), body.format(unaided=unaided, count=count))


def tactic_words(tactic: Tactic) -> TacticWords:
    return {
        Habit.PASSES_PILE: TacticWords(
            Speech(
                _("Build before you throw"),
                _("You hold two queens, and I have just thrown a third.\nWhat do you play?"),
            ),
            _("That sheds 20 now. Wait one turn, and the queens can shed 30."),
            _(
                "Next turn three queens go in one throw.\n"
                "While the other hands are long, there is time to build."
            ),
        ),
        Habit.FEEDS: TacticWords(
            Speech(
                _("Don’t feed the next seat"),
                _("I have just taken a king from the pile.\nWhich high card do you let go?"),
            ),
            _("I took a king because I collect them. I would love another."),
            _(
                "The jack sheds as much, and gives me nothing.\n"
                "A high card taken from the pile tells you what that player collects."
            ),
        ),
        Habit.LOSES_JOKERS: TacticWords(
            Speech(
                _("Save your joker"),
                _("Your joker makes a run with the 2 and the 3.\nIs this the time to spend it?"),
            ),
            _("That spends a joker on 5 points, and leaves it on the pile for me."),
            _(
                "The king alone sheds more, and you still have the joker.\n"
                "Spend one on a throw of high cards, or keep it to call with."
            ),
        ),
        Habit.CALLS_LATE: TacticWords(
            Speech(
                _("Call while hands are long"),
                _("You are down to 5, and I still hold five cards.\nDo you call, or go lower?"),
            ),
            _("Each turn that you wait lets me shed points that I would have scored."),
            _(
                "Five cards hardly ever come to 5 or less.\n"
                "An early call is safe, and makes the others score the most."
            ),
        ),
        Habit.CALLS_EARLY: TacticWords(
            Speech(
                _("Beware of a short hand"),
                _("You have 5 again. But I hold one card, the 2 that I took from you.\nWhat now?"),
            ),
            _("My 2 would catch you, and you would score 35."),
            _(
                "Now you hold 2 as well, so if I call, you catch me.\n"
                "Before you call, count the other hands, and recall what went into them."
            ),
        ),
    }[tactic.habit]
