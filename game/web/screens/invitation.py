"""The table's link, to scan, copy or type."""

from functools import lru_cache
from itertools import groupby

from game.online.errors import required
from game.online.limits import TABLES
from game.online.situation import Situation
from game.presenter.lobby import invitation_message
from game.presenter.qr import qr_squares
from game.text import entrance
from game.text import invitation as words
from game.web.tree import Node, el, icon


def invitation(now: Situation) -> Node:
    code = required(now.invitation)
    link = code.link
    copy = el(
        "button",
        icon("copy"),
        words.COPY,
        data_copy=invitation_message(now),
        data_copied=words.COPIED,
        data_not_copied=words.CANNOT_COPY,
    )
    for_app = el("p", words.CODE, el("code", str(code), dir="ltr"), cls="note")
    place, mark, secret = link.partition("#")
    written = el("code", el("span", place), el("span", mark + secret), dir="ltr", cls="link")
    copied = el("p", role="status")  # copying.js fills in the element after the button
    return el(
        "div",
        _qr_code(link),
        el("div", written, copy, copied, for_app, cls="stack"),
        cls="invitation",
    )


def _qr_code(link: str) -> Node:
    side, outline = _dark_squares(link)
    squares = el("path", d=outline)
    box = f"0 0 {side} {side}"
    return el("svg", squares, viewBox=box, cls="qr", role="img", aria_label=entrance.QR_CODE)


@lru_cache(maxsize=TABLES)
def _dark_squares(link: str) -> tuple[int, str]:
    """The number of squares on a side, and an SVG path with a line for each run of dark ones."""
    rows, path = qr_squares(link), ""
    for y, row in enumerate(rows):
        path += f"M0 {y}.5"
        for dark, run in groupby(row):
            path += ("h{}" if dark else "m{} 0").format(len(list(run)))
    return len(rows), path
