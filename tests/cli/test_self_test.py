"""The self-test, and the last resort, in a copy of the game from which files can be taken."""

import os
import shutil
import subprocess
import sys

import pytest

from game import __main__
from game.cli import last_resort, program
from game.cli.self_test_page import fetch_page
from game.resources import resource
from game.text.last_resort import Explained
from tests import patience

ONE_OF_EACH_KIND = (
    "assets/bots/expert.npy",
    "assets/fonts/Rubik-Medium.ttf",
    "assets/sounds/slap.wav",
    "assets/art/courts/queen-clubs.svg",
    "assets/art/emblems/yak.svg",
    "config/variants/hostel.yaml",
)
PATIENTLY = """
import patience, runpy
patience.make_the_game_patient()
runpy.run_module("game", run_name="__main__", alter_sys=True)
"""
WITHOUT_WINDOW_STEPS_OR_LIBRARY = """
import sys
from unittest.mock import MagicMock
sys.modules["game.ui.automation.self_test"] = window_steps = MagicMock()
window_steps.SelfTest().__exit__.return_value = False
sys.modules[sys.argv[1]] = None
from game.cli.program import run
sys.exit(run(["--self-test"]))
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    for name in ("game", "assets", "config"):
        shutil.copytree(resource("assets").parent / name, folder / name)
    shutil.copy(patience.__file__, folder)
    return folder


def self_test(folder):
    command = [sys.executable, "-c", PATIENTLY, "--self-test"]
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_self_test_passes_and_leaves_the_players_folder_alone(copy, home):
    outcome = self_test(copy)
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert all(word in outcome.stdout for word in ("certificates", "addresses", "online", "passed"))
    assert "page for phones" in outcome.stdout
    assert not home.exists()


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_the_self_test_fails_and_names_a_missing_file(copy, tmp_path, name):
    path = copy / name
    path.rename(tmp_path / "aside")
    try:
        outcome = self_test(copy)
    finally:
        (tmp_path / "aside").rename(path)
    assert outcome.returncode == 1
    assert (path.parent.name if path.suffix == ".yaml" else path.name) in outcome.stderr
    assert "Traceback" not in outcome.stderr


@pytest.mark.parametrize("name", ["dom.js", "art/room.svg", "fonts/hebrew-400.woff2"])
def test_the_page_step_names_a_missing_file(copy, tmp_path, monkeypatch, name):
    shutil.copytree(copy / "assets/page", tmp_path / "assets/page")
    (tmp_path / "assets/page" / name).unlink()
    monkeypatch.setattr("game.web.files.resource", tmp_path.joinpath)
    with pytest.raises(Explained, match=name):
        fetch_page()


@pytest.mark.parametrize("library", ["truststore", "psutil", "websockets"])
def test_the_self_test_fails_and_names_a_network_library_that_does_not_load(library):
    command = sys.executable, "-c", WITHOUT_WINDOW_STEPS_OR_LIBRARY, library
    outcome = subprocess.run(command, capture_output=True, text=True)
    assert outcome.returncode == 1 and library in outcome.stderr
    assert "Traceback" not in outcome.stderr and "no answer from" not in outcome.stderr


@pytest.mark.parametrize(("arguments", "boxes"), [([], 1), (["play"], 1), (["rules"], 0)])
def test_a_failure_at_start_is_logged_and_a_window_shows_it_in_a_box(
    monkeypatch, capsys, home, arguments, boxes
):
    def fail(_):
        raise FileNotFoundError(2, "No such file", "lamp.svg")

    shown = []
    monkeypatch.setattr(program, "run", fail)
    monkeypatch.setattr(last_resort, "show_message_box", lambda title, text: shown.append(text))
    monkeypatch.setattr(sys, "argv", ["yaniv", *arguments])
    assert __main__.main() == 1
    assert "lamp.svg" in capsys.readouterr().err
    assert ["lamp.svg" in text for text in shown] == [True] * boxes
    assert any("lamp.svg" in path.read_text("utf-8") for path in home.rglob("*.log"))
