"""The keys, and the other words that the window adds to the rulebook."""

import sys
from typing import NamedTuple

from game.core.cards import Card
from game.text.cards import card_name
from game.text.language import Message, Text, _, ngettext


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

KEYS = {
    Message("Your turn"): (
        Binding((Message("1 to 7"),), Message("Select or deselect a card")),
        Binding(("D",), Message("Throw, and draw from the deck")),
        Binding(
            ("T",),
            Message("Throw, and take from the discard pile. If there is a choice, pick a card"),
        ),
        Binding(("R",), Message("Change the order of your throw")),
        Binding(("Y",), Message("Call (deselect your cards first)")),
        Binding(("S",), Message("Slap down the card that you just drew")),
        Binding(("K",), Message("Keep it instead")),
        Binding(("H",), Message("Ask for a hint")),
    ),
    Message("At the table"): (
        Binding(("O",), Message("Sort the hand")),
        Binding(
            (Message("Shift", "key"), Message("Arrows", "key")),
            Message("Move a card within the hand"),
        ),
        Binding(("L",), Message("Show this round’s moves")),
        Binding(("C",), Message("Show the scores")),
        Binding(("M",), Message("Turn the sound off or on")),
    ),
    Message("Everywhere"): (
        Binding((Message("Arrows", "key"),), Message("Move between cards and buttons")),
        Binding(
            (Message("Tab", "key"),),
            Message("Jump between your hand, suggested plays, the deck and the buttons"),
        ),
        Binding(
            (Message("Enter", "key"), Message("Space", "key")),
            Message("Press the highlighted card or button"),
        ),
        Binding((Message("Esc", "key"),), Message("Go back, or pause")),
        Binding(("F1",), Message("Show the rules and this list of keys")),
        Binding(_FULL_SCREEN, Message("Turn full screen on or off")),
    ),
}

RULES_TITLE = Message("Rules")
RULES_OF = Message("Rules of {title}")
ALLOWED = Message("Allowed")
NOT_ALLOWED = Message("Not allowed")
MAY_CALL = Message("Can call")
MAY_NOT_CALL = Message("Too high")
MATCH_LENGTHS = {"rounds": Message("Rounds"), "wins": Message("Rounds to win")}


def worth(points: int) -> str:
    return _("Worth {points}").format(points=points)


def scores(points: int) -> str:
    return _("Scores {points}").format(points=points)


def swap_with(card: Card) -> str:
    return _("Swap with {card}").format(card=card_name(card))


def slap(card: Card) -> str:
    return _("Slap {card}").format(card=card_name(card))


def on_offer(count: int) -> str:
    return ngettext("{count} can be taken", "{count} can be taken", count).format(count=count)
