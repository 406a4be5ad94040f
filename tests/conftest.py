import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.patience import make_the_game_patient

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# The tests start Python dozens of times, and each would otherwise compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

make_the_game_patient()
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YANIV_HOME", str(folder))
    return folder
