"""The self-test's step for the page. It fetches each file from this process, on 127.0.0.1."""

import asyncio
import re
from http import HTTPStatus
from http.client import HTTPConnection
from urllib.parse import urljoin

from game.online.server import listener, new_event_loop, serving
from game.presenter.qr import qr_squares
from game.storage.disk.paths import user_folders
from game.text import self_test as words
from game.text.last_resort import Explained
from game.web.site import PageSite

_PATIENCE_SECONDS = 120
_NAMED_FILE = re.compile(rb'(?:href=|src=|from |import |url\()"([\w./-]+)[#"]')
_SPRITES = ("art/cards.svg", "art/emblems.svg", "art/icons.svg")  # that only Python names


def fetch_page() -> None:
    qr_squares("http://127.0.0.1/")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve_and_fetch())


async def _serve_and_fetch() -> None:
    sock, site = listener("127.0.0.1", 0), PageSite()
    paths = ["/", *(f"/{site.files.version}/{name}" for name in _SPRITES)]
    async with serving(sock, user_folders().servers / "page", site=site):
        for path in paths:  # which grows
            body = await asyncio.to_thread(_fetch, sock.getsockname()[1], path)
            named = {urljoin(path, name.decode()) for name in _NAMED_FILE.findall(body)}
            paths += sorted(named - set(paths))


def _fetch(port: int, path: str) -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
    connection.request("GET", path)
    with connection.getresponse() as response:
        if response.status != HTTPStatus.OK:
            raise Explained(words.PAGE_FILE_MISSING.format(name=path))
        return response.read()
