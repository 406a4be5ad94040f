"""A seat's view, events and legal moves as JSON, with cards and moves in the notation.

Each `of` makes the data from the game's own value. Each `read` is the way back, and raises
Unreadable for text that is not a card or a move.
"""

from typing import Annotated, Literal, Self, assert_never, cast

from msgspec import Meta, structs

from game.core.cards import Card, Cards
from game.core.events import Called, Drew, Event, Played, Public, Refilled, RoundEnded, Slapped
from game.core.notation import card_text, cards_text, move_text, parse_card, parse_cards, parse_move
from game.core.options import MAX_SEATS, Rules
from game.core.scoreboard import Seats
from game.core.scoring import Ending, RoundResult, ScoreLine
from game.core.throws import Shape, Throw
from game.core.view import View
from game.match.seat import SeatPosition
from game.online.errors import required
from game.online.table_data import Count, Data, SeatNumber, SeatOrNone

_SeatNumbers = Annotated[tuple[SeatNumber, ...], Meta(max_length=MAX_SEATS)]
_Shape = Literal["single", "set", "run"]
_Ending = Literal["call", "last_card", "stalemate", "empty_stock"]


class ThrowData(Data, frozen=True):
    shape: _Shape
    cards: str

    @classmethod
    def of(cls, throw: Throw) -> Self:
        return cls(cast(_Shape, throw.shape.name.lower()), cards_text(throw.cards))

    def read(self) -> Throw:
        return Throw(Shape[self.shape.upper()], parse_cards(self.cards))


class PlayedData(Data, frozen=True, tag="played"):
    seat: SeatNumber
    throw: ThrowData
    take: str | None  # None is the stock


class SlappedData(Data, frozen=True, tag="slapped"):
    seat: SeatNumber
    card: str
    below: bool


class RefilledData(Data, frozen=True, tag="refilled"):
    pass


class CalledData(Data, frozen=True, tag="called"):
    seat: SeatNumber


class DrewData(Data, frozen=True, tag="drew"):
    seat: SeatNumber
    card: str


class RoundEndedData(Data, frozen=True, tag="round_ended"):
    """Its result is in the view that comes with it."""


PublicData = PlayedData | SlappedData | RefilledData | CalledData
EventData = PublicData | DrewData | RoundEndedData


def event_data(event: Event) -> EventData:
    if isinstance(event, Drew):
        return DrewData(event.seat, card_text(event.card))
    return RoundEndedData() if isinstance(event, RoundEnded) else _public_data(event)


def read_event(data: EventData, result: RoundResult | None) -> Event:
    if isinstance(data, DrewData):
        return Drew(data.seat, parse_card(data.card))
    if isinstance(data, RoundEndedData):
        return RoundEnded(required(result))
    return _read_public(data)


def _public_data(event: Public) -> PublicData:
    match event:
        case Played():
            return PlayedData(event.seat, ThrowData.of(event.throw), _text_of(event.take))
        case Slapped():
            return SlappedData(event.seat, card_text(event.card), event.below)
        case Refilled():
            return RefilledData()
        case Called():
            return CalledData(event.seat)
        case _:
            assert_never(event)


def _read_public(data: PublicData) -> Public:
    match data:
        case PlayedData():
            return Played(data.seat, data.throw.read(), _card_in(data.take))
        case SlappedData():
            return Slapped(data.seat, parse_card(data.card), data.below)
        case RefilledData():
            return Refilled()
        case CalledData():
            return Called(data.seat)
        case _:
            assert_never(data)


class ScoreLineData(Data, frozen=True):
    """The fields of ScoreLine, in its order."""

    before: Count
    hand: Count
    counted: Count
    penalty: Count
    reached: Count
    after: Count
    for_jokers: Count
    for_streak: Count


