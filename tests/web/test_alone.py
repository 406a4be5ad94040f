"""`yaniv play --browser`: the real server, and a page that is only a socket."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from datetime import date

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.bots.normal import normal
from game.career.catch_up import CatchUp
from game.career.entries import entries_of, new_entry, results_in
from game.career.trail import stops
from game.core.notation import move_text
from game.core.options import Rules
from game.dealing import seats_for
from game.match.match import Match
from game.match.record import Notes, Record, Seat
from game.match.request import MatchRequest
from game.storage.disk.paths import user_folders
from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches
from game.storage.progress import Ledger
from game.storage.settings.file import SettingsFile
from game.storage.writer import WRITER
from game.web.alone import server as own_server
from game.web.alone.server import OwnServer
from game.web.alone.users import is_another_users
from game.worker import InlineWorker

SHORT = MatchRequest("classic", Rules(target=30, slapdown=True), ("easy", "normal"), 5)


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(own_server.BotPool, "worker", lambda pool, decided: InlineWorker())


class Page:
    def __init__(self, connection):
        self.connection, self.sent, self.table, self.parts, self.frame = connection, 0, {}, {}, {}

    async def send(self, kind, **fields):
        await self.connection.send(json.dumps({"type": kind, **fields}))
        self.sent += 1
        while self.frame.get("heard") != self.sent:
            await self.listen()

    async def listen(self):
        self.frame = json.loads(await self.connection.recv())
        self.table |= self.frame.get("table") or {}
        self.parts |= self.frame.get("parts", {})

    async def step(self, match=None):
        """Does whatever play is waiting for. The player's move comes from the save."""
        at = self.table["at"]
        if self.table["result"]:
            await self.send("next_round", at=at)
        elif self.table["turn"]:
            await self.send("act", at=at, move=move_text(normal((match or saves()[0]).view(0))))
        else:
            await self.send("seen", at=at)


def saves():
    for document in WRITER.unsaved:
        document.flush()
    return [load_match(each.path) for each in unfinished_matches().matches]


@asynccontextmanager
async def running(first=None, language=None):
    server = OwnServer(first, language)
    server.task = asyncio.create_task(server.run())
    async with asyncio.timeout(60):
        yield server
        server.stop()
        await server.task


async def opened(server, languages=("", "en"), fragment=None, **options):
    place, _, secret = server.link.replace("http", "ws").partition("/#")
    page = Page(await connect(f"{place}/socket/", proxy=None, **options))
    hello = {"version": "", "address": place, "token": "", "languages": languages}
    await page.send("hello", fragment=secret if fragment is None else fragment, **hello)
    return page


def test_a_match_is_saved_at_every_move_and_ends_in_the_history():
    async def play():
        async with running(SHORT) as server:
            page = await opened(server)
            while not page.table["standings"]:
                view, at = saves()[0].view(0), page.table["at"]
                assert (view.round_number, len(view.history)) == (at["round"], at["events"])
                assert not page.table.get("seconds") and not any(page.table["times"].values())
                await page.step()
            await page.send(kind=page.table["rematch"]["request"]["type"])

    asyncio.run(play())
    (again,), (file,) = saves(), finished_matches()
    match = load_match(file.path)
    assert match.is_over and match.seed == 5 and match.notes.title == "Classic Yaniv"
    assert (again.rules, again.seats) == (match.rules, match.seats) and not again.results


def _saved(seats, notes=Notes("Mine"), seed=9):  # noqa: B008
    match, saver = Match.new("classic", Rules(), seats, seed, notes), Saver()
    saver.save(match)
    saver.close()
    return match


def test_the_last_match_against_bots_goes_on_and_the_others_can_be_chosen():
    older = _saved(seats_for("", ("easy",), 1), Notes("Older"), 1)
    _saved(seats_for("", ("easy",), 2), Notes("Newer"), 2)
    _saved([Seat("Dana"), Seat("Ben")], Notes("Shared"))

    async def play():
        async with running() as server:
            page = await opened(server)
            listed = json.dumps(page.parts["dialogs"])
            assert page.table["heading"][0] == "Newer"
            assert "Older" in listed and "Newer" not in listed and "Shared" not in listed
            await page.send("table", data={"resume": unfinished_matches().matches[-1].path.name})
            await page.step(older)

    asyncio.run(play())
    latest, *others = saves()
    assert latest.seed == older.seed and latest.state.history and len(others) == 2


def test_a_stop_of_the_trail_that_is_finished_here_counts_in_the_window():
    ledger = Ledger()
    notes = Notes(stop=next(iter(stops())), entry=new_entry(ledger))
    begun = Match.new("classic", Rules(target=30), seats_for("", ("easy",), 9), 9, notes)
    ledger.merge(entries_of(begun))
    Saver().save(begun)
    saves()

    async def play():
        async with running() as server:
            page = await opened(server)
            while not page.table["standings"]:
                await page.step()

    asyncio.run(play())
    assert saves() == [] and notes.entry not in results_in(ledger)
    catching_up = CatchUp(ledger, ())
    while not catching_up.is_done:
        catching_up.work(InlineWorker())
    assert notes.entry in results_in(ledger)


