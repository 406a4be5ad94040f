"""Asking for a seat, and answering those who ask."""

from functools import partial

from game.online.messages import Wish
from game.online.situation import Situation
from game.presenter.seat_requests import Question, offers, questions
from game.text import seat_requests as words
from game.text import window as window_words
from game.ui.screens.online.connection import Connection
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.pick_list import Entry, PickList


class QuestionDialog(Dialog):
    """It opens unasked, so a key that was meant for the table must not answer it."""

    def __init__(self, app: App, connection: Connection, question: Question) -> None:
        answers = [
            Answer(offer.label, partial(connection.client.ask, offer.request))
            for offer in question.answers
        ]
        super().__init__(app, words.TITLE, question.text, (Answer(window_words.NOT_NOW), *answers))
        self._connection, self._question = connection, question

    def update(self, elapsed: float) -> None:
        if self._question not in questions(self._connection.now):  # somebody else has answered
            self.app.pop()


class Questioner:
    """Puts each request to the player once. After that it waits in the list of players."""

    def __init__(self, app: App, connection: Connection) -> None:
        self._app, self._connection = app, connection
        self._put: set[tuple[int, Wish | None, bool]] = set()

    def follow(self) -> None:
        app, now = self._app, self._connection.now
        waiting = {_key(each): each for each in questions(now)}
        self._put &= waiting.keys()
        is_to_move = now.link is not None and bool(now.link.position.legal)
        for key, question in waiting.items():
            can_wait = not question.is_for_own_seat
            if (
                key in self._put
                or isinstance(app.scene, QuestionDialog)
                or (is_to_move and can_wait)
            ):
                continue
            self._put.add(key)
            app.audio.play("turn")
            if question.answers and not _is_left_to_a_phone(now):
                app.push(QuestionDialog(app, self._connection, question))
            else:
                app.notify(question.text)


def choose_offer(app: App, connection: Connection) -> None:
    """Lists what the player can do about their own seat."""
    entries = [
        Entry(f"offer {place}", offer.label, partial(connection.client.ask, offer.request))
        for place, offer in enumerate(offers(connection.now))
    ]
    if entries:
        app.push(PickList(app, words.YOUR_SEAT, entries, width=560))


def _is_left_to_a_phone(now: Situation) -> bool:
    """On a screen that is the table, a dialog would hide the cards from the whole room."""
    can_answer = any(each.acting and each.present and not each.asleep for each in now.people)
    return can_answer and now.me is not None and now.me.screen


def _key(question: Question) -> tuple[int, Wish | None, bool]:
    """The holder of a seat is asked again once the host has agreed to give it away."""
    asker = question.asker
    return asker.id, asker.wish, asker.granted and question.is_for_own_seat
