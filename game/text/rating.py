"""The rating, and rated matches."""

from game.text.language import _, ngettext

TITLE = _("Rating")
RATED = _("Rated")
RATED_MATCH = _("Rated match")
RATED_TIP = _("A fresh deal, with no hints or aids. Giving up is a loss.")
FRESH_DEAL = _("A fresh deal, with no hints")
UNCERTAINTY = _("± {uncertainty}")
YOURS = _("Your rating")
YOURS_PROVISIONAL = _("Provisional rating")
NONE_YET = _("No rating yet")
CLOSE_TABLE = _("Seat a close table")
IS_CLOSE = _("A close table")
UNRATED = _("This match was not rated.")

CHART = _("Rating over time")
CHART_EMPTY = _("The chart begins with your first rated match.")
BAND = _("Likely range")
LEVEL_MARK = _("{level} {value}")
EXPLANATION = _(
    "Your true strength is very likely within this range, which narrows as you play. "
    "The levels’ own ratings were measured by having them play each other."
)
FROM_EARLIER = _("It starts from the matches that you played before there were ratings.")
PLAY_RATED = _("Play a rated match")

LEAVE_TITLE = _("You have a rated match under way")
LEAVE_BODY = _("If you start another match, that one is given up and counts as a loss.")
GO_BACK_TO_IT = _("Continue it")
GIVE_UP_AND_START = _("Give it up")
NOW = _("Your rating is now {value}.")
NOT_SAVED = _("Your progress cannot be saved just now. The game keeps it, and keeps trying.")


def matches(count: int) -> str:
    return ngettext("{count} rated match", "{count} rated matches", count).format(count=count)


def change(points: int) -> str:
    return f"{points:+}".replace("-", "−")
