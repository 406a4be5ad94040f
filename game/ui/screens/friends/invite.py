"""Setting up a table that friends join by its code, on this computer or on a server."""

from functools import partial

from pygame import FRect

from game.core.errors import GameError
from game.match.record import people_in
from game.online import addresses
from game.online.client import Client
from game.online.setup import TableSetup
from game.text import friends as words
from game.text.language import Text
from game.text.problems import explain
from game.ui.destinations import ToLobby
from game.ui.paint import theme
from game.ui.screens.friends.table_setup import ROW, TableSetupScene
from game.ui.screens.shared.seating import notes_for
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments
from game.ui.widgets.text_field import FieldRules, text_field

_CLOCKS = (0, 20, 40, 90)  # seconds
_LABEL_WIDTH = 128
_LONGEST_KEY = 200


class InviteScene(TableSetupScene):
    rows = 3

    def __init__(self, app: App) -> None:
        super().__init__(app, named=False)
        self.title, self.start_label = words.INVITE, words.OPEN_THE_TABLE
        self._networks = addresses.own_addresses()  # the first is the one in use
        self._on_server = bool(app.settings.server)
        self._clock, self._key = 0, ""

    def draw_rows(self, canvas: Canvas, row: FRect) -> None:
        clocks = {n: words.SECONDS.format(count=n) if n else words.NO_CLOCK for n in _CLOCKS}
        room = _labelled(canvas, words.TURN_CLOCK, row).move_to(width=300)
        segments(canvas, "clock", room, clocks, self._clock, partial(setattr, self, "_clock"))
        self.draw_aids(canvas, row)
        places = {False: words.ON_THIS_COMPUTER, True: words.ON_A_SERVER}
        room, choose = row.move(0, ROW), partial(setattr, self, "_on_server")
        room = _labelled(canvas, words.WHERE, room)
        segments(canvas, "server", room, places, self._on_server, choose)
        (self._draw_server if self._on_server else self._draw_network)(canvas, row.move(0, 2 * ROW))

    def start(self) -> Text | None:
        app, seats = self.app, self.lineup.seats
        if not app.settings.name:
            self.controls.focus, app.pointer.keyboard = "name 0", True
            return words.NEEDS_NAME
        if len(people_in(seats)) < 2:
            return words.NEEDS_A_FRIEND
        variant, bots = app.variant.name, tuple(seat for seat in seats if seat.level)
        rules, notes = self.rules, notes_for(app, variant)
        setup = TableSetup(variant, rules, notes, bots, people_in(seats), self._clock, self.aids)
        return self._open_on_server(setup) if self._on_server else self._open_here(setup)

    def _open_here(self, setup: TableSetup) -> Text | None:
        self._networks = self._networks or addresses.own_addresses()
        if not self._networks:
            return words.NO_NETWORK
        ip, port, settings = self._networks[0].ip, addresses.DEFAULT_PORT, self.app.settings
        self.app.go(ToLobby(Client.invite_here(ip, setup, settings.name, port, settings.emblem)))
        return None

    def _open_on_server(self, setup: TableSetup) -> Text | None:
        settings = self.app.settings
        if not settings.server:
            self.controls.focus, self.app.pointer.keyboard = "address", True
            return words.NEEDS_SERVER
        try:
            address = addresses.server_address(settings.server)
        except GameError as error:
            return explain(error)
        client = Client.invite(address, setup, settings.name, self._key, settings.emblem)
        self.app.go(ToLobby(client))
        return None

    def _draw_network(self, canvas: Canvas, row: FRect) -> None:
        if not self._networks:
            at, ink = row.midleft, theme.ROSE
            canvas.text(words.NO_NETWORK, at, theme.SMALL, ink, anchor="midleft", width=row.w)
            return
        room, own = _labelled(canvas, words.NETWORK, row), self._networks[0]
        name = words.NETWORK_NAME.format(network=own.network, address=own.ip)
        if len(self._networks) == 1:
            canvas.text(name, room.midleft, colour=theme.MUTED, anchor="midleft", width=room.w)
            return
        touch = button(canvas, "network", room, name, self._next_network, icon="swap")
        if touch.hovered or touch.focused:
            canvas.tip = words.NEXT_NETWORK, room

    def _draw_server(self, canvas: Canvas, row: FRect) -> None:
        room, longest = _labelled(canvas, words.SERVER, row), addresses.LONGEST_ADDRESS
        remembered = self.app.settings.server
        entry = FieldRules("address", remembered, self._remember, longest, words.SERVER_EXAMPLE)
        text_field(canvas, self.typing, entry, room.move_to(width=room.w - 230))
        accept = partial(setattr, self, "_key")
        entry = FieldRules("key", self._key, accept, _LONGEST_KEY, words.SERVER_KEY)
        text_field(canvas, self.typing, entry, FRect(room.right - 220, room.y, 220, room.h))

    def _next_network(self) -> None:
        self._networks.append(self._networks.pop(0))

    def _remember(self, typed: str) -> str | None:
        try:
            if typed.strip():
                addresses.server_address(typed)
        except GameError as error:
            return explain(error)
        self.app.change_settings(server=typed.strip())
        return None


def _labelled(canvas: Canvas, label: Text, row: FRect) -> FRect:
    """Returns the room beside the label."""
    canvas.text(label, row.midleft, weight="medium", anchor="midleft", width=_LABEL_WIDTH - 6)
    return FRect(row.x + _LABEL_WIDTH, row.y, row.w - _LABEL_WIDTH, row.h)
