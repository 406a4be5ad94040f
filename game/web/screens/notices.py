"""What lies over the lobby or the table: requests for seats, and news."""

from collections.abc import Iterator

from game.online.rights import Stage
from game.online.situation import Situation
from game.presenter.seat_requests import own_standing, questions
from game.web.screens.controls import offer_button
from game.web.screens.own_seat import seat_buttons
from game.web.tree import Node, el


def notices(now: Situation, news: str) -> Iterator[Node]:
    """One question at a time, and first one that could cost the reader their seat."""
    asked = sorted(questions(now), key=lambda each: (not each.is_for_own_seat, not each.answers))
    for question in asked[:1]:
        answers = el("div", map(offer_button, question.answers), cls="row answers")
        content = el("p", question.text), answers if question.answers else None
        style = "notice urgent" if question.is_for_own_seat else "notice"
        yield el("div", content, cls=style, key=question.text)
    if news and not asked:
        yield el("p", news, cls="notice news", key=news)
    if now.stage is not Stage.LOBBY and (standing := own_standing(now)):
        yield el(
            "div",
            el("p", standing),
            next(seat_buttons(now), None),
            cls="notice standing",
            key="standing",
        )
