"""After a daily deal: Expert's play beside the player's, and the result to share."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.text.language import Message, _, ngettext

SEE_HOW = Message("See how")
OPEN_ROUND = Message("See how Expert played this round")
YOUR_PLAY = Message("Your play")
SWITCH_SIDE = Message("Watch these moves (E)")
ROUND_OVER = Message("The round is over.")
BACK_TO_CALENDAR = Message("Back to the calendar")

_MARKS = "🟩🟨🟧🟥"


def key_to_marks(limits: Sequence[int]) -> str:
    return _(
        "One square for each round: green for no points, yellow for up to {few},"
        " orange for up to {more}, and red for more."
    ).format(few=limits[1], more=limits[2])


def to_share(day: date, result: str, marks: Iterable[int], lead: int) -> str:
    """`lead` is the points by which the player beat Expert. Only a win is mentioned."""
    lines = [
        _("Yaniv daily {date}: {result}").format(date=day.isoformat(), result=result),
        "".join(_MARKS[mark] for mark in marks),
    ]
    if lead > 0:
        boast = ngettext(
            "I beat Expert by {count} point!", "I beat Expert by {count} points!", lead
        )
        lines.append(boast.format(count=lead))
    return "\n".join(lines)
