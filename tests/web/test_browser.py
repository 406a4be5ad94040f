"""A page's socket on a real server, when what comes down it is no page's."""

import asyncio
import json
from concurrent.futures import Future

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from game.online import limits
from game.online.bot_pool import BotPool
from game.worker import ProcessWorker
from tests.web.test_serving import SITE, visit  # noqa: F401

HELLO = {
    "type": "hello",
    "version": SITE.files.version,
    "languages": [],
    "address": "ws://127.0.0.1",
    "fragment": "",
    "token": "t" * 32,
    "form": {"name": "Dana", "variant": "classic", "bots": "1"},
}


async def frames_until_closed(visitor, *messages):
    frames = []
    async with connect(f"ws://127.0.0.1:{visitor.port}/socket/", proxy=None) as socket:
        with pytest.raises(ConnectionClosed):
            for message in messages:
                await socket.send(json.dumps(message))
                await asyncio.sleep(0)
            while True:
                frames.append(json.loads(await socket.recv()))
    return frames


@pytest.mark.parametrize(
    "messages",
    [
        ["hello"],
        [{"type": "start"}],
        [HELLO, HELLO],
        [HELLO | {"token": "short"}],
        [HELLO | {"address": "ws://" + "a" * 5000}],
        [HELLO, {"type": "choose", "what": "bot", "value": "genius"}],
        [HELLO, {"type": "configure", "setup": {}}],
        [HELLO, *[{"type": "ping"}] * 5000],
    ],
    ids=["text", "no hello", "two hellos", "token", "address", "choice", "setup", "flood"],
)
def test_nonsense_ends_the_connection_and_logs_nothing(visit, monkeypatch, caplog, messages):  # noqa: F811
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1000)
    visit(lambda visitor: frames_until_closed(visitor, *messages))
    assert not caplog.records


def test_a_page_from_another_version_is_told_to_load_again_and_takes_no_seat(visit):  # noqa: F811
    async def test(visitor):
        frames = await frames_until_closed(visitor, HELLO | {"version": "old"})
        assert frames == [{"heard": 1, "end": "outdated"}] and not visitor.registry.tables

    visit(test)


def test_a_page_that_is_waiting_for_a_name_holds_no_connection(visit, monkeypatch):  # noqa: F811
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1000)

    async def test(visitor):
        [frame] = await frames_until_closed(visitor, HELLO | {"form": {}})
        assert frame["end"] == "wait"

    visit(test)


def test_closing_a_pages_worker_cancels_only_its_own_jobs(monkeypatch):
    monkeypatch.setattr(ProcessWorker, "submit", lambda *_: Future())

    async def test():
        pool = BotPool()
        goes, stays = (pool.worker(lambda: None) for _ in range(2))
        jobs = goes.submit(print), stays.submit(print)
        goes.close()
        return [job.cancelled() for job in jobs]

    assert asyncio.run(test()) == [True, False]
