"""The places in index.html, and what fills them for somebody who has a seat."""

from game.core.options import Rules
from game.match.record import Notes
from game.online.errors import required
from game.online.situation import Situation
from game.presenter.lobby import news
from game.text import window as window_words
from game.web.screens.controls import dialog
from game.web.screens.lobby import leave_dialog, lobby, players_dialog
from game.web.screens.notices import notices
from game.web.screens.options import Options
from game.web.screens.own_seat import asking_dialog
from game.web.screens.people import removals
from game.web.table.rules import rules_in_words
from game.web.tree import Node

Parts = dict[str, list[Node]]

_NEWS_SECONDS = 3.0  # and then until the next frame, which a page asks for each second


def only_screen(screen: Node) -> Parts:
    return {"screen": [screen], "notices": [], "players": [], "dialogs": [], "rules": []}


def rules_part(rules: Rules, notes: Notes) -> list[Node]:
    return [dialog("rules", window_words.RULES, rules_in_words(rules, notes))]


class SeatedParts:
    def __init__(self) -> None:
        self.options = Options()
        self._sent: Parts = {}
        self._before = Situation()
        self._drawn_from: object = None
        self._rules: tuple[Rules, Notes] | None = None
        self._news, self._news_ends = "", 0.0

    def changed(self, now: Situation, time: float) -> Parts:
        """Most frames bring only a move, which changes none of these."""
        source = now.people, now.setup, now.invitation, now.stage, now.link, now.unsaved
        if self._news and time >= self._news_ends:
            self._news = ""
        elif source == self._drawn_from:
            return {}
        if told := news(self._before, now):
            self._news, self._news_ends = str(told[-1]), time + _NEWS_SECONDS
        self._before, self._drawn_from, parts = now, source, self._parts(now)
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent |= changed
        return changed

    def _parts(self, now: Situation) -> Parts:
        in_lobby, setup = now.link is None, required(now.setup)
        dialogs = [leave_dialog(now), *removals(now)]
        if now.in_charge:
            dialogs.append(self.options.dialog(now))
        if asking := asking_dialog(now):
            dialogs.append(asking)
        parts = {
            "screen": [lobby(now)] if in_lobby else [],
            "players": [] if in_lobby else [players_dialog(now)],
            "dialogs": dialogs,
            "notices": list(notices(now, self._news)),
        }
        rules = setup.rules, setup.notes
        if rules != self._rules:
            self._rules = rules
            parts["rules"] = rules_part(*rules)
        return parts
