"""Cards and moves as text: `7H 7S > stock`, `4C JK 6C > 10D`, `call`."""

from collections.abc import Iterable
from typing import assert_never

from game.core.cards import JOKER, RANK, SUIT, Card
from game.core.errors import BadInput, Unreadable
from game.core.moves import Choice, Move, Play

RANK_NAMES = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_NAMES = (*(RANK_NAMES[RANK[card]] + "CDHS"[SUIT[card]] for card in range(JOKER)), "JK")
_CARDS = {spelt: card for card, name in enumerate(_NAMES) for spelt in (name, name.lower())}
_CHOICES = {choice.value: choice for choice in Choice}
_STOCK = "stock"


def card_text(card: Card) -> str:
    return _NAMES[card]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join([_NAMES[card] for card in cards])


def move_text(move: Move) -> str:
    match move:
        case Play():
            cards, take = move  # quicker than in the pattern, and every save comes here
            return f"{cards_text(cards)} > {_STOCK if take is None else _NAMES[take]}"
        case Choice():
            return move.value
        case _:
            assert_never(move)


def parse_card(text: str) -> Card:
    card = _CARDS[text] if text in _CARDS else _CARDS.get(text.strip().lower())
    if card is None:
        raise Unreadable(BadInput.NOT_A_CARD, text=text)
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


def parse_move(text: str) -> Move:
    before, arrow, after = text.partition(">")
    if not arrow and (choice := _CHOICES.get(text.strip().lower())):
        return choice
    thrown, taken = before.split(), after.split()
    if not thrown or len(taken) != 1:
        raise Unreadable(BadInput.NOT_A_MOVE, text=text)
    take = None if taken[0].lower() == _STOCK else parse_card(taken[0])
    return Play(tuple(map(parse_card, thrown)), take)
