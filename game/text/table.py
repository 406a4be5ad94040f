"""The words on the table."""

from game.match.record import Notes
from game.text.language import _, ngettext

ROUND_AND_TARGET = _("Round {round} · to {target}")
DEAL_NUMBER = _("Deal {number}")
PAUSE = _("Pause (Esc)")
LOG = _("This round’s moves (L)")
SCORES = _("Scores (C)")
HELP = _("Rules and keys (F1)")
MUTE = _("Mute (M)")
UNMUTE = _("Sound on (M)")

POINTS_LEFT = _("{points} left")
OUT = _("Out")
THREW = _("threw")
TOOK = _("took")
SLAPPED = _("slapped")
CALLS_WITH = _("Calls with {total}")
CATCHES_WITH = _("Catches with {total}")
HOLDS = _("Holds {total}")
SCORED = _("+{points}")

TURNED_UP = _("Turned up")
THROWN_BY = _("Thrown by {name}")
YOUR_LAST_THROW = _("Thrown by you")
NOTHING_TO_TAKE = _("Nothing thrown yet")
YOUR_THROW = _("Your throw")
CHANGE_LIE = _("Change how it lies (R)")

YOUR_HAND = _("Your hand")
HAND = _("Hand")
AFTER_THROW = _("{total} → {after}")
SHEDS = _("−{points}")
MORE = _("{count} more")
ALL_THROWS = _("Every set and run in your hand")
HINT = _("Hint")
SORT_BY_RANK = _("Sort by rank (O)")
SORT_BY_SUIT = _("Sort by suit (O)")
CALL_NEEDS = _("at {limit} or less")
CALL_READY = _("Call with {total}")
LANDS_ON_BONUS = _("Bonus: {reached} → {after}")
SEEN = _("Cards seen")
SEEN_JOKERS = _("Jokers {seen}/{all}")

CHOOSE = _("Your turn: choose what to throw.")
CHOOSE_OR_CALL = _("Your turn: call, or throw and hope for lower.")
NOW_TAKE = _("Now take a card: the stock, or one that glows.")
NOW_TAKE_STOCK = _("Now take a card from the stock.")
OFFER_SLAP = _("You drew the {card}. Slap it onto your throw?")
SLAP = _("Slap it!")
KEEP = _("Keep it")
THINKING = _("Thinking…")
HINT_ON_YOUR_TURN = _("A hint needs your turn.")
WATCHING = _("You are out, and watching the rest.")
SKIP = _("Skip to the result")
SKIPPING = _("Playing out the match: round {round}…")

STALEMATE = _("Stalemate")
STALEMATE_WHY = _("Nobody called, so everyone scores their hand")
CALLS = _("{name} calls")
YOU_CALL = _("You call")
CATCHES = _("{catcher} catches {caller}")
YOU_CATCH = _("You catch {caller}")
CATCHES_YOU = _("{catcher} catches you")
BONUS = _("{reached} → {after}")
BONUS_FOR = _("{name} lands on a bonus score")
BONUS_FOR_YOU = _("You land on a bonus score")
GOES_OUT = _("Out")
GOES_OUT_WHY = _("{name} goes out on {score}")
YOU_GO_OUT_WHY = _("You go out on {score}")

LOG_TITLE = _("Round {round}, move by move")
LOG_CALLED = _("called")
LOG_REFILL = _("The pile was shuffled into a new stock.")
LOG_EMPTY = _("Nobody has moved yet.")

PAUSED = _("Paused")
RESUME = _("Resume")
RESTART = _("Restart")
RESTART_TITLE = _("Restart this match?")
RESTART_BODY = _("The same deal starts again from the first round. This try counts as given up.")
GIVE_UP = _("Give up")
GIVE_UP_TITLE = _("Give up this match?")
GIVE_UP_BODY = _("It goes to your history as a loss, and cannot be continued.")
SAVE_AND_LEAVE = _("Save and leave")


def stock_count(count: int) -> str:
    return ngettext("Stock · {count} card", "Stock · {count} cards", count).format(count=count)


def title_of(notes: Notes) -> str:
    return notes.title or _("Yaniv")


def call_word(notes: Notes) -> str:
    return notes.call_word or _("Yaniv!")


def caught_word(notes: Notes) -> str:
    return notes.caught_word or _("Caught!")
