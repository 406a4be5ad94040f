"""The menu, and the words that every screen shares."""

from game.text.language import _, ngettext

TITLE = _("Yaniv")
TAGLINE = _("Throw high. Hold low. Call it.")
NO_DISPLAY = _("Yaniv needs a display, and found none. `yaniv --help` lists what works without.")

OPEN_FOLDER = _("Open the folder")
NO_FILE_MANAGER = _("The folder could not be opened. The file is {path}")
OK = _("OK")
BACK = _("Back")
CANCEL = _("Cancel")
CLOSE = _("Close")
NOT_NOW = _("Not now")

CONTINUE = _("Continue")
NEW_MATCH = _("New match")
TRAIL = _("The trail")
DAILY = _("Daily deal")
DRILLS = _("Drills")
FRIENDS = _("Play with friends")
LESSON = _("Learn to play")
TACTICS = _("Tactics")
HISTORY = _("History")
RULES = _("Rules")
SETTINGS = _("Settings")
QUIT = _("Quit")

WELCOME_TITLE = _("New to Yaniv?")
WELCOME = _(
    "Learn it at the table in three minutes: throwing, taking, and the call. "
    "The lesson stays in the menu if you would rather play first."
)
TAKE_LESSON = _("Teach me")
SKIP_LESSON = _("I know the game")

PROBLEMS_TITLE = _("Something could not be used")
WARNINGS_TITLE = _("Is this what you meant?")
DAMAGED_TITLE = _("This save was damaged")
OPEN_GOOD_COPY = _("Open the previous copy")
UNSAVED_MARK = _("Match not saved")
UNSAVED_TITLE = _("The match is not saved")
RESCUED_TITLE = _("The match is saved in another folder")
KEPT_UNTIL_QUIT = _("The game holds on to them, and keeps trying, until you quit.")
LOST_ON_QUIT = _("If you quit now, they are lost. You can put this right first, and try again.")
TRY_AGAIN = _("Try again")
QUIT_UNSAVED = _("Quit and lose them")
CRASH_TITLE = _("Something went wrong")


def all_saved(count: int) -> str:
    sentence = ngettext("The unfinished match", "All {count} unfinished matches", count)
    return sentence.format(count=count)
