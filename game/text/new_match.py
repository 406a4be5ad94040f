"""The new-match screen."""

from game.core.options import SPARE_CARDS, Rules, pack_size
from game.text.language import Message, _, ngettext
from game.text.problems import ways_out

TITLE = Message("New match")
VARIANT = Message("Variant")
HOUSE_RULES = Message("House rules")
RULES = Message("Rules")
OPPONENTS = Message("Opponents")
DIFFICULTY = Message("Difficulty")
WHO_PLAYS = Message("Who plays here?")
HOW_STRONG = Message("How well does this opponent play?")
COMPANY_TITLE = Message("Choose an opponent")
OWN_EMBLEM = Message("Your picture")
ANY_COMPANY = Message("Random opponents")
DEAL = Message("Deal number")
ANY_DEAL = Message("Random")
DEAL_TIP = Message("The same number, with the same rules, always deals the same cards.")
BAD_DEAL = Message("Use digits only, or leave it empty for a random deal.")
START = Message("Deal the cards")

ADD_DECK = Message("Add a second pack")
ONE_DECK = Message("Back to one pack")
TWO_DECKS_IN_USE = Message("Your house rules use two packs of cards.")
TWO_DECKS_USUAL = Message("With {seats} players, many groups use two packs of cards.")

MAY_NEVER_END = Message(
    "These bonuses take off so many points that the match might never end. Make them smaller, "
    "or play a fixed number of rounds."
)


def usual_table(seats: tuple[int, int], own: bool) -> str:
    low, high = seats
    if own:
        return _("Your own variant")
    return _("Usually {low} to {high} players").format(low=low, high=high)


def record_against(won: int, played: int) -> str:
    return ngettext(
        "You won {won} of {count} match", "You won {won} of {count} matches", played
    ).format(won=won, count=played)


def house_rule_count(count: int) -> str:
    return ngettext("{count} house rule", "{count} house rules", count).format(count=count)


def unfinished_are_kept(count: int) -> str:
    return ngettext(
        "Your unfinished match stays saved.",
        "Your {count} unfinished matches stay saved.",
        count,
    ).format(count=count)


def cannot_deal(rules: Rules, seats: int) -> str:
    # Translators: {ways_out} is a whole sentence of advice.
    return _("{seats} players need {needed} cards, and there are only {pack}. {ways_out}").format(
        seats=seats,
        needed=seats * rules.hand_size + SPARE_CARDS,
        pack=pack_size(rules),
        ways_out=ways_out(rules, seats),
    )
