"""What differs on a Mac, run here with platformdirs' own class for it and a stand-in for fcntl."""

import errno
import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest
from platformdirs.macos import MacOS

from game.storage.disk import files
from game.storage.disk.paths import user_folders
from tests.storage.test_manual import MANUAL

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX paths")
VARIABLES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    for name in ("YANIV_HOME", *VARIABLES):
        monkeypatch.delenv(name, raising=False)


def test_the_folders_are_those_in_the_manual(mac):
    column = re.findall(r"^\| (?:Config|Cache|Logs) \| `~.*?` \| `(~.*?)`", MANUAL, re.MULTILINE)
    config, cache, logs = (Path(each).expanduser() for each in column)
    assert user_folders() == (config, config, cache, logs)


def test_the_xdg_variables_move_all_but_the_logs(mac, monkeypatch):
    logs = user_folders().logs
    for name in VARIABLES:
        monkeypatch.setenv(name, f"/{name}")
    assert user_folders() == (*(Path("/", name, "yaniv") for name in VARIABLES[:3]), logs)


@pytest.mark.parametrize("network_drive", [False, True])
def test_a_write_empties_the_drives_cache_before_and_after_the_renaming(
    tmp_path, monkeypatch, network_drive
):
    path, calls = tmp_path / "save", []

    def control(descriptor, command):
        if network_drive:
            raise OSError(errno.ENOTSUP, "not supported")
        calls.append((command, path.exists()))

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append(("plain", path.exists())))
    files.write_atomically(path, b"moves")
    kind = "plain" if network_drive else "full"
    assert calls == [(kind, False), (kind, True)]
