"""Playing against bots in a browser."""

from game.text.language import Message

NO_BROWSER = Message("Yaniv could not open a browser. Copy the link above into your browser.")
NOT_ANSWERING = Message(
    "Yaniv is not responding. If it has closed, start it again to continue your match."
)
OLD_LINK_TITLE = Message("This link has expired")
OLD_LINK = Message("Start Yaniv again, and it will open a new one.")
CONTINUE = Message("Continue {match}")
