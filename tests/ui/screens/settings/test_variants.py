from dataclasses import replace

import pygame
import pytest

from game.core.options import Rules
from game.storage.disk.paths import user_folders
from game.ui.screens.settings.naming import NamingScene
from tests.ui.forms import choose_by_keys, rules_in_force, save_as, start_from_menu

SIX_CARDS = replace(Rules(), hand_size=6)


def with_own_variant(launch, name="Ours"):
    driver = launch()
    driver.click("settings")
    driver.click("hand_size 6")
    save_as(driver, name)
    return driver


def own(driver):
    return {each.title: each.rules for each in driver.app.catalogue.variants if each.own}


@pytest.mark.parametrize("name", ["../x", "CON", "no", "{0}", "יניב של שישי"])
def test_a_variant_with_an_odd_name_is_saved_and_played_after_a_restart(launch, name):
    assert with_own_variant(launch, name).app.settings.house_rules == {}
    driver = launch()
    assert driver.app.problems == () and own(driver) == {name: SIX_CARDS}
    assert driver.app.variant.path.parent == user_folders().variants
    match = start_from_menu(driver)
    assert (match.notes.title, match.rules) == (name, SIX_CARDS)


def test_an_empty_or_taken_name_is_refused_and_the_question_stays(launch):
    driver = with_own_variant(launch)
    driver.click("variant classic")
    driver.click("save")
    for name, reason in (("", "1 to 40"), ("DHUMBAL", "already"), ("ours", "already")):
        driver.type(name)
        driver.press("return")
        assert isinstance(driver.scene, NamingScene) and reason in driver.words
    driver.press("escape")
    assert "save" in driver.spots and own(driver) == {"Ours": SIX_CARDS}


def test_saving_under_its_own_name_updates_a_variant_and_a_new_name_makes_a_second(launch):
    driver = with_own_variant(launch)
    driver.click("decks 2")
    driver.click("save")
    driver.click("description")
    driver.type("As on Fridays")
    driver.press("return")
    updated = replace(SIX_CARDS, decks=2)
    assert own(driver) == {"Ours": updated} and driver.app.variant.description == "As on Fridays"
    driver.click("jokers 0")
    save_as(driver, "Theirs")
    assert own(driver) == {"Ours": updated, "Theirs": replace(updated, jokers=0)}


def test_a_variant_is_renamed_deleted_and_brought_back_by_keyboard_with_its_house_rules(launch):
    driver = with_own_variant(launch)
    driver.click("decks 2")
    choose_by_keys(driver, "rename")
    driver.type("Friday")
    driver.press("return")
    assert own(driver) == {"Friday": SIX_CARDS} and rules_in_force(driver).decks == 2
    choose_by_keys(driver, "delete")
    assert own(driver) == {} and driver.app.settings.house_rules == {}
    choose_by_keys(driver, "restore")
    assert "restore" not in driver.spots
    driver = launch()
    assert own(driver) == {"Friday": SIX_CARDS} and driver.app.problems == ()
    assert rules_in_force(driver) == replace(SIX_CARDS, decks=2)


def test_a_deleted_variant_comes_back_beside_one_that_took_its_name(launch):
    driver = with_own_variant(launch)
    driver.click("delete")
    save_as(driver, "Ours")
    driver.click("restore")
    assert own(driver) == {"Ours": Rules(), "Ours 2": SIX_CARDS}


def test_a_built_in_variant_says_why_it_cannot_be_deleted(launch):
    driver = launch()
    driver.click("settings")
    driver.click("delete")
    assert "Classic Yaniv comes with the game" in driver.words and driver.app.variant.path.exists()


def test_a_shared_file_dropped_on_a_friends_window_is_the_same_game(launch, tmp_path, monkeypatch):
    driver = with_own_variant(launch)
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.click("share")
    assert copied == [] and str(driver.app.variant.path) in driver.scene.body
    driver.press("return")
    driver.close()
    monkeypatch.setenv("YANIV_HOME", str(tmp_path / "friend"))
    friend = launch()
    assert own(friend) == {}
    for _ in range(2):
        friend.drop(copied[0])
    assert (
        own(friend) == {"Ours": SIX_CARDS} and "“Ours” was added to your variants" in friend.words
    )
    assert start_from_menu(friend).rules == SIX_CARDS


def test_a_dropped_file_that_is_no_variant_is_explained_and_changes_nothing(launch, tmp_path):
    driver = launch()
    driver.click("new match")
    before = driver.app.settings
    files = {
        "typo.yaml": (b"rules:\n  call_limt: 7\n", "call_limit"),
        "range.yaml": (b"rules:\n  hand_size: 12\n", "3 to 7"),
        "photo.png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "photo.png"),
        "huge.yaml": (b"#" * 300_000, "256"),
        "gone.yaml": (None, "gone.yaml"),
    }
    for name, (data, reason) in files.items():
        if data is not None:
            (tmp_path / name).write_bytes(data)
        driver.drop(tmp_path / name)
        assert reason in driver.scene.body
        driver.press("escape")
    assert own(driver) == {} and driver.app.settings == before and "start" in driver.spots
