"""After a match: the player's costliest moves, each with a better one and the reason."""

from collections.abc import Iterator

from game.coach.review import Review, reviewed_rounds
from game.match.record import Record
from game.online.remote_seat import RemoteSeat
from game.text import review as words
from game.text.hints import reason_sentence
from game.text.seats import subjects
from game.text.table import call_word
from game.web.table.sentences import readable
from game.web.tree import Node, el
from game.worker import stop_if_cancelled


def reviewed(record: Record, seat: int) -> Review:
    """A job for a worker, which ends if its page has gone."""
    rounds = []
    for each in reviewed_rounds(record, seat):
        stop_if_cancelled()
        rounds.append(each)
    return Review(tuple(rounds))


def costliest_moves(review: Review, link: RemoteSeat) -> Iterator[Node]:
    names, call = subjects(link.seats), call_word(link.notes)
    if not review.choices:
        seat = link.position.view.seat
        yield el("p", words.NO_CHOICES if review.moves else words.no_moves(names[seat]))
    elif not review.costliest:
        yield el("p", words.FLAWLESS)
    else:
        yield el("h3", words.COSTLIEST)
    for move in review.costliest:
        better = f"{words.better(move.verdict, call)}. {reason_sentence(move.verdict.best, names)}"
        yield el("p", readable(words.costly_move(move, call)), cls="played")
        yield el("p", readable(better))
