from dataclasses import replace

import pytest

from game.core.options import OPTIONS, Rules
from game.text.options import option_label, option_sentence
from game.ui.automation.autoplay import match_of
from game.ui.destinations import ToSettings
from tests.ui.forms import (
    choose_by_keys,
    fill,
    rules_in_force,
    set_option,
    start_from_menu,
    tab_to,
)

CLASSIC = Rules()


def another_value(option):
    usual = getattr(CLASSIC, option.name)
    if option.kind == "flag":
        return not usual
    if option.kind == "numbers":
        return (option.low, 75, option.high)
    if option.choices:
        return option.choices[-1]
    return option.high if usual < option.high else option.low


def at_house_rules(launch, **settings):
    driver = launch(**settings)
    driver.click("settings")
    return driver


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_changed_in_the_settings_holds_in_the_next_match_and_after_a_restart(
    launch, name
):
    value = another_value(OPTIONS[name])
    wanted = replace(CLASSIC, **{name: value})
    assert wanted != CLASSIC
    driver = at_house_rules(launch, opponents=1)
    set_option(driver, name, value)
    assert option_label(name) in driver.words and f"reset {name}" in driver.spots
    driver.click("back")
    assert start_from_menu(driver).rules == wanted
    assert start_from_menu(launch()).rules == wanted


def test_differences_are_marked_and_reset_singly_or_all_at_once_with_a_way_back(launch):
    driver = at_house_rules(launch)
    assert option_sentence("decks") in driver.words and "A joker fills the gap" in driver.words
    for key in ("hand_size 6", "decks 2", "jokers 1"):
        driver.click(key)
    assert "3 options differ from Classic Yaniv" in driver.words
    assert "reset face_values" not in driver.spots
    driver.click("reset decks")
    changed = replace(CLASSIC, hand_size=6, jokers=1)
    assert rules_in_force(driver) == changed and "reset decks" not in driver.spots
    driver.click("reset all")
    assert rules_in_force(driver) == CLASSIC
    driver.click("reset all")
    assert rules_in_force(driver) == changed


def test_each_variant_has_house_rules_of_its_own(launch):
    driver = at_house_rules(launch)
    driver.click("hand_size 7")
    driver.click("variant hostel")
    assert rules_in_force(driver) == driver.app.variant.rules
    driver.click("reset all")
    assert "nothing to reset" in driver.words
    driver.click("variant classic")
    assert rules_in_force(driver).hand_size == 7


def test_an_option_with_no_effect_says_why(launch):
    driver = at_house_rules(launch)
    driver.click("group throwing")
    assert "No effect" not in driver.words
    set_option(driver, "jokers", 0)
    driver.click("group throwing")
    assert "No effect: the pack has no jokers." in driver.words


def test_a_value_out_of_range_is_refused_with_what_is_allowed(launch):
    driver = at_house_rules(launch, house_rules={"classic": {"call_limit": 3}})
    driver.click("group calling")
    driver.click("call_limit minus")
    assert "from 3 to 15" in driver.words
    driver.click("group scoring")
    fill(driver, "bonus_scores", "50, lots")
    assert "whole numbers from 10 to 1000" in driver.words
    assert rules_in_force(driver) == replace(CLASSIC, call_limit=3)


def test_a_table_that_cannot_be_dealt_is_explained_among_the_house_rules(launch):
    driver = at_house_rules(launch, opponents=7)
    driver.click("hand_size 6")
    assert "and there are only" not in driver.words
    driver.click("jokers 1")
    assert "and there are only" in driver.words


def test_a_match_keeps_its_rules_and_the_screen_says_so(launch):
    driver = at_house_rules(launch)
    assert "keeps its rules" not in driver.words
    driver.click("back")
    start_from_menu(driver)
    driver.app.go(ToSettings(in_match=True))
    driver.tick()
    driver.click("page rules")
    driver.click("hand_size 3")
    assert "keeps its rules" in driver.words
    driver.click("back")
    assert match_of(driver.scene).rules == CLASSIC and rules_in_force(driver).hand_size == 3


def test_every_kind_of_option_is_changed_and_reset_by_keyboard_alone(launch):
    driver = launch()
    choose_by_keys(driver, "more")
    choose_by_keys(driver, "settings")
    choose_by_keys(driver, "hand_size 5", "right")
    choose_by_keys(driver, "opening_card")
    choose_by_keys(driver, "group cards", "right", "right", "right", "right")
    tab_to(driver, "bonus_scores")
    driver.type("120 60")
    tab_to(driver, "target")
    driver.press("right")
    choose_by_keys(driver, "match_end last_standing", "right")
    spot = driver.spots["match_end first_bust"]
    assert spot.scroller.rect.contains(spot.rect)
    choose_by_keys(driver, "reset match_end")
    assert driver.scene.controls.focus == "match_end last_standing"
    assert rules_in_force(driver) == replace(
        CLASSIC, hand_size=6, opening_card=False, bonus_scores=(60, 120), target=225
    )


def test_numbers_may_be_typed_in_any_digits_and_parted_by_slashes(launch):
    driver = at_house_rules(launch)
    driver.click("group scoring")
    fill(driver, "bonus_scores", "50/100/200")
    fill(driver, "target", "१५०")
    assert rules_in_force(driver) == replace(CLASSIC, bonus_scores=(50, 100, 200), target=150)


def test_a_refused_entry_outlasts_a_click_elsewhere_but_does_not_bar_the_way_back(launch):
    driver = at_house_rules(launch)
    driver.click("group scoring")
    fill(driver, "bonus_scores", "50, 75, 100x")
    driver.click("group calling")
    assert "50, 75, 100x" in driver.words
    driver.press("backspace", "return")
    assert rules_in_force(driver).bonus_scores == (50, 75, 100)
    fill(driver, "bonus_scores", "lots")
    driver.click("back")
    assert "new match" in driver.spots
