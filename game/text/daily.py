"""The daily deal and its calendar."""

from collections.abc import Sequence
from datetime import date

from game.text.history import place
from game.text.language import _, ngettext, pgettext, stored

MATCH_TITLE = stored("variant", "Daily deal")
CALL_WORDS = stored("variant", "Yaniv!"), stored("variant", "Asaf!")
TITLE = _("Daily deal")
SUBTITLE = _("Five rounds, and the same cards for everybody")
EARLIER_MONTH = _("The month before")
LATER_MONTH = _("The month after")

FIRST_TRY = _("Your first try is the one that counts. It has no hints or aids.")
UNDER_WAY = _("Your first try is under way.")
LEFT = _("You gave up your first try. Later tries are practice.")
CATCHING_UP = _("Reading your matches…")
PLAY = _("Play the first try")
PRACTISE = _("Practise")
PRACTICE = _("Practice")
COPY = _("Copy the result")
COPIED = _("Copied. It gives no cards away.")
NO_CLIPBOARD = _("There is no clipboard to copy to.")
COMPARE = _("Compare with Expert")
COUNTED = _("This was your first try, and it is in the calendar.")
NOT_COUNTED = _("This was practice. Your first try is the one in the calendar.")

ROUND = pgettext("column", "Round")
TOTAL = pgettext("column", "Total")
FIRST_ROW = _("First try")
EXPERT_ROW = _("Expert in your seat")
SAME_AS_EXPERT = _("You scored just what Expert did with the same cards.")

# From Monday: what each day's rules are called, and how they differ from classic.
WEEK = (
    (_("Classic Monday"), _("The plain game: call with 5 or less, and take from the ends.")),
    (
        _("Tea house Tuesday"),
        _("No jokers, and kings cost 13. Take any card of a throw. Being caught costs 25."),
    ),
    (
        _("Hostel Wednesday"),
        _("Slapdowns, and a call at 7. Take any card of a set. The best catcher scores 0."),
    ),
    (
        _("Jokers’ Thursday"),
        _("Two decks and four jokers, which are wild in sets too, and can be swapped out of runs."),
    ),
    (_("Last-turn Friday"), _("Call with 9 or less, but everyone else then gets one more turn.")),
    (
        _("Big-hand Saturday"),
        _("Seven cards each. Two cards make a run, and a run may pass the ace."),
    ),
    (_("Halving Sunday"), _("Call at 7. Land on 20, 30, 40 or 50, and your score is halved.")),
)

# Translators: the heads of the calendar's columns, from Monday, between spaces.
WEEKDAYS = _("Mon Tue Wed Thu Fri Sat Sun").split()
# Translators: which of those heads the calendar's week begins with.
_WEEK_BEGINS = pgettext("first of the week", "Mon")
FIRST_WEEKDAY = WEEKDAYS.index(_WEEK_BEGINS) if _WEEK_BEGINS in WEEKDAYS else 0
# Translators: the months in full, between spaces.
_MONTHS = _("January February March April May June July August September October November December")

BAD_DATE = _("“{text}” is not a date. Give one as YYYY-MM-DD, such as 2026-03-14.")
OPPONENT = _("{name} ({level})")
AGAINST = _("Against {opponents}")


def month(day: date) -> str:
    return _("{month} {year}").format(month=_MONTHS.split()[day.month - 1], year=day.year)


def long_date(day: date) -> str:
    name = _MONTHS.split()[day.month - 1]
    # Translators: with the month in full.
    return pgettext("in full", "{day} {month} {year}").format(
        day=day.day, month=name, year=day.year
    )


def result(position: int, seats: int, points: int) -> str:
    return ngettext(
        "{place} of {seats}, with {count} point", "{place} of {seats}, with {count} points", points
    ).format(place=place(position), seats=seats, count=points)


def beside_expert(own: int, experts: int) -> str:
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


def line_to_share(day: date, position: int, seats: int, scores: Sequence[int]) -> str:
    return _("Yaniv daily {date}: {result} ({rounds})").format(
        date=day.isoformat(),
        result=result(position, seats, sum(scores)),
        rounds=" · ".join(map(str, scores)),
    )