def test_an_eliminated_player_can_skip_to_the_result():
    seats = tuple(seats_for("", ("easy",) * 2, 9))
    Saver().save(Match.replay(Record("classic", Rules(target=30), seats, (30, 0, 0), (), 9)))
    saves()

    async def skip():
        async with running() as server:
            page = await opened(server)
            await page.send("table", data=page.table["status"]["offer"]["request"]["data"])
            while not page.table["standings"]:
                await page.listen()

    asyncio.run(skip())
    assert saves() == [] and load_match(finished_matches()[0].path).is_over


def test_two_copies_that_play_on_in_one_match_lose_neither_line():
    _saved(seats_for("", ("easy",), 9))

    async def play():
        async with running() as one, running() as other:
            pages = await opened(one), await opened(other)
            for page, place in zip(pages, (0, -1), strict=True):
                while not page.table["turn"]:
                    await page.step()
                card = page.table["hand"]["cards"][place]["card"]
                await page.send("act", at=page.table["at"], move=f"{card} > stock")
                saves()

    asyncio.run(play())
    assert len({match.state.history[-1] for match in saves()}) == 2


def test_a_hint_is_noted_and_a_match_that_counts_gives_none():
    async def ask(first):
        async with running(first) as server:
            page = await opened(server)
            while not page.table["turn"]:
                await page.step()
            await page.send("table", data={"hint": True})
            return page.table.get("hint"), saves()[0].notes

    hint, notes = asyncio.run(ask(SHORT))
    assert hint and notes.assisted and notes.hinted_rounds == (1,)
    _saved(seats_for("", ("easy",), 9), Notes(daily=str(date(2027, 1, 1)), entry="1"))
    hint, notes = asyncio.run(ask(None))
    assert not hint and not notes.assisted


def test_the_page_starts_the_match_that_is_chosen_and_the_settings_keep_the_choice():
    async def play():
        async with running(SHORT) as server:
            page = await opened(server, ("he", "en"))
            stale = page.table["at"]
            choice = {"variant": "dhumbal", "opponents": "4", "level": "easy"}
            await page.send("table", data=choice)
            await page.send("seen", at=stale)

    asyncio.run(play())
    new, old = saves()
    assert (new.variant, old.variant) == ("dhumbal", "classic") and not new.state.history
    assert [seat.level for seat in new.seats] == [None, *["easy"] * 4]
    settings = SettingsFile().settings
    assert (settings.variant, settings.opponents, settings.language) == ("dhumbal", 4, "he")


def test_a_broken_settings_file_is_told_on_the_page_and_stops_nothing():
    user_folders().settings.parent.mkdir(parents=True, exist_ok=True)
    user_folders().settings.write_text("opponents: many\n")

    async def play():
        async with running() as server:
            page = await opened(server)
            assert "opponents" in json.dumps(page.parts["notices"]) and page.table["hand"]

    asyncio.run(play())


def test_a_wrong_secret_and_another_site_get_nothing_and_deal_nothing():
    async def knock():
        async with running(SHORT) as server:
            for fragment in ("", "0" * 32, "é"):
                page = await opened(server, fragment=fragment)
                assert not page.table and page.frame["end"] == "wait"
            with pytest.raises(InvalidStatus, match="403"):
                await opened(server, origin="https://example.com")
            port = int(server.link.split(":")[2].partition("/")[0])
            with pytest.raises(InvalidStatus, match="421"):
                await connect(
                    "ws://example.com/", sock=socket.create_connection(("127.0.0.1", port))
                )

    asyncio.run(knock())
    assert saves() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only there can others read the link")
def test_a_connection_is_told_by_its_user(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as listening, socket.socket() as own:
        port = listening.getsockname()[1]
        own.connect(("127.0.0.1", port))
        assert not is_another_users(own.getsockname()[1], port)
        monkeypatch.setattr("game.web.alone.users._ROOT", "none")
        monkeypatch.setattr(os, "getuid", lambda: -1)
        assert is_another_users(own.getsockname()[1], port)


def test_a_second_tab_takes_over_and_the_game_ends_when_that_closes(monkeypatch):
    monkeypatch.setattr(own_server, "CLOSED_SECONDS", 0)

    async def play():
        async with running(SHORT) as server:
            first, second = await opened(server), await opened(server)
            await first.listen()
            assert first.frame["end"] == "replaced"
            with pytest.raises(ConnectionClosed):
                await first.send("ping")
            await second.step()
            assert not server.task.done()
            await second.connection.close()
            await server.task

    asyncio.run(play())


_UNOPENED = """
import queue, sys, webbrowser
sys.modules["pygame"] = None
from game.__main__ import main
from game.web.alone import server
server.UNOPENED_SECONDS, opened = 0, queue.Queue()
webbrowser.open = lambda link: opened.put(link) or True
print(main(), opened.get())
"""


def test_the_command_prints_its_link_opens_it_and_ends_unopened_with_no_pygame():
    command = [sys.executable, "-c", _UNOPENED, "play", "--browser", "--seed", "3"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    link, ending = done.stdout.splitlines()
    assert link.startswith("http://127.0.0.1:") and ending == f"0 {link}" and not done.stderr
    assert saves() == []
