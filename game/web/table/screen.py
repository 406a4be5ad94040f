"""What one browser is shown of a match. `assets/page/table/data.js` describes it for the page."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import Any

from game.coach.hint import hint
from game.coach.reasons import Hint
from game.coach.review import Review
from game.core.view import View
from game.match.record import Record, people_in
from game.match.seat import Dealt, Moved, Refused, SeatPosition, Update
from game.online import messages as m
from game.online.remote_seat import RemoteSeat
from game.online.situation import Situation
from game.presenter import at_table
from game.presenter.scores import scores_in_words
from game.presenter.turn import prompt
from game.text import lobby, page_table
from game.text import table as words
from game.text.aloud import aloud
from game.text.hints import hint_sentence
from game.text.language import Text
from game.text.problems import explain
from game.text.review import CANNOT_OPEN
from game.text.seats import subjects
from game.web.table import news, results, turn
from game.web.table.hand import Hand
from game.web.table.help import how_to_play
from game.web.table.labels import labels
from game.web.table.review import costliest_moves, reviewed
from game.web.table.seats import seats_of
from game.web.table.sentences import Reasons, sentence
from game.web.tree import Node, el
from game.worker import InlineWorker

Parts = dict[str, object]

_SKIP = {"skip": True}


class TableScreen:
    """A screen is made of named parts, and only those that have changed are sent."""

    def __init__(self, worker: InlineWorker, alone: bool = False) -> None:
        """`alone` is for a match against bots on the player's own computer."""
        self._worker, self._alone = worker, alone
        self._match: _MatchScreen | None = None
        self._sent: Parts = {}
        self._heard: int | None = None  # the number of the latest phrase
        self._deadline: float | None = None
        self._skipping = False  # to the end of the match

    def show(self, now: Situation) -> Parts | None:
        assert now.link is not None
        once: Parts = {}
        if self._skipping:
            self._match = None
            self._skipping = _only_bots_are_left(now.link) and _skip_on(now.link)
        if self._skipping:
            return self._changes({"status": _skipping_status(now.link.position.view)}) or None
        if self._match is None or self._match.link is not now.link:
            self._match, self._sent = _MatchScreen(now, self._alone), {}
            once["sat"] = True
        changed = self._changes(self._match.parts(now, once))
        if now.deadline != self._deadline:
            self._deadline = now.deadline
            changed["seconds"] = now.deadline and max(0, round(now.deadline - time.monotonic(), 1))
        if self._heard is not None and (said := list(news.phrases_after(now, self._heard))):
            once["said"] = said
        self._heard = now.phrases_said[-1].number if now.phrases_said else 0
        return changed | once or None

    def tap(self, now: Situation, data: dict[str, Any]) -> None:
        """For the taps that are no request to the table."""
        if self._match is None or now.setup is None:
            return
        if data == {"hint": True} and now.setup.aids:
            self._match.ask_for_hint(self._worker)
        elif data == {"review": True} and now.finished:
            self._match.ask_for_review(self._worker, now.finished.record())
        elif data == _SKIP:
            self._skipping = _only_bots_are_left(self._match.link)

    def _changes(self, parts: Parts) -> Parts:
        changed = {name: part for name, part in parts.items() if self._sent.get(name, ()) != part}
        self._sent |= changed
        return changed


