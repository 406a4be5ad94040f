"""The history of matches, and its statistics."""

from datetime import date, datetime

from game.career.history import Progress
from game.career.statistics import Point, WinCount
from game.career.summary import Summary
from game.text.dates import day_of
from game.text.isolation import isolated
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.seats import LEVEL_NAMES, level_name, shown_name

TITLE = Message("History")
MATCHES_TAB = Message("Matches")
STATISTICS_TAB = Message("Statistics")
HABITS_TAB = Message("Habits")
NOTHING = Message("–")
PENDING = Message("…")

EMPTY_TITLE = Message("No finished matches yet")
EMPTY = Message(
    "Every match that you finish is kept here, so you can review it or play it again. You will "
    "also see charts of your wins and accuracy."
)
FIRST_MATCH = Message("Play a match")
# Translators: a filter. {kind} is a variant or a level.
ONLY = Message("Only {kind}")

PLAYED = Message("Matches")
WON = Message("Won", "how many matches were won")
STREAK = Message("Winning streak")
# Translators: under the winning streak: the longest so far.
BEST_STREAK = Message("best: {count}")
ACCURACY = Message("Accuracy")
# Translators: under the accuracy: it is of the last so many matches.
LATEST = Message("last {count}")

COLUMN_MATCH = Message("Match")
COLUMN_OPPONENTS = Message("Opponents")
COLUMN_PLAYED = Message("Played", "when a match was played")
DEAL = Message("Deal {number}")
NO_DEAL = Message("No deal number")
MORE = Message("+{count}")
HINTS_KEY = Message("hints")
AIDS_KEY = Message("assists")
WITH_HINTS = Message("Played with hints. Those moves do not count towards accuracy.")
WITH_AIDS = Message("Played with assists")
ASSISTED = Message("Played with hints or assists")

REVIEW = Message("Review", "button")
AGAIN = Message("Play this deal again")
EXPORT = Message("Export this match")
DELETE = Message("Delete")
UNDO = Message("Undo")
DELETED = Message("This match was deleted.")
EXPORTED_TITLE = Message("Match exported")
EXPORTED = Message(
    "The match was saved as {path}\n"
    "\n"
    "Anyone can review it by dragging the file onto the game’s window."
)
CANNOT_REPLAY = Message("You cannot play this deal again, because this app did not deal the cards.")
DAMAGED = Message("This match cannot be read")
DETAILS = Message("Details")

CHART = Message("Accuracy over time")
CHART_EMPTY = Message("The chart appears once two of your matches have been reviewed.")
TREND = Message("Trend")
BY_VARIANT = Message("Wins by variant")
BY_LEVEL = Message("Wins by difficulty")
CALLS = Message("Calls and catches")
CALLS_MADE = Message("Successful calls")
TIMES_CAUGHT = Message("Times you were caught")
CATCHES = Message("Times you caught a caller")
ROUNDS_WON = Message("Rounds won")
LAST_CARDS = Message("Rounds won by a slapdown")
STREAKS_PAID = Message("Three-round streaks")

# Translators: a place in the standings, shown alone or as {place} in "2nd of 4".
_PLACES = (
    Message("1st"),
    Message("2nd"),
    Message("3rd"),
    Message("4th"),
    Message("5th"),
    Message("6th"),
    Message("7th"),
    Message("8th"),
)


def number(count: int) -> str:
    return f"{count:,}"


def percent(share: float) -> str:
    return _("{percent}%").format(percent=round(100 * share))


def accuracy(value: float | None) -> str:
    """Rounded down, as in the review, so that only a flawless match shows 100."""
    return str(NOTHING) if value is None else percent(int(value) / 100)


def out_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=number(part), whole=number(whole))


def wins(tally: WinCount) -> str:
    return out_of(tally.wins, tally.matches) if tally.matches else _("not played")


def place(position: int) -> str:
    return str(_PLACES[position - 1])


def outcome(match: Summary) -> str:
    if match.place is None and match.rounds_planned:
        sentence = (
            _("Gave up in round {count} of {planned}")
            if match.given_up
            else _("Left in round {count} of {planned}")
        )
    elif match.place is None:
        sentence = _("Gave up in round {count}") if match.given_up else _("Left in round {count}")
    elif match.wins_needed and match.won:
        sentence = ngettext(
            "Won {wins} of {count} round", "Won {wins} of {count} rounds", match.rounds
        )
    elif len(match.opponents) == 1 and not (match.won or match.given_up):
        sentence = ngettext("Lost in {count} round", "Lost in {count} rounds", match.rounds)
    elif match.wins_needed:
        sentence = ngettext(
            "{place} of {seats}, with {wins}/{needed} win",
            "{place} of {seats}, with {wins}/{needed} wins",
            match.wins_needed,
        )
    elif match.won:
        sentence = ngettext("Won in {count} round", "Won in {count} rounds", match.rounds)
    elif match.given_up:
        sentence = _("{place} of {seats}, gave up")
    else:
        sentence = ngettext(
            "{place} of {seats} in {count} round",
            "{place} of {seats} in {count} rounds",
            match.rounds,
        )
    return sentence.format(
        place=place(match.place or 1),
        seats=len(match.opponents) + 1,
        count=match.rounds,
        planned=match.rounds_planned,
        wins=match.rounds_won,
        needed=match.wins_needed,
    )


def opponent_names(match: Summary) -> str:
    names = [isolated(shown_name(seat)) for seat in match.opponents]
    return listed(names if len(names) < 4 else [*names[:2], MORE.format(count=len(names) - 2)])


def opponent_levels(match: Summary) -> str:
    present = {seat.level for seat in match.opponents}
    known = [level for level in LEVEL_NAMES if level in present]
    levels = [level_name(level) for level in known or sorted(filter(None, present))] or [
        str(NOTHING)
    ]
    if len(levels) == 1:
        return levels[0]
    # Translators: the opponents' levels, such as Easy to Hard.
    return _("{lowest} to {highest}").format(lowest=levels[0], highest=levels[-1])


def day(when: int) -> str:
    return day_of(date.fromtimestamp(when))


def moment(when: int, today: date) -> str:
    then = datetime.fromtimestamp(when)
    recent = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    sentence = recent.get((today - then.date()).days)
    return sentence.format(time=f"{then:%H:%M}") if sentence else day(when)


def chart_point(point: Point) -> str:
    if point.matches > 1:
        sentence = ngettext(
            "{accuracy} accuracy over {count} match, from {first} to {last}",
            "{accuracy} accuracy over {count} matches, from {first} to {last}",
            point.matches,
        )
    elif point.assisted:
        # Translators: {accuracy} is a percentage. {first} and {last} are dates.
        sentence = _("{accuracy} accuracy on {last}, with hints or assists")
    else:
        sentence = _("{accuracy} accuracy on {last}")
    return sentence.format(
        accuracy=accuracy(point.accuracy),
        count=point.matches,
        first=day(point.first),
        last=day(point.last),
    )


def point_key(matches: int) -> str:
    return ngettext("One match", "Average of {count} matches", matches).format(count=matches)


def damaged_count(count: int) -> str:
    sentence = ngettext("{count} unreadable", "{count} unreadable", count)
    return sentence.format(count=number(count))


def working(progress: Progress) -> str:
    if progress.reading:
        sentence = _("Loading matches: {done} of {total}")
    else:
        sentence = _("Reviewing your moves: {done} of {total}")
    return sentence.format(done=number(progress.done), total=number(progress.total))
