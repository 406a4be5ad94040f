"""The menu, and the words that every screen shares."""

from game.text.language import Message, ngettext
from game.text.rating import RATED

TITLE = Message("Yaniv")
TITLE_WHEN_AWAITED = Message("Your friends are waiting for you – Yaniv", "the window's title")
TITLE_WITH_KEY = Message("Yaniv – {key} for screen readers", "the window's title")
FOR_SCREEN_READERS = Message("For a screen reader, press {key}")
TAGLINE = Message("Throw high cards, keep low ones, and call.")
NO_DISPLAY = Message(
    "Yaniv could not find a screen to open its window on. `yaniv --help` lists the commands that "
    "work without one."
)

OPEN_FOLDER = Message("Open the folder")
NO_FILE_MANAGER = Message("The folder could not be opened. The file is {path}")
OK = Message("OK")
BACK = Message("Back")
CANCEL = Message("Cancel")
CLOSE = Message("Close")
NOT_NOW = Message("Not now")

PLAY = Message("Play", "starts a match, on the menu")
CONTINUE = Message("Continue")
NEW_MATCH = Message("New match")
FRIENDS = Message("Play with friends")
TRAIL = Message("The trail")
DAILY = Message("Daily deal")
LEARN = Message("Learn")
MORE = Message("Settings and more")

LESSON = Message("Learn to play")
ABOUT_LESSON = Message("A three-minute lesson at the table.")
TACTICS = Message("Tactics")
ABOUT_TACTICS = Message("Five ideas that will help you win.")
DRILLS = Message("Drills")
ABOUT_DRILLS = Message("Find the best move, and practise your own mistakes.")
RULES = Message("Rules")
ABOUT_RULES = Message("Your current rules, with examples.")
HISTORY = Message("History")
SETTINGS = Message("Settings")
QUIT = Message("Quit")

WELCOME_TITLE = Message("New to Yaniv?")
WELCOME = Message("You can learn it in three minutes, with a teacher.")
TAKE_LESSON = Message("Teach me")
SKIP_LESSON = Message("I know the game")
WHICH_RULES = Message("Which rules do you play by?")
NOT_SURE = Message("Not sure? Answer a few questions about how your group plays.")

PROBLEMS_TITLE = Message("A file could not be loaded")
WARNINGS_TITLE = Message("Please check your settings")
DAMAGED_TITLE = Message("This saved match is damaged")
OPEN_GOOD_COPY = Message("Open the previous copy")
UNSAVED_MARK = Message("Match not saved")
UNSAVED_TITLE = Message("The match is not saved")
RESCUED_TITLE = Message("The match is saved in another folder")
KEPT_UNTIL_QUIT = Message(
    "The game remembers your moves, and keeps trying to save them until you quit."
)
LOST_ON_QUIT = Message(
    "If you quit now, those moves are lost. You can fix the problem first, and try again."
)
TRY_AGAIN = Message("Try again")
QUIT_UNSAVED = Message("Quit without saving")
CRASH_TITLE = Message("Something went wrong")


def next_match(title: str, opponents: int, rated: bool) -> str:
    """Under the menu's Play."""
    # Translators: {title} is the name of the rules, such as "Classic Yaniv".
    sentence = ngettext("{title}, one opponent", "{title}, {count} opponents", opponents)
    summary = sentence.format(title=title, count=opponents)
    return f"{summary} · {RATED}" if rated else summary
