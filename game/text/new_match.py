"""The new-match screen."""

from game.core.options import SPARE_CARDS, Rules, pack_size
from game.text.language import _, ngettext
from game.text.problems import ways_out

TITLE = _("New match")
VARIANT = _("Variant")
HOUSE_RULES = _("House rules")
RULES = _("Rules")
OPPONENTS = _("Opponents")
DIFFICULTY = _("Difficulty")
MIXED_TABLE = _("A mixed table: each opponent plays at the level under their name.")
MIX_LEVELS = _("Click a face to choose who sits there, or a level to change it alone.")
COMPANY_TITLE = _("Who takes this seat?")
OWN_EMBLEM = _("Your emblem")
ANY_COMPANY = _("Let the deal choose")
TARGET = _("Target score")
DEAL = _("Deal number")
ANY_DEAL = _("Random")
DEAL_TIP = _("The same number and rules deal the same cards.")
BAD_DEAL = _("A deal number has digits only. Leave it empty for a new deal.")
START = _("Deal the cards")

ADD_DECK = _("Add a second deck")
ONE_DECK = _("Back to one deck")
TWO_DECKS_IN_USE = _("Two decks are shuffled together, as a house rule.")
TWO_DECKS_USUAL = _("With {seats} players, two decks are often used.")
LARGER_THAN_USUAL = _(
    "This game is usually for {low} to {high} players. With {seats}, a second deck helps."
)
UNUSUAL_TABLE = _("This game is usually for {low} to {high} players, but {seats} can play it.")

MAY_NEVER_END = _(
    "These bonuses give back so many points that a match could go on for ever. Make them smaller "
    "or fewer, or end the match by rounds."
)

VERY_LONG = _("A very long match")
# Translators: a second line, under "About 20 minutes".
AT_PACE = {
    "relaxed": _("at a relaxed pace, played to the end"),
    "normal": _("at normal pace, played to the end"),
    "fast": _("at a fast pace, played to the end"),
    "instant": _("at instant pace, played to the end"),
}


def usual_table(seats: tuple[int, int], own: bool) -> str:
    low, high = seats
    if own:
        # Translators: the player's own variant, for so many players.
        return _("Your own, for {low} to {high}").format(low=low, high=high)
    return _("Usually {low} to {high} players").format(low=low, high=high)


def record_against(won: int, played: int) -> str:
    if not played:
        return _("You have not met yet")
    return ngettext(
        "You won {won} of {count} match", "You won {won} of {count} matches", played
    ).format(won=won, count=played)


def house_rule_count(count: int) -> str:
    return ngettext("{count} house rule", "{count} house rules", count).format(count=count)


def unfinished_are_kept(count: int) -> str:
    return ngettext(
        "Your unfinished match is kept on the menu.",
        "Your {count} unfinished matches are kept on the menu.",
        count,
    ).format(count=count)


def cannot_deal(rules: Rules, seats: int) -> str:
    # Translators: {ways_out} is a whole sentence of advice.
    return _(
        "A table of {seats} cannot be dealt: it needs {needed} cards and has {pack}. {ways_out}"
    ).format(
        seats=seats,
        needed=seats * rules.hand_size + SPARE_CARDS,
        pack=pack_size(rules),
        ways_out=ways_out(rules, seats),
    )


def about(minutes: float) -> str:
    """Rounded as coarsely as the estimate deserves."""
    if minutes >= 105:
        hours = f"{round(minutes / 30) / 2:g}"
        return _("About {hours} hours").format(hours=hours)
    step = 1 if minutes < 10 else 5 if minutes < 60 else 10
    count = max(1, round(minutes / step) * step)
    return ngettext("About a minute", "About {count} minutes", count).format(count=count)
