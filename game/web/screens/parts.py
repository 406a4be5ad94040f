"""The places in index.html, and what fills them for somebody who has a seat."""

from game.online import messages as m
from game.online.situation import Situation
from game.text import lobby as words
from game.web.tree import Node, el

Parts = dict[str, list[Node]]


def only_screen(screen: Node) -> Parts:
    return {"screen": [screen], "notices": [], "players": [], "rules": []}


class SeatedParts:
    def __init__(self) -> None:
        self._sent: Parts = {}

    def changed(self, now: Situation) -> Parts:
        people = el("ul", (el("li", person.name) for person in now.people))
        start = el("button", words.START, tap=m.Start()) if now.in_charge else None
        parts = {"screen": [] if now.link else [el("div", people, start, cls="panel lobby")]}
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent = parts
        return changed
