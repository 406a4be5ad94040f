"""A round's moves, in a list and in sentences."""

from game.core.cards import Card, Cards
from game.text.cards import card_name, card_names
from game.text.gender import Subject
from game.text.language import Message, _

TITLE = Message("Round {round}, move by move")
# Translators: in a row of the log, beside any player's name, so it must suit any gender.
CALLED = Message("called: one last turn for the others")
REFILL = Message("The discard pile was shuffled into a new deck.")
EMPTY = Message("Nobody has moved yet.")


def note(swap: bool, last_turn: bool) -> str:
    """Beside a turn that a house rule allowed."""
    if swap:
        return _("swap, last turn") if last_turn else _("joker swap")
    return _("last turn") if last_turn else ""


def played(who: Subject, cards: Cards, take: Card | None, drawn: Card | None, swap: bool) -> str:
    """`drawn` is the card that the deck gave, if the reader may know it."""
    if swap:
        own = _("You threw the {cards} and took the joker that was standing in for it.")
        other = _("{name} threw the {cards} and took the joker that was standing in for it.")
    elif take is not None:
        own = _("You threw {cards} and took the {card} from the discard pile.")
        other = _("{name} threw {cards} and took the {card} from the discard pile.")
    elif drawn is not None:
        own = _("You threw {cards} and drew the {card} from the deck.")
        other = _("{name} threw {cards} and drew the {card} from the deck.")
    else:
        return _("{name} threw {cards} and drew from the deck.").format(
            name=who, cards=card_names(cards)
        )
    taken = card_names(card for card in (take, drawn) if card is not None)
    return (own if who.is_you else other).format(name=who, cards=card_names(cards), card=taken)


def played_briefly(
    who: Subject, cards: Cards, take: Card | None, drawn: Card | None, swap: bool
) -> str:
    """As `played`, for a listener who hears one on every turn."""
    if swap:
        own = _("You swapped the {cards} for the joker.")
        other = _("{name} swapped the {cards} for the joker.")
    elif take is not None:
        own = _("You threw {cards} and took the {card}.")
        other = _("{name} threw {cards} and took the {card}.")
    else:
        return played(who, cards, take, drawn, swap)
    card = card_names(() if take is None else (take,))
    return (own if who.is_you else other).format(name=who, cards=card_names(cards), card=card)


def slapped(who: Subject, card: Card) -> str:
    sentence = _("You slapped the {card}.") if who.is_you else _("{name} slapped the {card}.")
    return sentence.format(name=who, card=card_name(card))
