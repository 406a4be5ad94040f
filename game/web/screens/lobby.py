"""The lobby, and the dialog that holds the same things during a match."""

from collections.abc import Iterator

from game.online import messages as m
from game.online.errors import required
from game.online.rights import Stage, leaving_closes
from game.online.situation import Situation
from game.presenter.lobby import next_step, terms, way_to_start
from game.text import entrance, friends, table_options, variants
from game.text import invitation as invitation_words
from game.text import lobby as words
from game.text import window as window_words
from game.web.screens.controls import confirmation, dialog, language_choice
from game.web.screens.invitation import invitation
from game.web.screens.own_seat import seat_buttons
from game.web.screens.people import faces, people
from game.web.tree import Node, el, icon


def lobby(now: Situation) -> Node:
    logo = el("img", src="art/logo.svg", alt=window_words.TITLE, cls="logo")
    players = el("h2", friends.PLAYERS), people(now), seat_buttons(now)
    panels = [
        el("section", players, cls="panel stack players"),
        el("section", el("h2", invitation_words.SCAN), invitation(now), cls="panel stack"),
    ]
    if required(now.me).host:  # whose first job is to pass the link on
        panels.reverse()
    return el(
        "div",
        el("header", el("h1", logo), cls="skyline"),
        el("div", panels, el("section", _terms(now), cls="panel stack"), cls="panels"),
        _language_and_leave(),
        el("footer", faces(now), el("p", next_step(now), role="status"), _start(now)),
        cls="lobby",
    )


def players_dialog(now: Situation) -> Node:
    change = el("button", icon("edit"), table_options.TITLE, opens="options")
    return dialog(
        "players",
        friends.PLAYERS,
        people(now),
        seat_buttons(now),
        change if now.in_charge else None,
        _start(now) if now.stage is Stage.OVER else None,
        el("h3", invitation_words.SCAN),
        invitation(now),
        _language_and_leave(),
    )


def leave_dialog(now: Situation) -> Node:
    if leaving_closes(now.stage, required(now.me), now.people):
        title, body = entrance.LEAVE_TITLE, entrance.LEAVING_CLOSES
    elif now.stage is Stage.PLAYING and now.me not in now.watchers:
        title, body = words.FOR_GOOD_TITLE, entrance.BOT_TAKES_SEAT
    else:
        title, body = entrance.LEAVE_TITLE, entrance.LEAVE_BODY
    return confirmation("leave", title, body, words.LEAVE, m.Leave())


def _start(now: Situation) -> Node | None:
    if (way := way_to_start(now)) is None:
        return None
    must_wait = not now.may(way.request)
    return el("button", way.label, cls="primary", tap=way.request, disabled=must_wait)


def _terms(now: Situation) -> Iterator[Node]:
    setup = required(now.setup)
    yield el("h2", variants.shown(setup.notes.title) or setup.variant)
    yield el("ul", (el("li", term) for term in terms(setup)), cls="terms")
    read = el("button", icon("book"), window_words.RULES, opens="rules")
    change = el("button", icon("edit"), table_options.CHANGE, opens="options")
    yield el("div", read, change if now.in_charge else None, cls="row answers")


def _language_and_leave() -> Node:
    leave = el("button", icon("exit"), words.LEAVE, cls="quiet", opens="leave")
    return el("div", language_choice(), leave, cls="row ends")
