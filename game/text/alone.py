"""Playing against bots in a browser."""

from game.text.language import Message

NO_BROWSER = Message("No browser could be opened. Open the link above in yours.")
NOT_ANSWERING = Message(
    "Yaniv is not answering. If it has closed, start it again to continue your match."
)
OLD_LINK_TITLE = Message("This link is out of date")
OLD_LINK = Message("Start Yaniv again, and it will open a new one.")
CONTINUE = Message("Continue {match}")
