"""What the host of a table on the network chooses: the bots, the rules and the times."""

from game.text.language import Message, ngettext

TITLE = Message("Rules and timers")
CHANGE = Message("Change")
DONE = Message("Done", "closes a page")
ADD_BOT = Message("Add a bot")
REMOVE_BOT = Message("Remove this bot")
LENGTH = Message("Match length")
TURN_TIME = Message("Time per turn")
SLAP_TIME = Message("Time to slap down")
SCORES_TIME = Message("Time to read the scores")
NO_LIMIT = Message("No limit", "of time")
# Translators: seconds.
SECONDS = Message("{count} s")
ASSISTS = Message("Hints and assists")
WITH_ASSISTS = Message("Hints allowed")
NO_ASSISTS = Message("No hints")


def seconds_a_turn(count: int) -> str:
    return ngettext("One second a turn", "{count} seconds a turn", count).format(count=count)


def cards_for_only(count: int) -> str:
    return ngettext(
        "These rules have enough cards for only one player.",
        "These rules have enough cards for only {count} players.",
        count,
    ).format(count=count)
