import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YANIV_HOME", str(folder))
    return folder
