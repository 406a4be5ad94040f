"""The keys, and the other words that the window adds to the rulebook."""

import sys
from typing import NamedTuple

from game.core.cards import Card
from game.storage.forms.key_names import ARROWS, SHIFT
from game.storage.settings.keys import (
    CARD_ACTIONS,
    TableAction,
    TableKeys,
    action_with,
    changed_keys,
)
from game.text.cards import card_name
from game.text.isolation import isolated
from game.text.language import Message, Text, _, ngettext, pgettext


class Binding(NamedTuple):
    caps: tuple[Text, ...]  # what is printed on the keys
    meaning: Text


TITLE = Message("Keys")

_ON_MAC = sys.platform == "darwin"  # where F11 shows the desktop
_FULL_SCREEN = ("Ctrl", "Cmd", "F") if _ON_MAC else ("F11",)  # untranslated
FULL_SCREEN_NOTE = (
    Message("Ctrl-Cmd-F turns it on or off from any screen.")
    if _ON_MAC
    else Message("F11 turns it on or off from any screen.")
)

TURN_MEANINGS = {
    TableAction.TAKE_FROM_DECK: Message("Throw, and draw from the deck"),
    TableAction.TAKE_FROM_PILE: Message("Throw, and choose a card to take from the discard pile"),
    TableAction.REORDER_THROW: Message("Change the order of your throw"),
    TableAction.CALL: Message("Call (deselect your cards first)"),
    TableAction.SLAP: Message("Slap down the card that you just drew"),
    TableAction.KEEP: Message("Keep the card instead of slapping it"),
    TableAction.HINT: Message("Ask for a hint"),
}
_TABLE_MEANINGS = {
    TableAction.SORT: Message("Sort the hand"),
    TableAction.MOVE_CARD_LEFT: Message("Move the highlighted card left"),
    TableAction.MOVE_CARD_RIGHT: Message("Move the highlighted card right"),
    TableAction.LOG: Message("Show this round’s moves"),
    TableAction.SCORES: Message("Show the scores"),
    TableAction.MUTE: Message("Turn the sound off or on"),
    TableAction.SAY: Message("Say something to your friends"),
    TableAction.PREVIOUS_DRILL: Message("Go to the previous drill"),
    TableAction.NEXT_DRILL: Message("Go to the next drill"),
}
GROUPS = {
    Message("Your turn"): (*TURN_MEANINGS, *CARD_ACTIONS),
    Message("At the table"): tuple(_TABLE_MEANINGS),
}

_FIXED_MEANINGS = {  # by each key's name in the settings
    ARROWS: Message("Move between cards and buttons"),
    ("Tab",): Message("Jump between your hand, suggested plays, the deck and the buttons"),
    ("Enter", "Space"): Message("Press the highlighted card or button"),
    ("Esc",): Message("Go back, or pause"),
    ("F1",): Message("Show the rules and this list of keys"),
    ("F11",): Message("Turn full screen on or off"),
}
_TRANSLATED_CAPS = {"Space": Message("Space", "key")}

HOW_TO_CHANGE = Message(
    "Choose an action, then press the key you want. The arrows, Tab, Enter, Space and Esc cannot "
    "be changed."
)
WHERE_TO_CHANGE = Message("You can change the keys in Settings.")
PRESS_NEW_KEY = Message("Press the new key, or Esc to keep {key}.")
# Translators: {reason} is a whole sentence.
PRESS_ANOTHER = Message("{reason} Press another key, or Esc to cancel.")
# Translators: {reason} is a whole sentence.
CHANGE_THAT_FIRST = Message("{reason} Change that one first.")
WERE_RESET = Message("The keys were reset.")
NOTHING_TO_RESET = Message("There is nothing to reset: you have not changed any keys.")

RULES_TITLE = Message("Rules")
RULES_OF = Message("Rules of {title}")
ALLOWED = Message("Allowed")
NOT_ALLOWED = Message("Not allowed")
MAY_CALL = Message("Can call")
MAY_NOT_CALL = Message("Too high")
MATCH_LENGTHS = {"rounds": Message("Rounds"), "wins": Message("Rounds to win")}


def cap(key: str) -> str:
    """What is printed on a key, given its name in the settings."""
    plain = key.removeprefix(SHIFT)
    if plain in ARROWS:
        return key.removesuffix(plain) + "←→↑↓"[ARROWS.index(plain)]
    return str(_TRANSLATED_CAPS.get(key, key))


def named(key: str) -> str:
    """A key as part of a sentence, where a sign must not pass for the sentence's own."""
    is_sign = len(key) == 1 and not key.isalnum()
    return isolated(f"“{key}”" if is_sign else cap(key))


def span(first: str, last: str) -> str:
    return _("{first} to {last}").format(first=first, last=last)


def meaning(action: TableAction) -> str:
    if action in CARD_ACTIONS:
        sentence = _("Select or deselect card {number} from the left")
        return sentence.format(number=CARD_ACTIONS.index(action) + 1)
    return str((TURN_MEANINGS | _TABLE_MEANINGS)[action])


def why_refused(key: str, action: TableAction, keys: TableKeys) -> str:
    """Empty if the action can have the key."""
    if not key:
        return _("That key cannot be used here.")
    holder = action_with(key, keys)
    use = next((str(use) for names, use in _FIXED_MEANINGS.items() if key in names), "")
    if holder not in (None, action):
        use = meaning(holder)
    return use and _("{key} is already used for “{use}”.").format(key=named(key), use=use)


def listing(keys: TableKeys) -> dict[Text, list[Binding]]:
    """Every key, for the rulebook. The cards share a line for as long as their keys are usual."""
    lines = {action: Binding((cap(key),), meaning(action)) for action, key in keys.items()}
    first, *others = CARD_ACTIONS
    if changed_keys(keys).keys().isdisjoint(CARD_ACTIONS):
        lines = {action: line for action, line in lines.items() if action not in others}
        lines[first] = Binding(
            (span(keys[first], keys[others[-1]]),), _("Select or deselect a card")
        )
    groups: dict[Text, list[Binding]] = {
        title: [line for action, line in lines.items() if action in actions]
        for title, actions in GROUPS.items()
    }
    caps = {ARROWS: (pgettext("key", "Arrows"),), ("F11",): _FULL_SCREEN}
    groups[_("Everywhere")] = [
        Binding(caps.get(names, tuple(map(cap, names))), use)
        for names, use in _FIXED_MEANINGS.items()
    ]
    return groups


def worth(points: int) -> str:
    return _("Worth {points}").format(points=points)


def scores(points: int) -> str:
    return _("Scores {points}").format(points=points)


def swap_with(card: Card) -> str:
    return _("Swap in your {card}").format(card=card_name(card))


def slap(card: Card) -> str:
    return _("Slap {card}").format(card=card_name(card))


def on_offer(count: int) -> str:
    return ngettext("{count} can be taken", "{count} can be taken", count).format(count=count)
