"""The trail: its map, its stars and their prizes. The hosts' words are in `trail_stops`."""

from game.core.options import Rules, differences
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.options import option_label, value_words

TITLE = Message("The trail")
STARS = Message("{count} of {total}")
STOP_NUMBER = Message("Stop {number} of {total}")
NUMBERED = Message("{number}. {title}")
LOCKED = Message("Win at the previous stop to unlock this one.")
AT_THE_TABLE = Message("At the table")
PLAY = Message("Play here")
KEEP_RULES = Message("Save these rules")
RULES_KEPT = Message("“{title}” was added to your variants. You can choose it under New match.")
FIRST_STOP = Message("Start the trail")

MAP = Message("The map")
NEXT_STOP = Message("Next stop")
TRY_AGAIN = Message("Try again")
PLAY_AGAIN = Message("Play again")
STAR_EARNED = Message("You earned a star: {feat}")
# Translators: {feat} is what earns a star, such as "Win two rounds".
SO_FAR = Message("{feat} ({count}/{needed})")
HINT_RULE = Message(
    "You can use hints to win. The other stars must be earned in a round without hints."
)
TRAIL_DONE = Message("You have followed Yaniv all the way to the sea.")


PRIZE_NAMES = {"cloth": Message("Table colour: {name}"), "card_back": Message("Card back: {name}")}
PRIZES_WON = {
    "cloth": Message("You won a table colour: {name}"),
    "card_back": Message("You won a card back: {name}"),
}

STAR_NAMES = {
    "win": Message("Win the match"),
    "middle_card": Message("Take a card from the middle of a throw"),
    "call_stands": Message("Make three successful calls"),
    "heavy_throw": Message("Throw 30 points or more at once"),
    "king_left": Message("Call successfully while someone holds a king"),
    "opens_at_once": Message("Unlock the discard pile and take from it in the same turn"),
    "stock_only": Message("Win a round without taking from the discard pile"),
    "short_run": Message("Throw a run of two cards"),
    "king_and_ace": Message("Throw a king and an ace in one run"),
    "bonus": Message("Get your score halved"),
    "two_bonuses": Message("Get your score halved twice in one match"),
    "four_cards": Message("Throw four cards or more at once"),
    "two_rounds": Message("Win two rounds"),
    "slap": Message("Slap a card down"),
    "bold_call": Message("Call successfully with 6 or 7"),
    "joker_swap": Message("Swap a card for a joker"),
    "joker_in_run": Message("Throw a run with a joker in it"),
    "catch": Message("Catch a caller"),
    "daring_call": Message("Call successfully with 9 or 10"),
    "heavy_last_turn": Message("Get rid of 10 points or more after a call"),
    "late_catch": Message("Catch a caller thanks to your last turn"),
    "streak": Message("Win three rounds in a row"),
    "call_with_joker": Message("Call successfully while you hold a joker"),
    "slap_on_run": Message("Slap a card onto a run"),
    "last_card": Message("Win a round by slapping your last card"),
}

_GOAL = ("target", "bust_when", "match_end", "match_rounds")


def prize_needs(stars: int) -> str:
    return ngettext(
        "Earn {count} star on the trail to unlock",
        "Earn {count} stars on the trail to unlock",
        stars,
    ).format(count=stars)


def goal(rules: Rules) -> str:
    if rules.match_end == "rounds":
        many = rules.match_rounds
        return ngettext(
            "{count} round. The lowest score wins.", "{count} rounds. The lowest score wins.", many
        ).format(count=many)
    if rules.bust_when == "passed":
        sentence = _("The match ends when a score passes {target}. The lowest score wins.")
    else:
        sentence = _("The match ends when a score reaches {target}. The lowest score wins.")
    return sentence.format(target=rules.target)


def other_rules(rules: Rules, told: tuple[str, ...] = ()) -> str:
    """How else they differ from classic, the goal aside. Empty if they do not."""
    return listed(
        _("{option}: {value}").format(option=option_label(name), value=value_words(name, value))
        for name, value in differences(rules, Rules()).items()
        if name not in told + _GOAL
    )
