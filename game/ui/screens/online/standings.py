"""The final standings at a table on the network, where a rematch needs the others."""

from functools import partial

from pygame import FRect

from game.match.match import Match
from game.online.messages import Ready, Start
from game.online.situation import Status
from game.text import lobby as words
from game.text import results as result_words
from game.text.language import Text
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.online.company import Company
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button


class OnlineResultScene(MatchResultScene):
    def __init__(self, app: App, company: Company, match: Match) -> None:
        seat, ask = company.now.seat, partial(company.client.ask, Ready())
        super().__init__(app, match.record(), match.results, seat, None, ask)
        self._company = company

    def back(self) -> None:
        self._company.ask_to_leave(self.app.go_home)

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        company, now = self._company, self._company.now
        asked = any(each.ready for each in now.people if each.seat == now.seat)
        act: Action
        label, act = result_words.REMATCH, partial(company.client.ask, Ready())
        if asked and now.in_charge:
            label, act = words.REMATCH_NOW, partial(company.client.ask, Start())
        elif asked:
            label = words.REMATCH_ASKED
        alive = now.status is Status.SEATED and (now.in_charge or not asked)
        button(canvas, "rematch", rect, label, act, "primary", "cards", alive)
        at = canvas.rect.centerx, rect.bottom + 20
        canvas.text(self._news(asked), at, anchor="center", width=1120)

    def _news(self, asked: bool) -> Text:
        company = self._company
        if company.now.status is not Status.SEATED:
            return words.NO_REMATCH if company.now.status is Status.ENDED else words.RECONNECTING
        if asked:
            return words.waiting_for(company.others(lambda each: each.present and not each.ready))
        keen = company.others(lambda each: each.ready)
        return words.want_rematch(keen) if keen else ""
