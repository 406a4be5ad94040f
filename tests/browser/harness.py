"""A real server and real browsers, in a network of their own.

A browser treats 127.0.0.1 as secure, and allows there what it does not on a home network.
"""

import asyncio
import ctypes
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from game.core.options import Rules
from game.online.client import Client
from game.online.codes import read_code
from game.online.connecting import open_table as open_on_server
from game.online.tickets import Ticket
from game.text import entrance, friends, language
from tests.online.world import setup_of
from tests.patience import wait_until

IP = "10.77.0.1"
PHONE, SMALL_PHONE, ON_ITS_SIDE, LAPTOP = (390, 844), (320, 568), (844, 390), (1280, 800)
PATIENCE = 60_000  # milliseconds; only something that hangs takes so long

_NEW_NETWORK = 0x40000000  # CLONE_NEWNET
_SERVE = """
import sys
sys.modules["pygame"] = None
from game.__main__ import main
from game.online import limits
limits.TABLES_FROM_ONE_ORIGIN = limits.TABLES  # every test comes from the same address
main()
"""


def enter_own_network():
    """This thread, and all that it starts, can then reach only 127.0.0.1 and IP."""
    if ctypes.CDLL(None, use_errno=True).unshare(_NEW_NETWORK):
        raise OSError(ctypes.get_errno(), "Run this as root, or after `unshare --map-root-user`")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    subprocess.run(["ip", "address", "add", f"{IP}/32", "dev", "lo"], check=True)


@contextmanager
def screen(size):
    """Yields an X11 display. Its only socket is an abstract one, in the tests' own network."""
    xvfb = "Xvfb", "-displayfd", "1", "-nolisten", "unix", "-noreset", "-screen", "0", f"{size}x24"
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


def launch_chromium(playwright):
    program = shutil.which("chromium")
    assert program, "chromium is not on the PATH"
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def new_phone(chromium, language="en", size=PHONE, **options):
    """A browser with its own storage. One narrower than a laptop has a touch screen."""
    touch = size[0] < 1000
    defaults = {"has_touch": touch, "is_mobile": touch, "reduced_motion": "reduce"}
    viewport = {"width": size[0], "height": size[1]}
    context = chromium.new_context(locale=language, viewport=viewport, **defaults | options)
    context.set_default_timeout(PATIENCE)
    return context


class Server:
    """`yaniv serve`, with no pygame. It can be killed, and started again at the same address."""

    def __init__(self, home, *options):
        self._home, self._options, self.port = home, options, 0
        self.start()

    def start(self):
        place = "--bind", IP, "--port", str(self.port)
        self.process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, "serve", *place, *self._options],
            env=os.environ | {"YANIV_HOME": str(self._home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        self.port = int(self.address.rpartition(":")[2])
        self.url = f"http://{IP}:{self.port}/"

    def kill(self):
        self.process.kill()
        self.process.communicate()


def open_table(server, *seats, rules=Rules(), **changes):  # noqa: B008
    """Returns the link. Each seat is "friend" or a bot's level, and play starts when all are in."""
    setup = setup_of(*seats)._replace(rules=rules, **changes)
    # Playwright has an event loop running on this thread.
    with ThreadPoolExecutor(1) as thread:
        code = thread.submit(asyncio.run, open_on_server(server.address, setup)).result()
    return f"{server.url}#{code.secret}"


def host_from_front_page(page, url, name, bots=0):
    """Returns the link."""
    page.goto(url)
    page.locator("[name=name]").fill(name)
    page.locator("[name=bots]").select_option(str(bots))
    button(page, entrance.OPEN_TABLE).click()
    return page.locator(".lobby .link").inner_text()


@contextmanager
def app_guest(link, *names):
    """Seats these people as the app does, one after the other. They go without leaving."""
    with ExitStack() as cleanup:
        clients = []
        for name in names:
            clients.append(client := Client(Ticket.new(name, read_code(link))))
            cleanup.callback(client.wait_until_ended)
            cleanup.callback(client.close)
            wait_until(lambda client=client: client.situation.me)
        yield clients


def say(page, message):
    """A sentence in the page's language."""
    with language.speaking(language.named(page.locator("html[dir]").get_attribute("lang"))):
        return str(message)


def button(page, message):
    return page.get_by_role("button", name=say(page, message), exact=True)


def join(page, link, name):
    page.goto(link)
    expect(page.get_by_role("textbox")).to_be_visible()
    page.get_by_role("textbox", name=say(page, friends.YOUR_NAME)).fill(name)
    button(page, entrance.JOIN).click()
    expect(page.locator(".entrance")).to_have_count(0)
