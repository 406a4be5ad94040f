"""What lies over the lobby or the table: requests for seats, and news."""

from collections.abc import Iterable, Iterator

from game.online import messages as m
from game.online.rights import Stage
from game.online.situation import Situation
from game.presenter.seat_requests import offers, own_standing, questions
from game.text import seat_requests as words
from game.web.screens.controls import dialog, offer_button
from game.web.tree import Node, el


def notices(now: Situation, news: Iterable[str]) -> Iterator[Node]:
    for question in questions(now):
        answers = el("div", map(offer_button, question.answers), cls="row answers")
        content = el("p", question.text), answers if question.answers else None
        yield el("div", content, cls="notice", key=question.text)
    for sentence in news:
        yield el("p", sentence, cls="notice news", key=sentence)
    if now.stage is not Stage.LOBBY and (standing := own_standing(now)):
        yield el("div", el("p", standing), _next_step(now), cls="notice standing", key="standing")


def asking_dialog(now: Situation) -> Node:
    return dialog("ask", words.ASK, (offer_button(offer, closes=True) for offer in offers(now)))


def _next_step(now: Situation) -> Node | None:
    found = [offer for offer in offers(now) if not isinstance(offer.request, m.SitOut)]
    if len(found) > 1:
        return el("button", words.ASK, cls="primary", opens="ask")
    return offer_button(found[0]) if found else None
