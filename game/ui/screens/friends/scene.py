"""The ways to play with friends, and the tables that the player can go back to."""

from functools import partial
from importlib import import_module
from typing import NamedTuple
from urllib.parse import urlsplit

from pygame import FRect

from game.core.notation import parse_cards
from game.online.tickets import Ticket, tickets
from game.text import friends as words
from game.text import table as table_words
from game.text import window as window_words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.lists import listed
from game.text.variants import shown
from game.ui.art.emblems import emblem
from game.ui.paint import theme
from game.ui.screens.friends.one_computer import OneComputerScene
from game.ui.screens.shared.going_back import go_back
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.chores import Urgency
from game.ui.widgets.button import Style, button, icon_button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.late_pictures import LatePictures
from game.ui.widgets.page import page, panel
from game.ui.widgets.scroll import scrolling
from game.ui.widgets.small_cards import small_cards, small_cards_width

_GAP = 16
_WAY_HEIGHT, _OTHERS_HEIGHT, _TICKET_HEIGHT = 372, 60, 76


class _Way(NamedTuple):
    key: str
    title: Text
    about: Text
    screen: bool  # this computer is the table, and has no seat


_WAYS = (
    _Way("invite", words.INVITE, words.INVITE_ABOUT, screen=False),
    _Way("screen", words.SCREEN, words.SCREEN_ABOUT, screen=True),
)
_ON_THE_SCREEN = (None, *parse_cards("7H 7S"))
_ON_PHONES = (("yak", -2), ("monal", -1), ("tiger", 1), ("owl", 2))


