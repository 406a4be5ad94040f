"""Small outside players, for the tests."""

import sys
import time
from contextlib import suppress

import psutil

# Starts a child that would outlive the player, and notes both process ids beside the script.
FAMILY = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(120)"])
open(f"{sys.argv[0]}.{os.getpid()}.{child.pid}.pids", "w").close()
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
    for _ in range(500):
        if not any(map(alive, pids)):
            return
        time.sleep(0.02)
    raise AssertionError(f"still running: {list(filter(alive, pids))}")
