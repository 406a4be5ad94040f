"""The trek: setting out, its forks, its tables and its end. Its house rules are in `trek_rules`."""

from game.career.trek.forks import TABLES, route
from game.career.trek.walk import Trek
from game.text import trail_stops
from game.text.language import Message, _, ngettext, stored
from game.text.variants import shown

MATCH_TITLE = stored("variant", "The trek")
TITLE = Message("The trek")
LOCKED = Message("Win the third stop of the trail to unlock the trek.")
NOW_OPEN = Message("The trek is now open. You can start it from this map.")
CONTINUE = Message("Continue the trek")
SEASONS = {
    "spring": Message("Spring"),
    "summer": Message("Summer"),
    "monsoon": Message("Monsoon"),
    "autumn": Message("Autumn"),
    "winter": Message("Winter"),
}

# Setting out
HOW_IT_GOES = (
    Message(
        "Play a short match at each of nine tables. If your total reaches the limit, the trek is "
        "over."
    ),
    Message(
        "You choose each table. Winning lowers your score: the stronger the opponents, the more "
        "it drops."
    ),
    Message(
        "When you win, you can pack one of that table’s rules. Everyone plays by it from then on."
    ),
)
LIMIT = Message("Limit {limit}")
LIMIT_AND_BAG = Message("Limit {limit} · Bag holds {size}")
AT_EVERY_TABLE = Message("{season}, at every table: {rule}")
SEASON_LOCKED = Message("Finish a trek in the previous season to unlock this one.")
BEST = Message("Your best treks: {season}")
NONE_YET = Message("You haven’t tried this season yet.")
SET_OUT = Message("Start the trek")
SET_OUT_AGAIN = Message("Play it again for practice")
NUMBER_HINT = Message("A friend’s trek number")
BAD_NUMBER = Message("A trek number has six digits, such as 148203. The first is from 1 to 5.")
LEAVE_TITLE = Message("Give up your trek?")
LEAVE_BODY = Message("You are in the middle of a trek. If you start another, you give this one up.")
GIVE_UP_AND_SET_OUT = Message("Give up and start")

# The map
NUMBER = Message("Trek {number}")
SEASONS_AND_BEST = Message("Seasons and best treks")
NEW_TREK = Message("New trek")
CHOOSE = Message("Choose a table")
PACK_A_RULE = Message("Pack a rule")
HOW_IT_ENDED = Message("How it ended")
NOT_THERE_YET = Message("You haven’t got this far yet.")
GIVE_UP = Message("Give up the trek")
MISSING_TITLE = Message("This saved match is missing")
MISSING_BODY = Message(
    "To continue the trek, put the file back in the folder of unfinished matches."
)
SCORE = Message("Trek score")
OUT_OF = Message("{score} of {limit}")
BAG = Message("Your bag")
EMPTY_BAG = Message("Win a table to add a rule to your bag.")

# A fork, and its table
TABLE_NUMBER = Message("Table {number} of {total}")
LAST_TABLE = Message("The last table")
FIRST_PLACE = Message("First place")
AND_A_RULE = Message("You may also pack a rule")
TO_BEAT = Message("Your best: {outcome}")
PRIZE = Message("Win to take {points} off your score")
MUST_WIN = Message("You must win to keep going")
OVER_THE_LIMIT = Message("You are over the limit")
ENDS_THE_TREK = Message("This ends your trek.")

# After a table
PLACES = (
    Message("You won the table!"),
    Message("Second place"),
    Message("Third place"),
    Message("Fourth place"),
)
SAVED = Message("Saved by first place!")
ENDS_HERE = Message("The trek ends here")
BEFORE = Message("Before", "a table of the trek")
THIS_TABLE = Message("This table")
AT_THE_LIMIT = Message("You have reached the limit.")
PACK_ONE = Message("Everyone plays by the rule you pack for the rest of the trek.")
BAG_IS_FULL = Message("Your bag is full. Which rule should “{rule}” replace?")
PACK = Message("Pack", "a rule, in the bag")
LEAVE = Message("Leave behind", "a rule, out of the bag")
PACK_NOTHING = Message("Pack nothing")
WALK_ON = Message("Walk on")
RECORD_IS_GONE = Message("This match is no longer in your history.")

# The end
FINISHED = Message("You reached the sea!")
SEASON_OPENED = Message("You have unlocked a new season: {season}")
ALL_SEASONS = Message("You have finished the hardest season there is.")
YOUR_BEST = Message("This is your best trek of the season.")
WAS_PRACTICE = Message("You have played this trek number before, so it was only practice.")

_WON, _PASSED, _ENDED, _NOT_REACHED = "🟩", "🟨", "🟥", "⬛"


def place_name(number: int, leg: int) -> str:
    return shown(trail_stops.TITLES[route(number)[leg]])


def table_number(leg: int) -> str:
    if leg == TABLES - 1:
        return str(LAST_TABLE)
    return TABLE_NUMBER.format(number=leg + 1, total=TABLES)


def room_left(points: int) -> str:
    return ngettext(
        "{count} point below the limit", "{count} points below the limit", points
    ).format(count=points)


def tables_to_go(count: int) -> str:
    return ngettext("{count} table to go", "{count} tables to go", count).format(count=count)


def outcome(trek: Trek) -> str:
    if trek.is_finished:
        return ngettext(
            "Finished with {count} point", "Finished with {count} points", trek.score
        ).format(count=trek.score)
    sentence = _("Lost at table {number}") if trek.is_lost else _("Gave up at table {number}")
    return sentence.format(number=trek.passed + 1)


def line_to_share(trek: Trek) -> str:
    """A square for each table, and no cards."""
    marks = [_WON if leg.is_won else _PASSED for leg in trek.legs[: trek.passed]]
    marks += [_ENDED, *[_NOT_REACHED] * TABLES]
    return _("Yaniv trek {number} ({season}): {outcome} {marks}").format(
        number=trek.number,
        season=SEASONS[trek.season.name],
        outcome=outcome(trek),
        marks="".join(marks[:TABLES]),
    )


def tables_won(trek: Trek) -> str:
    return _("Tables won: {won} of {played}").format(
        won=sum(leg.is_won for leg in trek.legs), played=sum(leg.is_over for leg in trek.legs)
    )
