"""The lobby. It stays beneath the table all evening, and follows what the host says."""

from functools import partial

from pygame import FRect

from game.online.client import Client
from game.online.errors import BadLink
from game.online.remote_seat import RemoteSeat
from game.online.rights import Stage
from game.online.situation import Status
from game.text import lobby as words
from game.text import window as window_words
from game.text.language import use_call_word
from game.text.problems import explain
from game.ui.destinations import ToUnsaved
from game.ui.paint import theme
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.lobby_page import LobbyPage
from game.ui.screens.online.seat_requests import Questioner
from game.ui.screens.online.table import OnlineMatch
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import backdrop, sheet

_PARTING_SECONDS = 2.0


class LobbyScene(LobbyPage):
    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app, Connection(app, client))
        self._questioner = Questioner(app, self.connection)
        self._link: RemoteSeat | None = None

    def update(self, elapsed: float) -> None:
        app, connection = self.app, self.connection
        connection.refresh()
        now = connection.now
        if now.setup and now.setup.notes.call_word != self.call_word:
            self._follow_call_word(now.setup.notes.call_word)
        app.display.keep_awake(now.me is not None and now.me.screen)
        if connection.on_leaving is not None:
            app.close_above(self)
            if now.status is Status.ENDED:
                self._have_left(connection.on_leaving)
        elif now.link is not self._link and now.link is not None:
            self._open_table(now.link)
        elif now.status is Status.ENDED and (now.stage is not Stage.OVER or app.scene is self):
            self._turned_away()  # but the standings stay for as long as they are being read
        elif now.link is None and self._link is not None:  # the host has lost the match
            self._link = None
            app.close_above(self)
        else:
            self._questioner.follow()

    def update_beneath(self, elapsed: float) -> None:
        self.update(elapsed)

    def back(self) -> None:
        self.connection.ask_to_leave(self.app.list_saves_afresh)

    def asks_before_quitting(self) -> bool:
        self.connection.ask_to_leave(partial(self.app.go, ToUnsaved(quitting=True)))
        return True

    def has_unsaved_table(self) -> bool:
        return self.connection.now.stage is Stage.PLAYING and self.connection.now.unsaved

    def keeps_friends_waiting(self) -> bool:
        return self.connection.keeps_friends_waiting()

    def leave(self) -> None:
        """It waits only after Ctrl+C or a crash. On every other way out, the client has ended."""
        self.app.display.keep_awake(False)
        self.connection.leave()
        self.connection.client.wait_until_ended(_PARTING_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self.connection.now.setup is None or self.connection.on_leaving is not None:
            self._draw_waiting(canvas)
        else:
            super().draw(canvas)

    def _follow_call_word(self, word: str) -> None:
        """A match that is still on show keeps its own."""
        self.call_word = word
        if not any(scene.call_word for scene in self.app.scenes if scene is not self):
            use_call_word(word)

    def _open_table(self, link: RemoteSeat) -> None:
        app, connection = self.app, self.connection
        is_resumed = (
            self._link is None and connection.client.is_host and bool(link.position.view.history)
        )
        self._link = link
        app.close_above(self)
        match = OnlineMatch(app, connection, link, partial(app.close_above, self))
        app.push(match.table)
        if is_resumed and connection.others(lambda each: not each.present):
            match.wait_for_players()

    def _have_left(self, then: Action) -> None:
        app, problem = self.app, self.connection.now.problem
        app.pop()
        if problem is not None and problem.code is BadLink.NOT_SAVED:
            answer = Answer(window_words.OK, then, "primary")
            app.push(Dialog(app, words.NOT_SAVED_TITLE, explain(problem), (answer,)))
        else:
            then()

    def _turned_away(self) -> None:
        app, now = self.app, self.connection.now
        app.close_above(self)
        app.pop() if now.setup is None else app.go_home()
        if now.problem is not None:
            title = words.NO_SEAT_TITLE if now.setup is None else words.ENDED_TITLE
            app.push(Dialog(app, title, explain(now.problem)))

    def _draw_waiting(self, canvas: Canvas) -> None:
        backdrop(canvas)
        leaving, problem = self.connection.on_leaving is not None, self.connection.now.problem
        why = explain(problem) if problem and not leaving else ""
        height = canvas.paragraph_height(why, 560, theme.SMALL) + 16 if why else 0
        room = sheet(canvas, 640, 264 + height)
        canvas.icon("signal", (room.centerx, room.top + 36), 56, theme.SAFFRON)
        title, at = words.LEAVING if leaving else words.CONNECTING, (room.centerx, room.top + 98)
        canvas.text(title, at, theme.HEADING, weight="bold", anchor="center")
        at = room.centerx, room.top + 132
        canvas.paragraph(why, at, 560, theme.SMALL, theme.MUTED, anchor="midtop")
        if not leaving:
            rect = FRect(0, 0, 180, HEIGHT).move_to(midbottom=room.midbottom)
            button(canvas, "cancel", rect, window_words.CANCEL, self.back)
