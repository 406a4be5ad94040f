"""The plain facts of a position, as one seat can work them out at the table."""

from collections.abc import Callable
from functools import cached_property

from game.bots.beliefs import known_cards, unseen_cards
from game.core.cards import JOKER, RANK, Card, Cards, card_values, points, without
from game.core.events import Played
from game.core.legality import STALEMATE_THROWS, turns_to_wait
from game.core.moves import Play
from game.core.options import has_target
from game.core.scoring import bust_score, clockwise, is_bust, joker_points, score_after
from game.core.throws import Shape, lay, offered, throws_in
from game.core.view import View

SHORT_HAND = 2
LOW_CARD = 3


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.values = card_values(view.rules)
        self.score = view.scores[view.seat]
        self.rivals = clockwise(view.seat, len(view.scores), view.out)[1:]
        self.next_seat = self.rivals[0]
        self.only_wins_count = view.rules.match_end == "wins"
        self.known = known_cards(view)
        self.unseen = tuple(sorted(unseen_cards(view), key=self.values.__getitem__))

    def worth(self, cards: Cards) -> int:
        return points(cards, self.rules)

    def scored(self, cards: Cards) -> int:
        """What the cards add to a score, which is more than their worth where jokers cost."""
        return self.worth(cards) + joker_points(cards, self.rules)

    def is_final(self, play: Play | None = None) -> bool:
        """Whether the seat is sure to have no further turn after this play, or after its slap."""
        view = self.view
        stock_left = view.stock_size - (play is not None and play.take is None)
        throws = view.throws + (play is not None)
        return (
            view.caller is not None
            or (not stock_left and self.rules.empty_stock == "ends_round")
            or throws + len(self.rivals) >= STALEMATE_THROWS * (len(self.rivals) + 1)
        )

    @cached_property
    def may_call_next(self) -> bool:
        """Whether `first_call_turn` will allow a call on the seat's next turn."""
        return turns_to_wait(self.view) <= (self.view.slap_card is None)

    @cached_property
    def mean_draw(self) -> float:
        return self.worth(self.unseen) / len(self.unseen)

    def share_of_draws(self, wanted: Callable[[Card], bool]) -> float:
        return sum(map(wanted, self.unseen)) / len(self.unseen)

    def kept(self, play: Play) -> Cards:
        return without(self.view.hand, play.cards)

    def hand_after(self, play: Play) -> Cards:
        """Without the card that the stock would give."""
        kept = self.kept(play)
        return kept if play.take is None else tuple(sorted((*kept, play.take)))

    def mean_total_after(self, play: Play) -> float:
        return self.mean_after(play, self.worth)

    def mean_after(self, play: Play, measure: Callable[[Cards], float]) -> float:
        """The mean of a measure over the hands that the play may leave."""
        hand = self.hand_after(play)
        if play.take is not None:
            return float(measure(hand))
        return sum(measure((*hand, card)) for card in self.unseen) / len(self.unseen)

    def share_of_totals(self, play: Play, wanted: Callable[[int], bool]) -> float:
        """How likely the play is to leave a total that is `wanted`."""
        return self.mean_after(play, lambda hand: wanted(self.worth(hand)))

    def share_of_scores(self, play: Play, wanted: Callable[[int], bool]) -> float:
        """The same for what the hand would score."""
        return self.mean_after(play, lambda hand: wanted(self.scored(hand)))

    def outsheds(self, play: Play, other: Play) -> bool:
        """If so, that is reason enough for the throw, and a subtler one would mislead."""
        return self.worth(play.cards) > self.worth(other.cards)

    def offers(self, play: Play) -> Cards:
        return offered(lay(play.cards, self.rules), self.rules)

    def best_group(self, hand: Cards, through: Card | None = None) -> Cards:
        """The set or run that sheds most, as it would lie; one that holds `through`, if given."""
        groups = [
            cards
            for cards in throws_in(tuple(sorted(hand)), self.rules)
            if len(cards) - cards.count(JOKER) > 1 and (through is None or through in cards)
        ]
        best = max(groups, key=lambda cards: (self.worth(cards), -len(cards)), default=())
        throw = lay(best, self.rules)
        return throw.cards if throw else ()

    def is_run(self, cards: Cards) -> bool:
        throw = lay(cards, self.rules)
        return throw is not None and throw.shape is Shape.RUN

    def run_outs(self, pair: Cards) -> int:
        """How many unseen cards, jokers aside, would make a run of these two."""
        return sum(card != JOKER and self.is_run((*pair, card)) for card in self.unseen)

    def mates(self, card: Card) -> int:
        return sum(RANK[other] == RANK[card] for other in self.unseen)

    def lands_on_bonus(self, scored: int, seat: int | None = None) -> bool:
        """Never where only wins count, as the bonus is then no reason for anything."""
        before = self.score if seat is None else self.view.scores[seat]
        lowered = score_after(before, scored, self.rules) < before + scored
        return lowered and not self.only_wins_count

    def goes_bust(self, scored: int, seat: int | None = None) -> bool:
        before = self.score if seat is None else self.view.scores[seat]
        return is_bust(score_after(before, scored, self.rules), self.rules)

    def busting_hand(self, seat: int) -> int | None:
        """The total from which on every hand puts the seat out, whatever the bonus scores."""
        if not has_target(self.rules):
            return None
        before = self.view.scores[seat]
        gaps = [bonus - before for bonus in self.rules.bonus_scores if bonus > before]
        saved = [gap + 1 for gap in gaps if not self.goes_bust(gap, seat)]
        return max([bust_score(self.rules) - before, *saved])

    @property
    def costs_if_caught(self) -> list[int]:
        """For one catcher, and then for each further one where that costs more."""
        rules = self.rules
        hand = self.scored(self.view.hand) * rules.caught_adds_hand
        most = len(self.rivals) if rules.penalty_per_catcher else 1
        return [hand + rules.caught_penalty * count for count in range(1, most + 1)]

    def hidden_count(self, seat: int) -> int:
        return self.view.hand_sizes[seat] - len(self.known[seat])

    def lowest_possible(self, seat: int) -> int:
        return self.worth(self.known[seat]) + self.worth(self.unseen[: self.hidden_count(seat)])

    @cached_property
    def short_seat(self) -> int | None:
        """The rival with the fewest cards, if it has few and might call on its next turn."""
        sizes, limit = self.view.hand_sizes, self.rules.call_limit
        short = [
            seat
            for seat in self.rivals
            if sizes[seat] <= SHORT_HAND
            and self.lowest_possible(seat) <= limit
            and not turns_to_wait(self.view._replace(seat=seat))
        ]
        return min(short, key=sizes.__getitem__, default=None)

    def next_seat_collects(self, card: Card) -> Cards:
        """The cards known to be in the next hand that `card` would make a set or a run with."""
        if card == JOKER:
            return ()
        group = self.best_group((*self.known[self.next_seat], card), card)
        return without(group, (card,)) if group else ()

    def feeds(self, play: Play) -> bool:
        """Whether it offers the next seat a card that it collects, or a low one if it is short."""
        is_short = self.short_seat == self.next_seat
        return self.feeds_a_group(play) or (is_short and self.offers_low(play))

    def feeds_a_group(self, play: Play) -> bool:
        return any(map(self.next_seat_collects, self.offers(play)))

    def offers_low(self, play: Play) -> bool:
        return any(self.values[card] <= LOW_CARD for card in self.offers(play))

    def next_seat_threw(self, card: Card) -> Card | None:
        """A card of this rank that the next seat threw on its latest turn."""
        for event in reversed(self.view.history):
            if isinstance(event, Played) and event.seat == self.next_seat:
                return next((each for each in event.throw.cards if RANK[each] == RANK[card]), None)
        return None
