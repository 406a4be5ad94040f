"""The lobby. It stays beneath the table for the whole visit, and follows what the host says."""

from functools import partial

from pygame import FRect

from game.online.client import Client
from game.online.errors import BadLink
from game.online.messages import Start
from game.online.remote_seat import RemoteSeat
from game.online.situation import Status
from game.text import lobby as words
from game.text import window as window_words
from game.text.isolation import isolated
from game.text.problems import explain
from game.text.rulebook import rulebook
from game.text.table import title_of
from game.ui.destinations import ToRulebook, ToUnsaved
from game.ui.paint import theme
from game.ui.screens.online.company import Company, Stage
from game.ui.screens.online.roster import CODE_HEIGHT, RosterScene, draw_code, draw_seats
from game.ui.screens.online.table import OnlineMatch
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import backdrop, page, panel, sheet
from game.ui.widgets.scroll import scrolling

_RULES_WIDTH = 440
_PARTING_SECONDS = 2.0


class LobbyScene(Scene):
    default_focus = "copy"

    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app)
        self.company = Company(app, client)
        self._link: RemoteSeat | None = None

    def update(self, elapsed: float) -> None:
        company = self.company
        company.refresh()
        now = company.now
        if company.on_leaving is not None:
            self.app.close_above(self)
            if now.status is Status.ENDED:
                self._have_left(company.on_leaving)
        elif now.link is not self._link and now.link is not None:
            self._open_table(now.link)
        elif now.status is Status.ENDED and company.stage is not Stage.AFTER:
            self._turned_away()
        elif now.link is None and self._link is not None:  # the host has lost the match
            self._link = None
            self.app.close_above(self)

    def update_beneath(self, elapsed: float) -> None:
        self.update(elapsed)

    def back(self) -> None:
        self.company.ask_to_leave(self.app.list_saves_afresh)

    def asks_before_quitting(self) -> bool:
        self.company.ask_to_leave(partial(self.app.go, ToUnsaved(quitting=True)))
        return True

    def has_unsaved_table(self) -> bool:
        return self.company.stage is Stage.MATCH and self.company.now.unsaved

    def keeps_friends_waiting(self) -> bool:
        return self.company.keeps_friends_waiting()

    def show_help(self) -> None:
        setup = self.company.now.setup
        self.app.go(ToRulebook(setup.rules, setup.notes) if setup else ToRulebook())

    def leave(self) -> None:
        """It waits only after Ctrl+C or a crash. On every other way out, the visit has ended."""
        self.company.leave()
        self.company.client.wait_until_ended(_PARTING_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        company = self.company
        if company.now.setup is None or company.on_leaving is not None:
            self._draw_waiting(canvas)
            return
        room = page(canvas, words.TITLE, self.back)
        left = room.move_to(width=room.width - _RULES_WIDTH - 16)
        right = FRect(left.right + 16, room.y, _RULES_WIDTH, room.height)
        panel(canvas, left)
        panel(canvas, right)
        self._draw_people(canvas, left.inflate(-48, -48))
        self._draw_rules(canvas, right.inflate(-48, -48))

    def _open_table(self, link: RemoteSeat) -> None:
        app, company = self.app, self.company
        taken_up = (
            self._link is None and company.client.is_host and bool(link.position.view.history)
        )
        self._link = link
        app.close_above(self)
        app.push(OnlineMatch(app, company, link).table)
        if taken_up and company.others(lambda each: not each.present):
            app.push(RosterScene(app, company))

    def _have_left(self, then: Action) -> None:
        app, problem = self.app, self.company.now.problem
        app.pop()
        if problem is not None and problem.code is BadLink.NOT_SAVED:
            answer = Answer(window_words.OK, then, "primary")
            app.push(Dialog(app, words.NOT_SAVED_TITLE, explain(problem), (answer,)))
        else:
            then()

    def _turned_away(self) -> None:
        app, now = self.app, self.company.now
        app.close_above(self)
        app.pop() if now.setup is None else app.go_home()
        if now.problem is not None:
            title = words.NO_SEAT_TITLE if now.setup is None else words.ENDED_TITLE
            app.push(Dialog(app, title, explain(now.problem)))

    def _draw_waiting(self, canvas: Canvas) -> None:
        backdrop(canvas)
        leaving, problem = self.company.on_leaving is not None, self.company.now.problem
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

    def _draw_people(self, canvas: Canvas, room: FRect) -> None:
        app, company, now = self.app, self.company, self.company.now
        title = words.SEND_THE_CODE if now.in_charge else words.THE_CODE
        canvas.text(title, room.topleft, theme.HEADING, weight="bold", width=room.w)
        draw_code(canvas, room.move(0, 46), app, company)
        draw_seats(canvas, room.move(0, 56 + CODE_HEIGHT), app, company)
        foot = FRect(room.x, room.bottom - 64, room.w, 64)
        inviter = next((isolated(each.name) for each in now.people if each.host), "")
        state = words.WAITS_FOR_INVITER.format(name=inviter) if inviter else words.WAITS_FOR_SEATS
        if now.in_charge:
            state = (
                words.BOTS_FILL if len(now.people) < len(company.setup.friends) else words.ALL_HERE
            )
            place, start = (
                FRect(foot.right - 280, foot.y, 280, foot.h),
                partial(company.client.ask, Start()),
            )
            button(
                canvas, "start", place, words.START, start, "primary", "cards", size=theme.HEADING
            )
            foot.width -= 296
        state, ink = (
            (state, theme.CREAM)
            if now.status is Status.SEATED
            else (words.RECONNECTING, theme.ROSE)
        )
        canvas.icon("hourglass", (foot.x + 14, foot.centery), 26, theme.MUTED)
        top = foot.centery - canvas.paragraph_height(state, foot.w - 40) / 2
        canvas.paragraph(state, (foot.x + 40, top), foot.w - 40, colour=ink)

    def _draw_rules(self, canvas: Canvas, room: FRect) -> None:
        setup = self.company.setup
        canvas.text(title_of(setup.notes), room.topleft, theme.HEADING, weight="bold", width=room.w)
        clock = words.CLOCK.format(count=setup.turn_seconds) if setup.turn_seconds else ""
        terms = {
            "history": clock or words.NO_CLOCK,
            "hint": words.AIDS if setup.aids else words.NO_AIDS,
        }
        for place, (icon, term) in enumerate(terms.items()):
            y = room.y + 62 + 32 * place
            canvas.icon(icon, (room.x + 11, y), 22, theme.SAFFRON)
            canvas.text(term, (room.x + 32, y), theme.SMALL, anchor="midleft", width=room.w - 32)
        canvas.rule(room.left, room.right, room.y + 120)
        text = FRect(room.x, room.y + 130, room.w + 14, room.h - 142 - HEIGHT)
        with scrolling(canvas, "rules", text) as column:
            for section in rulebook(setup.rules, setup.notes)[:-1]:  # all but the tips
                row = column.row(canvas.line_height(), 4)
                canvas.text(section.title, row.topleft, colour=theme.SAFFRON, weight="bold")
                for paragraph, _ in section.paragraphs:
                    row = column.row(
                        canvas.paragraph_height(paragraph, column.width, theme.SMALL), 10
                    )
                    if row.colliderect(text):
                        canvas.paragraph(paragraph, row.topleft, row.width, theme.SMALL)
        foot = FRect(room.x, room.bottom - HEIGHT, room.w, HEIGHT)
        button(canvas, "rules", foot, words.ALL_THE_RULES, self.show_help, icon="book")
