"""The settings screen, and the player's own variants."""

from typing import NamedTuple

from game.text.keys import FULL_SCREEN_NOTE
from game.text.language import _, ngettext, pgettext
from game.text.variants import shown


class Wording(NamedTuple):
    label: str
    sentence: str = ""


TITLE = _("Settings")
PAGES = {"rules": _("House rules"), "play": _("Play and aids"), "look": _("Look and sound")}

FIELD_FULL = _("There is room for {count} characters here.")
NUMBER_RANGE = _("This must be a whole number from {low} to {high}.")
BAD_TEXT = _("This holds a character that cannot be saved.")
NO_WORD = _("This cannot be empty. Type a word, or press Esc to keep the old one.")

SEARCH = _("Search the rules")
END_SEARCH = _("Clear the search")
NOTHING_FOUND = _(
    'No rule matches "{query}". Try one word, such as "joker" or "penalty". Seating, pace and '
    "looks are on the other two pages."
)
ONLY_DIFFERENCES = _("Only what differs")
YOUR_CHANGES = _("Your changes to {title}")
VARIANT_DIFFERS = _("Where {title} differs from {usual}")
NOTHING_DIFFERS = _("Nothing differs: these are the rules of {title}, with no changes.")
NO_DIFFERENCE_FOUND = _('Nothing that differs matches "{query}".')

MATCH_KEEPS_ITS_RULES = _(
    "The match in progress keeps the rules that it began with. Changes here are for the next one."
)
RESET = _("Reset")
RESET_TO = _("Reset to {value}")
RESET_ALL = _("Reset all")
NO_DIFFERENCES = _("No house rules: every option is as the variant has it.")
NOTHING_TO_RESET = _("There is nothing to reset: every option is as the variant has it.")
WAS_RESET = _("The house rules were reset.")
UNDO = _("Undo")

SAVE_AS = _("Save as a variant")
SAVE = _("Save")
SAVE_NEW = _(
    "These rules become a variant with a name of its own, in a file that you can send to a "
    "friend. {title} goes back to its own rules."
)
SAVE_OVER = _("Keep the name to update this variant, or give a new one to save a second variant.")
VARIANT_NAME = _("Name")
VARIANT_NAME_HINT = _("Friday night rules")
DESCRIPTION = _("Description")
DESCRIPTION_HINT = _("Optional")
SAVED = _('"{title}" is saved, and chosen for your next match.')
RENAME = _("Rename")
RENAME_TITLE = _("Rename this variant")
DELETE = _("Delete")
DELETED = _('"{title}" was deleted.')
BRING_BACK = _("Bring it back")
SHARE = _("Share")
SHARE_TITLE = _("Share this variant")
SHARE_HOW = _(
    "Send this file to a friend, who drops it onto the game's window to play by the same rules."
    "\n\n{path}"
)
SHARE_UNSAVED = _("The changes that you have made since are not in the file until you save.")
COPY_PATH = _("Copy the path")
PATH_COPIED = _("The path is on the clipboard.")
NO_CLIPBOARD = _("The clipboard could not be reached. The file is {path}")
BUILT_IN = _("{title} is built in. Save it as a variant of your own first.")
DROP_HINT = _("To add a friend's variant, drop its file onto this window.")
IMPORTED = _('"{title}" is among your variants, and chosen for your next match.')

AT_THE_TABLE = _("At the table")
AIDS = _("Aids")
AIDS_NOTE = _(
    "Aids use only what you could have seen. A match played with them is marked in your history."
)
LANGUAGE = _("Language")
# Translators: the choice that follows the computer's own language.
SYSTEM_LANGUAGE = _("Automatic")
COMFORT = _("Comfort")
SOUND = _("Sound")
PERCENT = _("{value}%")
SAMPLE_ODDS = _("12%")
SAMPLE_BONUS = _("100 → 50")

SETTINGS = {
    "name": Wording(_("Your name"), _("Shown at your seat, from the next match on.")),
    "pace": Wording(_("Pace"), _("How fast the table moves. A click always hurries it.")),
    "hand_order": Wording(_("Hand order"), _("How your cards are sorted when they are dealt.")),
    "slap_timer": Wording(
        _("Slap timer"), _("When off, the table waits while you decide on a slap.")
    ),
    "anticlockwise": Wording(
        _("Play anticlockwise"), _("The next player sits on your right, as in Nepal.")
    ),
    "aid_known": Wording(
        _("Known cards"),
        _("Shows the cards that each opponent took from the pile and still holds."),
    ),
    "aid_seen": Wording(
        _("Cards seen"), _("Keeps count of the cards that you have seen in this round.")
    ),
    "aid_odds": Wording(
        _("Odds of a catch"), _("Puts your chance of being caught on the call button.")
    ),
    "aid_bonus": Wording(
        _("Bonus mark"), _("Marks your hand when it would land your total on a bonus score.")
    ),
    "cloth": Wording(_("Cloth")),
    "card_back": Wording(_("Card back")),
    "four_colour": Wording(_("Four-colour deck"), _("Clubs are green, and diamonds are blue.")),
    "large_text": Wording(_("Larger text"), _("All words are a fifth larger.")),
    "reduced_motion": Wording(_("Reduced motion"), _("Keeps animation to a minimum.")),
    "fullscreen": Wording(_("Full screen"), FULL_SCREEN_NOTE),
    "volume": Wording(_("Volume")),
    "muted": Wording(_("Mute"), _("M switches it at the table.")),
    "talk": Wording(_("Table talk"), _("Opponents say a few words now and then.")),
}

CHOICES = {
    "pace": {
        "relaxed": pgettext("pace", "Relaxed"),
        "normal": pgettext("pace", "Normal"),
        "fast": pgettext("pace", "Fast"),
        "instant": pgettext("pace", "Instant"),
    },
    "hand_order": {"rank": _("By rank"), "suit": _("By suit")},
    "cloth": {
        "pine": pgettext("colour of the cloth", "Pine"),
        "indigo": pgettext("colour of the cloth", "Indigo"),
        "madder": pgettext("colour of the cloth", "Madder"),
        "slate": pgettext("colour of the cloth", "Slate"),
        "plum": pgettext("colour of the cloth", "Plum"),
        "umber": pgettext("colour of the cloth", "Umber"),
    },
    "card_back": {
        "mandala": pgettext("pattern of the card back", "Mandala"),
        "dhaka": pgettext("pattern of the card back", "Dhaka"),
        "peaks": pgettext("pattern of the card back", "Peaks"),
        "lotus": pgettext("pattern of the card back", "Lotus"),
        "peacock": pgettext("pattern of the card back", "Peacock"),
        "orchard": pgettext("pattern of the card back", "Orchard"),
    },
}


def options_found(count: int) -> str:
    return ngettext("{count} option found", "{count} options found", count).format(count=count)


def rare_options(count: int, shown: bool) -> str:
    if shown:
        return ngettext("Hide the rare option", "Hide the rare options", count)
    return ngettext("Show {count} rare option", "Show {count} rare options", count).format(
        count=count
    )


def differences_from(title: str, count: int) -> str:
    return ngettext(
        "{count} option differs from {title}.", "{count} options differ from {title}.", count
    ).format(count=count, title=shown(title))
