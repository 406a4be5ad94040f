"""The cards as the player sees them lie. It is built from a view, so it holds no hidden card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from game.core.cards import JOKER, RANK, Card, Cards
from game.core.view import NO_SEAT, View

BURIED_SHOWN = 3


@dataclass(eq=False, slots=True)
class Token:
    """One piece of card on the table, followed from place to place."""

    card: Card | None  # None while it is face down
    serial: int


class Tableau:
    def __init__(self, view: View) -> None:
        self._serials = count()
        self.seat = view.seat
        self.hands: list[list[Token]] = [[] for _ in view.hand_sizes]
        for seat, size in enumerate(view.hand_sizes):
            self.hands[seat] = self.tokens(view.hand if seat == view.seat else [None] * size)
        self.buried = self.tokens(view.buried[-BURIED_SHOWN:])
        self.latest = self.tokens(view.latest.cards if view.latest else ())
        self.beside: list[Token] = []  # a throw that waits for its take
        self.pulled_from = view.seat
        self.gathered: list[Token] = []  # on their way into the stock
        self.stock_size = view.stock_size
        self.arranged = False  # the player has ordered the hand, so it is not sorted

    @property
    def hand(self) -> list[Token]:
        """The player's own, which the public table does not have."""
        return [] if self.seat == NO_SEAT else self.hands[self.seat]

    def tokens(self, cards: Iterable[Card | None]) -> list[Token]:
        return [Token(card, next(self._serials)) for card in cards]

    def take_from_stock(self, card: Card | None) -> Token:
        self.stock_size -= 1
        return self.tokens([card])[0]

    def pull(self, seat: int, cards: Cards, preferred: Sequence[Token] = ()) -> list[Token]:
        """Takes cards out of a hand, turning up face-down ones for those that it does not show."""
        hand, pulled, self.pulled_from = self.hands[seat], [], seat
        for card in cards:
            alike = [token for token in (*preferred, *hand) if token.card == card and token in hand]
            token = (alike or [token for token in hand[::-1] if token.card is None] or hand)[0]
            token.card = card
            hand.remove(token)
            pulled.append(token)
        return pulled

    def take(self, card: Card, open_places: Iterable[int]) -> Token:
        return self.latest.pop(next(at for at in open_places if self.latest[at].card == card))

    def cover(self, throw: list[Token]) -> None:
        self.buried = (self.buried + self.latest)[-BURIED_SHOWN:]
        self.latest, self.beside = throw, []

    def gather(self, tokens: Iterable[Token]) -> None:
        self.gathered = list(tokens)
        for token in self.gathered:
            token.card = None

    def show_faces(self, seat: int, cards: Iterable[Card]) -> None:
        """Turns up just these cards of another seat's hand."""
        missing = sorted(cards, key=rank_order)
        for token in self.hands[seat]:
            if token.card in missing:
                missing.remove(token.card)
            else:
                token.card = None
        hidden = [token for token in self.hands[seat] if token.card is None]
        for token, card in zip(hidden, missing, strict=False):
            token.card = card

    def sort_hand(self, order: str) -> None:
        if not self.arranged:
            key = rank_order if order == "rank" else _suit_order
            self.hand.sort(key=lambda token: key(JOKER if token.card is None else token.card))

    def move_in_hand(self, token: Token, place: int) -> None:
        if self.hand.index(token) != place:
            self.hand.remove(token)
            self.hand.insert(place, token)
            self.arranged = True


def rank_order(card: Card) -> tuple[int, int]:
    return RANK[card], card


def _suit_order(card: Card) -> tuple[int, int]:
    return card != JOKER, card


def faces(tokens: Iterable[Token]) -> Cards:
    return tuple(token.card for token in tokens if token.card is not None)
