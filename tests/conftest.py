import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from game.storage.writer import WRITER
from game.text import language
from tests.patience import make_the_game_patient
from tests.ui.shortcuts import keep_more_words_and_boxes

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # every core already has its own process of tests

# The tests start Python dozens of times, and each would otherwise compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

make_the_game_patient()
keep_more_words_and_boxes()
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """All that is loaded by now will last, so the garbage collector need not search it again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YANIV_HOME", str(folder))
    yield folder
    for document in WRITER.unsaved:  # the writer is shared with the next test
        document.flush()
    with WRITER._changed:
        WRITER._due.clear()


@pytest.fixture(autouse=True)
def english():
    """No test leaves its language to the next."""
    yield
    language.override(None)
    language.use_call_word("")
