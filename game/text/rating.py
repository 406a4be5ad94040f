"""The rating, and rated matches."""

from game.text.language import Message, _, ngettext

TITLE = Message("Rating")
RATED = Message("Rated")
RATED_MATCH = Message("Rated match")
RATED_TIP = Message("A rated match has no hints or assists, and giving up counts as a loss.")
UNCERTAINTY = Message("± {uncertainty}")
YOURS = Message("Your rating")
YOURS_PROVISIONAL = Message("Provisional rating")
NONE_YET = Message("No rating yet")
CLOSE_TABLE = Message("Match my rating")
IS_CLOSE = Message("Evenly matched")

CHART = Message("Rating over time")
CHART_EMPTY = Message("The chart appears once you have a rating.")
BAND = Message("Likely range")
LEVEL_MARK = Message("{level} {value}")
EXPLANATION = Message("The ± shows how far off your rating may be. It gets smaller as you play.")
FROM_EARLIER = Message(
    "Your starting rating is based on the matches you played before the game had ratings."
)
PLAY_RATED = Message("Play a rated match")

LEAVE_TITLE = Message("You have an unfinished rated match")
LEAVE_BODY = Message("If you start another match, you give that one up, and it counts as a loss.")
COSTS_THE_RATING = Message(
    "This match is rated. Giving up counts as last place and lowers your rating."
)
GO_BACK_TO_IT = Message("Continue it")
GIVE_UP_AND_START = Message("Give it up")
NOW = Message("Your rating is now {value}.")
NOT_SAVED = Message("Your progress cannot be saved right now. The game will keep trying.")


def placement(number: int, count: int) -> str:
    # Translators: one of the first rated matches, which find the player's level.
    sentence = _("Placement match {number} of {count}")
    return sentence.format(number=number, count=count)


def rating_comes(count: int) -> str:
    return _("You get a rating after {count} rated matches.").format(count=count)


def matches(count: int) -> str:
    return ngettext("{count} rated match", "{count} rated matches", count).format(count=count)


def change(points: int) -> str:
    return f"{points:+}".replace("-", "−")
