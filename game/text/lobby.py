"""A table on the network, as the window shows it: its lobby, who is there, and leaving it."""

from collections.abc import Sequence

from game.text.language import _, ngettext, pgettext
from game.text.lists import all_of

TITLE = _("The table")
CONNECTING = _("Finding the table…")
LEAVING = _("Leaving the table…")
RECONNECTING = _("The link to the table has broken. Trying again…")
NO_SEAT_TITLE = _("No seat at this table")
ENDED_TITLE = _("You are no longer at the table")

SEND_THE_CODE = _("Send this code to your friends")
THE_CODE = _("The table’s code")
COPY = _("Copy")
COPIED = _("The code is copied.")
CANNOT_COPY = _("This desktop has no clipboard. Read the code out instead.")
NEW_CODE = _("The table has a new code. The old one no longer works.")
AT_HOME = _("For friends on this network. If a firewall asks about Yaniv, allow it.")
ON_A_SERVER = _("Anybody who has it can take a free seat.")
TO_COME_BACK = _("Those who drop come back by themselves. If the code is new, send it to them.")

YOU_INVITER = _("You, the inviter")
YOU = _("You")
INVITER = _("Inviter")
HERE = pgettext("a friend at the table", "Here")
MISSING = pgettext("a friend at the table", "Missing")
BOT_PLAYS = _("Bot plays")
GONE = pgettext("a friend at the table", "Left")
OPEN_SEAT = _("Open seat")
BOT_IF_EMPTY = _("A bot, if nobody comes")
BOT = _("Bot · {level}")
REMOVE = _("Remove {name}")
REMOVE_TITLE = _("Remove {name}?")
REMOVE_BODY = _("They cannot come back to this seat, and the table gets a new code.")
REMOVE_THEM = _("Remove")

START = _("Deal the cards")
BOTS_FILL = _("Bots fill the open seats.")
ALL_HERE = _("Everybody is here.")
WAITS_FOR_INVITER = _("Waiting for {name} to deal…")
WAITS_FOR_SEATS = _("Play starts when the open seats are taken.")
ALL_THE_RULES = _("With examples")
NO_CLOCK = _("No turn clock")
CLOCK = _("{count} seconds a turn, and then a bot moves")
AIDS = _("Hints and aids are allowed")
NO_AIDS = _("No hints or aids")

SAY = _("Say something (P)")
SAY_TITLE = _("Say something")
WHO_IS_HERE = _("Players and code")
PLAY_GOES_ON = _("Play goes on")
YOUR_TURN = _("It is your turn.")
WAITING_FOR = _("Waiting for {names}…")
WAITING_FOR_MISSING = _("{name} has lost the link. Wait, or let a bot play until they are back.")
LET_BOT_PLAY = _("Let a bot play")
HAS_COME = _("{name} is here.")
OUT_OF_TIME = _("Out of time")
YOU_RAN_OUT = _("Your time ran out, so a bot made that move.")
NO_HINTS = _("Hints are off at this table.")
HOST_UNSAVED = _("The host cannot save this match. If it stops now, the latest moves are lost.")
NEXT_ROUND_IN = _("Next round in {count} s")

REMATCH_NOW = _("Start now")
REMATCH_ASKED = pgettext("a rematch", "Asked")
NO_REMATCH = _("The table has closed. The match is in your history.")

LEAVE = _("Leave")
LEAVE_FOR_NOW = _("Leave for now")
LEAVE_FOR_GOOD = _("Leave for good")
FOR_GOOD_TITLE = _("Leave this match for good?")
FOR_GOOD_BODY = _("A bot takes your seat. You cannot come back, and get no record of the match.")
HOST_TITLE = _("Your game holds this table")
HOST_STOPS = _(
    "If you go, the match stops for everybody. It is saved, and you can take it up again "
    "under Play with friends."
)
HOST_ENDS = _("If you go for good, the match ends for everybody, and nobody gets its record.")
CLOSES_TITLE = _("Close the table?")
CLOSES = _("Your friends are still at it, and it closes when you go.")
STAY = _("Stay")
STOP_THE_MATCH = _("Stop the match")
CLOSE_THE_TABLE = _("Close the table")


def waiting_for(names: Sequence[str]) -> str:
    return WAITING_FOR.format(names=all_of(names))


def want_rematch(names: Sequence[str]) -> str:
    return ngettext("{names} wants a rematch.", "{names} want a rematch.", len(names)).format(
        names=all_of(names)
    )
