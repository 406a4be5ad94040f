"""Plain requests, and who may open a socket. Each test has a real server, on 127.0.0.1."""

import asyncio
import gzip
import re
from contextlib import suppress
from typing import NamedTuple

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from game.online import limits
from game.online.server import listener, serving
from game.resources import resource
from game.web.site import PageSite
from tests.patience import PATIENCE

SITE = PageSite()


class Answer(NamedTuple):
    status: int | None  # None if the server only closed the connection
    headers: dict
    body: bytes


class Visitor:
    def __init__(self, port, registry):
        self.port, self.registry = port, registry

    async def raw(self, data):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(data)
        everything = b""
        with suppress(ConnectionError):
            everything = await reader.read()
        writer.close()
        head, _, body = everything.partition(b"\r\n\r\n")
        first, *lines = head.decode().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        return Answer(int(first.split()[1]) if first else None, headers, body)

    async def get(self, path, method="GET", **headers):
        headers = {"Host": f"127.0.0.1:{self.port}"} | headers
        lines = (f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
        return await self.raw(f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())

    async def socket(self, path="/", origin=None, host=None):
        """The status that it gets."""
        url = f"ws://{host or f'127.0.0.1:{self.port}'}{path}"
        try:
            async with connect(url, origin=origin, host="127.0.0.1", port=self.port, proxy=None):
                return 101
        except InvalidStatus as refusal:
            return refusal.response.status_code


@pytest.fixture
def visit(tmp_path):
    """Afterwards the server must still serve its page."""

    def run(test, at_home=False):
        async def served():
            sock = listener("127.0.0.1", 0)
            server = serving(sock, tmp_path / "tables", at_home=at_home, site=SITE)
            async with asyncio.timeout(PATIENCE), server as registry:
                await test(visitor := Visitor(sock.getsockname()[1], registry))
                assert (await visitor.get("/")).status == 200

        asyncio.run(served())

    return run


def test_the_page_names_only_relative_files_and_each_is_served_for_good(visit):
    async def test(visitor):
        page = await visitor.get("/")
        assert page.headers["Cache-Control"] == "no-cache"
        names = set(re.findall(r'(?:href|src)="([^"]*)"', page.body.decode()))
        assert len(names) > 5
        for name in names:
            assert re.fullmatch(r"[0-9a-f]+/[\w/.-]+", name)
            file = await visitor.get(f"/{name}", Accept_Encoding="gzip, deflate")
            on_disk = resource("assets/page") / name.partition("/")[2]
            assert gzip.decompress(file.body) == on_disk.read_bytes()
            assert "immutable" in file.headers["Cache-Control"]

    visit(test)


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(visit):
    async def test(visitor):
        policy = (await visitor.get("/")).headers["Content-Security-Policy"]
        sources = dict(each.split(" ", 1) for each in policy.split("; "))
        assert set(sources.values()) == {"'self'", "'none'"}
        assert sources["default-src"] == "'self'"
        assert sources["frame-ancestors"] == sources["base-uri"] == "'none'"

    visit(test)


def test_a_path_outside_the_list_is_not_found(visit):
    folder = f"/{SITE.files.version}"
    paths = "/main.js", "/index.html", f"{folder}/", f"{folder}/../../pyproject.toml", "//"
    paths += f"{folder}/%2e%2e/drills.json", f"{folder}/art/../main.js", f"{folder}/MAIN.JS", "*"

    async def test(visitor):
        assert {(await visitor.get(path)).status for path in paths} == {404}

    visit(test)


def test_a_chats_preview_gets_the_page_and_takes_no_seat(visit):
    async def test(visitor):
        page = await visitor.get("/")
        assert (await visitor.get("/?fbclid=abc")).body == page.body
        assert await visitor.get("/", "HEAD") == page._replace(body=b"")
        assert (await visitor.raw(b"GET / HTTP/1.0\r\n\r\n")).body == page.body
        assert (await visitor.get("/", "POST")).status == 405
        assert not visitor.registry.tables

    visit(test)


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_sites_page_cannot_open_a_socket(visit, origin):
    async def test(visitor):
        own = f"http://127.0.0.1:{visitor.port}"
        permit = (await visitor.get("/permit", X_Page_Origin=own)).body.decode()
        for path in ("/", "/socket/", f"/socket/{permit}"):
            assert await visitor.socket(path, origin) == 403
            assert await visitor.socket(path, own) == await visitor.socket(path) == 101

    visit(test)


def test_behind_a_proxy_that_hides_the_host_only_the_pages_own_permit_opens_a_socket(visit):
    async def test(visitor):
        public = "https://cards.example.org"
        answer = await visitor.get("/permit", X_Page_Origin=public)
        assert not any(name.startswith("Access-Control") for name in answer.headers)
        assert await visitor.socket(f"/socket/{answer.body.decode()}", public) == 101
        assert await visitor.socket(f"/socket/{'0' * 32}", public) == 403

    visit(test)


@pytest.mark.parametrize("name", ["other.example", "127.0.0.1.other.example", "10.1.2.3"])
def test_a_home_table_answers_to_no_other_name(visit, name):
    async def test(visitor):
        host = f"{name}:{visitor.port}"
        for path in ("/", "/permit"):
            assert (await visitor.get(path, Host=host)).status == 421
        assert await visitor.socket("/", f"http://{host}", host) == 421
        assert (await visitor.get("/", Host="localhost:1")).status == 200

    visit(test, at_home=True)


def test_a_server_answers_to_any_name(visit):
    async def test(visitor):
        assert (await visitor.get("/", Host="cards.example.org")).status == 200

    visit(test)


@pytest.mark.parametrize(
    "request_",
    [
        b"GET /" + b"a" * 10_000 + b" HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 200 + b"\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: %b\r\n" % (b"b" * 5000) * 10 + b"\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n",
        b"GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n",
        b"\x16\x03\x01 a browser that tried https\r\n",
    ],
    ids=["path", "many headers", "long headers", "body", "chunks", "tls"],
)
def test_a_huge_or_senseless_request_is_refused_without_waiting(visit, monkeypatch, request_):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2 * PATIENCE)

    async def test(visitor):
        assert (await visitor.raw(request_)).status in (None, 414, 431)

    visit(test)


@pytest.mark.parametrize("start", [b"GET /", b"GET / HTTP/1.1\r\n\r\n"])
def test_an_endless_request_is_cut_off(visit, monkeypatch, start):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2 * PATIENCE)

    async def test(visitor):
        _, writer = await asyncio.open_connection("127.0.0.1", visitor.port)
        writer.write(start)
        with pytest.raises(ConnectionError):
            for _ in range(100_000):
                writer.write(b"a" * 1000)
                await writer.drain()
                await asyncio.sleep(0)

    visit(test)


def test_a_request_that_never_finishes_is_dropped_when_its_time_is_up(visit, monkeypatch):
    async def test(visitor):
        with monkeypatch.context() as patch:
            patch.setattr(limits, "HELLO_SECONDS", 0)
            assert (await visitor.raw(b"GET / HTTP/1.1\r\nHost:")).status is None

    visit(test)


def test_idle_requests_make_way_for_a_new_one(visit, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(limits, "UNSEATED", 8)

    async def test(visitor):
        idle = [await asyncio.open_connection("127.0.0.1", visitor.port) for _ in range(8)]
        assert (await visitor.get("/")).status == 200
        with suppress(ConnectionError):
            assert await idle[0][0].read() == b""

    visit(test)
