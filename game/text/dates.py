"""Dates, in the game's language and never the system's."""

from datetime import date

from game.text.language import _, pgettext

_MONTHS = (
    pgettext("month", "Jan"),
    pgettext("month", "Feb"),
    pgettext("month", "Mar"),
    pgettext("month", "Apr"),
    pgettext("month", "May"),
    pgettext("month", "Jun"),
    pgettext("month", "Jul"),
    pgettext("month", "Aug"),
    pgettext("month", "Sep"),
    pgettext("month", "Oct"),
    pgettext("month", "Nov"),
    pgettext("month", "Dec"),
)


def day_of(then: date) -> str:
    month = _MONTHS[then.month - 1]
    # Translators: a date, such as 7 Mar 2026.
    return _("{day} {month} {year}").format(day=then.day, month=month, year=then.year)
