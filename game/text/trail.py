"""The trail: its map, its stars and their prizes. The hosts' words are in `trail_stops`."""

from game.core.options import Rules, differences
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.options import option_label, value_words

TITLE = Message("The trail")
SUBTITLE = Message("From Nepal to the sea, one table at a time")
STARS = Message("{count} of {total}")
STOP_NUMBER = Message("Stop {number} of {total}")
NUMBERED = Message("{number}. {title}")
LOCKED = Message("Win at the stop before this one to go on.")
AT_THE_TABLE = Message("At the table")
PLAY = Message("Sit down")
KEEP_RULES = Message("Keep these rules")
RULES_KEPT = Message("“{title}” is now among your variants, under New match.")
FIRST_STOP = Message("Start the trail")

MAP = Message("The map")
NEXT_STOP = Message("Next stop")
TRY_AGAIN = Message("Try again")
PLAY_AGAIN = Message("Play again")
STAR_EARNED = Message("A star: {feat}")
TRAIL_DONE = Message("You have followed Yaniv all the way to the sea.")


PRIZE_NAMES = {"cloth": Message("Cloth: {name}"), "card_back": Message("Card back: {name}")}
PRIZES_WON = {
    "cloth": Message("You won a cloth: {name}"),
    "card_back": Message("You won a card back: {name}"),
}

STAR_NAMES = {
    "win": Message("Win the match"),
    "middle_card": Message("Take a card from the middle of a throw"),
    "call_stands": Message("Make three calls that are not caught"),
    "heavy_throw": Message("Shed 30 points or more in one throw"),
    "king_left": Message("Win by a call while someone holds a king"),
    "opens_at_once": Message("Take from the discard pile with the throw that opens it"),
    "stock_only": Message("Win a round without taking from the discard pile"),
    "short_run": Message("Throw a run of two cards"),
    "king_and_ace": Message("Throw a king and an ace in one run"),
    "bonus": Message("Have your score halved"),
    "two_bonuses": Message("Have it halved twice in one match"),
    "four_cards": Message("Throw four cards or more at once"),
    "two_rounds": Message("Win two rounds"),
    "slap": Message("Slap a card down"),
    "bold_call": Message("Call with 6 or 7, and not be caught"),
    "joker_swap": Message("Swap a card for a joker"),
    "joker_in_run": Message("Throw a run with a joker in it"),
    "catch": Message("Catch a caller"),
    "daring_call": Message("Call with 9 or 10, and not be caught"),
    "heavy_last_turn": Message("Shed 10 points or more in a last turn"),
    "late_catch": Message("Catch a caller thanks to your last turn"),
    "streak": Message("Win three rounds in a row"),
    "call_with_joker": Message("Win by a call while you hold a joker"),
    "slap_on_run": Message("Slap a card onto a run"),
    "last_card": Message("Win a round by slapping your last card"),
}

_GOAL = ("target", "bust_when", "match_end", "match_rounds")


def prize_needs(stars: int) -> str:
    return ngettext(
        "Won with {count} star on the trail", "Won with {count} stars on the trail", stars
    ).format(count=stars)


def goal(rules: Rules) -> str:
    if rules.match_end == "rounds":
        many = rules.match_rounds
        return ngettext(
            "{count} round. The lowest score wins.", "{count} rounds. The lowest score wins.", many
        ).format(count=many)
    if rules.bust_when == "passed":
        sentence = _("It ends when a score passes {target}. The lowest wins.")
    else:
        sentence = _("It ends when a score reaches {target}. The lowest wins.")
    return sentence.format(target=rules.target)


def other_rules(rules: Rules, told: tuple[str, ...] = ()) -> str:
    """How else they differ from classic, the goal aside. Empty if they do not."""
    return listed(
        _("{option}: {value}").format(option=option_label(name), value=value_words(name, value))
        for name, value in differences(rules, Rules()).items()
        if name not in told + _GOAL
    )
