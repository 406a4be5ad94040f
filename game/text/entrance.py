"""The page in a browser: coming to a table, and leaving it."""

from game.text.language import Message

INVITED = Message("You’re invited to a game of Yaniv.")
JOIN = Message("Join")
NEEDS_NAME = Message("Type your name, so that the others know who you are.")

HAVE_A_CODE = Message("Join your friends")
CODE = Message("Table code or link")
FIND_TABLE = Message("Find the table")
NEW_TABLE = Message("Start a new table")
OPEN_TABLE = Message("Open a table")
BOT = Message("Bot")
BOTS = Message("Bots")
NO_BOTS = Message("None", "the number of bots")
PASSWORD = Message("Server password")

QR_CODE = Message("QR code for joining this table")
HAD_A_SEAT = Message("I already had a seat here")
BOT_TAKES_SEAT = Message("A bot will take your seat.")
LEAVE_TITLE = Message("Leave the table?")
LEAVING_CLOSES = Message("The table will close when you leave.")
LEAVE_BODY = Message("You can join again with the same link.")

NO_TABLE_TITLE = Message("There is no table at this link")
NO_TABLE = Message("The table may have closed, or its link may have changed. Ask for a new one.")
ELSEWHERE_TITLE = Message("You’re playing somewhere else")
ELSEWHERE = Message("Your seat is now open in another tab, or on another device.")
PLAY_HERE = Message("Play here")
LEFT_TITLE = Message("You’ve left the table")
LEFT = Message("Thanks for playing.")
CLOSED = Message("The table has closed.")
TRY_AGAIN = Message("Try again")
JOIN_AGAIN = Message("Join again")
ANOTHER_TABLE = Message("Go to another table")
