"""The manual's unit for `yaniv serve`. systemd checks it, and the test runs it in systemd's way."""

import os
import re
import shlex
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from release.licences import ROOT
from tests.debian.computer import PATIENCE, PLAYER, running

MANUAL = (ROOT / "docs" / "friends.md").read_text("utf-8")
UNIT = re.search(r"```ini\n(.*?)```", MANUAL, re.DOTALL)[1]
SETTINGS = dict(re.findall(r"^(\w+)=(.*)", UNIT, re.MULTILINE))
KEY_VARIABLE, KEY = re.search(r"`(YANIV_KEY)=(.+?)`", MANUAL).groups()
DYNAMIC_USER = 61234  # who has no name and no home
ADDRESS = "ws://127.0.0.1:8765"


@contextmanager
def service(computer):
    """On a network of its own, and able to write only in its state's folder and in /tmp."""
    assert (SETTINGS["DynamicUser"], SETTINGS["KillMode"]) == ("yes", "mixed")
    state = computer.root / "var" / "lib" / SETTINGS["StateDirectory"]
    state.mkdir(exist_ok=True)
    os.chown(state, DYNAMIC_USER, DYNAMIC_USER)
    folder = shlex.quote(str(state))
    read_only = f'mount --bind {folder} {folder}; mount -o remount,bind,ro "$0"'
    command = computer.command(
        shlex.split(SETTINGS["ExecStart"]),
        user=f"{DYNAMIC_USER}:{DYNAMIC_USER}",
        preparation=f"ip link set lo up; {read_only}",
        **dict([SETTINGS["Environment"].split("="), (KEY_VARIABLE, KEY)]),
    )
    with running(["unshare", "--net", *command]) as server:
        assert server.stdout.readline().strip() == ADDRESS
        yield server
        server.send_signal(signal.SIGTERM)
        assert server.wait(PATIENCE) == 0


def beside(server, computer, *words):
    """Another user's command, on the server's network."""
    command = computer.command(words, user=PLAYER, HOME="/tmp")
    command = ["nsenter", f"--target={server.pid}", "--net", *command]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@pytest.fixture
def unit_file(computer):
    (file := computer.root / "etc" / "systemd" / "system" / "yaniv.service").write_text(UNIT)
    yield f"/{file.relative_to(computer.root)}"
    file.unlink()


def test_systemd_finds_no_fault_in_the_unit(computer, unit_file):
    assert computer.run("systemd-analyze", "verify", unit_file) == ""


def test_it_asks_for_a_key_that_others_cannot_see_and_keeps_its_tables(computer):
    host = f"yaniv host --server {ADDRESS} --set target=30 --seat friend --seat easy".split()
    with service(computer) as server:
        assert beside(server, computer, *host).returncode == 1
        code = beside(server, computer, *host, "--key", KEY).stdout.strip()
        assert KEY not in UNIT + Path(f"/proc/{server.pid}/cmdline").read_text()
    stored = [file for file in (computer.root / "var/lib/yaniv").rglob("*") if file.is_file()]
    assert stored and not any(KEY.encode() in file.read_bytes() for file in stored)
    with service(computer) as server:
        played = beside(server, computer, "yaniv", "join", code, "--player", "easy")
        assert played.returncode == 0, played.stderr
