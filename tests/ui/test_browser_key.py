"""The key that takes a blind player from the window to the browser."""

import pygame
import pytest

from game.storage.matches.unfinished import unfinished_matches
from game.ui import launch as launching
from game.ui.platform.keyboard import BROWSER_KEY, IS_MAC

COMMAND = pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL


@pytest.mark.parametrize("first_launch", [True, False])
def test_the_first_screen_names_the_key_and_obeys_it(launch, first_launch):
    game = launch(lesson_offered=not first_launch)
    assert BROWSER_KEY in game.app.display.window.title
    game.press("b")
    assert game.app.running
    game.press("b", mod=COMMAND)
    assert game.app.goes_on_in_browser and not game.app.running


def test_it_works_at_the_table_too_and_the_match_is_saved(launch):
    game = launch()
    game.click("play")
    game.wait(0.2)
    assert BROWSER_KEY not in game.app.display.window.title
    game.press("b", mod=COMMAND)
    assert game.app.goes_on_in_browser and len(unfinished_matches().matches) == 1


def test_the_browser_game_starts_once_the_window_has_closed(monkeypatch):
    started = []
    monkeypatch.setattr(launching, "run", lambda app: app.quit_for_browser())
    monkeypatch.setattr("game.ui.platform.browser.subprocess.Popen", started.append)
    assert launching.open_window(None) == 0
    assert [command[-4:] for command in started] == [["play", "--browser", "--language", "en"]]
