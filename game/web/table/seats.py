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
from game.text import page_table, round_log
from game.text import table as words
from game.text.seats import shown_name, subject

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
    streaks = board.streaks if view.rules.streak_bonus else None
    seats = []
    for seat, who in enumerate(link.seats):
        label = score_label(board, view.rules, seat, view.scores[seat])
        is_out, held, person = seat in view.out, view.hand_sizes[seat], now.person_at(seat)
        spoken = [page_table.SCORE.format(score=label.figure)]
        spoken.append(str(words.OUT) if is_out else page_table.cards_held(held))
        remark = str(words.OUT) if is_out else label.remark
        data = SeatData(
            shown_name(who), emblem_of(link.seats, seat), label.figure, remark, 0, held, ""
        )
        data.share, data.danger = label.share and round(min(1, label.share), 2), label.in_danger
        data.state = "out" if is_out else "active" if seat == view.to_move else ""
        if person and (away := absence(person)):
            data.tag = str(away)
        elif seat == view.caller and view.rules.last_turn:
            data.tag = words.call_word(link.notes)
        if streaks and streaks[seat] and not is_out:
            data.streak = streaks[seat]
            spoken.append(page_table.STREAK.format(count=data.streak))
        if seat in moves and seat != view.seat:
            played, slap = moves[seat]
            taken = played.take if slap is None else slap
            data.threw, data.slapped = tuple(map(card_text, played.throw.cards)), slap is not None
            data.took = "back" if taken is None else card_text(taken)
            spoken.append(
                round_log.played(subject(who), played.throw.cards, played.take, None, False)
            )
        data.spoken = ". ".join(spoken)
        seats.append(data)
    return seats


def _last_moves(view: View) -> dict[int, LastMove]:
    moves: dict[int, LastMove] = {}
    for event in view.history:
        if isinstance(event, Played):
            moves[event.seat] = event, None
        elif isinstance(event, Slapped):
            moves[event.seat] = moves[event.seat][0], event.card
    return moves
