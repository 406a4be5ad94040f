"""The trail: its map, its stars and their prizes. The hosts' words are in `trail_stops`."""

from game.core.options import Rules, differences
from game.text.language import _, ngettext
from game.text.lists import listed
from game.text.options import option_label, value_words

TITLE = _("The trail")
SUBTITLE = _("From Nepal to the sea, one table at a time")
STARS = _("{count} of {total}")
STOP_NUMBER = _("Stop {number} of {total}")
NUMBERED = _("{number}. {title}")
LOCKED = _("Win at the stop before this one to go on.")
AT_THE_TABLE = _("At the table")
PLAY = _("Sit down")
KEEP_RULES = _("Keep these rules")
RULES_KEPT = _("“{title}” is now among your variants, under New match.")
FIRST_STOP = _("Start the trail")

MAP = _("The map")
NEXT_STOP = _("Next stop")
TRY_AGAIN = _("Try again")
PLAY_AGAIN = _("Play again")
STAR_EARNED = _("A star: {feat}")
TRAIL_DONE = _("You have followed Yaniv all the way to the sea.")


PRIZE_NAMES = {"cloth": _("Cloth: {name}"), "card_back": _("Card back: {name}")}
PRIZES_WON = {"cloth": _("You won a cloth: {name}"), "card_back": _("You won a card back: {name}")}

STAR_NAMES = {
    "win": _("Win the match"),
    "middle_card": _("Take a card from the middle of a throw"),
    "call_stands": _("Make three calls that are not caught"),
    "heavy_throw": _("Shed 30 points or more in one throw"),
    "king_left": _("Win by a call while someone holds a king"),
    "opens_at_once": _("Take from the pile with the throw that opens it"),
    "stock_only": _("Win a round without taking from the pile"),
    "short_run": _("Throw a run of two cards"),
    "king_and_ace": _("Throw a king and an ace in one run"),
    "bonus": _("Have your score halved"),
    "two_bonuses": _("Have it halved twice in one match"),
    "four_cards": _("Throw four cards or more at once"),
    "two_rounds": _("Win two rounds"),
    "slap": _("Slap a card down"),
    "bold_call": _("Call with 6 or 7, and not be caught"),
    "joker_swap": _("Swap a card for a joker"),
    "joker_in_run": _("Throw a run with a joker in it"),
    "catch": _("Catch a caller"),
    "daring_call": _("Call with 9 or 10, and not be caught"),
    "heavy_last_turn": _("Shed 10 points or more in a last turn"),
    "late_catch": _("Catch a caller thanks to your last turn"),
    "streak": _("Win three rounds in a row"),
    "call_with_joker": _("Win by a call while you hold a joker"),
    "slap_on_run": _("Slap a card onto a run"),
    "last_card": _("Win a round by slapping your last card"),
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
