import pytest

from game.core.options import OPTIONS, Rules
from game.text.new_match import MAY_NEVER_END
from game.text.option_search import found
from game.text.options import option_label
from tests.ui.forms import choose_by_keys, fill, rules_in_force, start_from_menu, tab_to
from tests.ui.screens.settings.test_house_rules import at_house_rules
from tests.ui.screens.test_form_layouts import faults


def listed(driver):
    return {key.split()[0] for key in driver.spots} & {*OPTIONS, "call_word", "caught_word"}


def test_every_option_is_found_by_its_label_and_by_its_name_in_a_file():
    for name in OPTIONS:
        assert name in found(option_label(name).upper(), OPTIONS)[:3]
        assert name in found(name, OPTIONS)


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("assaf", "caught_penalty"),
        ("straights", "min_run"),
        ("slapping", "slapdown"),
        ("halv", "bonus"),
        (" Joker, swap ", "joker_swap"),
        ("king", "face_values"),
    ],
)
def test_an_option_is_found_by_a_players_own_word(query, name):
    assert name in found(query, OPTIONS) and "hand_size" not in found(query, OPTIONS)


def test_a_search_follows_the_typing_across_groups_and_esc_ends_it_before_the_screen(launch):
    driver = at_house_rules(launch, large_text=True)
    tab_to(driver, "search")
    driver.type("jok")
    assert listed(driver) == {name for name in OPTIONS if "joker" in name}
    driver.type("er penalty")
    assert listed(driver) == {"joker_penalty"} and faults(driver) == []
    tab_to(driver, "joker_penalty")
    driver.press("right")
    assert rules_in_force(driver) == Rules(joker_penalty=5)
    fill(driver, "search", "{0} (")
    assert listed(driver) == set() and "No rule matches “{0} (”" in driver.words
    driver.press("escape")
    assert "hand_size" in listed(driver)
    driver.press("escape")
    assert "new match" in driver.spots


def test_only_what_differs_lists_the_players_changes_and_then_the_variants(launch):
    driver = at_house_rules(launch, house_rules={"classic": {"decks": 2, "streak_bonus": 25}})
    choose_by_keys(driver, "differences")
    assert listed(driver) == {"decks", "streak_bonus"}
    driver.click("reset decks")
    assert "decks" in listed(driver), "a row does not vanish under the pointer"
    driver.click("differences", times=2)
    assert listed(driver) == {"streak_bonus"}
    driver.click("variant hostel")
    assert "Where Hostel Yaniv differs from Classic Yaniv" in driver.words
    assert {"slapdown", "call_limit"} < listed(driver) and "hand_size" not in listed(driver)
    fill(driver, "search", "slap")
    assert listed(driver) == {"slapdown"}


def test_rare_options_are_folded_away_unless_one_is_in_use(launch):
    driver = at_house_rules(launch, house_rules={"classic": {"max_run": 4}})
    driver.click("group taking")
    assert not any(OPTIONS[name].rare for name in listed(driver))
    choose_by_keys(driver, "rare")
    assert "Slap onto runs" in driver.words and "No effect: slapdown is off." in driver.words
    driver.click("group throwing")
    assert "max_run" in listed(driver)


def test_the_call_words_are_changed_reset_and_said_at_the_table(launch):
    driver = at_house_rules(launch, variant="dhumbal")
    driver.click("group calling")
    fill(driver, "call_word", " ")
    assert "cannot be empty" in driver.words
    driver.press("escape")
    fill(driver, "call_word", " Jhyap! ")
    fill(driver, "caught_word", "Oops")
    driver.click("reset all")
    assert driver.app.settings.words == {}
    driver.click("reset all")
    driver.click("reset caught_word")
    driver = launch()
    notes = start_from_menu(driver).notes
    assert (notes.call_word, notes.caught_word) == ("Jhyap!", "Caught!")
    assert "Jhyap!" in driver.words


def test_bonuses_that_may_never_end_a_match_are_warned_of_here_and_before_the_deal(launch):
    rules = {"call_limit": 3, "bonus_scores": tuple(range(41, 51)), "target": 51}
    driver = at_house_rules(launch, house_rules={"classic": rules}, large_text=True)
    driver.click("group scoring")
    assert str(MAY_NEVER_END) not in driver.words
    driver.click("bonus minus_50")
    assert str(MAY_NEVER_END) in driver.words
    driver.click("back")
    driver.click("new match")
    assert str(MAY_NEVER_END) in driver.words and faults(driver) == []
