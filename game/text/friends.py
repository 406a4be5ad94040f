"""Choosing how to play with friends, setting up the table, and the curtain."""

from game.text.language import _, pgettext

TITLE = _("Play with friends")
HERE = _("On this computer")
HERE_ABOUT = _("For people in one room. A curtain hides the hands while the computer is passed.")
INVITE = _("Invite friends")
INVITE_ABOUT = _(
    "Open a table and send its code. At home that needs no server. Far apart, you need your own."
)
JOIN = _("Join a table")
JOIN_ABOUT = _("A friend has sent you a code. Paste it or type it, and take your seat.")
SET_UP = _("Set up the table")
OPEN_A_TABLE = _("Open a table")
ENTER_A_CODE = _("Enter a code")
NO_ACCOUNT = _(
    "No account, and nobody else’s server. The game is online only when you are at a table."
)

YOUR_TABLES = _("Your tables")
GO_BACK = _("Go back")
# Translators: a button that resumes a table held on this computer.
TAKE_UP = _("Take it up")
HOSTED_HERE = _("Held on this computer · {people}")
HOSTED_AT = _("At {address} · {people}")
FORGET = _("Forget this table")
FORGET_TITLE = _("Forget this table?")
FORGET_SEAT = _("You will not be able to take your seat again, and get no record of the match.")
FORGET_HOSTED = _("Its match is on this computer alone, so it ends here for everybody.")

PLAYERS = _("Players")
YOUR_NAME = _("Your name")
PLAYER_NUMBER = _("Player {number}")
PERSON = _("Person")
FRIEND = _("Friend")
OPEN_SEAT = _("Open seat")
CHANGE_SEAT = _("Change who sits here")
ALLOW_AIDS = _("Hints and aids")
TURN_CLOCK = _("Turn clock")
NO_CLOCK = pgettext("the turn clock", "Off")
# Translators: seconds.
SECONDS = _("{count} s")
# Translators: a label, before "This computer" or "A server".
WHERE = _("Table on")
ON_THIS_COMPUTER = _("This computer")
ON_A_SERVER = _("A server")
NETWORK = _("Network")
NETWORK_NAME = _("{network} · {address}")
NEXT_NETWORK = _("Use another of this computer’s networks")
NO_NETWORK = _("This computer is on no network. Connect it to one, or use a server.")
SERVER = _("Address")
# Translators: an address, which stays as it is.
SERVER_EXAMPLE = _("cards.example.org")
SERVER_KEY = _("Key, if it has one")
OPEN_THE_TABLE = _("Open the table")
NEEDS_NAME = _("Type your name first, so that your friends know who you are.")
NEEDS_SERVER = _("Type the address of a server that you or a friend runs with “yaniv serve”.")
NEEDS_TWO_PEOPLE = _("Make at least one more seat a person’s.")
NEEDS_A_FRIEND = _("Leave at least one seat for a friend.")
SAME_NAME = _("Two players are called {name}. Give each a name of their own.")

CODE = _("The table’s code")
CODE_EXAMPLE = _("Paste it or type it")
PASTE = _("Paste")
NOTHING_TO_PASTE = _("There is nothing to paste. Copy the code first, or type it.")
CODE_IS_EASY = _("Capitals, dashes and spaces make no difference.")
TAKE_A_SEAT = _("Take a seat")

PASS_TO = _("Pass to {name}")
LOOK_AWAY = _("Everybody else, look away.")
SHOW_MY_CARDS = _("Show my cards")
HIDE_AND_PASS = _("Hide my cards and pass to {name}")
