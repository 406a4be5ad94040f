"""Choosing how to play with friends, setting up the table, and the curtain."""

from game.text.language import Message

TITLE = Message("Play with friends")
HERE = Message("On this computer")
HERE_ABOUT = Message("For people in one room. Each hand is hidden while the computer is passed.")
INVITE = Message("Invite friends")
INVITE_ABOUT = Message(
    "Open a table and send its code. At home that needs no server. Far apart, you need your own."
)
JOIN = Message("Join a table")
JOIN_ABOUT = Message("A friend has sent you a code. Paste it or type it, and take your seat.")
SET_UP = Message("Set up the table")
OPEN_A_TABLE = Message("Open a table")
ENTER_A_CODE = Message("Enter a code")
NO_ACCOUNT = Message(
    "No account, and nobody else’s server. The game is online only when you are at a table."
)

YOUR_TABLES = Message("Your tables")
GO_BACK = Message("Go back")
# Translators: a button that resumes a table held on this computer.
TAKE_UP = Message("Take it up")
HOSTED_HERE = Message("Held on this computer · {people}")
HOSTED_AT = Message("At {address} · {people}")
FORGET = Message("Forget this table")
FORGET_TITLE = Message("Forget this table?")
FORGET_SEAT = Message(
    "You will not be able to take your seat again, and get no record of the match."
)
FORGET_HOSTED = Message("Its match is on this computer alone, so it ends here for everybody.")

PLAYERS = Message("Players")
YOUR_NAME = Message("Your name")
PLAYER_NUMBER = Message("Player {number}")
PERSON = Message("Person")
FRIEND = Message("Friend")
OPEN_SEAT = Message("Open seat")
ALLOW_AIDS = Message("Hints and assists")
TURN_CLOCK = Message("Turn clock")
NO_CLOCK = Message("Off", "the turn clock")
# Translators: seconds.
SECONDS = Message("{count} s")
# Translators: a label, before "This computer" or "A server".
WHERE = Message("Table on")
ON_THIS_COMPUTER = Message("This computer")
ON_A_SERVER = Message("A server")
NETWORK = Message("Network")
NETWORK_NAME = Message("{network} · {address}")
NEXT_NETWORK = Message("Use another of this computer’s networks")
NO_NETWORK = Message("This computer is on no network. Connect it to one, or use a server.")
SERVER = Message("Address")
# Translators: an address, which stays as it is.
SERVER_EXAMPLE = Message("cards.example.org")
SERVER_KEY = Message("Key, if it has one")
OPEN_THE_TABLE = Message("Open the table")
NEEDS_NAME = Message("Type your name first, so that your friends know who you are.")
NEEDS_SERVER = Message("Type the address of a server that you or a friend runs with “yaniv serve”.")
NEEDS_TWO_PEOPLE = Message("Make at least one more seat a person’s.")
NEEDS_A_FRIEND = Message("Leave at least one seat for a friend.")
SAME_NAME = Message("Two players are called {name}. Give each a name of their own.")

CODE = Message("The table’s code")
CODE_EXAMPLE = Message("Paste it or type it")
PASTE = Message("Paste")
NOTHING_TO_PASTE = Message("There is nothing to paste. Copy the code first, or type it.")
CODE_IS_EASY = Message("Capitals, dashes and spaces make no difference.")
TAKE_A_SEAT = Message("Take a seat")
WHICH_SEAT_TITLE = Message("Go back to your seat?")
# Translators: {earlier} and {name} are both names that were typed on this computer.
WHICH_SEAT = Message(
    "This computer already has a seat at this table, for {earlier}. "
    "You can go back to that seat, or take another one as {name}."
)
SAME_SEAT = Message("Use that seat")
ANOTHER_SEAT = Message("Take another seat")

PASS_TO = Message("Pass the computer to {name}.")
SHOW_MY_CARDS = Message("Show my cards")
HIDE_MY_CARDS = Message("Hide my cards")