class _MatchScreen:
    def __init__(self, now: Situation, alone: bool) -> None:
        assert now.link is not None and now.setup is not None
        self.link: RemoteSeat = now.link
        self._aids, self._reasons = now.setup.aids, Reasons()
        self._alone = alone
        self._position: SeatPosition | None = None  # the one on show
        self._hand: Hand | None = None
        self._hint: Future[Hint] | None = None
        self._review: Future[Review] | None = None
        self._is_saved = False

    def parts(self, now: Situation, once: Parts) -> Parts:
        """Leaves out some that cannot have changed. What is not to be kept goes in `once`."""
        link = self.link
        parts: Parts = {}
        assert now.setup is not None
        updates = list(iter(link.receive, None))
        position, view = link.position, link.position.view
        if self._position is None:
            parts |= {"words": labels(link.notes), "pad": results.score_pad(link)}
            parts |= {"alone": self._alone, "help": how_to_play(view.rules, link.notes)}
            once["log"] = news.whole_log(link)
        elif updates:
            once["log"] = [entry for each in updates for entry in news.log_of(each, link)]
        once |= self._happened(updates)
        if position is not self._position:
            self._position, self._hint = position, None
            parts |= self._position_parts(position, updates)
            if view.result and view.seat in view.out and not _only_bots_are_left(link):
                link.ask_next_round()  # somebody who only watches holds nobody up
        if now.finished and not self._is_saved:
            self._is_saved, parts["file"] = True, results.file_of(now.finished)
        if self._hint and self._hint.done():
            once["hint"] = self._advice(self._hint)
            self._hint = None
        parts["review"] = self._costliest_moves()
        times = {"turn": now.setup.turn_seconds, "slap": now.setup.slap_seconds}
        parts |= {"times": times, "hints": self._aids, "status": _status(now, link)}
        parts["rematch"] = results.rematch_button(now) if now.finished else None
        return parts | dict(_seat_parts(seats_of(now, link, view), view))

    def ask_for_hint(self, worker: InlineWorker) -> None:
        if self._hint is None and self._position and self._position.legal:
            self._hint = worker.submit(hint, self._position.view)

    def ask_for_review(self, worker: InlineWorker, record: Record) -> None:
        view = self.link.position.view
        if self._review is None and not view.is_public:
            self._review = worker.submit(reviewed, record, view.seat)

    def _costliest_moves(self) -> list[Node] | None:
        job = self._review
        if job is None or not job.done() or job.cancelled():
            return None
        if job.exception():
            return [el("p", CANNOT_OPEN)]
        return list(costliest_moves(job.result(), self.link))

    def _happened(self, updates: Sequence[Update]) -> Parts:
        """Of several updates that come together, only the last is acted out."""
        match updates[-1] if updates else None:
            case Refused(reason):
                return {"refused": sentence(explain(reason))}
            case Moved() as moved:
                return {"motion": news.motion(moved, self.link)}
            case Dealt():
                return {"motion": {"deal": True}}
            case None:
                view = self.link.position.view
                is_new = self._position is None and not (view.history or view.result)
                return {"motion": {"deal": True}} if is_new else {}

    def _position_parts(self, position: SeatPosition, updates: Sequence[Update]) -> Parts:
        link, view = self.link, position.view
        if self._hand is None or self._hand.held != view.hand:
            self._hand = Hand(view, self._reasons)
        title = words.title_of(link.notes)
        # The bonus is an assist, which would count against a match in the player's history.
        marks_bonus = self._aids and not self._alone
        heading = [title, words.round_and_goal(view.round_number, view.rules)]
        parts: Parts = {
            "at": m.PositionId.of(link.number, view),
            "title": page_table.TITLE_IN_TURN.format(title=title) if position.legal else title,
            "heading": heading,
            "round": " ".join(f"{aloud(each)}." for each in heading),
            "deck": turn.deck(view),
            "pile": turn.pile(position, link.seats),
            "hand": self._hand.data,
            "scores": scores_in_words(view, link.seats),
            "own": turn.own_corner(position, link.seats, self._reasons, marks_bonus),
            "turn": turn.choices(position, self._hand, self._reasons),
            "result": view.result and results.showdown(link, view.result),
            "standings": results.standings(link) if view.result and view.result.winners else None,
        }
        if any(each.position.view.result for each in updates):
            parts["pad"] = results.score_pad(link)
        return parts

    def _advice(self, job: Future[Hint]) -> Parts | None:
        """None if the worker was lost."""
        if job.cancelled() or job.exception() or self._hand is None:
            return None
        link, advice = self.link, job.result()
        text = hint_sentence(advice, subjects(link.seats), words.call_word(link.notes))
        pointed = turn.pointed(advice.move, link.position, self._hand)
        return {"text": sentence(text), "spoken": aloud(text)} | pointed


def _seat_parts(seats: Sequence[object], view: View) -> Iterator[tuple[str, object]]:
    """Each is a part of its own, as a move changes only two. Play goes on from the reader."""
    first = 0 if view.is_public else view.seat + 1
    order = [(first + step) % len(seats) for step in range(len(seats))]
    yield "others", [seat for seat in order if seat != view.seat]
    yield "seat", None if view.is_public else view.seat
    yield from ((f"seat {seat}", each) for seat, each in enumerate(seats))


def _status(now: Situation, link: RemoteSeat) -> Parts:
    """What play is waiting for, and what the reader can do about it."""
    position, view = link.position, link.position.view
    waits = None if position.legal else at_table.waiting(now, view)
    text: Text = waits.text if waits else prompt(position)
    if not (text or view.result) and view.seat in view.out:
        text = words.WATCHING
    status: Parts = {"text": sentence(text), "warns": bool(waits and waits.is_warning)}
    mover = now.person_at(view.to_move)
    if view.result is not None:
        status["ready"] = view.is_public or bool(now.me and now.me.ready)
    elif mover and (mover.slow or not mover.present) and now.may(m.StandIn(mover.seat)):
        status["offer"] = {"label": str(lobby.LET_BOT_PLAY), "request": m.StandIn(mover.seat)}
    elif _only_bots_are_left(link):
        status["offer"] = {"label": str(words.SKIP), "request": {"type": "table", "data": _SKIP}}
    return status


def _only_bots_are_left(link: RemoteSeat) -> bool:
    view = link.position.view
    return {view.seat, *people_in(link.seats)} <= set(view.out)


def _skip_on(link: RemoteSeat) -> bool:
    """Lets the match go on unseen. Returns False once it is over."""
    while link.receive():
        pass
    result = link.position.view.result
    if result is None:
        link.caught_up()
    elif not result.winners:
        link.ask_next_round()
    return not (result and result.winners)


def _skipping_status(view: View) -> Parts:
    return {"text": words.SKIPPING.format(round=view.round_number), "warns": False}
