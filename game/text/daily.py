"""The daily deal and its calendar."""

from datetime import date

from game.text.history import place
from game.text.language import Message, Text, _, ngettext, pgettext, stored

MATCH_TITLE = stored("variant", "Daily deal")
CALL_WORDS = stored("variant", "Yaniv!"), stored("variant", "Asaf!")
TITLE = Message("Daily deal")
SUBTITLE = Message("Five rounds. Everyone gets the same deal today.")
EARLIER_MONTH = Message("Previous month")
LATER_MONTH = Message("Next month")

FIRST_TRY = Message("Only your first try counts, and it has no hints or assists.")
UNDER_WAY = Message("You have not finished your first try yet.")
LEFT = Message("You gave up your first try. Any more tries are just practice.")
CATCHING_UP = Message("Loading your matches…")
PLAY = Message("Play your first try")
PRACTISE = Message("Practise")
PRACTICE = Message("Practice")
COPY = Message("Copy the result")
COPIED = Message("Copied. It does not reveal any cards.")
NO_CLIPBOARD = Message("The result could not be copied.")
COMPARE = Message("Compare with Expert")
COUNTED = Message("This was your first try, so it goes in your calendar.")
NOT_COUNTED = Message("This was practice. Only your first try goes in your calendar.")

ROUND = Message("Round", "column")
TOTAL = Message("Total", "column")
FIRST_ROW = Message("First try")
EXPERT_ROW = Message("Expert, with your cards")
SAME_AS_EXPERT = Message("You scored the same as Expert did with the same cards.")

# From Monday: what each day's rules are called, and how they differ from classic.
WEEK = (
    (
        Message("Classic Monday"),
        Message(
            "The standard game. Call with 5 or less. Take only the first or last card of a throw."
        ),
    ),
    (
        Message("Tea house Tuesday"),
        Message(
            "No jokers, and a king is worth 13. Take any card of a throw. Being caught costs 25."
        ),
    ),
    (
        Message("Hostel Wednesday"),
        Message(
            "Slapdowns are on. Call with 7 or less, take any card of a set. The best catcher "
            "scores 0."
        ),
    ),
    (
        Message("Jokers’ Thursday"),
        Message(
            "Two packs and four jokers. You can use a joker in a set, or swap a card for one in "
            "a run."
        ),
    ),
    (
        Message("Last-turn Friday"),
        Message("Call with 9 or less, but everyone else then gets one more turn."),
    ),
    (
        Message("Big-hand Saturday"),
        Message("Seven cards each. Two cards are enough for a run, and runs can wrap around."),
    ),
    (
        Message("Halving Sunday"),
        Message("You can call with 7. If your score lands on 20, 30, 40 or 50, it is halved."),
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
