"""Small outside players, for the tests."""

import sys
from contextlib import suppress

import psutil

from tests.patience import PATIENCE, wait_until

SLEEP = f"import time; time.sleep({2 * PATIENCE})"
# Starts a child that would outlive the player, and notes both process ids beside the script.
FAMILY = f"""
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-S", "-c", "{SLEEP}"])
open(f"{{sys.argv[0]}}.{{os.getpid()}}.{{child.pid}}.pids", "w").close()
"""


def script(folder, source):
    """The command that runs this source. The space in its name tests the quoting."""
    path = folder / "my player.py"
    path.write_text(source, encoding="utf-8")
    return f'"{sys.executable}" -S "{path}"'


def family(folder):
    return [int(pid) for path in folder.glob("*.pids") for pid in path.name.split(".")[2:4]]


def assert_all_gone(pids):
    def alive(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        return False

    assert pids
    wait_until(lambda: not any(map(alive, pids)))
