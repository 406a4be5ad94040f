"""`yaniv serve`: holds tables, with no window."""

import argparse
import asyncio
import os
import signal
import socket
import sys
from contextlib import suppress

from game.cli.arguments import whole_number
from game.online import limits
from game.online.addresses import DEFAULT_PORT, plain_address
from game.online.server import listener, new_event_loop, serving
from game.storage.disk.paths import user_folders
from game.text import command_help
from game.web.site import PageSite


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.serve(DEFAULT_PORT)
    parser.description, parser.epilog = words["about"], words["examples"]
    add = parser.add_argument
    add("--bind", metavar="ADDRESS", default="127.0.0.1", help=words["bind"])
    add(
        "--port", metavar="N", type=whole_number(0, 65535), default=DEFAULT_PORT, help=words["port"]
    )
    # Every user of a computer can read a command line, but not another's environment.
    add("--key", metavar="KEY", default=os.environ.get("YANIV_KEY", ""), help=words["key"])


def run(args: argparse.Namespace) -> int:
    _allow_every_connection()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(listener(args.bind.strip("[]"), args.port), args.key))
    return 0


async def _serve(sock: socket.socket, key: str) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: loop.call_soon_threadsafe(stopped.set))
    ip, port = sock.getsockname()[:2]
    async with serving(sock, user_folders().servers / str(port), key, site=PageSite()):
        print(plain_address(ip, port), flush=True)
        await stopped.wait()


def _allow_every_connection() -> None:
    """A system's usual limit on open files is below the server's own."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limits.OPEN_FILES), hard))
