"""The keys, and the other words that the window adds to the rulebook."""

import sys
from typing import NamedTuple

from game.core.cards import Card
from game.text.cards import card_name
from game.text.language import _, ngettext, pgettext


class Binding(NamedTuple):
    caps: tuple[str, ...]  # what is printed on the keys
    meaning: str


TITLE = _("Keys")

_ON_MAC = sys.platform == "darwin"  # where F11 shows the desktop
_FULL_SCREEN = ("Ctrl", "Cmd", "F") if _ON_MAC else ("F11",)  # untranslated
FULL_SCREEN_NOTE = (
    _("Ctrl-Cmd-F switches it on any screen.") if _ON_MAC else _("F11 switches it on any screen.")
)

KEYS = {
    _("Your turn"): (
        Binding((_("1 to 7"),), _("Lift a card, or put it back")),
        Binding(("D",), _("Throw, and take from the stock")),
        Binding(("T",), _("Throw, and take from the pile. If it offers several cards, go to them")),
        Binding(("R",), _("Change how the throw lies")),
        Binding(("Y",), _("Call, with no card lifted")),
        Binding(("S",), _("Slap the card just taken")),
        Binding(("K",), _("Keep it instead")),
        Binding(("H",), _("Ask for a hint")),
    ),
    _("At the table"): (
        Binding(("O",), _("Sort the hand")),
        Binding(
            (pgettext("key", "Shift"), pgettext("key", "Arrows")), _("Move a card within the hand")
        ),
        Binding(("L",), _("Show the round's log")),
        Binding(("C",), _("Show the scores")),
        Binding(("M",), _("Mute the sound, or bring it back")),
    ),
    _("Everywhere"): (
        Binding((pgettext("key", "Arrows"),), _("Move the focus")),
        Binding(
            (pgettext("key", "Tab"),),
            _("Go to the next group: at the table, hand, chips, piles, buttons"),
        ),
        Binding(
            (pgettext("key", "Enter"), pgettext("key", "Space")),
            _("Either one acts on what has the focus"),
        ),
        Binding((pgettext("key", "Esc"),), _("Back out, or pause")),
        Binding(("F1",), _("Show the rules and these keys")),
        Binding(_FULL_SCREEN, _("Fill the screen, or leave it")),
    ),
}

RULES_TITLE = _("Rules")
RULES_OF = _("Rules of {title}")
ALLOWED = _("Allowed")
NOT_ALLOWED = _("Not allowed")
MAY_CALL = _("May call")
MAY_NOT_CALL = _("Too high")
MATCH_LENGTHS = {"rounds": _("Rounds"), "wins": _("Rounds to win")}


def worth(points: int) -> str:
    return _("Worth {points}").format(points=points)


def scores(points: int) -> str:
    return _("Scores {points}").format(points=points)


def swap_with(card: Card) -> str:
    return _("Swap with {card}").format(card=card_name(card))


def slap(card: Card) -> str:
    return _("Slap {card}").format(card=card_name(card))


def on_offer(count: int) -> str:
    return ngettext("{count} on offer", "{count} on offer", count).format(count=count)
