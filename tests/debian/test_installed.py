"""The .deb in a clean Debian 12, as a player has it."""

import os
import re
import shlex
import subprocess

import pytest

from game.text import self_test
from release.system_libraries import NEEDED
from tests.debian.computer import PLAYER, running, wait_for


@pytest.fixture
def player(display):
    return {"user": PLAYER, "HOME": "/home/player", "PATH": "/usr/bin", "DISPLAY": display}


def menu_command(computer, name):
    entry = (computer.root / "usr" / "share" / "applications" / name).read_text()
    return shlex.split(re.search("^Exec=(.*)", entry, re.MULTILINE)[1])


def test_the_self_test_passes_on_an_x_display(computer, player):
    report = computer.run("yaniv", "--self-test", SDL_VIDEODRIVER="x11", **player)
    assert str(self_test.PASSED) in report


def test_the_declared_packages_bring_the_libraries_that_sdl_loads(computer):
    known = computer.run("ldconfig", "--print-cache")
    assert [name for name in NEEDED if f"lib{name}.so" not in known] == []


def test_the_menu_entry_opens_a_window_that_the_desktop_can_match_to_it(computer, player, display):
    search = "xdotool", "search", "--onlyvisible", "--class", "^yaniv$"
    environment = os.environ | {"DISPLAY": display}
    with running(computer.command(menu_command(computer, "yaniv.desktop"), **player)):
        assert wait_for(lambda: subprocess.run(search, env=environment).returncode == 0)


def test_the_other_entry_opens_a_browser_without_the_apps_libraries(computer, player):
    browser, seen = computer.home / "browser", computer.home / "browser.seen"
    browser.write_text('#!/bin/sh\necho "$1 [$LD_LIBRARY_PATH]" >"$0.seen"\n')
    browser.chmod(0o755)
    command = menu_command(computer, "yaniv-browser.desktop")
    with running(computer.command(command, BROWSER="/home/player/browser", **player)) as game:
        link = game.stdout.readline().strip()
        assert link.startswith("http://127.0.0.1:")
        assert wait_for(lambda: seen.exists() and seen.read_text()) == f"{link} []\n"


def test_removing_it_leaves_nothing_but_the_players_files(computer, player, deb):
    with running(computer.command(["yaniv", "play"], **player)):
        saved = wait_for(lambda: list(computer.home.glob(".local/share/yaniv/matches/*/*.json")))
    try:
        # apt would keep what some other package only recommends or suggests.
        strictly = (f"-oAPT::AutoRemove::{kind}Important=0" for kind in ("Recommends", "Suggests"))
        computer.apt("autoremove", "--purge", *strictly, "yaniv")
        left = computer.files() - computer.files_when_clean
    finally:
        computer.install(deb)
    apts_own = "/var/cache/apt/", "/var/cache/debconf/", "/var/lib/apt/", "/var/log/"
    assert sorted(name for name in left if not name.startswith(("/home/player/", *apts_own))) == []
    assert all(file.is_file() for file in saved)
