"""The invitation beside the players: the lobby before a match, and a page to open during one."""

from functools import partial

from pygame import FRect

from game.online.rights import Stage
from game.presenter.lobby import next_step, terms, too_few_cards, way_to_start
from game.presenter.seat_requests import own_standing
from game.text import lobby as words
from game.text import table_options
from game.text import window as window_words
from game.text.friends import PLAYERS
from game.text.table import RESUME, title_of
from game.ui.destinations import ToRulebook
from game.ui.paint import theme
from game.ui.screens.online import invitation
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.network import draw_checks
from game.ui.screens.online.options import OptionsScene
from game.ui.screens.online.roster import Roster
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button, button_width, icon_button
from game.ui.widgets.notice import Notice, Remedy
from game.ui.widgets.page import page, panel
from game.ui.widgets.scroll import scrolling

_FOOT, _TERMS = 64, 76


class LobbyPage(Scene):
    default_focus = "start"

    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app)
        self.connection = connection
        self._roster = Roster(app, connection)

    def show_help(self) -> None:
        setup = self.connection.now.setup
        self.app.go(ToRulebook(setup.rules, setup.notes) if setup else ToRulebook())

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.TITLE, self.back)
        left = room.move_to(width=invitation.WIDTH)
        right = FRect(left.right + 16, room.y, room.w - left.w - 16, room.h)
        panel(canvas, left)
        panel(canvas, right)
        invitation.draw_invitation(canvas, left.inflate(-48, -48), self.app, self.connection)
        room = right.inflate(-48, -48)
        foot = FRect(room.x, room.bottom - _FOOT, room.w, _FOOT)
        above = FRect(room.x, foot.top - 8 - _TERMS, room.w, _TERMS)
        self._draw_people(canvas, room.move_to(height=above.top - room.top - 6))
        self._draw_terms(canvas, above)
        self._draw_foot(canvas, foot)

    def _draw_people(self, canvas: Canvas, room: FRect) -> None:
        connection = self.connection
        at = room.x + 8, room.y + 14
        canvas.text(PLAYERS, at, theme.HEADING, weight="bold", anchor="midleft")
        with scrolling(
            canvas, "people", FRect(room.x, room.y + 36, room.w + 20, room.h - 36)
        ) as column:
            column.row(8)
            if shortage := too_few_cards(connection.now):
                why, cure = shortage
                remedy = cure and Remedy(
                    "second pack", cure.label, partial(connection.client.ask, cure.request)
                )
                notice = Notice(why, "warning", remedy)
                notice.draw(canvas, column.row(notice.height(canvas, column.width), 8))
            self._roster.draw(canvas, column)
            if connection.nobody_gets_in:
                column.row(16)
                draw_checks(canvas, column, connection)

    def _draw_terms(self, canvas: Canvas, row: FRect) -> None:
        connection, right = self.connection, row.right
        canvas.rule(row.left, row.right, row.top)
        if connection.now.in_charge:
            width = button_width(canvas, table_options.CHANGE, "edit")
            rect = FRect(right - width, row.centery - HEIGHT / 2, width, HEIGHT)
            button(canvas, "options", rect, table_options.CHANGE, self._change, icon="edit")
            right = rect.left - 10
        at = right - HEIGHT / 2, row.centery
        icon_button(
            canvas,
            "rules",
            at,
            "book",
            window_words.RULES,
            self.show_help,
            "normal",
            diameter=HEIGHT,
        )
        width, title = right - HEIGHT - 12 - row.x, title_of(connection.setup.notes)
        canvas.text(title, (row.x, row.centery - 13), weight="bold", anchor="midleft", width=width)
        line, at = " · ".join(map(str, terms(connection.setup))), (row.x, row.centery + 15)
        size = canvas.size_to_fit(line, width, (theme.SMALL, theme.TINY))
        canvas.text(line, at, size, theme.MUTED, anchor="midleft", width=width)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        now, ask = self.connection.now, self.connection.client.ask
        place, width = foot.move_to(width=280).move_to(right=foot.right), foot.w - 296
        state = own_standing(now) if now.stage is Stage.PLAYING else next_step(now)
        if now.stage is Stage.PLAYING:
            button(canvas, "start", place, RESUME, self.back, "primary", "play", size=theme.HEADING)
        elif offer := way_to_start(now):
            allowed = now.may(offer.request)
            act = partial(ask, offer.request) if allowed else partial(self.app.notify, state)
            button(
                canvas, "start", place, offer.label, act, "primary", "cards", allowed, theme.HEADING
            )
        else:
            width = foot.w
        size = theme.BODY if len(canvas.wrap(state, width)) <= 2 else theme.SMALL
        top = foot.centery - canvas.paragraph_height(state, width, size) / 2
        canvas.paragraph(state, (foot.x, top), width, size)

    def _change(self) -> None:
        self.app.push(OptionsScene(self.app, self.connection))
