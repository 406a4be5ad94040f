"""A room's network, with the game's real windows and with phones that each have an address."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from io import BytesIO
from unittest.mock import patch

import zxingcpp
from PIL import Image, ImageGrab

from game.ui.screens.shared.table_advice import put_in_force
from tests.browser.harness import PATIENCE, screen
from tools.driver import Driver
from tools.guests import Guests, on_loopback
from tools.twin import looks_the_same
from tools.x11 import run, running, strike_keys

WI_FI = "192.168.77"
COMPUTER = f"{WI_FI}.1"
_WINDOW = (1280, 720)


def until(condition, seconds=PATIENCE / 1000):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def switch_on_wi_fi():
    """In the tests' own network, beside a virtual machine's adapter that must not be offered."""
    for name, address in (("vboxnet0", "192.168.56.1"), ("wlan0", COMPUTER)):
        run("ip", "link", "add", "name", name, "up", "type", "bridge")
        run("ip", "address", "add", f"{address}/24", "dev", name)
    run("ip", "link", "add", "name", "guest", "up", "type", "veth", "peer", "name", "machine")
    run("ip", "link", "set", "dev", "guest", "master", "vboxnet0")
    run("ip", "link", "set", "dev", "machine", "up")


@contextmanager
def handset(playwright, number, folder):
    """A Chromium in a network namespace of its own, with a cable to the Wi-Fi."""
    command = "unshare", "--net", "sh", "-c", "echo; exec cat"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        inside, cable = ("nsenter", f"--net=/proc/{holder.pid}/ns/net"), f"phone{number}"
        far_end = "peer", "name", "wlan0", "netns", holder.pid
        run("ip", "link", "add", "name", cable, "up", "master", "wlan0", "type", "veth", *far_end)
        run(*inside, "ip", "link", "set", "dev", "wlan0", "up")
        run(*inside, "ip", "address", "add", f"{WI_FI}.{10 + number}/24", "dev", "wlan0")
        run(*inside, "ip", "route", "add", "default", "via", COMPUTER)
        starter = folder / cable
        starter.write_text(f'#!/bin/sh\nexec {" ".join(inside)} {shutil.which("chromium")} "$@"\n')
        starter.chmod(0o700)
        with playwright.chromium.launch(executable_path=starter, args=["--disable-gpu"]) as browser:
            yield browser


def read_qr_code(picture):
    """Empty if there is none."""
    image = Image.open(BytesIO(picture)) if isinstance(picture, bytes) else picture
    return "".join(code.text for code in zxingcpp.read_barcodes(image))


def rehearse(home, rules, keys, **settings):
    """Writes the settings in `home`, and returns where to click for each of the keys in turn.

    A copy of the game with no window finds the places, since the real one shows only pixels.
    """
    rehearsal, places = home.with_suffix(".rehearsal"), {}
    with patch.dict(os.environ, YANIV_HOME=str(rehearsal)), on_loopback():
        game = Driver(_WINDOW, window_size=_WINDOW, reduced_motion=True, pace="fast", **settings)
        put_in_force(game.app, rules)
        home.mkdir()
        shutil.copy(rehearsal / "settings.yaml", home)
        for key in keys:
            Guests(game).until(lambda key=key: key in game.spots)
            places[key] = game.pixel(key)
            game.click(key)
        game.close()
    return places


class Window:
    """The program on an X11 display of its own, worked by its mouse and its keyboard."""

    def __init__(self, display, process, places):
        self._display, self._process, self._places = display, process, places
        search = "search", "--sync", "--onlyvisible", "--pid", process.pid
        self._id = self._xdotool(*search).split()[0]
        self.settle(unlike=Image.new("RGB", self.picture().size))

    def picture(self):
        return ImageGrab.grab(xdisplay=self._display)

    def settle(self, unlike=None):
        """Waits for the picture to be unlike that one, and then to stand still."""
        if unlike:
            until(lambda: not looks_the_same(unlike, self.picture()))

        def is_still():
            before = self.picture()
            time.sleep(1)
            return looks_the_same(before, self.picture())

        until(is_still)

    def click(self, *keys):
        for key in keys:
            self._xdotool("mousemove", "--window", self._id, *self._places[key])
            self.settle()
            before = self.picture()
            self._xdotool("click", 1)
            self.settle(unlike=before)

    def type(self, text):
        self._xdotool("type", text)
        self.strike("return")

    def strike(self, *keys):
        with patch.dict(os.environ, DISPLAY=self._display):
            strike_keys(*keys)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _xdotool(self, *words):
        return run("env", f"DISPLAY={self._display}", "xdotool", *words)


@contextmanager
def window(program, home, places):
    with screen("1366x768") as display, running("openbox", DISPLAY=display):
        environment = {"DISPLAY": display, "YANIV_HOME": str(home), "SDL_VIDEODRIVER": "x11"}
        with running(*program, **environment) as process:
            try:
                yield Window(display, process, places)
            finally:
                process.kill()  # or it would ask whether to close the table
