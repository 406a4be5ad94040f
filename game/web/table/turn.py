"""The deck, the discard pile, and what the player can do with them."""

from collections.abc import Sequence

from game.core.cards import Card, Cards
from game.core.events import Played
from game.core.legality import why_illegal
from game.core.moves import CALL, SLAP, Move, Play
from game.core.notation import card_text
from game.core.throws import open_places
from game.core.view import View
from game.match.record import Seat
from game.match.seat import SeatPosition
from game.presenter import turn
from game.text import aloud, page_table
from game.text.cards import spoken_name
from game.text.lists import listed
from game.web.table.hand import Hand
from game.web.table.sentences import Reasons, sentence

Data = dict[str, object]


def deck(view: View) -> Data:
    warning = turn.deck_warning(view, view.stock_size) if view.caller is None else ""
    caption = warning or page_table.cards_held(view.stock_size)
    return {"size": view.stock_size, "caption": caption, "warns": bool(warning)}


def pile(position: SeatPosition, seats: Sequence[Seat]) -> Data:
    view = position.view
    thrower = next((e.seat for e in reversed(view.history) if isinstance(e, Played)), None)
    wanted, cards, names = turn.joker_places(view), [], []
    if view.latest is not None:
        uncovered = open_places(view.latest, view.rules)
        for place, card in enumerate(view.latest.cards):
            data: Data = {"card": card_text(card), "name": spoken_name(card)}
            if place in wanted:
                data["wants"] = card_text(wanted[place])
                data["note"] = page_table.STANDS_FOR.format(card=spoken_name(wanted[place]))
            cards.append(data | {"open": place in uncovered})
            name = str(data.get("note", data["name"]))
            is_free = place in uncovered or place in wanted
            names.append(name if is_free else aloud.COVERED.format(card=name))
    caption = str(turn.pile_caption(view, seats, thrower))
    return {
        "spoken": aloud.DISCARD_PILE.format(cards=listed(names)) if names else caption,
        "cards": cards,
        "buried": list(map(card_text, view.buried[-2:])),
        "caption": caption,
    }


def own_corner(
    position: SeatPosition, seats: Sequence[Seat], reasons: Reasons, aids: bool
) -> Data | None:
    """The note on the hand's total, and the call button. None for somebody with no hand."""
    view = position.view
    if view.is_public or view.seat in view.out:
        return None
    note = turn.total_note(view, view.total, aids)
    return {
        "note": note and {"text": sentence(note.text), "good": note.is_good},
        "caption": turn.call_caption(position, seats),
        "noCall": reasons.of(why_illegal(view, CALL)),
        "noThrow": reasons.of(why_illegal(view, Play(()))),
    }


def choices(position: SeatPosition, hand: Hand, reasons: Reasons) -> Data | None:
    """What can be taken after each of the hand's throws. None unless it is the player's turn."""
    view = position.view
    if not position.legal:
        return None
    if view.slap_card is not None and SLAP in position.legal:
        return {"slap": hand.selection((view.slap_card,)), "spoken": str(aloud.SLAP_OR_KEEP)}
    takes: tuple[Card | None, ...] = (None, *(view.latest.cards if view.latest else ()))
    sentences: dict[str, int] = {"": 0}

    def number(text: str) -> int:
        return sentences.setdefault(text, len(sentences))

    def after(cards: Cards) -> Data:
        return {
            "prompt": number(sentence(turn.prompt(position, cards))),
            "offered": turn.offered_places(position, cards),
            "refusals": [number(reasons.of(why_illegal(view, Play(cards, t)))) for t in takes],
        }

    held = turn.swaps(position)
    return {
        "spoken": _opening_words(position, bool(held)),
        "offered": turn.offered_places(position, ()),
        "throws": [after(orders[0]) for orders in hand.throws],
        "sentences": list(sentences),
        "swaps": [
            hand.suggestion((card,)) | {"place": place}
            for place, card in turn.joker_places(view).items()
            if card in held
        ],
    }


def _opening_words(position: SeatPosition, may_swap: bool) -> str:
    """They are heard on every turn, so the whole prompt is kept for a turn that is unusual."""
    if CALL in position.legal:
        return str(aloud.MAY_CALL)
    is_last = position.view.caller is not None
    return aloud.aloud(turn.prompt(position) if may_swap or is_last else aloud.YOUR_TURN)


def pointed(move: Move, position: SeatPosition, hand: Hand) -> Data:
    """What a hint lights up. The deck is at place -1."""
    if not isinstance(move, Play):
        return {}
    latest = position.view.latest.cards if position.view.latest else ()
    places = turn.offered_places(position, move.cards)
    place = next((at for at in places if latest[at] == move.take), -1)
    return {"selection": hand.selection(move.cards), "order": hand.order_of(move), "place": place}
