"""The player's habits: what each is called, and what to do about it."""

from typing import NamedTuple

from game.career.habits import NamedHabit, Occurrence, Trend
from game.coach.habits import Habit
from game.text.language import _, ngettext, pgettext


class HabitWords(NamedTuple):
    title: str
    advice: str


def habit_words(habit: Habit) -> HabitWords:
    return {
        Habit.CALLS_EARLY: HabitWords(
            _("Calling too early"),
            _("If someone has only a few cards left, get your hand lower before you call."),
        ),
        Habit.CALLS_LATE: HabitWords(
            _("Calling too late"),
            _(
                "While you wait, the others improve their hands. Call while they still have many "
                "cards."
            ),
        ),
        Habit.MISSES_SLAPS: HabitWords(
            _("Not slapping down"),
            _("Slapping a card down gets rid of it for free, so you hold one card fewer."),
        ),
        Habit.MISSES_BONUSES: HabitWords(
            _("Missing the bonus"),
            _(
                "When someone is about to call, look for a card that would land your score on a "
                "bonus."
            ),
        ),
        Habit.LOSES_JOKERS: HabitWords(
            _("Wasting jokers"),
            _("Take a joker when you can, and only use it to get rid of a lot of points."),
        ),
        Habit.HOLDS_JOKERS: HabitWords(
            _("Getting stuck with a joker"),
            _("If the rules have a joker penalty, get rid of your joker before someone calls."),
        ),
        Habit.PASSES_PILE: HabitWords(
            _("Ignoring the discard pile"),
            _(
                "Check the discard pile first. Take a card if it is low, or if it makes a set or "
                "a run."
            ),
        ),
        Habit.TAKES_TOO_MUCH: HabitWords(
            _("Taking too many discards"),
            _(
                "If a card is not low and does not go with your hand, it is better to draw from "
                "the deck."
            ),
        ),
        Habit.FEEDS: HabitWords(
            _("Helping the next player"),
            _(
                "Don’t throw cards that match what the next player took. Late in a round, keep "
                "your low cards too."
            ),
        ),
        Habit.MISSES_GROUPS: HabitWords(
            _("Overlooking sets and runs"),
            _("Throw cards together when you can. With fewer cards, you can call sooner."),
        ),
        Habit.BREAKS_GROUPS: HabitWords(
            _("Breaking up sets and runs"),
            _("Save cards that go together for one big throw. Throw your other cards first."),
        ),
        Habit.HOLDS_HIGH: HabitWords(
            _("Holding on to high cards"),
            _("Get rid of unmatched high cards first. You will need the low ones to call."),
        ),
    }[habit]


def examples_heading() -> str:
    return _("From your own matches")


def example_columns() -> tuple[str, str, str]:
    return (
        _("Cost"),
        pgettext("the move that was made", "Played"),
        pgettext("a better move", "Better"),
    )


def practise() -> str:
    return _("Practise the tactics")


def no_habits(judging: bool, others_named: bool) -> tuple[str, str]:
    """A title and a line, for the room that no habit fills."""
    if judging:
        return _("Looking through your matches"), _(
            "Your habits will appear as your moves are reviewed."
        )
    title = _("No other habit stands out") if others_named else _("No habit stands out")
    return title, _("A mistake appears here if you keep making it in your recent matches.")


def cost_a_match(habit: NamedHabit) -> str:
    each = habit.cost / habit.matches
    return f"{each:.0f}" if each >= 10 else f"{each:.1f}"


def cost_unit() -> str:
    return _("points per match")


def how_often(habit: NamedHabit) -> str:
    """A habit is three moves or more, so only the matches can be one."""
    sentence = ngettext(
        "{moves} times in your last match", "{moves} times in {count} matches", habit.matches
    )
    return sentence.format(moves=habit.moves, count=habit.matches)


def trend(habit: NamedHabit) -> str:
    return {
        Trend.UNKNOWN: _("Too early to tell"),
        Trend.BETTER: _("Getting better"),
        Trend.STEADY: _("No clear change"),
        Trend.WORSE: _("Getting worse"),
    }[habit.trend]


def example_tip(example: Occurrence, played: str) -> str:
    sentence = _("Review round {round} of this match ({when})")
    return sentence.format(when=played, round=example.round_number)
