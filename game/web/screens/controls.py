"""The controls that the screens share."""

from collections.abc import Iterable
from typing import NamedTuple

from game.presenter.seat_requests import Offer
from game.text import language, settings
from game.text import window as window_words
from game.text.language import Text
from game.web.tree import Child, Node, el, icon


class Choice(NamedTuple):
    label: Text
    chosen: bool = False
    value: str | None = None  # in a form
    tap: object = None  # outside one


def field(label: Text, control: Node) -> Node:
    return el("label", el("span", label), control, cls="field")


def select(choices: Iterable[Choice], **props: object) -> Node:
    options = (
        el("option", each.label, selected=each.chosen, value=each.value, tap=each.tap)
        for each in choices
    )
    return el("select", options, **props)


def language_choice() -> Node:
    own = language.current()
    choices = (Choice(each.name, each == own, each.code) for each in language.available())
    chooser = select(choices, cls="language", aria_label=settings.LANGUAGE)
    return el("div", icon("globe"), chooser, cls="row languages")


def offer_button(offer: Offer, style: str | None = None, closes: bool = False) -> Node:
    return el("button", offer.label, cls=style, tap=offer.request, closes=closes)


def dialog(name: str, title: Text, *content: Child) -> Node:
    """It is always in the document, so that it opens without asking the server."""
    close = el(
        "button", icon("close"), cls="round quiet", aria_label=window_words.CLOSE, closes=True
    )
    heading = el("header", el("h2", title), close)
    return el("dialog", heading, el("div", content, cls="stack"), id=name, aria_label=title)


def confirmation(name: str, title: Text, body: Text, label: Text, request: object) -> Node:
    cancel = el("button", window_words.CANCEL, closes=True)
    agree = el("button", label, cls="danger", tap=request, closes=True)
    return dialog(name, title, el("p", body), el("div", cancel, agree, cls="row answers"))
