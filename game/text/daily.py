"""The daily deal and its calendar."""

from datetime import date

from game.text.history import place
from game.text.language import Message, Text, _, ngettext, pgettext, stored

MATCH_TITLE = stored("variant", "Daily deal")
CALL_WORDS = stored("variant", "Yaniv!"), stored("variant", "Asaf!")
TITLE = Message("Daily deal")
SUBTITLE = Message("Five rounds, and the same cards for everybody")
EARLIER_MONTH = Message("The month before")
LATER_MONTH = Message("The month after")

FIRST_TRY = Message("Your first try is the one that counts. It has no hints or assists.")
UNDER_WAY = Message("Your first try is under way.")
LEFT = Message("You gave up your first try. Later tries are practice.")
CATCHING_UP = Message("Reading your matches…")
PLAY = Message("Play the first try")
PRACTISE = Message("Practise")
PRACTICE = Message("Practice")
COPY = Message("Copy the result")
COPIED = Message("Copied. It gives no cards away.")
NO_CLIPBOARD = Message("There is no clipboard to copy to.")
COMPARE = Message("Compare with Expert")
COUNTED = Message("This was your first try, and it is in the calendar.")
NOT_COUNTED = Message("This was practice. Your first try is the one in the calendar.")

ROUND = Message("Round", "column")
TOTAL = Message("Total", "column")
FIRST_ROW = Message("First try")
EXPERT_ROW = Message("Expert in your seat")
SAME_AS_EXPERT = Message("You scored just what Expert did with the same cards.")

# From Monday: what each day's rules are called, and how they differ from classic.
WEEK = (
    (
        Message("Classic Monday"),
        Message("The plain game: call with 5 or less, and take from the ends."),
    ),
    (
        Message("Tea house Tuesday"),
        Message("No jokers, and kings cost 13. Take any card of a throw. Being caught costs 25."),
    ),
    (
        Message("Hostel Wednesday"),
        Message("Slapdowns, and a call at 7. Take any card of a set. The best catcher scores 0."),
    ),
    (
        Message("Jokers’ Thursday"),
        Message(
            "Two decks and four jokers, which are wild in sets too, and can be swapped out of runs."
        ),
    ),
    (
        Message("Last-turn Friday"),
        Message("Call with 9 or less, but everyone else then gets one more turn."),
    ),
    (
        Message("Big-hand Saturday"),
        Message("Seven cards each. Two cards make a run, and a run may pass the ace."),
    ),
    (
        Message("Halving Sunday"),
        Message("Call at 7. Land on 20, 30, 40 or 50, and your score is halved."),
    ),
)

# Translators: the months in full, between spaces.
_MONTHS = Message(
    "January February March April May June July August September October November December"
)

BAD_DATE = Message("“{text}” is not a date. Give one as YYYY-MM-DD, such as 2026-03-14.")
OPPONENT = Message("{name} ({level})")
AGAINST = Message("Against {opponents}")


def weekdays() -> list[str]:
    # Translators: the heads of the calendar's columns, from Monday, between spaces.
    return _("Mon Tue Wed Thu Fri Sat Sun").split()


def first_weekday() -> int:
    # Translators: which of those heads the calendar's week begins with.
    first = pgettext("first of the week", "Mon")
    return weekdays().index(first) if first in weekdays() else 0


def month(day: date) -> str:
    return _("{month} {year}").format(month=str(_MONTHS).split()[day.month - 1], year=day.year)


def long_date(day: date) -> str:
    name = str(_MONTHS).split()[day.month - 1]
    # Translators: with the month in full.
    return pgettext("in full", "{day} {month} {year}").format(
        day=day.day, month=name, year=day.year
    )


def result(position: int, seats: int, points: int) -> str:
    return ngettext(
        "{place} of {seats}, with {count} point", "{place} of {seats}, with {count} points", points
    ).format(place=place(position), seats=seats, count=points)


def beside_expert(own: int, experts: int) -> Text:
    gap = abs(own - experts)
    if own < experts:
        sentence = ngettext(
            "You did {count} point better than Expert with the same cards.",
            "You did {count} points better than Expert with the same cards.",
            gap,
        )
    else:
        sentence = ngettext(
            "Expert did {count} point better with the same cards.",
            "Expert did {count} points better with the same cards.",
            gap,
        )
    return sentence.format(count=gap) if gap else SAME_AS_EXPERT