class ResultData(Data, frozen=True):
    """It leaves out the winners of earlier rounds, which a match's results would each repeat."""

    ending: _Ending
    caller: SeatNumber | None
    catchers: _SeatNumbers
    winner: SeatNumber
    shown: _SeatNumbers
    hands: tuple[str, ...]
    lines: tuple[ScoreLineData, ...]
    out: _SeatNumbers
    winners: _SeatNumbers
    next_starter: SeatNumber | None

    @classmethod
    def of(cls, result: RoundResult) -> Self:
        return cls(
            ending=cast(_Ending, result.ending.name.lower()),
            caller=result.caller,
            catchers=result.catchers,
            winner=result.winner,
            shown=result.shown,
            hands=tuple(map(cards_text, result.hands)),
            lines=tuple(ScoreLineData(*line) for line in result.lines),
            out=result.out,
            winners=result.winners,
            next_starter=result.next_starter,
        )

    def read(self, earlier_winners: Seats) -> RoundResult:
        return RoundResult(
            ending=Ending[self.ending.upper()],
            caller=self.caller,
            catchers=self.catchers,
            winner=self.winner,
            shown=self.shown,
            hands=tuple(map(_hand_in, self.hands)),
            lines=tuple(ScoreLine(*structs.astuple(line)) for line in self.lines),
            scores=tuple(line.after for line in self.lines),
            out=self.out,
            winners=self.winners,
            next_starter=self.next_starter,
            round_winners=(*earlier_winners, self.winner),
        )


class ViewData(Data, frozen=True):
    """It leaves out the rules, which come once, in the snapshot."""

    seat: SeatOrNone
    round_number: Count
    starter: SeatNumber
    scores: tuple[Count, ...]
    out: _SeatNumbers
    hand: str
    hand_sizes: tuple[Count, ...]
    stock_size: Count
    opening: str
    latest: ThrowData | None
    buried: str
    to_move: SeatNumber
    slap_card: str | None
    opened: _SeatNumbers
    throws: Count
    history: tuple[PublicData, ...]
    result: ResultData | None
    round_winners: tuple[SeatNumber, ...]
    caller: SeatNumber | None

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(
            seat=view.seat,
            round_number=view.round_number,
            starter=view.starter,
            scores=view.scores,
            out=view.out,
            hand=cards_text(view.hand),
            hand_sizes=view.hand_sizes,
            stock_size=view.stock_size,
            opening=cards_text(view.opening),
            latest=ThrowData.of(view.latest) if view.latest else None,
            buried=cards_text(view.buried),
            to_move=view.to_move,
            slap_card=_text_of(view.slap_card),
            opened=view.opened,
            throws=view.throws,
            history=tuple(map(_public_data, view.history)),
            result=ResultData.of(view.result) if view.result else None,
            round_winners=view.round_winners,
            caller=view.caller,
        )

    def read(self, rules: Rules) -> View:
        return View(
            rules=rules,
            seat=self.seat,
            round_number=self.round_number,
            starter=self.starter,
            scores=self.scores,
            out=self.out,
            hand=_hand_in(self.hand),
            hand_sizes=self.hand_sizes,
            stock_size=self.stock_size,
            opening=parse_cards(self.opening),
            latest=self.latest.read() if self.latest else None,
            buried=parse_cards(self.buried),
            to_move=self.to_move,
            slap_card=_card_in(self.slap_card),
            opened=self.opened,
            throws=self.throws,
            history=tuple(map(_read_public, self.history)),
            result=self.result.read(self.round_winners) if self.result else None,
            round_winners=self.round_winners,
            caller=self.caller,
        )


class PositionData(Data, frozen=True):
    view: ViewData
    legal: tuple[str, ...]

    @classmethod
    def of(cls, position: SeatPosition) -> Self:
        return cls(ViewData.of(position.view), tuple(map(move_text, position.legal)))

    def read(self, rules: Rules) -> SeatPosition:
        return SeatPosition(self.view.read(rules), tuple(map(parse_move, self.legal)))


def _text_of(card: Card | None) -> str | None:
    return None if card is None else card_text(card)


def _card_in(text: str | None) -> Card | None:
    return None if text is None else parse_card(text)


def _hand_in(text: str) -> Cards:
    return tuple(sorted(parse_cards(text)))
