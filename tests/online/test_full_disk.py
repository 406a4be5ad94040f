"""The disk fills up at a random moment of a real match on 127.0.0.1, and is freed again.

Nothing that a player was told is saved may be lost. YANIV_FULL_DISKS sets the number of moments.
"""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from random import Random

import pytest

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.record import own_seat
from game.online import messages as m
from game.online.client import Client
from game.online.connecting import open_table
from game.online.errors import BadLink, Denial, OnlineError
from game.online.seat_player import SeatPlayer
from game.online.situation import Status
from game.online.tickets import tickets
from game.storage.errors import StorageError
from game.storage.matches.finished import finished_matches, load_record
from game.storage.writer import WRITER
from tests.online.full_disk import full_disk
from tests.online.world import setup_of
from tests.patience import PATIENCE, wait_until
from tests.storage.conftest import spare  # noqa: F401

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")

MOMENTS = int(os.environ.get("YANIV_FULL_DISKS", "3"))
RULES = Rules(hand_size=3, call_limit=15, first_call_turn=3, match_end="rounds", match_rounds=2)
SETUP = setup_of("friend", "friend", rules=RULES)


class Evening:
    """Ann and Ben play. The disk that fills is theirs or, when `serving`, the server's."""

    def __init__(self, kind, cleanup):
        self.kind, self.disk = kind, cleanup.enter_context(ExitStack())
        self.clients, self.server, self.port, self.code = {}, None, 0, None
        self.seen = self.told_saved = ()  # how far Ann saw the match go
        cleanup.callback(self.stop)
        self.start_server()

    def start_server(self):
        if self.kind != "hosting":
            command = sys.executable, "-B", "-m", "game", "serve", "--port", str(self.port)
            pipe = subprocess.PIPE
            server = subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True)
            self.server, self.address = server, server.stdout.readline().strip()
            self.port = int(self.address.rpartition(":")[2])

    def fill(self, room):
        import resource

        if self.kind != "serving":
            self.disk.enter_context(full_disk(room))
            return
        pid, limit = self.server.pid, resource.RLIMIT_FSIZE
        usual = resource.prlimit(pid, limit, (room, resource.RLIM_INFINITY))
        self.disk.callback(lambda: self.server and resource.prlimit(pid, limit, usual))

    def step(self):
        """Does the next thing. Whoever is refused for want of room frees the disk."""
        if self.code is None and self.server:
            try:
                self.code = asyncio.run(open_table(self.address, SETUP))
            except OnlineError as refusal:
                assert refusal.code is Denial.CANNOT_SAVE
                self.disk.close()
        elif len(self.clients) < 2:
            self.sit("Ben" if self.clients else "Ann")
        else:
            before = self.seen
            wait_until(lambda: self.play() != before or self.is_over)

    def sit(self, name):
        hosted = [ticket for ticket in tickets() if ticket.hosted]
        if self.server or name == "Ben":
            client = Client.join(self.code, name)
        elif self.code and hosted:
            client = Client.take_up(hosted[0], "127.0.0.1")
        else:
            client = Client.invite_here("127.0.0.1", SETUP, name, 0)
        wait_until(lambda: client.situation.status in (Status.SEATED, Status.ENDED))
        if client.situation.status is Status.SEATED:
            self.clients[client], self.code = SeatPlayer(greedy), client.situation.code
            self.look()
        elif isinstance(client.situation.problem, StorageError):
            self.disk.close()
        else:  # only a table that the host was never told was saved may be gone
            assert (client.situation.problem.code, self.told_saved) == (Denial.UNKNOWN_TABLE, ())
            hosted[0].forget()
            self.code = None

    @property
    def ann(self):
        return next(iter(self.clients))

    @property
    def is_over(self):
        return len(self.clients) == 2 and all(each.situation.finished for each in self.clients)

    def play(self):
        if self.ann.is_host and not self.ann.situation.link:
            self.ann.ask(m.Start())
            wait_until(lambda: self.ann.situation.link)
        for client, player in self.clients.items():
            assert client.situation.status is not Status.ENDED, client.situation.problem
            if client.situation.link:
                player.play(client.situation.link)
        return self.look()

    def look(self):
        link, self.seen = self.ann.situation.link, (0,)
        if link:
            view = link.position.view
            self.seen = view.round_number, len(view.history), view.result is not None
        if not self.ann.situation.unsaved:
            self.told_saved = self.seen
        return self.seen

    def stop(self):
        """Everybody quits. Returns whether a loss was reported."""
        clients, self.clients = self.clients, {}
        for client in reversed(clients):
            client.close()
            client.wait_until_ended(PATIENCE)
        WRITER._due.clear()  # as when the program ends
        problems = [client.situation.problem for client in clients]
        if server := self.server:
            self.server = None
            server.terminate()
            said = server.communicate()[1]
            assert (server.returncode, "could not be saved" in said) in ((0, False), (1, True))
            return bool(server.returncode)
        return any(problem and problem.code is BadLink.NOT_SAVED for problem in problems)

    def come_back(self, promised):
        self.start_server()
        self.told_saved = promised
        while not self.clients:
            self.step()
        if promised > (0,):
            wait_until(lambda: self.ann.situation.link)
            assert self.look() >= promised


@pytest.mark.parametrize("seed", range(MOMENTS))
def test_nothing_that_a_player_was_told_is_saved_is_lost(seed, monkeypatch):
    monkeypatch.setattr("game.storage.writer.RETRY_SECONDS", 0.05)
    chance = Random(seed)
    with ExitStack() as cleanup:
        evening = Evening(("hosting", "joining", "serving")[seed % 3], cleanup)
        for _ in range(chance.randrange(16)):
            evening.step()
        evening.fill(room=chance.choice([0, 100, 2000]))
        for _ in range(chance.randint(1, 8)):
            evening.step()
        if freed_first := chance.random() < 0.5:
            evening.disk.close()
        if not freed_first or chance.random() < 0.5:
            lost = evening.stop()
            assert not (lost and freed_first)
            evening.disk.close()
            evening.come_back(evening.told_saved if lost else evening.seen)
        while not evening.is_over:
            evening.step()
        played = evening.ann.situation.finished.record().rounds
        wait_until(lambda: len(finished_matches()) >= 2)
    records = [load_record(file.path) for file in finished_matches()]
    assert sorted(own_seat(record.seats) for record in records) == [0, 1]
    assert all(record.rounds == played for record in records)
