"""The words on the table."""

from game.core.options import Rules
from game.match.record import Notes
from game.text.language import _, ngettext, pgettext
from game.text.variants import shown

DEAL_NUMBER = _("Deal {number}")
PAUSE = _("Pause (Esc)")
LOG = _("This round’s moves (L)")
SCORES = _("Scores (C)")
HELP = _("Rules and keys (F1)")
MUTE = _("Mute (M)")
UNMUTE = _("Sound on (M)")

POINTS_LEFT = _("{points} left")
LEADING = _("Leading")
JOINT_LEAD = _("Joint lead")
POINTS_BEHIND = _("{points} behind")
WINS = _("{wins}/{needed}")
STREAK_PRIZE = _("−{points}")
LAST_TURN = _("Last turn")
LAST_TURN_PLAYED = pgettext("has had their last turn", "Done")
OUT = pgettext("a seat that is out of the match", "Out")
THREW = pgettext("a label before cards, for anybody", "threw")
TOOK = pgettext("a label before cards, for anybody", "took")
SLAPPED = pgettext("a label before cards, for anybody", "slapped")
CALLS_WITH = _("Calls with {total}")
CATCHES_WITH = _("Catches with {total}")
HOLDS = _("Holds {total}")
HOLDS_NOTHING = _("No cards left")
SCORED = _("+{points}")

TURNED_UP = _("Turned up")
THROWN_BY = _("Thrown by {name}")
YOUR_LAST_THROW = _("Thrown by you")
NOTHING_TO_TAKE = _("Nothing thrown yet")
YOUR_THROW = _("Your throw")
CHANGE_LIE = _("Change how it lies (R)")

YOUR_HAND = _("Your hand")
HAND = _("Hand")
AFTER_THROW = _("{total} → {after} + ?")
JUST_TAKEN = pgettext("the card just taken", "New")
SHEDS = _("−{points}")
MORE = _("{count} more")
ALL_THROWS = _("Every set and run in your hand")
HINT = _("Hint")
SORT_BY_RANK = _("Sort by rank (O)")
SORT_BY_SUIT = _("Sort by suit (O)")
CALL_NEEDS = _("at {limit} or less")
CALL_NEEDS_CARDS_BACK = _("with no card lifted")
CALL_READY = _("Call with {total}")
HAS_CALLED = _("{name} has called")
YOU_HAVE_CALLED = _("You have called")
JOKER_COST = _("+{points}")
SCORES_WITH_JOKERS = _("Would score {points}")
LANDS_ON_BONUS = _("Bonus: {reached} → {after}")
SEEN = _("Cards seen")
# Translators: the key to the grid of cards seen, with two decks. Keep both very short.
SEEN_ONCE = _("Seen once")
SEEN_TWICE = _("Twice")
SEEN_JOKERS = _("Jokers {seen}/{all}")

CHOOSE = _("Your turn: choose what to throw.")
CHOOSE_OR_CALL = _("Your turn: call, or throw and hope for lower.")
CHOOSE_OR_SWAP = _("Your turn: swap your {card} for the joker, or throw as usual.")
CHOOSE_LAST = _("Your last turn: get as low as you can.")
NOW_SWAP = _("Now take the joker, or any card on offer.")
OTHERS_LAST_TURNS = _("Everyone else has one last turn.")
NOW_TAKE = _("Now take a card: the stock, or one that glows.")
NOW_TAKE_STOCK = _("Now take a card from the stock.")
PUT_BACK_TO_CALL = _("To call, first put your cards back (Esc).")
CLICK_AGAIN_TO_CALL = _("Click again if you mean to call.")
OFFER_SLAP = _("You drew the {card}. Slap it onto your throw?")
OFFER_LAST_SLAP = _("You drew the {card}. Slap your last card and win the round?")
SLAP = _("Slap it!")
KEEP = pgettext("and do not slap the card", "Keep it")
THINKING = _("Thinking…")
HINT_ON_YOUR_TURN = _("Wait for your turn, then ask for a hint.")
WATCHING = _("You are out, and watching the rest.")
SKIP = _("Skip to the result")
SKIPPING = _("Playing out the match: round {round}…")

STALEMATE = _("Stalemate")
STALEMATE_WHY = _("Nobody called, so everyone scores their hand")
EMPTY_STOCK = _("Stock empty")
EMPTY_STOCK_WHY = _("The round ends, and everyone scores their hand")
LAST_CARD = _("Last card!")
SLAPS_LAST_CARD = _("{name} slaps it, and wins the round")
YOU_SLAP_LAST_CARD = _("You slap it, and win the round")
CALLS_FOR_LAST_TURNS = _("{name} calls: one last turn each")
YOU_CALL_FOR_LAST_TURNS = _("You call: one last turn for the others")
CALLS = _("{name} calls")
YOU_CALL = _("You call")
CATCHES = _("{catcher} catches {caller}")
YOU_CATCH = _("You catch {caller}")
CATCHES_YOU = _("{catcher} catches you")
BONUS = _("{reached} → {after}")
BONUS_FOR = _("{name} lands on a bonus score")
BONUS_FOR_YOU = _("You land on a bonus score")
STREAK_FOR = _("{name} wins three in a row")
STREAK_FOR_YOU = _("You win three in a row")
GOES_OUT = pgettext("the banner when somebody goes out", "Out")
GOES_OUT_WHY = _("{name} goes out on {score}")
YOU_GO_OUT_WHY = _("You go out on {score}")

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


def stock_warning(count: int) -> str:
    """For the last cards of a stock that is not refilled."""
    return ngettext("Ends in {count} draw", "Ends in {count} draws", count).format(count=count)


def round_and_goal(number: int, rules: Rules) -> str:
    count = rules.match_rounds
    if rules.match_end == "rounds":
        sentence = _("Round {round} of {count}")
    elif rules.match_end == "wins":
        sentence = ngettext(
            "Round {round} · to {count} win", "Round {round} · to {count} wins", count
        )
    else:
        sentence = _("Round {round} · to {target}")
    return sentence.format(round=number, count=count, target=rules.target)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def call_in(turns: int) -> str:
    """Under the call button, while it is too early in the round to call."""
    return ngettext("after {count} more turn", "after {count} more turns", turns).format(
        count=turns
    )


def title_of(notes: Notes) -> str:
    return shown(notes.title) or _("Yaniv")


def call_word(notes: Notes) -> str:
    return shown(notes.call_word) or _("Yaniv!")


def caught_word(notes: Notes) -> str:
    return shown(notes.caught_word) or _("Caught!")
