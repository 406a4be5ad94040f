"""What is said in the drills that teach tactics."""

from typing import NamedTuple

from game.coach.habits import Habit
from game.coach.tactics import Tactic
from game.text.language import _


class TacticWords(NamedTuple):
    title: str
    question: str
    warning: str  # against the tempting move
    moral: str


def tactic_words(tactic: Tactic) -> TacticWords:
    return {
        Habit.PASSES_PILE: TacticWords(
            _("Collect before you throw"),
            _("You hold two queens, and your opponent has just thrown a third. What do you play?"),
            _("That gets rid of 20 points now. Wait a turn, and you can get rid of 30."),
            _(
                "Next turn you can throw three queens at once.\n"
                "While the others have many cards, you have time to collect."
            ),
        ),
        Habit.FEEDS: TacticWords(
            _("Don’t help the next player"),
            _("Your opponent has just taken a king. Which high card do you throw?"),
            _("Your opponent is collecting kings, and would love another."),
            _(
                "The jack is worth just as much, and does not help your opponent.\n"
                "What players take tells you what they are collecting."
            ),
        ),
        Habit.LOSES_JOKERS: TacticWords(
            _("Save your joker"),
            _("Your joker makes a run with the 2 and the 3.\nIs this the time to use it?"),
            _("That uses up a joker to get rid of only 5 points, and your opponent can take it."),
            _(
                "Throwing the king gets rid of more, and you keep the joker.\n"
                "Use a joker with high cards, or save it for your call."
            ),
        ),
        Habit.CALLS_LATE: TacticWords(
            _("Call early"),
            _(
                "You are down to 5 points, and your opponent has five cards. Do you call, or "
                "play on?"
            ),
            _("Each turn that you wait lets your opponent get rid of more points."),
            _(
                "Five cards hardly ever add up to 5 or less.\n"
                "An early call is safe, and leaves the others stuck with high hands."
            ),
        ),
        Habit.CALLS_EARLY: TacticWords(
            _("Look before you call"),
            _("You have 5, but your opponent’s only card is the 2 that you threw. What now?"),
            _("That 2 would catch you, and you would score 35."),
            _(
                "Now you have 2 as well, so if your opponent calls, you catch them.\n"
                "Before you call, remember what the others have taken."
            ),
        ),
    }[tactic.habit]
