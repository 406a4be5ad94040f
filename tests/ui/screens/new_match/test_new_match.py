import re
from concurrent.futures import Future

import pytest

from game.core.options import Rules
from game.match.length import MatchLength
from game.storage.matches.unfinished import unfinished_matches
from game.text import new_match as words
from game.text.lengths import played_to
from game.text.seats import LEVEL_LINES
from game.ui.automation.autoplay import match_of
from game.ui.screens.new_match.scene import NewMatchScene
from game.worker import InlineWorker
from tests.ui.forms import (
    choose_by_keys,
    fill,
    rules_in_force,
    start_from_menu,
    store_match,
    tab_to,
)


def at_new_match(launch, **settings):
    driver = launch(**settings)
    driver.click("new match")
    return driver


def levels_of(match):
    return [seat.level for seat in match.seats[1:]]


def test_the_match_is_the_one_that_was_set_up_and_the_choices_are_remembered(launch):
    driver = at_new_match(launch)
    for key in ("variant dhumbal", "opponents 2", "difficulty easy", "level 2", "pick normal"):
        driver.click(key)
    fill(driver, "deal", "#4 711")
    shown = driver.words
    driver.click("start")
    match = match_of(driver.scene)
    assert (match.variant, match.seed) == ("dhumbal", 4711)
    assert levels_of(match) == ["easy", "normal"]
    assert all(seat.name in shown for seat in match.seats[1:])

    driver = at_new_match(launch)
    driver.click("start")
    again = match_of(driver.scene)
    assert (again.rules, levels_of(again)) == (match.rules, levels_of(match))
    assert again.seed != 4711


def test_a_match_is_set_up_by_keyboard_alone(launch):
    driver = launch()
    choose_by_keys(driver, "new match")
    choose_by_keys(driver, "variant classic", "down")
    choose_by_keys(driver, "opponents 3", "left")
    choose_by_keys(driver, "difficulty normal", "left")
    choose_by_keys(driver, "level 1", "right")
    choose_by_keys(driver, "pick easy", "down")
    choose_by_keys(driver, "length usual", "left")
    tab_to(driver, "deal")
    driver.type("12")
    choose_by_keys(driver, "start")
    match = match_of(driver.scene)
    assert (match.variant, match.rules.target, match.seed) == ("quick", 50, 12)
    assert levels_of(match) == ["easy", "normal"]


def test_each_level_has_its_line_and_a_difficulty_ends_a_mixed_table(launch):
    driver = at_new_match(launch, levels=("easy", "hard"))
    for level, line in LEVEL_LINES.items():
        driver.click(f"difficulty {level}")
        assert str(line) in driver.words
        assert driver.app.settings.opponent_levels() == (level,) * 3


def test_a_deal_typed_but_not_entered_counts_and_a_bad_one_stops_the_start(launch):
    driver = at_new_match(launch)
    driver.click("deal")
    driver.type("lucky")
    driver.click("start")
    assert isinstance(driver.scene, NewMatchScene) and str(words.BAD_DEAL) in driver.words
    driver.press("escape")
    driver.click("deal")
    driver.type("0150")
    driver.click("start")
    assert match_of(driver.scene).seed == 150


def test_a_length_is_for_that_match_alone(launch):
    driver = at_new_match(launch, variant="hostel")
    driver.click("length short")
    driver.click("start")
    rules = match_of(driver.scene).rules
    assert (rules.target, rules.bonus_scores) == (100, (100,))
    assert driver.app.settings.house_rules == {}
    driver.app.go_home()
    driver.tick()
    assert start_from_menu(driver).rules == driver.app.variant.rules


def test_a_target_that_is_a_house_rule_is_the_usual_length(launch):
    driver = at_new_match(launch, house_rules={"classic": {"target": 150}})
    assert all(played_to(Rules(target=each)) in driver.words for each in (75, 150, 225))
    driver.click("start")
    assert match_of(driver.scene).rules.target == 150


@pytest.mark.parametrize(("match_end", "label"), [("rounds", "8 rounds"), ("wins", "8 wins")])
def test_a_match_of_rounds_or_wins_is_lengthened_by_their_number(launch, match_end, label):
    driver = at_new_match(launch, house_rules={"classic": {"match_end": match_end}})
    assert label in driver.words and played_to(Rules()) not in driver.words
    driver.click("length long")
    driver.click("start")
    assert match_of(driver.scene).rules == Rules(match_end=match_end, match_rounds=8)


def test_a_second_pack_is_offered_only_once_the_player_has_made_the_table_large(launch):
    driver = at_new_match(launch)
    assert "second deck" not in driver.spots
    driver.click("opponents 2")
    assert "second deck" not in driver.spots
    driver.click("opponents 3")
    driver.click("second deck")
    assert rules_in_force(driver).decks == 2
    driver.click("second deck")
    assert rules_in_force(driver).decks == 1
    driver.click("variant dhumbal")
    assert "second deck" not in driver.spots
    driver.click("opponents 5")
    assert "second deck" in driver.spots


def test_a_table_that_cannot_be_dealt_is_explained_and_does_not_start(launch):
    driver = at_new_match(launch, opponents=7, house_rules={"classic": {"hand_size": 7}})
    assert "need 62 cards, and there are only 54" in driver.words
    driver.click("start")
    assert isinstance(driver.scene, NewMatchScene)
    assert any("need 62 cards" in message for message in driver.app.toasts.shown)
    driver.click("second deck")
    driver.click("start")
    assert len(match_of(driver.scene).seats) == 8


def test_each_length_shows_its_minutes(launch):
    rules = {"classic": {"target": 50}}
    driver = at_new_match(launch, pace="normal", opponents=1, house_rules=rules)
    driver.wait(0.5)
    short, usual, long = map(int, re.findall(r"about (\d+) min", driver.words))
    assert short < usual < long


class SlowWorker(InlineWorker):
    """Leaves every job for the test to answer."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, *args):
        self.jobs.append(Future())
        return self.jobs[-1]


def test_an_estimate_stays_until_the_next_comes_and_none_is_made_in_vain(launch):
    driver = at_new_match(launch, pace="normal")
    worker = driver.app.worker = SlowWorker()
    driver.wait(0.5)
    assert "about" not in driver.words
    worker.jobs[0].set_result({"usual": MatchLength(4, 600, 25)})
    driver.tick()
    for opponents in (1, 2):
        driver.click(f"opponents {opponents}")
        driver.wait(0.5)
        assert "Usual: about 20 min" in driver.words
    worker.jobs[2].set_result({"usual": None})
    driver.tick()
    driver.click("opponents 3")
    driver.wait(0.5)
    assert "Usual: 2 hours or more" in driver.words
    driver.click("back")
    assert [job.cancelled() for job in worker.jobs] == [False, True, False, True]


def test_an_unfinished_match_is_said_to_be_kept_and_is(launch):
    driver = at_new_match(launch)
    assert words.unfinished_are_kept(1) not in driver.words
    driver.click("back")
    store_match(driver, ("easy",), seed=5)
    driver.click("new match")
    assert words.unfinished_are_kept(1) in driver.words
    driver.click("start")
    driver.close()
    assert len(unfinished_matches().matches) == 2
