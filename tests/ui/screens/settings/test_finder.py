from dataclasses import replace

import pytest

from game.core.options import Rules
from game.storage.variants.catalogue import built_in_variants
from game.ui.screens.settings.finder.questions import QUESTIONS
from game.ui.screens.settings.finder.scene import FindRulesScene
from tests.ui.forms import choose_by_keys, fill, rules_in_force, start_from_menu, tab_to
from tests.ui.screens.test_form_layouts import LONG, faults

VARIANTS = {variant.name: variant for variant in built_in_variants()}
# What a player from each group would click on each page. The rest is left as it is offered.
CLICKS = {
    "classic": [(), (), (), (), (), ()],
    "quick": [("tile plain ten",), ("tile 7",), ("tile any",), (), ("tile winner",), ()],
    "dhumbal": [("tile plain rank",), ("tile 5",), ("tile any",), (), ("tile catchers",), ()],
    "hostel": [(), ("tile 7",), ("tile run_ends",), (), ("tile winner",), ()],
}


def at_questions(launch, **settings):
    driver = launch(**settings)
    driver.click("new match")
    driver.click("find rules")
    return driver


def answer(driver, pages):
    for keys in pages:
        for key in (*keys, "next"):
            driver.click(key)


def own(driver):
    return {each.title: each.rules for each in driver.app.catalogue.variants if each.own}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_few_clicks_lead_to_each_built_in_variant(launch, name):
    driver = at_questions(launch, variant="hostel" if name == "classic" else "classic")
    answer(driver, CLICKS[name])
    assert f"You play {VARIANTS[name].title}" in driver.words
    driver.click("use")
    assert driver.app.variant == VARIANTS[name] and own(driver) == {}
    assert rules_in_force(driver) == VARIANTS[name].rules and "start" in driver.spots


def test_rules_that_no_variant_has_are_named_by_keyboard_alone_and_played_after_a_restart(launch):
    driver = launch()
    choose_by_keys(driver, "more")
    choose_by_keys(driver, "settings")
    choose_by_keys(driver, "find rules")
    choose_by_keys(driver, "hand_size 5", "right", "right")
    choose_by_keys(driver, "next")
    tab_to(driver, "call_limit")
    driver.type("6")
    choose_by_keys(driver, "last_turn False", "right")
    choose_by_keys(driver, "next")
    driver.press("return", "return")  # the chosen tile, and then Next
    choose_by_keys(driver, "tile slapdown", "right")
    choose_by_keys(driver, "next")
    driver.press("return", "return", "right", "right", "return", "return")
    assert "closest to Classic Yaniv" in driver.words and "5 rules are different" in driver.words
    tab_to(driver, "call_word")
    driver.type("Jhyap!")
    choose_by_keys(driver, "anticlockwise False", "right")
    tab_to(driver, "name")
    driver.type("Fridays")
    choose_by_keys(driver, "use")
    driver = launch()
    match = start_from_menu(driver)
    wanted = Rules(hand_size=7, call_limit=6, last_turn=True, ace="low_or_high", match_end="rounds")
    assert (match.rules, match.notes.title, match.notes.call_word) == (wanted, "Fridays", "Jhyap!")
    assert driver.app.settings.anticlockwise


def test_nothing_changes_until_the_last_page_and_going_back_keeps_the_answers(launch):
    driver = at_questions(launch)
    before = driver.app.settings
    answer(driver, CLICKS["hostel"])
    driver.click("anticlockwise True")
    driver.click("read")
    assert "down to 7 or less" in driver.words
    driver.press("escape", "escape", "escape")
    assert driver.scene.controls.focus == "tile winner"
    driver.click("back")
    assert "start" in driver.spots and driver.app.settings == before


def test_pressing_enter_all_the_way_changes_no_answer(launch):
    driver = at_questions(launch)
    driver.press(*["return"] * 11)
    assert "You play Classic Yaniv" in driver.words


def test_a_double_click_on_next_turns_one_page(launch):
    driver = at_questions(launch)
    driver.click("next", times=2)
    assert "Question 2 of 6" in driver.words


def test_a_taken_name_is_refused_and_the_same_answers_find_the_saved_variant(launch):
    driver = at_questions(launch)
    pages = [("decks 2",), *CLICKS["classic"][1:]]
    answer(driver, pages)
    fill(driver, "name", "dhumbal")
    driver.click("use")
    assert isinstance(driver.scene, FindRulesScene) and "already" in driver.words
    fill(driver, "name", "Ours")
    driver.click("use")
    driver.click("find rules")
    answer(driver, pages)
    assert "You play Ours" in driver.words
    driver.click("use")
    assert own(driver) == {"Ours": Rules(decks=2)}


def test_house_rules_that_would_be_reset_are_named_first(launch):
    driver = at_questions(launch, house_rules={"classic": {"target": 50}})
    answer(driver, CLICKS["classic"])
    assert "resets the house rule" in driver.words
    driver.click("use")
    assert rules_in_force(driver) == Rules()


def test_what_could_have_no_effect_is_not_asked_and_makes_no_difference(launch):
    driver = at_questions(launch)
    answer(driver, CLICKS["dhumbal"][:3])
    assert "tile ace" in driver.spots and "tile joker_swap" not in driver.spots
    answer(driver, CLICKS["dhumbal"][3:5])
    fill(driver, "target", "150")
    driver.click("tile wins")
    assert "target" not in driver.spots and "match_rounds" in driver.spots
    answer(driver, [()])
    driver.click("use")
    assert own(driver) == {"Our rules": replace(VARIANTS["dhumbal"].rules, match_end="wins")}


def test_every_page_fits_the_smallest_window_with_large_text(launch):
    driver = at_questions(launch, large_text=True, reduced_motion=True)
    for question in QUESTIONS:
        for key in (*(f"tile {tile}" for tile in reversed(question.tiles)), "next"):
            driver.click(key)
            assert faults(driver) == [], key
    fill(driver, "name", LONG)
    assert faults(driver) == []


def back_to_the_start(driver):
    driver.press(*["escape"] * len(QUESTIONS))


@pytest.mark.parametrize("first", ["classic", "hostel"])
def test_changing_an_earlier_answer_guesses_the_rest_afresh(launch, first):
    driver = at_questions(launch)
    answer(driver, CLICKS[first])
    back_to_the_start(driver)
    answer(driver, CLICKS["dhumbal"])
    assert "You play Dhumbal" in driver.words


def test_guessing_afresh_keeps_what_the_player_chose(launch):
    driver = at_questions(launch)
    answer(driver, CLICKS["classic"][:5])
    fill(driver, "target", "150")
    answer(driver, [()])
    back_to_the_start(driver)
    answer(driver, CLICKS["dhumbal"])
    driver.click("use")
    assert own(driver) == {"Our rules": replace(VARIANTS["dhumbal"].rules, target=150)}
