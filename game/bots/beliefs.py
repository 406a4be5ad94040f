"""What a seat can work out for certain from the round so far."""

from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from game.core.cards import JOKER, RANK, Card, Cards
from game.core.events import Called, Played, Refilled, Slapped
from game.core.throws import Throw, lay, offered
from game.core.view import View


class SeenTurn(NamedTuple):
    throw: Throw
    take: Card | None
    threw_known: bool  # some of the throw had been taken from the pile
    passed: Cards  # what it could have taken, if it chose the stock
    slapped: bool = False


@dataclass(slots=True)
class SeenPlay:
    """What everyone has seen one seat do."""

    turns: list[SeenTurn] = field(default_factory=list)
    known: list[Card] = field(default_factory=list)
    lone_ranks: list[int] = field(default_factory=list)  # of the cards that it threw alone
    fresh: int = 0  # cards drawn from the stock since the last of those

    def note(self, played: Played, passed: Cards) -> None:
        cards, known, threw_known = played.throw.cards, self.known, False
        if len(cards) == 1:
            self.lone_ranks.append(RANK[cards[0]])
            self.fresh = 0
        for card in cards:
            if card in known:
                known.remove(card)
                threw_known = True
        if played.take is None:
            self.fresh += 1
        else:
            known.append(played.take)
        self.turns.append(SeenTurn(played.throw, played.take, threw_known, passed))

    def note_slap(self) -> None:
        self.fresh -= 1
        self.turns[-1] = self.turns[-1]._replace(slapped=True)


def seen_plays(view: View) -> list[SeenPlay]:
    """One for every seat, the view's own too."""
    rules = view.rules
    found = [SeenPlay() for _ in view.hand_sizes]
    latest = lay(view.opening, rules)
    barred = set(range(len(found))) if rules.pick_rule else set()
    for event in view.history:
        match event:
            case Played():
                if len(event.throw.cards) > 1:
                    barred.discard(event.seat)
                passed = event.take is None and event.seat not in barred
                found[event.seat].note(event, offered(latest, rules) if passed else ())
                latest = event.throw
            case Slapped():
                assert latest is not None
                found[event.seat].note_slap()
                latest = event.onto(latest)
            case Refilled() | Called():
                pass
            case _:
                assert_never(event)
    return found


def known_cards(view: View) -> tuple[Cards, ...]:
    """For each seat, the cards that it took from the pile and has not thrown since."""
    return tuple(tuple(sorted(seen.known)) for seen in seen_plays(view))


def seen_cards(view: View) -> Cards:
    """The cards that this seat can place: its hand, the pile, and what others are known to hold."""
    return tuple(sorted(_placed(view, seen_plays(view))))


def unseen_cards(view: View) -> Cards:
    """The rest of the pack: the stock, and the hidden cards of the other hands."""
    counts = unseen_counts(view, seen_plays(view))
    return tuple(card for card, count in enumerate(counts) for _ in range(count))


def unseen_counts(view: View, found: list[SeenPlay]) -> list[int]:
    """How many of each card are unseen, indexed by card."""
    counts = [view.rules.decks] * JOKER + [view.rules.decks * view.rules.jokers]
    for card in _placed(view, found):
        counts[card] -= 1
    return counts


def by_rank(counts: list[int]) -> list[int]:
    """Counts by card as counts by rank, with the jokers at 0."""
    suits = zip(counts[:13], counts[13:26], counts[26:39], counts[39:JOKER], strict=True)
    return [counts[JOKER], *map(sum, suits)]


def rivals(view: View) -> list[int]:
    """The other seats still in the match, in the order that they play after this one."""
    order = (*range(view.seat + 1, len(view.scores)), *range(view.seat))
    return [seat for seat in order if seat not in view.out]


def _placed(view: View, found: list[SeenPlay]) -> list[Card]:
    cards = [*view.hand, *view.buried, *(view.latest.cards if view.latest else ())]
    for seat, seen in enumerate(found):
        if seat != view.seat:
            cards += seen.known
    return cards
