import json
import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from game.cli.program import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    def assert_refused(self, status, *causes):
        assert (self.status, self.out) == (status, "")
        assert 1 <= len(self.err.splitlines()) <= 2, self.err
        for cause in causes:
            assert cause in self.err


@pytest.fixture
def yaniv(capsys):
    """Runs a command in this process. The first argument is split into words."""

    def command(words, *more):
        status = run([*words.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def windows_opened(monkeypatch):
    """What the window was asked to open, in place of the window."""
    requests = []

    def open_window(first):
        requests.append(getattr(first, "request", first))
        return 0

    launch = SimpleNamespace(open_window=open_window)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return requests


@pytest.fixture
def user_file(home):
    def write(name, text):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write
