"""The Windows installer and its shortcuts. NSIS brings its own buttons and headings."""

from game.text.language import Message

WELCOME_TITLE = Message("Install Yaniv")
WELCOME = Message(
    "This installs the card game Yaniv for your user account, and adds it to the Start menu. If "
    "you have played before, you keep your settings, matches and progress."
)
INSTALLED_TITLE = Message("Yaniv is installed")
INSTALLED = Message("You can open it from the Start menu whenever you like.")
PLAY_NOW = Message("Play now")
REMOVING = Message(
    "This removes Yaniv from this computer. Your settings, matches and progress are kept, "
    "in case you install it again."
)
RUNNING = Message(
    "Yaniv is still running. Close it, and then try again. If you played in a browser, Yaniv "
    "closes by itself a short while after you close its page."
)
NOT_REMOVED = Message(
    "Some of Yaniv’s files are in use or protected, and could not be removed. "
    "Restart the computer, and then try again."
)
# Translators: a shortcut's name, so it cannot hold any of \ / : * ? " < > |
BROWSER_SHORTCUT = Message("Yaniv in the browser, for screen readers")
