"""The settings screen, and the player's own variants."""

from typing import NamedTuple

from game.text.keys import FULL_SCREEN_NOTE
from game.text.keys import TITLE as KEYS_TITLE
from game.text.language import Message, Text, ngettext
from game.text.variants import shown


class Wording(NamedTuple):
    label: Text
    sentence: Text = ""


TITLE = Message("Settings")
PAGES = {
    "rules": Message("House rules"),
    "play": Message("Play and assists"),
    "look": Message("Look and sound"),
    "keys": KEYS_TITLE,
}

FIELD_FULL = Message("This can be at most {count} characters long.")
NUMBER_RANGE = Message("This must be a whole number from {low} to {high}.")
BAD_TEXT = Message("This contains a character that cannot be saved.")
NO_WORD = Message("This cannot be empty. Type a word, or press Esc to keep the old one.")

SEARCH = Message("Search the rules")
END_SEARCH = Message("Clear the search")
NOTHING_FOUND = Message(
    "No rule matches “{query}”. Try a single word, such as “joker” or “penalty”. Settings for "
    "speed, direction of play and appearance are on the other pages."
)
ONLY_DIFFERENCES = Message("Only differences")
YOUR_CHANGES = Message("Your changes to {title}")
VARIANT_DIFFERS = Message("Where {title} differs from {usual}")
NOTHING_DIFFERS = Message("There are no differences. These are the standard rules of {title}.")
NO_DIFFERENCE_FOUND = Message("No changed rule matches “{query}”.")

MATCH_KEEPS_ITS_RULES = Message(
    "Changes here apply to your next match. Your current match keeps its rules."
)
RESET = Message("Reset")
RESET_TO = Message("Reset to {value}")
RESET_ALL = Message("Reset all")
NO_DIFFERENCES = Message("No house rules: this variant is unchanged.")
NOTHING_TO_RESET = Message("There is nothing to reset: this variant is unchanged.")
WAS_RESET = Message("The house rules were reset.")
UNDO = Message("Undo")

SAVE_AS = Message("Save as a variant")
SAVE = Message("Save")
SAVE_NEW = Message(
    "This saves your rules under a new name, in a file that you can send to a friend. {title} "
    "goes back to its standard rules."
)
SAVE_OVER = Message("Keep the name to update this variant, or type a new name to save a copy.")
VARIANT_NAME = Message("Name")
VARIANT_NAME_HINT = Message("Friday night rules")
DESCRIPTION = Message("Description")
DESCRIPTION_HINT = Message("Optional")
SAVED = Message("“{title}” was saved. Your next match will use it.")
RENAME = Message("Rename")
RENAME_TITLE = Message("Rename this variant")
DELETE = Message("Delete")
DELETED = Message("“{title}” was deleted.")
BRING_BACK = Message("Restore it")
SHARE = Message("Share")
SHARE_TITLE = Message("Share this variant")
SHARE_HOW = Message(
    "Send this file to a friend. They can drag it onto the game’s window to play by the same "
    "rules.\n"
    "\n"
    "{path}"
)
SHARE_UNSAVED = Message("Your latest changes will not be in the file until you save.")
COPY_PATH = Message("Copy the path")
PATH_COPIED = Message("The file’s path was copied.")
NO_CLIPBOARD = Message("The path could not be copied. The file is {path}")
BUILT_IN = Message("{title} comes with the game. Save it as your own variant first.")
DROP_HINT = Message("To add a friend’s variant, drag its file onto this window.")
IMPORTED = Message("“{title}” was added to your variants. Your next match will use it.")

AT_THE_TABLE = Message("At the table")
AIDS = Message("Assists")
AIDS_NOTE = Message(
    "Assists never peek at hidden cards. Matches played with assists are marked in your history."
)
LANGUAGE = Message("Language")
# Translators: the choice that follows the computer's own language.
SYSTEM_LANGUAGE = Message("Automatic")
COMFORT = Message("Accessibility")
SOUND = Message("Sound")
PERCENT = Message("{value}%")
SAMPLE_ODDS = Message("12%")
SAMPLE_BONUS = Message("100 → 50")

SETTINGS = {
    "name": Wording(
        Message("Your name"), Message("The others see this name, starting with your next match.")
    ),
    "pace": Wording(
        Message("Speed"), Message("How fast the cards move. You can always click to speed them up.")
    ),
    "hand_order": Wording(
        Message("Hand order"), Message("How your cards are sorted when they are dealt.")
    ),
    "slap_timer": Wording(
        Message("Slap timer"),
        Message("If this is off, the game waits while you decide whether to slap."),
    ),
    "anticlockwise": Wording(
        Message("Play anticlockwise"), Message("The next player sits on your right, as in Nepal.")
    ),
    "aid_known": Wording(
        Message("Known cards"),
        Message("Shows the cards that each opponent took from the discard pile and still holds."),
    ),
    "aid_seen": Wording(
        Message("Cards seen"), Message("Keeps count of the cards that you have seen in this round.")
    ),
    "aid_odds": Wording(
        Message("Chance of being caught"),
        Message("The call button shows how likely you are to be caught."),
    ),
    "aid_bonus": Wording(
        Message("Bonus alert"),
        Message("Tells you when your hand would land your score on a bonus."),
    ),
    "cloth": Wording(Message("Table colour")),
    "card_back": Wording(Message("Card back")),
    "four_colour": Wording(
        Message("Four-colour cards"), Message("Clubs are green, and diamonds are blue.")
    ),
    "large_text": Wording(Message("Larger text"), Message("Makes all text 20% larger.")),
    "reduced_motion": Wording(Message("Reduced motion"), Message("Keeps animation to a minimum.")),
    "fullscreen": Wording(Message("Full screen"), FULL_SCREEN_NOTE),
    "volume": Wording(Message("Effects")),
    "music_volume": Wording(Message("Background")),
    "muted": Wording(Message("Mute"), Message("You can also press {key} at the table.")),
    "talk": Wording(Message("Table talk"), Message("Opponents say a few words now and then.")),
}

CHOICES = {
    "pace": {
        "relaxed": Message("Relaxed", "pace"),
        "normal": Message("Normal", "pace"),
        "fast": Message("Fast", "pace"),
        "instant": Message("Instant", "pace"),
    },
    "hand_order": {"rank": Message("By rank"), "suit": Message("By suit")},
    "cloth": {
        "pine": Message("Green", "colour of the cloth"),
        "indigo": Message("Blue", "colour of the cloth"),
        "madder": Message("Red", "colour of the cloth"),
        "slate": Message("Grey", "colour of the cloth"),
        "plum": Message("Purple", "colour of the cloth"),
        "umber": Message("Brown", "colour of the cloth"),
    },
    "card_back": {
        "mandala": Message("Mandala", "pattern of the card back"),
        "dhaka": Message("Dhaka", "pattern of the card back"),
        "peaks": Message("Peaks", "pattern of the card back"),
        "lotus": Message("Lotus", "pattern of the card back"),
        "peacock": Message("Peacock", "pattern of the card back"),
        "orchard": Message("Orchard", "pattern of the card back"),
    },
}


def options_found(count: int) -> str:
    return ngettext("{count} option found", "{count} options found", count).format(count=count)


def rare_options(count: int, shown: bool) -> str:
    if shown:
        return ngettext("Hide the less common option", "Hide the less common options", count)
    return ngettext(
        "Show {count} less common option", "Show {count} less common options", count
    ).format(count=count)


def differences_from(title: str, count: int) -> str:
    return ngettext(
        "{count} option differs from {title}.", "{count} options differ from {title}.", count
    ).format(count=count, title=shown(title))
