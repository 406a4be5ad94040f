"""What a player is told of their own turn: what to do next, and what they can do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from game.bots.throw_choice import wastes_joker
from game.core.cards import JOKER, Card, Cards, first_missing, points
from game.core.legality import turns_to_wait
from game.core.moves import CALL, Move, Play
from game.core.options import Rules
from game.core.phase import Phase
from game.core.scoring import joker_points, score_after
from game.core.throws import lay, open_places, swap_cards, throws_in, why_no_throw
from game.core.view import View
from game.match.record import Seat
from game.match.seat import SeatPosition
from game.text import table as words
from game.text.cards import card_name
from game.text.language import Text
from game.text.problems import explain
from game.text.seats import subject

_SHORT_DECK = 12


class TotalNote(NamedTuple):
    text: str
    is_good: bool


def prompt(position: SeatPosition, selected: Cards = ()) -> Text:
    """What the player should do next, with these cards selected."""
    view = position.view
    if not position.legal:
        return words.OTHERS_LAST_TURNS if view.caller == view.seat and not view.result else ""
    match view.phase:
        case Phase.TURN | Phase.LAST_TURN if selected:
            return _after_selecting(position, selected)
        case Phase.TURN if CALL in position.legal:
            return words.CHOOSE_OR_CALL
        case Phase.TURN:
            cards = swaps(position)
            return words.CHOOSE_OR_SWAP.format(card=card_name(cards[0])) if cards else words.CHOOSE
        case Phase.LAST_TURN:
            return words.CHOOSE_LAST
        case Phase.SLAP:
            assert view.slap_card is not None
            offer = words.OFFER_SLAP if len(view.hand) > 1 else words.OFFER_LAST_SLAP
            return offer.format(card=card_name(view.slap_card))
        case Phase.OVER:
            return ""
        case unknown:
            assert_never(unknown)


def call_caption(position: SeatPosition, seats: Sequence[Seat]) -> str:
    """Under the call button: the hand's total if it can call, or else why it cannot."""
    view = position.view
    if view.caller is not None and view.result is None:
        who = words.YOU_HAVE_CALLED if view.caller == view.seat else words.HAS_CALLED
        return who.format(name=subject(seats[view.caller]))
    if turns := turns_to_wait(view):
        return words.call_in(turns)
    if CALL in position.legal:
        return words.CALL_READY.format(total=view.total)
    return words.CALL_NEEDS.format(limit=view.rules.call_limit)


def pile_caption(view: View, seats: Sequence[Seat], thrower: int | None) -> Text:
    if thrower is None:
        return words.TURNED_UP if view.opening else words.NOTHING_TO_TAKE
    if thrower == view.seat:
        return words.YOUR_LAST_THROW
    return words.THROWN_BY.format(name=subject(seats[thrower]))


def deck_warning(view: View, left: int) -> str:
    """For the last few cards of a deck that ends the round."""
    is_short = view.rules.empty_stock == "ends_round" and 0 < left <= _SHORT_DECK
    return words.stock_warning(left) if is_short else ""


def total_note(view: View, total: int, marks_bonus: bool) -> TotalNote | None:
    """What is worth knowing of the hand as it would be scored. `total` is the one on show."""
    before = view.scores[view.seat]
    scored = total + (joker_points(view.hand, view.rules) if total == view.total else 0)
    lowered = score_after(before, scored, view.rules)
    if marks_bonus and lowered != before + scored:
        return TotalNote(words.LANDS_ON_BONUS.format(reached=before + scored, after=lowered), True)
    if scored != total:
        return TotalNote(words.SCORES_WITH_JOKERS.format(points=scored), False)
    return None


def points_off(cards: Cards, rules: Rules) -> str:
    """What a suggested play takes off the hand's total."""
    lost = points(cards, rules)
    return words.SHEDS.format(points=lost) if lost else str(lost)


def swaps(position: SeatPosition) -> list[Card]:
    """The cards of the hand that can be swapped for a joker on the discard pile."""
    wanted = swap_cards(position.view.latest, position.view.rules)
    return [card for card in wanted if Play((card,), JOKER) in position.legal]


def takes_after(selected: Cards, legal: Sequence[Move]) -> set[Card | None]:
    """What may be taken after this throw or, until it is one, after any that it may become."""
    takes: dict[Cards, set[Card | None]] = {}
    for move in legal:
        if isinstance(move, Play):
            takes.setdefault(move.cards, set()).add(move.take)
    if (throw := tuple(sorted(selected))) in takes:
        return takes[throw]
    larger = [each for cards, each in takes.items() if first_missing(selected, cards) is None]
    return set.intersection(*larger or takes.values()) if takes else set()


def joker_places(view: View) -> dict[int, Card]:
    """Where the discard pile has a joker that can be swapped, and the card that each wants."""
    wanted = swap_cards(view.latest, view.rules)
    cards = view.latest.cards if view.latest and wanted else ()
    return dict(zip((at for at, card in enumerate(cards) if card == JOKER), wanted, strict=True))


def offered_places(position: SeatPosition, selected: Cards) -> list[int]:
    """The places on the discard pile whose cards can be taken after the selected throw."""
    view, takes = position.view, takes_after(selected, position.legal)
    if view.latest is None:
        return []
    places = {at for at in open_places(view.latest, view.rules) if view.latest.cards[at] in takes}
    for at, card in joker_places(view).items():
        if selected in ((), (card,)) and card in swaps(position):
            places.add(at)
    return sorted(places)


@lru_cache(maxsize=4)
def suggested_throws(hand: Cards, rules: Rules) -> list[Cards]:
    """The sets and runs in a hand, in order: the most points first, and a wasted joker last."""

    def merit(cards: Cards) -> tuple[bool, int, int]:
        return wastes_joker(cards, rules), -points(cards, rules), len(cards)

    several = sorted((cards for cards in throws_in(hand, rules) if len(cards) > 1), key=merit)
    return [throw.cards for cards in several if (throw := lay(cards, rules))]


def _after_selecting(position: SeatPosition, selected: Cards) -> Text:
    rules = position.view.rules
    if lay(selected, rules) is None:
        return explain(why_no_throw(selected, rules))
    if len(selected) == 1 and selected[0] in swaps(position):
        return words.NOW_SWAP
    from_pile = takes_after(selected, position.legal) - {None}
    return words.NOW_TAKE if from_pile else words.NOW_TAKE_STOCK
