"""How friends reach a table in the player's own game, and what to check when they cannot."""

import sys
from functools import partial
from urllib.parse import urlsplit

from game.core.errors import GameError
from game.online import addresses
from game.online.messages import Publish
from game.text import invitation as words
from game.text.language import Text
from game.text.problems import explain
from game.ui.paint import theme
from game.ui.screens.online.connection import Connection
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import HEIGHT
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.pick_list import Entry, PickList, list_button
from game.ui.widgets.scroll import Column, scrolling
from game.ui.widgets.text_field import FieldRules, text_field

_INDENT = 28


class NetworkScene(FormScene):
    overlay = True
    default_focus = "network"

    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app)
        self._connection = connection
        self._networks = addresses.own_addresses()

    def draw(self, canvas: Canvas) -> None:
        room = closable_sheet(canvas, words.CONNECTION, self.back, 860, 560)
        now, (ip, port) = self._connection.now, _served_at(self._connection)
        with scrolling(canvas, "connection", room.inflate(14, 0).move(7, 0)) as column:
            column.row(8)
            row = column.row(HEIGHT, 20)
            canvas.text(words.NETWORK, row.midleft, weight="bold", anchor="midleft")
            names = (_name(each) for each in self._networks if each.ip == ip)
            place = row.move_to(width=400).move_to(right=row.right)
            list_button(canvas, "network", place, next(names, ip), self._list_networks)
            draw_checks(canvas, column, self._connection)
            column.row(12)
            _heading(canvas, column, words.FAR_AWAY)
            about = words.TUNNEL.format(address=f"127.0.0.1:{port}")
            column.row(canvas.paragraph(about, (column.x, column.y), column.width, theme.SMALL), 8)
            public = now.public_address.replace("ws", "http", 1)
            longest, example = addresses.LONGEST_ADDRESS, words.TUNNEL_EXAMPLE
            entry = FieldRules("public address", public, self._publish, longest, example)
            text_field(canvas, self.typing, entry, column.row(HEIGHT, 8))

    def _list_networks(self) -> None:
        """Asks the system afresh, as the player may have just joined a hotspot."""
        self._networks, client = addresses.own_addresses(), self._connection.client
        entries = [
            Entry(f"network {own.ip}", _name(own), partial(client.move_to, own.ip))
            for own in self._networks
        ]
        in_use = f"network {_served_at(self._connection)[0]}"
        if entries:
            self.app.push(PickList(self.app, words.NETWORK, entries, in_use))
        else:
            self.app.notify(words.NO_NETWORK)

    def _publish(self, typed: str) -> Text | None:
        try:
            address = typed.strip() and addresses.server_address(typed)
        except GameError as error:
            return explain(error)
        self._connection.client.ask(Publish(address))
        return None


def draw_checks(canvas: Canvas, column: Column, connection: Connection) -> None:
    firewall = words.FIREWALL.format(port=_served_at(connection)[1])
    _heading(canvas, column, words.NOBODY_YET)
    for check in (*words.CHECKS, words.SYSTEM_CHECKS.get(sys.platform, firewall), words.HOTSPOT):
        middle = column.y + canvas.line_height(theme.SMALL) / 2
        canvas.icon("check", (column.x + 10, middle), 16, theme.SKY)
        at, width = (column.x + _INDENT, column.y), column.width - _INDENT
        column.row(canvas.paragraph(check, at, width, theme.SMALL), 6)


def _heading(canvas: Canvas, column: Column, text: Text) -> None:
    row = column.row(canvas.line_height(), 6)
    canvas.text(text, row.topleft, weight="bold", width=row.w)


def _name(own: addresses.OwnAddress) -> str:
    return words.NETWORK_NAME.format(network=own.network, address=own.ip)


def _served_at(connection: Connection) -> tuple[str, int | None]:
    address = urlsplit(connection.now.code.address if connection.now.code else "")
    return address.hostname or "", address.port
