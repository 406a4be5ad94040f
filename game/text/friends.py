"""Choosing how to play with friends, opening or joining a table, and sharing a computer."""

from game.text.language import Message

TITLE = Message("Play with friends")
HERE = Message("Share this computer")
INVITE = Message("You play on this computer")
INVITE_ABOUT = Message(
    "Your friends scan a code and play on their phones. They need no app and no account."
)
SCREEN = Message("This screen is the table")
SCREEN_ABOUT = Message(
    "Everybody plays on a phone, including you. This screen, or a TV, shows the table to the room."
)
JOIN = Message("Join a friend’s table")
OPEN_A_TABLE = Message("Open a table")

YOUR_TABLES = Message("Your tables")
GO_BACK = Message("Go back")
HOSTED_HERE = Message("Hosted on this computer · {people}")
HOSTED_AT = Message("At {address} · {people}")
FORGET = Message("Remove this table")
FORGET_TITLE = Message("Remove this table from the list?")
FORGET_SEAT = Message("You will lose your seat, and the match will not be in your history.")
FORGET_HOSTED = Message(
    "The match is saved only on this computer, so removing it ends it for everybody."
)

PLAYERS = Message("Players")
YOUR_NAME = Message("Your name")
PLAYER_NUMBER = Message("Player {number}")
PERSON = Message("Person")
ON_A_SERVER = Message("Use your own server")
SERVER = Message("Server address")
# Translators: an address, which stays as it is.
SERVER_EXAMPLE = Message("cards.example.org")
PASSWORD = Message("Password")
# Translators: shown in the empty box for a server’s password.
IF_ANY = Message("If it has one")
NEEDS_NAME = Message("Type your name first, so that your friends know who you are.")
NEEDS_SERVER = Message(
    "Type the server’s address. You or a friend can start one with “yaniv serve”."
)
NEEDS_TWO_PEOPLE = Message("You need at least two human players.")
SAME_NAME = Message("Two players are called {name}. Please give them different names.")

CODE = Message("Table link or code")
CODE_EXAMPLE = Message("Paste it or type it")
PASTE = Message("Paste")
NOTHING_TO_PASTE = Message("There is nothing to paste. Copy the link or the code first.")
CODE_IS_EASY = Message("Don’t worry about capitals, dashes or spaces in the code.")
TAKE_A_SEAT = Message("Join")
WHICH_SEAT_TITLE = Message("Go back to your seat?")
# Translators: {earlier} and {name} are both names that were typed on this computer.
WHICH_SEAT = Message(
    "You already joined this table from this computer, as {earlier}. You can go back to that "
    "seat, or take another one as {name}."
)
SAME_SEAT = Message("Use that seat")
ANOTHER_SEAT = Message("Take another seat")

PASS_TO = Message("Pass the computer to {name}.")
SHOW_MY_CARDS = Message("Show my cards")
HIDE_MY_CARDS = Message("Hide my cards")
