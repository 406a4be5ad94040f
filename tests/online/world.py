"""A server and its clients with no network and no real clock, so that a test decides every step."""

import json
from collections import deque
from functools import reduce
from itertools import count

from msgspec.structs import replace

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.record import Notes
from game.online import limits
from game.online import messages as m
from game.online.journal import Journal
from game.online.registry import TableRegistry
from game.online.seat_player import SeatPlayer
from game.online.seating import key_of
from game.online.services import Services
from game.online.session import Session
from game.online.setup import TableSetup
from game.online.table_data import SetupData
from game.online.wire import message_text
from game.worker import InlineWorker

ONE_ROUND = Rules(match_end="rounds", match_rounds=1, first_call_turn=3, call_limit=15)


def setup_of(*seats, rules=None, **more):
    return TableSetup.planned("classic", rules or Rules(), Notes(), seats)._replace(**more)


def open_setup(*levels, rules=None, **more):
    """With no seats planned."""
    return reduce(
        TableSetup.with_bot, levels, TableSetup("classic", rules or Rules(), Notes(), **more)
    )


def opening(setup, *more, **named):
    return m.Open(SetupData.of(setup), *more, **named)


class Wire:
    """One connection. What is put on it waits until the test lets it through."""

    def __init__(self, registry, origin=""):
        self.registry, self.hung_up = registry, False
        self.down, self.heard = deque(), []
        self.peer = registry.connect(self)
        self.peer.origin = origin

    def send_now(self, text):
        self.down.append(text)
        self.heard.append(text)

    def close_now(self):
        self.hung_up = True

    def say(self, message):
        data = message if isinstance(message, bytes) else message_text(message).encode()
        self.registry.receive(self.peer, data)

    @property
    def refusal(self):
        return json.loads(self.heard[-1]).get("reason") if self.heard else None


class Guest:
    def __init__(self, world, name, hello=None, bot=greedy, sleeps=False):
        self.sleeps = sleeps
        self.world, self.name, self.token, self.bot = world, name, name.ljust(22, "-"), bot
        self.history = {}  # the matches that it has filed, by number
        self.restart()
        self.connect(hello and replace(hello, token=self.token, name=name))

    def restart(self):
        self.session = Session("ws://127.0.0.1:1", self.ask, lambda: self.world.now)
        self.player = SeatPlayer(self.bot)

    def connect(self, hello=None):
        self.wire = Wire(self.world.registry)
        filed = max(self.history, default=0)
        self.wire.say(
            hello or m.Join(self.world.secret, self.token, self.name, filed, sleeps=self.sleeps)
        )
        self.listen()

    def cut(self):
        self.wire.registry.disconnect(self.wire.peer)
        self.wire.down.clear()
        self.session.disconnected()

    @property
    def now(self):
        return self.session.situation

    @property
    def me(self):
        return self.now.me

    @property
    def view(self):
        return self.now.link.position.view

    def ask(self, request):
        self.session.request(request)

    def listen(self):
        while self.wire.down:
            self.session.receive(self.wire.down.popleft().encode())
            self.file_records()

    def file_records(self):
        while self.session.records:
            number, match = self.session.records.popitem()
            self.history[number] = match
            self.ask(m.Filed(number))

    def think(self):
        if self.now.link:
            self.player.play(self.now.link)

    def speak(self):
        while self.session.outbox:
            self.wire.say(self.session.outbox.pop(0))

    def send(self, request):
        self.ask(request)
        self.speak()
        self.listen()


class World:
    def __init__(self, folder, key="", seed=1, at_home=False):
        self.at_home = at_home
        self.folder, self.key, self.now, self.guests = folder, key, 0.0, []
        self.asleep = 0.0  # seconds that only the wall clock has counted
        self._seeds = count(2**127 + seed)
        self.start_server()

    def start_server(self):
        self.journal = Journal(self.folder)
        services = Services(
            lambda: self.now,
            lambda: 1_800_000_000 + self.now + self.asleep,
            self._seeds.__next__,
            self.journal,
            lambda seats, decided: InlineWorker(),
        )
        self.registry = TableRegistry(services, self.key, self.at_home)

    @property
    def table(self):
        return self.registry.tables[0]

    @property
    def secret(self):
        return self.table.secret

    @property
    def match(self):
        return self.table.timed.match

    def seat(self, setup, start=True):
        """The first guest invites, and the others join."""
        self.guests = [Guest(self, "Guest 0", opening(setup, self.key))]
        self.guests += [Guest(self, f"Guest {seat}") for seat in setup.friends[1:]]
        if start:
            self.guests[0].send(m.Start())
        for guest in self.guests:
            guest.listen()
        return self.guests

    def gather(self, setup, host, *guests):
        return [self.come(host, opening(setup, self.key)), *map(self.come, guests)]

    def restart(self):
        """The server is killed, and everybody comes back who has not left."""
        self.start_server()
        keys = {member.key for member in self.table.seating}
        self.guests = [guest for guest in self.guests if key_of(guest.token) in keys]
        for guest in self.guests:
            guest.session.disconnected()
            guest.connect()
        self.listen()

    def come(self, name, hello=None, **more):
        self.guests.append(Guest(self, name, hello, **more))
        self.listen()
        return self.guests[-1]

    def listen(self):
        for guest in self.guests:
            if not guest.wire.hung_up:
                guest.listen()

    def wait(self, seconds):
        """With the server awake."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + limits.SLEEP_SECONDS - 1)
            self.registry.tick()

    def step(self, guests=None):
        for guest in self.guests if guests is None else guests:
            if not guest.wire.hung_up:
                guest.listen()
                guest.think()
                guest.speak()
        self.wait(0.5)

    def play_until(self, condition, guests=None):
        for _ in range(20_000):
            if condition():
                return
            self.step(guests)
        raise AssertionError("the table stalled")

    def play_out(self):
        self.listen()
        self.play_until(lambda: all(each.now.finished or each.wire.hung_up for each in self.guests))
