import pytest

from tools.guests import on_loopback


@pytest.fixture(autouse=True)
def loopback(monkeypatch):
    monkeypatch.setattr("game.online.addresses.DEFAULT_PORT", 0)
    with on_loopback():
        yield