class FriendsScene(Scene):
    """The network's libraries take several frames to load, so its screens are imported at need."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        for name in ("game.ui.screens.friends.hosting", "segno"):
            app.chores.want(name, partial(import_module, name), Urgency.WHEN_STILL)
        self._late = LatePictures(app.chores)
        self.resumed()

    def resumed(self) -> None:
        self._tickets = [each for each in tickets() if each.code.secret and not each.program]
        self.default_focus = "go back 0" if self._tickets else "invite"

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.TITLE, self.back)
        top = room.top if self._tickets else room.centery - (_WAY_HEIGHT + _OTHERS_HEIGHT) / 2 - 40
        ways = FRect(room.x, top, room.w, _WAY_HEIGHT)
        for way, rect in zip(_WAYS, _across(ways, len(_WAYS)), strict=True):
            self._draw_way(canvas, rect, way)
        row = FRect(room.x, ways.bottom + _GAP + 4, room.w, _OTHERS_HEIGHT)
        others = (
            ("join", words.JOIN, "key", self._join),
            ("here", words.HERE, "laptop", self._share_computer),
            ("server", words.ON_A_SERVER, "globe", self._host_on_server),
        )
        for (key, label, icon, act), rect in zip(others, _across(row, len(others)), strict=True):
            button(canvas, key, rect, label, act, icon=icon)
        if self._tickets:
            top, wanted = row.bottom + _GAP + 4, 80 + len(self._tickets) * (_TICKET_HEIGHT + 8)
            self._draw_tickets(canvas, FRect(room.x, top, room.w, min(wanted, room.bottom - top)))

    def _draw_way(self, canvas: Canvas, rect: FRect, way: _Way) -> None:
        panel(canvas, rect)
        room = rect.inflate(-48, -48)
        cloth = room.move_to(height=140)
        self._draw_picture(canvas, cloth, way.screen)
        at = room.centerx, cloth.bottom + 32
        canvas.text(way.title, at, theme.HEADING, theme.CREAM, "bold", "center", room.w)
        at = room.centerx, cloth.bottom + 56
        canvas.paragraph(way.about, at, room.w, theme.SMALL, theme.MUTED, anchor="midtop")
        place = FRect(room.x, room.bottom - 56, room.w, 56)
        style: Style = "normal" if self._tickets else "primary"
        button(canvas, way.key, place, words.OPEN_A_TABLE, partial(self._host, way.screen), style)

    def _draw_picture(self, canvas: Canvas, cloth: FRect, screen: bool) -> None:
        """Phones, around a laptop with the player's face on it or a television with cards."""
        canvas.box(cloth, theme.CLOTHS[canvas.settings.cloth].lit, 16, 0.75)
        canvas.box(cloth.inflate(-12, -12), theme.SAFFRON_BRIGHT, 11, 0.22, line=1)
        own = canvas.settings.emblem
        for name, side in _ON_PHONES:
            x = cloth.centerx + side * 78 + (62 if side > 0 else -62)
            phone = FRect(0, 0, 58, 96).move_to(center=(x, cloth.centery))
            _device(canvas, phone, 10)
            canvas.box(FRect(x - 8, phone.bottom - 11, 16, 3), theme.SAFFRON_BRIGHT, 1.5)
            face = own if screen and side == -2 else name
            at = x, phone.centery - 4
            self._late.show(canvas, f"{screen} {side}", at, emblem, face, canvas.px(46), "calm")
        glass = FRect(0, 0, 168 if screen else 136, 92).move_to(center=cloth.move(0, -6).center)
        _device(canvas, glass, 7)
        foot = FRect(0, 0, 70 if screen else 170, 6).move_to(midtop=glass.move(0, 5).midbottom)
        canvas.box(foot, theme.SAFFRON_BRIGHT, 3)
        if screen:
            at = glass.centerx - small_cards_width(len(_ON_THE_SCREEN), 56) / 2, glass.centery
            small_cards(canvas, _ON_THE_SCREEN, at, 56)
        else:
            self._late.show(canvas, "own", glass.center, emblem, own, canvas.px(72), "calm")

    def _draw_tickets(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect)
        at = rect.x + 24, rect.y + 34
        canvas.text(words.YOUR_TABLES, at, theme.HEADING, weight="bold", anchor="midleft")
        inside = FRect(rect.x + 24, rect.y + 62, rect.w - 30, rect.h - 74)
        with scrolling(canvas, "tickets", inside) as column:
            for place, ticket in enumerate(self._tickets):
                self._draw_ticket(canvas, column.row(_TICKET_HEIGHT, 8), place, ticket)

    def _draw_ticket(self, canvas: Canvas, row: FRect, place: int, ticket: Ticket) -> None:
        canvas.box(row, theme.RAISED, alpha=0.55)
        back = FRect(row.right - 214, row.centery - 25, 200, 48)
        label = table_words.RESUME if ticket.hosted else words.GO_BACK
        go, ask = partial(go_back, self.app, ticket), partial(self._ask_to_forget, ticket)
        button(canvas, f"go back {place}", back, label, go, "primary", "play")
        at = back.left - 34, row.centery
        icon_button(canvas, f"forget {place}", at, "trash", words.FORGET, ask)
        where = (words.HOSTED_HERE if ticket.hosted else words.HOSTED_AT).format(
            address=urlsplit(ticket.code.address).hostname,
            people=listed(isolated(name) for name in ticket.people if name),
        )
        x, width = row.x + 20, back.left - row.x - 96
        title = shown(ticket.title) or words.TITLE
        canvas.text(title, (x, row.centery - 13), weight="bold", anchor="midleft", width=width)
        at = x, row.centery + 15
        canvas.text(where, at, theme.SMALL, theme.MUTED, anchor="midleft", width=width)

    def _host(self, screen: bool) -> None:
        from game.ui.screens.friends.hosting import host_here

        host_here(self.app, screen)

    def _host_on_server(self) -> None:
        from game.ui.screens.friends.hosting import HostingScene

        self.app.push(HostingScene(self.app, on_server=True))

    def _join(self) -> None:
        from game.ui.screens.friends.join import JoinScene

        self.app.push(JoinScene(self.app))

    def _share_computer(self) -> None:
        self.app.push(OneComputerScene(self.app))

    def _ask_to_forget(self, ticket: Ticket) -> None:
        def forget() -> None:
            ticket.forget()
            self.resumed()

        body = words.FORGET_HOSTED if ticket.hosted else words.FORGET_SEAT
        answers = Answer(window_words.CANCEL), Answer(words.FORGET, forget, "danger")
        self.app.push(Dialog(self.app, words.FORGET_TITLE, body, answers))


def _across(row: FRect, count: int) -> list[FRect]:
    width = (row.w - _GAP * (count - 1)) / count
    return [row.move_to(x=row.x + place * (width + _GAP), width=width) for place in range(count)]


def _device(canvas: Canvas, rect: FRect, radius: float) -> None:
    canvas.box(rect, theme.NIGHT, radius)
    canvas.box(rect, theme.SAFFRON_BRIGHT, radius, line=3)
