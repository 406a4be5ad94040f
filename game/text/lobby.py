"""A table on the network: its lobby, who is there, and leaving it."""

from collections.abc import Sequence

from game.text.isolation import isolated
from game.text.language import Message, ngettext
from game.text.lists import all_of

TITLE = Message("The table")
CONNECTING = Message("Finding the table…")
LEAVING = Message("Leaving the table…")
RECONNECTING = Message("The connection was lost. Trying again…")
NO_SEAT_TITLE = Message("Could not join the table")
ENDED_TITLE = Message("You are no longer at the table")


YOU_HOST = Message("You, the host")
HOST = Message("Host")
ACTING = Message("Acting as host")
ASLEEP = Message("Phone asleep")
READY = Message("Ready", "a friend at the table")
YOU = Message("You")
HERE = Message("Here", "a friend at the table")
MISSING = Message("Offline", "a friend at the table")
BOT_PLAYS = Message("Bot playing")
GONE = Message("Left", "a friend at the table")
OPEN_SEAT = Message("Open seat")
BOT_IF_EMPTY = Message("A bot, if nobody comes")
BOT = Message("Bot · {level}")
REMOVE = Message("Remove {name}")
REMOVE_TITLE = Message("Remove {name}?")
REMOVE_BODY = Message("They will lose their seat, and the table will get a new link.")
REMOVE_THEM = Message("Remove")

START = Message("Deal the cards")
I_AM_READY = Message("I’m ready")
DEAL_WHEN_READY = Message("Deal when everybody is here.")
NEEDS_PLAYERS = Message("Wait for a friend, or add a bot.")
WAITS_FOR_PLAYERS = Message("Waiting for players…")
WAITS_FOR_HOST = Message("Waiting for {name} to deal…")
YOU_ACT_AS_HOST = Message("You are acting as the host for now.")
WAITS_FOR_SEATS = Message("The match starts when all the seats are filled.")

SAY = Message("Say something ({key})")
SAY_TITLE = Message("Say something")
WHO_IS_HERE = Message("Players and invitation")
PLAYERS_AND_RULES = Message("Players and rules")
# Translators: one of the set phrases, from somebody who is watching.
WATCHER_SAYS = Message("{name}: {phrase}")
PLAY_GOES_ON = Message("The match is still going")
YOUR_TURN = Message("It is your turn.")
WAITING_FOR = Message("Waiting for {names}…")
WAITING_FOR_MISSING = Message("{name} is offline. Wait, or let a bot play until they are back.")
LET_BOT_PLAY = Message("Let a bot play")
HAS_COME = Message("{name} is here.")
OUT_OF_TIME = Message("Out of time")
YOU_RAN_OUT = Message("Your time ran out, so a bot made that move.")
NO_HINTS = Message("Hints are off at this table.")
HOST_UNSAVED = Message(
    "The host’s computer cannot save this match. If the game closes now, the latest moves will "
    "be lost."
)
NEXT_ROUND_IN = Message("Next round in {count} s")

REMATCH_NOW = Message("Start now")
REMATCH_ASKED = Message("You are ready", "for a rematch")
NO_REMATCH = Message("The table has closed. The match is in your history.")

LEAVE = Message("Leave")
LEAVE_FOR_NOW = Message("Leave for now")
LEAVE_FOR_GOOD = Message("Leave for good")
FOR_GOOD_TITLE = Message("Leave this match for good?")
FOR_GOOD_BODY = Message("A bot will take your seat, and the match will not be in your history.")
HOST_TITLE = Message("You are hosting this table")
HOST_STOPS = Message(
    "If you leave, the match stops for everybody. It is saved, and you can resume it under "
    "Play with friends."
)
HOST_STOPS_UNSAVED = Message(
    "The latest moves could not be saved. If you leave now, the match stops and they are lost. "
    "Free some space on your disk, and the game will save them by itself."
)
NOT_SAVED_TITLE = Message("The table was not saved")
HOST_ENDS = Message(
    "If you leave for good, the match ends for everybody, and will not be in anybody’s history."
)
CLOSES_TITLE = Message("Close the table?")
CLOSES = Message("Your friends are still here. If you leave, the table closes for them too.")
STAY = Message("Stay")
STOP_THE_MATCH = Message("Stop the match")
CLOSE_THE_TABLE = Message("Close the table")


def waiting_for(names: Sequence[str]) -> str:
    return WAITING_FOR.format(names=all_of(map(isolated, names)))


def want_rematch(names: Sequence[str]) -> str:
    return ngettext("{names} wants a rematch.", "{names} want a rematch.", len(names)).format(
        names=all_of(map(isolated, names))
    )
