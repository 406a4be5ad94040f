"""`pytest -n0 tests/debian` builds the .deb and tries it. YANIV_DEB names one that is built."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from release.deb import DEB_NAME
from release.licences import ROOT
from tests.debian.computer import Computer


@pytest.fixture(scope="session")
def deb():
    if built := os.environ.get("YANIV_DEB"):
        return Path(built).resolve()
    subprocess.run([sys.executable, "-m", "release"], cwd=ROOT, check=True)
    return ROOT / "dist" / DEB_NAME


@pytest.fixture(scope="session")
def computer(deb, tmp_path_factory):
    """A clean Debian 12 that has just installed the .deb, and nothing that it only recommends."""
    root = tmp_path_factory.mktemp("debian") / "root"
    try:
        new = Computer(root)
        new.install(deb)
        yield new
    finally:
        shutil.rmtree(root, ignore_errors=True)  # each mount went with its command's namespace


@pytest.fixture(scope="session")
def display():
    """An X server outside the root, so that it brings none of its libraries in."""
    screen = "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
