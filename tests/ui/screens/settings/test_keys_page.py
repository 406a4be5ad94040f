"""Changing the table's keys."""

import pygame
import pytest

from game.storage.settings.file import SettingsFile
from game.storage.settings.keys import DEFAULT_KEYS, TableAction, changed_keys
from game.text import keys as words
from game.ui.screens.settings.keys_page import NewKeyScene
from game.ui.screens.settings.scene import SettingsScene
from tests.ui.forms import tab_to


def open_page(launch, **settings):
    game = launch(**settings)
    game.click("settings")
    game.click("page keys")
    return game


def change(game, action, key, mod=0):
    game.click(f"key {action}")
    game.press(key, mod=mod)


def saved():
    return changed_keys(SettingsFile().settings.keys)


def test_every_key_is_changed_and_reset_by_keys_alone(launch):
    game = open_page(launch)
    tab_to(game, "key take_from_deck")
    new_keys, expected = iter("abefgijnquvwxz089-=[];'"), {}
    first, second = words.GROUPS.values()
    for column in (first, second):
        for action in column:
            assert game.scene.controls.focus == f"key {action.name.lower()}"
            expected[action] = (key := next(new_keys)).upper()
            game.press("return", key, *["down"] * (action is not column[-1]))
        game.press(*["up"] * (len(column) - 1), *["right"] * 2 * (column is first))
    assert saved() == expected and set(expected) == set(DEFAULT_KEYS)
    game.press("right", "return")
    assert set(DEFAULT_KEYS) - set(saved()) == {TableAction.SORT}
    assert game.scene.controls.focus == "key sort"
    game.press("tab", "return")
    assert saved() == {}
    game.press("return")
    assert len(saved()) == len(expected) - 1


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_clash_is_refused_with_the_name_of_what_has_the_key(launch, language):
    game = open_page(launch, language=language)
    change(game, "call", "left", pygame.KMOD_LSHIFT)
    assert words.meaning(TableAction.MOVE_CARD_LEFT) in game.words and saved() == {}
    game.press("z")
    assert saved() == {TableAction.CALL: "Z"} and isinstance(game.scene, SettingsScene)


def test_the_keys_that_work_every_screen_cannot_be_taken(launch):
    game = open_page(launch)
    game.click("key call")
    for key in ("return", "enter", "space", "tab", "up", "left", "f1", "f11"):
        game.press(key)
        assert isinstance(game.scene, NewKeyScene) and "is already used for" in game.words, key
    for key, mod in (("caps lock", 0), ("z", pygame.KMOD_LCTRL)):
        game.press("tab")
        game.press(key, mod=mod)
        assert "cannot be used" in game.words
    game.press("escape")
    assert isinstance(game.scene, SettingsScene) and game.scene.controls.focus == "key call"
    assert saved() == {} and not game.app.settings.fullscreen


def test_pressing_the_same_key_or_clicking_cancel_changes_nothing(launch):
    game = open_page(launch)
    change(game, "call", "y")
    game.click("key hint")
    game.click("cancel")
    assert isinstance(game.scene, SettingsScene) and saved() == {}


def test_one_key_is_not_reset_while_another_action_has_its_default(launch):
    game = open_page(launch)
    change(game, "call", "z")
    change(game, "hint", "y")
    game.click("reset key call")
    assert words.meaning(TableAction.HINT) in " ".join(game.app.toasts.shown) and len(saved()) == 2
    game.click("reset key hint")
    game.click("reset key call")
    assert saved() == {}
