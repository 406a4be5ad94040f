"""Each player as the table shows them: their emblem, score, cards and last move."""

from msgspec import Struct

from game.core.cards import Card
from game.core.events import Played, Slapped
from game.core.notation import card_text
from game.core.view import View
from game.online.remote_seat import RemoteSeat
from game.online.situation import Situation
from game.presenter.emblems import emblem_of
from game.presenter.lobby import absence
from game.presenter.scores import score_label
from game.text import aloud, page_table
from game.text import table as words
from game.text.cards import spoken_name, spoken_row
from game.text.seats import shown_name

LastMove = tuple[Played, Card | None]  # and the card that was slapped onto it


class SeatData(Struct, omit_defaults=True):
    name: str
    emblem: str
    score: str
    remark: str
    share: float | None  # of the way to the end of the match
    cards: int
    spoken: str  # the score, the cards and the last move, for a screen reader
    state: str = ""  # "active" or "out"
    danger: bool = False
    tag: str = ""  # on the plate: that they are away, or have called
    streak: int = 0  # of rounds won, where that earns a bonus
    threw: tuple[str, ...] = ()
    took: str = "back"
    slapped: bool = False  # the card that they took


def seats_of(now: Situation, link: RemoteSeat, view: View) -> list[SeatData]:
    """With the scores of the deal, since the showdown tells of the new ones."""
    moves, board = _last_moves(view), view.scoreboard
    seats = []
    for seat, who in enumerate(link.seats):
        label = score_label(board, view.rules, seat, view.scores[seat])
        is_out, held = seat in view.out, view.hand_sizes[seat]
        hand = str(words.OUT) if is_out else page_table.cards_held(held)
        data = SeatData(
            name=shown_name(who),
            emblem=emblem_of(link.seats, seat),
            score=label.figure,
            remark=str(words.OUT) if is_out else label.remark,
            share=label.share and round(min(1, label.share), 2),
            cards=held,
            spoken=f"{hand}. {page_table.SCORE.format(score=label.figure)}.",
            state="out" if is_out else "active" if seat == view.to_move else "",
            danger=label.in_danger,
            tag=_tag(now, link, seat),
        )
        if view.rules.streak_bonus and board.streaks[seat] and not is_out:
            data.streak = board.streaks[seat]
            data.spoken += f" {page_table.STREAK.format(count=data.streak)}."
        if seat in moves and seat != view.seat:
            _add_move(data, *moves[seat])
        seats.append(data)
    return seats


def _tag(now: Situation, link: RemoteSeat, seat: int) -> str:
    view, person = link.position.view, now.person_at(seat)
    if person and (away := absence(person)):
        return str(away)
    return words.call_word(link.notes) if seat == view.caller and view.rules.last_turn else ""


def _add_move(data: SeatData, played: Played, slap: Card | None) -> None:
    cards, taken = played.throw.cards, played.take if slap is None else slap
    data.threw, data.slapped = tuple(map(card_text, cards)), slap is not None
    data.took = "back" if taken is None else card_text(taken)
    move = aloud.THREW_AND_DREW if played.take is None else aloud.THREW_AND_TOOK
    card = "" if taken is None else spoken_name(taken)
    data.spoken += " " + move.format(cards=spoken_row(cards), card=card)
    if slap is not None:
        data.spoken += " " + aloud.SLAPPED.format(card=card)


def _last_moves(view: View) -> dict[int, LastMove]:
    moves: dict[int, LastMove] = {}
    for event in view.history:
        if isinstance(event, Played):
            moves[event.seat] = event, None
        elif isinstance(event, Slapped):
            moves[event.seat] = moves[event.seat][0], event.card
    return moves
