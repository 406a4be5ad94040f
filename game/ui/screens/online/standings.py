"""The final standings at a table on the network, where a rematch needs the others."""

from pygame import FRect

from game.match.match import Match
from game.online.situation import Status
from game.presenter.at_table import rematch
from game.text import lobby as words
from game.ui.screens.match.match_result import MatchResultScene, WayOn
from game.ui.screens.match.standings import draw_large_standings
from game.ui.screens.online.connection import Connection
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button


class OnlineResultScene(MatchResultScene):
    def __init__(
        self, app: App, connection: Connection, match: Match, seat: int | None, show_lobby: Action
    ) -> None:
        super().__init__(app, match.record(), match.results, seat, None, self._ask_for_rematch)
        self._connection, self._show_lobby = connection, show_lobby

    def back(self) -> None:
        self._connection.ask_to_leave(self.app.go_home)

    def draw_scores(self, canvas: Canvas, room: FRect) -> None:
        if (me := self._connection.now.me) and me.screen:
            draw_large_standings(canvas, room, self._record, self._results)
        else:
            super().draw_scores(canvas, room)

    def ways_on(self) -> list[WayOn]:
        lobby = WayOn("lobby", words.PLAYERS_AND_RULES, self._show_lobby, "people")
        return super().ways_on() + [lobby] * (self._connection.now.status is not Status.ENDED)

    def draw_rematch(self, canvas: Canvas, rect: FRect) -> None:
        label, request, news = rematch(self._connection.now)
        act = self._ask_for_rematch
        button(canvas, "rematch", rect, label, act, "primary", "cards", request is not None)
        canvas.text(news, (canvas.rect.centerx, rect.bottom + 20), anchor="center", width=1120)

    def _ask_for_rematch(self) -> None:
        if request := rematch(self._connection.now).request:
            self._connection.client.ask(request)
