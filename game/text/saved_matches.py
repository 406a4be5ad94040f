"""The list of unfinished matches."""

from collections.abc import Sequence
from datetime import datetime

from game.storage.matches.unfinished import SavedMatch
from game.text.dates import day_of
from game.text.isolation import isolated
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.table import round_and_goal
from game.text.variants import shown

TITLE = Message("Unfinished matches")
NONE_LEFT = Message("You have no unfinished matches.")
CONTINUE = Message("Continue")
GIVE_UP = Message("Give up")
GIVE_UP_TITLE = Message("Give up this match?")
GIVE_UP_BODY = Message(
    "Your {title} match will end in round {round} and move to your history. You will not be able "
    "to continue it."
)
KEEP = Message("Keep it", "an unfinished match")


def summary(saved: SavedMatch) -> str:
    """Under the menu's Continue."""
    count = saved.rules.match_rounds
    if saved.rules.match_end == "rounds":
        sentence = _("{title}, round {round} of {count}")
    elif saved.rules.match_end == "wins":
        sentence = ngettext(
            "{title}, {wins} of {count} win", "{title}, {wins} of {count} wins", count
        )
    else:
        sentence = _("{title}, round {round}")
    wins = saved.scoreboard.wins[0]
    return sentence.format(
        title=shown(saved.title), round=saved.round_number, wins=wins, count=count
    )


def online_summary(title: str, friends: Sequence[str]) -> str:
    """Under the menu's Continue, when it goes back to an online table."""
    # Translators: {title} is the name of the rules, such as "Classic Yaniv".
    sentence = _("Online with {names} · {title}") if friends else _("Online · {title}")
    return sentence.format(names=listed(map(isolated, friends)), title=shown(title))


def details(saved: SavedMatch, now: datetime) -> str:
    has_number = saved.seed is not None and not saved.notes.forbids_help
    # Translators: {round} is "Round 3 of 5", and {when} a time or a date.
    line = _("{round} · {when} · Deal {deal}") if has_number else _("{round} · {when}")
    return line.format(
        round=round_and_goal(saved.round_number, saved.rules),
        when=when(datetime.fromtimestamp(saved.saved), now),
        deal=saved.seed,
    )


def when(saved: datetime, now: datetime) -> str:
    days, time = (now.date() - saved.date()).days, saved.strftime("%H:%M")
    if days == 0:
        return _("Today at {time}").format(time=time)
    if days == 1:
        return _("Yesterday at {time}").format(time=time)
    if 1 < days < 14:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    return day_of(saved)
