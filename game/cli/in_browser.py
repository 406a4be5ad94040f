"""`yaniv play --browser`: serves the player's own matches to their browser, with no window."""

import asyncio
import signal
import threading
import webbrowser

from game.cli.streams import complain
from game.match.request import MatchRequest
from game.online.server import new_event_loop
from game.storage.matches.open_saves import OpenSaves
from game.text import alone as words
from game.text.problems import explain
from game.web.alone.server import OwnServer


def play_in_browser(first: MatchRequest | None, language: str | None) -> int:
    """With no request, the last unfinished match goes on."""
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(first, language))
    for problem in OpenSaves().save_all():
        complain(explain(problem))
    return 0


async def _serve(first: MatchRequest | None, language: str | None) -> None:
    loop, server = asyncio.get_running_loop(), OwnServer(first, language)
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: loop.call_soon_threadsafe(server.stop))
    print(server.link, flush=True)
    # For some browsers, `open` waits until they are closed.
    threading.Thread(target=_open, args=(server.link,), daemon=True).start()
    await server.run()


def _open(link: str) -> None:
    if not webbrowser.open(link):
        complain(str(words.NO_BROWSER))
