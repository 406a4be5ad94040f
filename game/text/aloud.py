"""What the page says to a screen reader, and the keys that ask for it."""

import re
from collections.abc import Iterable

from game.core.cards import JOKER, Card
from game.storage.settings.keys import TableAction
from game.text.cards import card_name, cards_by_name, spoken_name, spoken_row
from game.text.isolation import row_of_cards
from game.text.keys import TURN_MEANINGS
from game.text.language import Message, Text, _, ngettext
from game.text.lists import listed

YOUR_TURN = Message("Your turn.")
MAY_CALL = Message("Your turn. You can call.")
SLAP_OR_KEEP = Message("Slap it, or keep it?")
# Translators: {cards} is "7 of hearts, King of clubs".
HAND = Message("You hold {cards}. Total {total}.")
DISCARD_PILE = Message("Discard pile: {cards}.")
COVERED = Message("{card}, which cannot be taken")
# Translators: said of any player, straight after their name.
THREW_AND_DREW = Message("Threw {cards} and drew from the deck.")
THREW_AND_TOOK = Message("Threw {cards} and took the {card}.")
SLAPPED = Message("Slapped the {card}.")
# Translators: {scores} is "Mira 12, Tashi 40".
SCORES = Message("Scores: {scores}.")
WINS = Message("Rounds won: {scores}.")
NOT_NOW = Message("The round is not over yet.")
NO_HINTS = Message("This match has no hints.")

HELP_TITLE = Message("How to play")
HOW_TO_MOVE = Message(
    "On your turn, move through your hand with Tab, and press Enter on each card you want to "
    "throw. Then press the deck, or a card on the discard pile."
)
HOW_TO_PRESS = Message(
    "Hold Alt (Option on a Mac) and press one of these keys. They also work without Alt, unless "
    "your screen reader is in browse mode."
)
HOW_TO_BROWSE = Message(
    "You can also go from heading to heading: the other players, the discard pile, your hand, and "
    "the moves so far."
)
FOR_HELP = Message("To hear how to play, press {key}.")
FOR_NEXT_ROUND = Message("For the next round, press {key}.")

# By the command's name in assets/page/table/keys.js. The digits are for the other players.
KEYS = {
    "hand": ("C", Message("Read your cards and their total")),
    "pile": ("P", Message("Read the discard pile")),
    "others": ("O", Message("Read the other players’ cards and last moves")),
    "scores": ("S", Message("Read the scores")),
    "hint": ("H", TURN_MEANINGS[TableAction.HINT]),
    "draw": ("D", TURN_MEANINGS[TableAction.TAKE_FROM_DECK]),
    "take": ("T", TURN_MEANINGS[TableAction.TAKE_FROM_PILE]),
    "call": ("Y", TURN_MEANINGS[TableAction.CALL]),
    "next": ("N", Message("Go on to the next round")),
    "log": ("L", Message("Go to the most recent move")),
    "help": ("K", Message("Show how to play, and these keys")),
}
ONE_PLAYER = Message("Read about one of the other players")


def aloud(text: Text) -> str:
    """With its cards in words, and no sign that a reader would spell out."""
    cards = cards_by_name()

    def in_words(row: re.Match[str]) -> str:
        return spoken_row([cards[name] for name in row[0].split(" ")])

    return re.sub(row_of_cards(card_name(JOKER)), in_words, listed(str(text).split(" · ")))


def key_for(command: str) -> str:
    return f"Alt+{KEYS[command][0]}"


def hand(cards: Iterable[Card], total: int) -> str:
    return HAND.format(cards=listed(map(spoken_name, cards)), total=total)


def standing(name: str, figure: str) -> str:
    # Translators: a player and their score, in a list of scores.
    return _("{name} {score}").format(name=name, score=figure)


def seconds_left(count: int) -> str:
    return ngettext("{count} second left.", "{count} seconds left.", count).format(count=count)
