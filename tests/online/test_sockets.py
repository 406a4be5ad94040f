"""The real server, on 127.0.0.1."""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from game.match.match import Match
from game.online import limits
from game.online.client import Client
from game.online.connecting import connect_to, open_table
from game.online.errors import Denial
from game.online.server import listener, serving
from game.online.wire import message_text
from game.storage.matches.finished import load_record
from game.text.online import refusals
from tests.cli.conftest import yaniv  # noqa: F401
from tests.online.world import open_setup, opening, setup_of
from tests.patience import PATIENCE, wait_until


def against_a_server(folder, misbehave):
    """Afterwards the server must still open a table."""

    async def run():
        sock = listener("127.0.0.1", 0)
        address = f"ws://127.0.0.1:{sock.getsockname()[1]}"
        async with asyncio.timeout(PATIENCE), serving(sock, folder) as registry:
            async with await connect_to(address) as connection:
                result = await misbehave(connection, registry)
            assert await open_table(address, setup_of("friend", "easy"))
            return result

    return asyncio.run(run())


def test_a_huge_message_is_refused_unread(tmp_path):
    async def send_huge(connection, registry):
        with suppress(ConnectionClosed):
            await connection.send("x" * (limits.MESSAGE_BYTES + 1))
        await connection.wait_closed()
        return connection.close_code

    assert against_a_server(tmp_path, send_huge) == 1009


def test_a_message_that_never_ends_is_cut_off(tmp_path):
    async def pieces():
        for _ in range(1_000_000):
            yield ""
            await asyncio.sleep(0)

    async def send_endlessly(connection, registry):
        with pytest.raises(ConnectionClosed):
            await connection.send(pieces())

    against_a_server(tmp_path, send_endlessly)


def test_a_guest_that_never_reads_is_dropped_once_a_megabyte_waits(tmp_path):
    async def never_read(connection, registry):
        await connection.send(message_text(opening(setup_of("friend", "easy"), "", "t" * 22, "A")))
        await connection.recv()
        connection.transport.pause_reading()
        [member] = registry.tables[0].seating
        line, most = member.peer.socket, 0
        for _ in range(2000):
            line.send_now("x" * 64_000)
            await asyncio.sleep(0)
            if member.peer is None:
                break
            most = max(most, line.transport.get_write_buffer_size())
        connection.transport.abort()
        return member.peer, most <= limits.UNREAD_BYTES + 64_100

    assert against_a_server(tmp_path, never_read) == (None, True)


def test_a_table_moves_to_another_network_with_its_secret_and_its_people(monkeypatch):
    asked = []

    def listen_here(ip, port):
        asked.append(ip)
        return listener("127.0.0.1", port)

    def connect_here(address):
        return connect_to(address.replace("localhost", "127.0.0.1"))

    monkeypatch.setattr("game.online.client_loop.listener", listen_here)
    monkeypatch.setattr("game.online.client_loop.connect_to", connect_here)
    host = Client.invite_here("127.0.0.1", open_setup(), "Ann", 0, screen=True)
    wait_until(lambda: host.situation.code)
    before = host.situation
    host.move_to("localhost")
    wait_until(lambda: host.situation.code and host.situation.code != before.code)
    after = host.situation
    host.leave()
    host.wait_until_ended(PATIENCE)
    assert asked == ["127.0.0.1", "localhost", "127.0.0.1"]  # the last is for a tunnel
    assert after.invitation.link == before.invitation.link.replace("127.0.0.1", "localhost")
    assert after.people == before.people and host.situation.problem is None


def test_serve_host_and_join_play_a_match_with_no_pygame(tmp_path, yaniv):  # noqa: F811
    serve = "import sys; sys.modules['pygame'] = None; from game.__main__ import main; main()"
    command = sys.executable, "-c", serve, "serve", "--port", "0", "--key", "ours"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            host = f"host --server {address} --set target=30 --seat friend --seat normal"
            yaniv(host).assert_refused(1, refusals()[Denial.WRONG_KEY])
            code = yaniv(host, "--key", "ours").out.strip()
            yaniv(f"join {code[1:]} --player easy").assert_refused(2)
            link = yaniv(host, "--key", "ours", "--link").out.strip()
            assert link.startswith(f"http{address.removeprefix('ws')}/#")
            assert yaniv("join", f"Come and play: {link}!", "--player", "easy").status == 0
            record = tmp_path / "match.json"
            assert (
                yaniv(f"join {code.lower()} --name Ada --player easy --record", record).status == 0
            )
            yaniv(f"join {code} --player easy").assert_refused(1)
        finally:
            server.terminate()
    match = Match.replay(load_record(record))
    assert match.is_over and match.seed.bit_length() > 64
    assert json.loads(record.read_text())["seats"][0]["name"] == "Ada"
    yaniv(f"join {code} --player easy").assert_refused(1, "127.0.0.1")
