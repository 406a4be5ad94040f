"""The words on the table."""

from game.core.options import Rules
from game.match.record import Notes
from game.text.language import Message, _, ngettext
from game.text.variants import shown

DEAL_NUMBER = Message("Deal {number}")
PAUSE = Message("Pause (Esc)")
LOG = Message("This round’s moves ({key})")
SCORES = Message("Scores ({key})")
HELP = Message("Rules and keys (F1)")
MUTE = Message("Mute ({key})")
UNMUTE = Message("Sound on ({key})")

POINTS_LEFT = Message("{points} to spare")
LEADING = Message("Leading")
POINTS_BEHIND = Message("{points} behind")
WINS = Message("{wins}/{needed}")
STREAK_PRIZE = Message("−{points}")
LAST_TURN = Message("Last turn")
LAST_TURN_PLAYED = Message("Done", "has had their last turn")
OUT = Message("Eliminated", "a seat that is out of the match")
THREW = Message("threw", "a label before cards, for anybody")
TOOK = Message("took", "a label before cards, for anybody")
SLAPPED = Message("slapped", "a label before cards, for anybody")
CALLS_WITH = Message("Calls with {total}")
CATCHES_WITH = Message("Catches with {total}")
HOLDS = Message("Hand: {total}")
HOLDS_NOTHING = Message("No cards left")
SCORED = Message("+{points}")

TURNED_UP = Message("Opening card")
THROWN_BY = Message("Thrown by {name}")
YOUR_LAST_THROW = Message("Thrown by you")
NOTHING_TO_TAKE = Message("Nothing thrown yet")
YOUR_THROW = Message("Your throw")
CHANGE_LIE = Message("Change the order ({key})")

YOUR_HAND = Message("Your hand")
HAND = Message("Hand")
AFTER_THROW = Message("{after} + new card")
JUST_TAKEN = Message("New", "the card just taken")
SHEDS = Message("−{points}")
MORE = Message("{count} more")
ALL_THROWS = Message("Every set and run in your hand")
HINT = Message("Hint")
SORT_BY_RANK = Message("Sort by rank ({key})")
SORT_BY_SUIT = Message("Sort by suit ({key})")
CALL_NEEDS = Message("at {limit} or less")
CALL_NEEDS_CARDS_BACK = Message("deselect your cards first")
CALL_READY = Message("Call with {total}")
HAS_CALLED = Message("{name} has called")
YOU_HAVE_CALLED = Message("You have called")
JOKER_COST = Message("+{points}")
SCORES_WITH_JOKERS = Message("Would score {points}")
LANDS_ON_BONUS = Message("Bonus: {reached} → {after}")
SEEN = Message("Cards seen")
# Translators: the key to the grid of cards seen, with two decks. Keep both very short.
SEEN_ONCE = Message("Seen once")
SEEN_TWICE = Message("Twice")
SEEN_JOKERS = Message("Jokers {seen}/{all}")

TURN_OF = Message("It is {name}’s turn.")
CHOOSE = Message("Your turn: choose what to throw.")
CHOOSE_OR_CALL = Message("Your turn: call now, or play on for a lower hand.")
CHOOSE_OR_SWAP = Message("Your turn: swap your {card} for the joker, or throw as usual.")
CHOOSE_LAST = Message("This is your last turn: get your hand as low as you can.")
NOW_SWAP = Message("Now take the joker, or any other glowing card.")
OTHERS_LAST_TURNS = Message("Everyone else has one last turn.")
NOW_TAKE = Message("Now draw from the deck, or take a glowing card.")
NOW_TAKE_STOCK = Message("Now draw a card from the deck.")
PUT_BACK_TO_CALL = Message("To call, first deselect your cards (Esc).")
CLICK_AGAIN_TO_CALL = Message("Click again to confirm your call.")
OFFER_SLAP = Message("You drew the {card}. Slap it onto your throw?")
OFFER_LAST_SLAP = Message("You drew the {card}. Slap your last card and win the round?")
SLAP = Message("Slap it!")
KEEP = Message("Keep it", "and do not slap the card")
THINKING = Message("Thinking…")
HINT_ON_YOUR_TURN = Message("Wait for your turn, then ask for a hint.")
WATCHING = Message("You have been eliminated. You can watch the rest of the match.")
SKIP = Message("Skip to the result")
SKIPPING = Message("Playing the rest of the match: round {round}…")

STALEMATE = Message("Stalemate")
STALEMATE_WHY = Message("Nobody called, so everyone adds their hand to their score")
EMPTY_STOCK = Message("The deck is empty")
EMPTY_STOCK_WHY = Message("The round ends, and everyone adds their hand to their score")
LAST_CARD = Message("Last card!")
SLAPS_LAST_CARD = Message("{name} slaps it down and wins the round")
YOU_SLAP_LAST_CARD = Message("You slap it down and win the round")
CALLS_FOR_LAST_TURNS = Message("{name} calls: everyone else has one last turn")
YOU_CALL_FOR_LAST_TURNS = Message("You call: everyone else has one last turn")
CALLS = Message("{name} calls")
YOU_CALL = Message("You call")
CATCHES = Message("{catcher} catches {caller}")
YOU_CATCH = Message("You catch {caller}")
CATCHES_YOU = Message("{catcher} catches you")
BONUS = Message("{reached} → {after}")
BONUS_FOR = Message("{name} lands on a bonus score")
BONUS_FOR_YOU = Message("You land on a bonus score")
STREAK_FOR = Message("{name} wins three rounds in a row")
STREAK_FOR_YOU = Message("You win three rounds in a row")
GOES_OUT = Message("Eliminated", "the banner when somebody goes out")
GOES_OUT_WHY = Message("{name} is eliminated with {score} points")
YOU_GO_OUT_WHY = Message("You are eliminated with {score} points")

PAUSED = Message("Paused")
RESUME = Message("Resume")
RESTART = Message("Restart")
RESTART_TITLE = Message("Restart this match?")
RESTART_BODY = Message(
    "The match starts again from round 1, with the same cards. This attempt counts as a loss."
)
GIVE_UP = Message("Give up")
GIVE_UP_TITLE = Message("Give up this match?")
GIVE_UP_BODY = Message("It will count as a loss, and you will not be able to continue it.")
SAVE_AND_LEAVE = Message("Save and leave")


def stock_count(count: int) -> str:
    return ngettext("Deck · {count} card", "Deck · {count} cards", count).format(count=count)


def stock_warning(count: int) -> str:
    """For the last cards of a stock that is not refilled."""
    return ngettext("Last {count} card", "Last {count} cards", count).format(count=count)


def round_and_goal(number: int, rules: Rules) -> str:
    count = rules.match_rounds
    if rules.match_end == "rounds":
        sentence = _("Round {round} of {count}")
    elif rules.match_end == "wins":
        sentence = ngettext(
            "Round {round} · first to {count} win", "Round {round} · first to {count} wins", count
        )
    else:
        sentence = _("Round {round} · playing to {target}")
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
