"""A table on the network, as the window shows it: its lobby, who is there, and leaving it."""

from collections.abc import Sequence

from game.text.isolation import isolated
from game.text.language import Message, ngettext
from game.text.lists import all_of

TITLE = Message("The table")
CONNECTING = Message("Finding the table…")
LEAVING = Message("Leaving the table…")
RECONNECTING = Message("The link to the table has broken. Trying again…")
NO_SEAT_TITLE = Message("No seat at this table")
ENDED_TITLE = Message("You are no longer at the table")

SEND_THE_CODE = Message("Send this code to your friends")
THE_CODE = Message("The table’s code")
COPY = Message("Copy")
COPIED = Message("The code is copied.")
CANNOT_COPY = Message("This desktop has no clipboard. Read the code out instead.")
NEW_CODE = Message("The table has a new code. The old one no longer works.")
AT_HOME = Message("For friends on this network. If a firewall asks about Yaniv, allow it.")
ON_A_SERVER = Message("Anybody who has it can take a free seat.")
TO_COME_BACK = Message(
    "Those who drop come back by themselves. If the code is new, send it to them."
)

YOU_INVITER = Message("You, the inviter")
YOU_HOST = Message("You, the host")
HOST = Message("Host")
ACTING = Message("Acting as host")
ASLEEP = Message("Phone asleep")
READY = Message("Ready", "a friend at the table")
YOU = Message("You")
INVITER = Message("Inviter")
HERE = Message("Here", "a friend at the table")
MISSING = Message("Missing", "a friend at the table")
BOT_PLAYS = Message("Bot plays")
GONE = Message("Left", "a friend at the table")
OPEN_SEAT = Message("Open seat")
BOT_IF_EMPTY = Message("A bot, if nobody comes")
BOT = Message("Bot · {level}")
REMOVE = Message("Remove {name}")
REMOVE_TITLE = Message("Remove {name}?")
REMOVE_BODY = Message("They cannot come back to this seat, and the table gets a new code.")
REMOVE_THEM = Message("Remove")

START = Message("Deal the cards")
I_AM_READY = Message("I’m ready")
DEAL_WHEN_READY = Message("Deal when everybody is here.")
NEEDS_PLAYERS = Message("Wait for a friend, or add a bot.")
WAITS_FOR_PLAYERS = Message("Waiting for players…")
WAITS_FOR_HOST = Message("Waiting for {name} to deal…")
YOU_ACT_AS_HOST = Message("You are acting as the host for now.")
BOTS_FILL = Message("Bots fill the open seats.")
ALL_HERE = Message("Everybody is here.")
WAITS_FOR_INVITER = Message("Waiting for {name} to deal…")
WAITS_FOR_SEATS = Message("Play starts when the open seats are taken.")
ALL_THE_RULES = Message("With examples")
NO_CLOCK = Message("No turn clock")
CLOCK = Message("{count} seconds a turn, and then a bot moves")
AIDS = Message("Hints and assists are allowed")
NO_AIDS = Message("No hints or assists")

SAY = Message("Say something (P)")
SAY_TITLE = Message("Say something")
WHO_IS_HERE = Message("Players and code")
PLAY_GOES_ON = Message("Play goes on")
YOUR_TURN = Message("It is your turn.")
WAITING_FOR = Message("Waiting for {names}…")
WAITING_FOR_MISSING = Message(
    "{name} has lost the link. Wait, or let a bot play until they are back."
)
LET_BOT_PLAY = Message("Let a bot play")
HAS_COME = Message("{name} is here.")
OUT_OF_TIME = Message("Out of time")
YOU_RAN_OUT = Message("Your time ran out, so a bot made that move.")
NO_HINTS = Message("Hints are off at this table.")
HOST_UNSAVED = Message(
    "The host cannot save this match. If it stops now, the latest moves are lost."
)
NEXT_ROUND_IN = Message("Next round in {count} s")

REMATCH_NOW = Message("Start now")
REMATCH_ASKED = Message("Asked", "a rematch")
NO_REMATCH = Message("The table has closed. The match is in your history.")

LEAVE = Message("Leave")
LEAVE_FOR_NOW = Message("Leave for now")
LEAVE_FOR_GOOD = Message("Leave for good")
FOR_GOOD_TITLE = Message("Leave this match for good?")
FOR_GOOD_BODY = Message(
    "A bot takes your seat. You cannot come back, and get no record of the match."
)
HOST_TITLE = Message("Your game holds this table")
HOST_STOPS = Message(
    "If you go, the match stops for everybody. It is saved, and you can take it up again "
    "under Play with friends."
)
HOST_STOPS_UNSAVED = Message(
    "The latest moves could not be saved. If you go now, they are lost and the match stops. "
    "Free some space on your disk, and the game will save them by itself."
)
NOT_SAVED_TITLE = Message("The table was not saved")
HOST_ENDS = Message("If you go for good, the match ends for everybody, and nobody gets its record.")
CLOSES_TITLE = Message("Close the table?")
CLOSES = Message("Your friends are still at it, and it closes when you go.")
STAY = Message("Stay")
STOP_THE_MATCH = Message("Stop the match")
CLOSE_THE_TABLE = Message("Close the table")


def waiting_for(names: Sequence[str]) -> str:
    return WAITING_FOR.format(names=all_of(map(isolated, names)))


def want_rematch(names: Sequence[str]) -> str:
    return ngettext("{names} wants a rematch.", "{names} want a rematch.", len(names)).format(
        names=all_of(map(isolated, names))
    )
