"""Opening a table for friends. It asks for nothing but a missing name, or a server's address."""

from functools import partial

from pygame import Event, FRect

from game.core.errors import GameError
from game.match.names import clean_name
from game.online import addresses
from game.online.client import Client
from game.online.setup import TableSetup
from game.storage.forms.fields import LONGEST_NAME
from game.text import friends as words
from game.text.invitation import NO_NETWORK
from game.text.language import Text
from game.text.problems import explain
from game.ui.destinations import ToLobby
from game.ui.screens.shared.seating import notes_for
from game.ui.screens.shared.table_advice import rules_in_force
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.choices import toggle
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.text_field import ENTER_KEYS, FieldRules, text_field
from game.web.site import PageSite

_LONGEST_PASSWORD = 200
_ROW, _PITCH, _FIELD_WIDTH = 52, 66, 400


def host_here(app: App, screen: bool) -> None:
    """A `screen` shows the public table, and its owner plays on a phone."""
    settings = app.settings
    if not (networks := addresses.own_addresses()):
        app.notify(NO_NETWORK)
    elif not (settings.name or screen):
        app.push(HostingScene(app, on_server=False))
    else:
        ip, port, setup = networks[0].ip, addresses.DEFAULT_PORT, _setup(app)
        name, emblem = _host(app, screen)
        app.go(ToLobby(Client.invite_here(ip, setup, name, port, emblem, screen, PageSite())))


class HostingScene(FormScene):
    overlay = True

    def __init__(self, app: App, on_server: bool) -> None:
        super().__init__(app)
        self._on_server, self._password, self._screen = on_server, "", False
        self.default_focus = "address" if on_server else "name"

    def draw(self, canvas: Canvas) -> None:
        fields = self._fields()
        title = words.ON_A_SERVER if self._on_server else words.OPEN_A_TABLE
        height = 184 + _PITCH * (len(fields) + self._on_server)
        room = closable_sheet(canvas, title, self.back, 760, height)
        row = FRect(room.x, room.y + 4, room.w, _ROW)
        for label, entry in fields:
            place = _labelled(canvas, label, row)
            text_field(canvas, self.typing, entry, place, on_key=partial(self._hear, entry))
            row = row.move(0, _PITCH)
        if self._on_server:
            flip = partial(setattr, self, "_screen", not self._screen)
            toggle(
                canvas, "screen", _labelled(canvas, words.SCREEN, row).midright, self._screen, flip
            )
        place = FRect(room.right - 280, room.bottom - 56, 280, 56)
        button(canvas, "open", place, words.OPEN_A_TABLE, self._open, "primary", "cards")

    def _fields(self) -> list[tuple[Text, FieldRules]]:
        settings, longest = self.app.settings, addresses.LONGEST_ADDRESS
        name = words.YOUR_NAME, FieldRules("name", settings.name, self._rename, LONGEST_NAME)
        address = FieldRules(
            "address", settings.server, self._remember, longest, words.SERVER_EXAMPLE
        )
        accept = partial(setattr, self, "_password")
        password = FieldRules("password", self._password, accept, _LONGEST_PASSWORD, words.IF_ANY)
        return (
            [(words.SERVER, address), (words.PASSWORD, password), name]
            if self._on_server
            else [name]
        )

    def _hear(self, entry: FieldRules, event: Event) -> bool:
        """Enter, after typing, opens the table."""
        was_typing, used = self.typing.is_open(entry.key), self.typing.hear(entry, event)
        if was_typing and getattr(event, "key", None) in ENTER_KEYS and not self.typing.entry:
            self._open()
        return used

    def _open(self) -> None:
        app, settings = self.app, self.app.settings
        if self._on_server and not settings.server:
            self._point_at("address", words.NEEDS_SERVER)
        elif not (settings.name or self._screen):
            self._point_at("name", words.NEEDS_NAME)
        elif not self._on_server:
            app.pop()
            host_here(app, screen=False)
        elif refusal := self._remember(settings.server):  # the settings' file may hold anything
            self._point_at("address", refusal)
        else:
            address = addresses.server_address(settings.server)
            name, emblem = _host(app, self._screen)
            client = Client.invite(address, _setup(app), name, self._password, emblem, self._screen)
            app.pop()
            app.go(ToLobby(client))

    def _point_at(self, key: str, why: Text) -> None:
        self.controls.focus, self.app.pointer.keyboard = key, True
        self.app.notify(why)

    def _rename(self, typed: str) -> None:
        self.app.change_settings(name=clean_name(typed, LONGEST_NAME))

    def _remember(self, typed: str) -> str | None:
        try:
            if typed.strip():
                addresses.server_address(typed)
        except GameError as error:
            return explain(error)
        self.app.change_settings(server=typed.strip())
        return None


def _host(app: App, screen: bool) -> tuple[str, str]:
    """A name and an emblem. A screen leaves the player's free, for their phone."""
    return ("", "") if screen else (app.settings.name, app.settings.emblem)


def _setup(app: App) -> TableSetup:
    return TableSetup(app.variant.name, rules_in_force(app), notes_for(app, app.variant.name))


def _labelled(canvas: Canvas, label: Text, row: FRect) -> FRect:
    """Returns the room beside the label."""
    width = row.w - _FIELD_WIDTH - 12
    canvas.text(label, row.midleft, weight="medium", anchor="midleft", width=width)
    return row.move_to(width=_FIELD_WIDTH).move_to(right=row.right)
