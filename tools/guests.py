"""Friends for a window to play with: bots at the far end of real connections, on 127.0.0.1."""

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from unittest.mock import patch

from game.bots.greedy import greedy
from game.online.addresses import OwnAddress
from game.online.client import Client
from game.online.codes import Code
from game.online.seat_player import SeatPlayer
from game.online.situation import Situation
from game.online.tickets import Ticket
from game.ui.automation.autopilot import Autopilot
from game.ui.screens.online.scene import LobbyScene

PATIENCE = float(os.environ.get("YANIV_PATIENCE", 300))  # seconds


def on_loopback() -> AbstractContextManager[object]:
    """Has the game take 127.0.0.1 for its one network."""
    return patch("game.online.addresses.own_addresses", lambda: [OwnAddress("127.0.0.1", "Wi-Fi")])


class Guests:
    def __init__(self, pilot: Autopilot) -> None:
        self._pilot = pilot
        self.players: dict[Client, SeatPlayer] = {}
        self.timed = True

    @property
    def lobby(self) -> LobbyScene:
        return next(scene for scene in self._pilot.app.scenes if isinstance(scene, LobbyScene))

    @property
    def now(self) -> Situation:
        """As the window has it."""
        return self.lobby.connection.now

    def code(self) -> Code:
        self.until(lambda: self.now.code)
        assert self.now.code is not None
        return self.now.code

    def id_of(self, name: str) -> int:
        return next(each.id for each in self.now.people if each.name == name)

    def change(self, key: str) -> None:
        """Clicks something that changes the table's setup, and waits for the table to agree."""
        before = self.now.setup
        self._pilot.click(key)
        self.until(lambda: self.now.setup != before)

    def join(self, name: str) -> Client:
        client = Client(Ticket.new(name, self.code()), file=lambda match: None)
        self.players[client] = SeatPlayer(greedy)
        self.until(lambda: name in self.lobby.connection.others())
        return client

    def until(self, condition: Callable[[], object]) -> None:
        """Lets everybody play on. It waits by the real clock, as the network is real."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise self._pilot.stuck()
            for client, player in self.players.items():
                if self.timed and client.situation.link:
                    player.play(client.situation.link)
            self._pilot.tick(0.05)
            time.sleep(0.001)

    def close(self) -> None:
        for client in self.players:
            client.leave()
            client.wait_until_ended(PATIENCE)
