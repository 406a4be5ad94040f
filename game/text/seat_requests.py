"""Watching a table on the network, and asking for a seat at it."""

from game.text.language import Message

TITLE = Message("Seat request")
YOUR_SEAT = Message("Your seat")
WATCHING = Message("Watching", "a friend at the table")
YOU_WATCH = Message("You are watching.")
ASK = Message("Ask for a seat")
ASK_NEXT_MATCH = Message("Play in the next match")
# Translators: {name} is a bot, or a player who has left.
ASK_TO_TAKE_OVER = Message("Take over from {name}")
# Translators: a button, for somebody who was playing on another phone or in another browser.
ASK_OWN_SEAT = Message("I am {name}, and I lost my seat")
WITHDRAW = Message("Cancel my request")
SIT_OUT = Message("Watch without playing")
BACK = Message("I’m back")
BOT_PLAYS_FOR_YOU = Message("A bot is playing for you.")

YOU_ASKED = Message("You asked for a seat. Waiting for the host to answer…")
YOU_MAY_ALLOW = Message("You are the host for now, so you can allow your own request.")
YOU_WERE_REFUSED = Message("Your request for a seat was refused.")
YOU_PLAY_NEXT_ROUND = Message("You will play from the next round.")
YOU_PLAY_NEXT_MATCH = Message("You will play in the next match.")
YOU_GET_SEAT_BACK = Message("You will have your seat back in a moment.")
NO_ROOM_FOR_YOU = Message("The table is full. You will get the next free seat.")

WANTS_NEXT_MATCH = Message("{name} would like to play in the next match.")
# Translators: {other} is a bot, or a player who has left.
WANTS_TO_TAKE_OVER = Message("{name} would like to take over from {other} in the next round.")
CLAIMS_SEAT = Message("{name} has joined, claims to be {other}, and wants that seat back.")
CLAIMS_YOUR_SEAT = Message("{name} has joined, claims to be you, and wants your seat.")
ALLOW = Message("Allow")
REFUSE = Message("Refuse")
