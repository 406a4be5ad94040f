"""The places in index.html, and what fills them for somebody who has a seat."""

from game.core.options import Rules
from game.match.record import Notes
from game.online.errors import required
from game.online.situation import Situation
from game.presenter.lobby import news
from game.text import window as window_words
from game.web.screens.controls import dialog
from game.web.screens.lobby import leave_dialog, lobby, players_dialog
from game.web.screens.notices import asking_dialog, notices
from game.web.screens.options import Options
from game.web.screens.people import removals
from game.web.table.rules import rules_in_words
from game.web.tree import Node

Parts = dict[str, list[Node]]

_NEWS_SECONDS = 4.0


def only_screen(screen: Node) -> Parts:
    return {"screen": [screen], "notices": [], "players": [], "dialogs": [], "rules": []}


class SeatedParts:
    def __init__(self) -> None:
        self.options = Options()
        self._sent: Parts = {}
        self._before = Situation()
        self._drawn_from: object = None
        self._rules: tuple[Rules, Notes] | None = None
        self._news: dict[str, float] = {}  # each with the time that it goes

    def changed(self, now: Situation, time: float) -> Parts:
        """Most frames bring only a move, which changes none of these."""
        if now.people != self._before.people or now.code != self._before.code or now.unsaved:
            self._news |= {str(each): time + _NEWS_SECONDS for each in news(self._before, now)}
        self._before = now
        self._news = {sentence: end for sentence, end in self._news.items() if end > time}
        source = now.people, now.setup, now.invitation, now.stage, now.link, list(self._news)
        if source == self._drawn_from:
            return {}
        self._drawn_from, parts = source, self._parts(now)
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent |= changed
        return changed

    def _parts(self, now: Situation) -> Parts:
        in_lobby, setup = now.link is None, required(now.setup)
        dialogs = [leave_dialog(now), *removals(now)]
        if now.in_charge:
            dialogs.append(self.options.dialog(now))
        if now.me in now.watchers and not in_lobby:
            dialogs.append(asking_dialog(now))
        parts = {
            "screen": [lobby(now)] if in_lobby else [],
            "players": [] if in_lobby else [players_dialog(now)],
            "dialogs": dialogs,
            "notices": list(notices(now, self._news)),
        }
        rules = setup.rules, setup.notes
        if rules != self._rules:
            self._rules = rules
            parts["rules"] = [dialog("rules", window_words.RULES, rules_in_words(*rules))]
        return parts
