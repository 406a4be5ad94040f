import random
import re

import pytest

from game.coach.lesson_script import Topic
from game.core.options import Rules
from game.storage.disk.paths import user_folders
from game.storage.variants.catalogue import built_in_variants
from game.ui.automation.autoplay import match_of
from game.ui.screens.menu.scene import MenuScene
from game.ui.screens.table.scene import TableScene
from game.ui.screens.trail.scene import TrailScene
from game.ui.screens.trail.stop import StopScene
from game.ui.widgets.dialog import Dialog
from tests.ui.player import card_key
from tools.pupil import finish, follow_the_arrows, start
from tools.random_rules import random_rules

VARIANTS = [variant.name for variant in built_in_variants()]
KEYS = (*"12347ydtskhlro", "escape", "tab", "left", "up", "return", "space", "f1")


def follow_the_words(driver):
    """The keys that the screen names, and no others."""
    table = driver.scene
    driver.until(lambda: "next" in driver.spots or table.turn.is_mine)
    driver.tick()
    if "next" in driver.spots:
        driver.press("return")
    elif "press T until" in driver.words:
        while table.controls.focus != table.mode.owner.arrows[0]:
            driver.press("t")
        driver.press("return")
    elif named := re.search(r"[Pp]ress ([\dDSY](, \d)*)\b", driver.words):
        driver.press(*named[1].lower().split(", "))
    else:
        driver.press("h")


def go_to(driver, topic):
    table = driver.scene
    while not (
        table.turn.is_mine
        and "next" not in driver.spots
        and table.mode.owner.lesson.due.topic is topic
    ):
        follow_the_arrows(driver)
    return table


def blunder(driver, chance):
    """Any click, drag or key but the one that leaves. What it opens is closed with Esc."""
    table, area = driver.scene, driver.app.canvas.rect

    def anywhere():
        spot = chance.choice([spot for key, spot in driver.spots.items() if key != "skip"])
        point = chance.uniform(0, area.w), chance.uniform(140, area.h)
        return chance.choice([spot.rect.center, spot.rect.center, point])

    kind, key = chance.randrange(5), chance.choice(KEYS)
    if kind < 2:
        driver.click(anywhere(), times=kind + 1)
    elif kind == 2:
        driver.drag(anywhere(), anywhere())
    elif table.controls.focus != "skip":
        driver.press(key)
    if driver.scene is not table and not table.mode.owner.lesson.is_complete:
        driver.press("escape")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lesson_is_completed_by_mouse_and_saves_no_match(launch, variant):
    driver = launch(variant=variant)
    table = start(driver)
    assert table.mode.owner.lesson.rules == driver.app.catalogue.get(variant).rules
    finish(driver, follow_the_arrows)
    driver.click("answer 0")
    assert isinstance(driver.scene, MenuScene)
    assert list(user_folders().data.rglob("*.json")) == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lesson_is_completed_by_the_keys_it_names_and_leads_to_the_trail(launch, variant):
    driver = launch(variant=variant, lesson_offered=False)
    driver.press("return")
    finish(driver, follow_the_words)
    driver.press("return")
    assert [type(scene) for scene in driver.app.scenes] == [MenuScene, TrailScene, StopScene]
    driver.press("return")
    assert match_of(driver.scene).notes.stop == "tea_house"


@pytest.mark.parametrize(("seed", "variant"), list(enumerate([*VARIANTS, None, None, None])))
def test_wrong_clicks_and_keys_cannot_strand_it(launch, seed, variant):
    chance = random.Random(seed)
    driver = launch(variant=variant or "classic", pace="fast" if seed == 3 else "instant")
    table = start(driver, None if variant else random_rules(chance, hand_size=2 * seed - 5))

    def stumble(driver):
        while chance.random() < 0.55 and not table.mode.owner.lesson.is_complete:
            blunder(driver, chance)
        if table.mode.owner.lesson.is_complete and driver.scene is not table:
            return
        follow_the_arrows(driver)

    finish(driver, stumble)


def test_house_rules_are_told_at_the_end(launch):
    driver, heard = launch(), []
    rules = Rules(match_end="wins", match_rounds=1, last_turn=True, joker_swap=True)
    table = start(driver, rules)

    def listen_and_follow(driver):
        heard.append(table.mode.owner.speech.body)
        follow_the_arrows(driver)

    finish(driver, listen_and_follow)
    assert "swap it for the joker" in heard[-1]


def test_a_legal_move_that_is_not_the_lessons_is_refused_with_the_right_one(launch):
    driver = launch()
    start(driver)
    table = go_to(driver, Topic.THROW)
    driver.click(card_key(table, "QD"))
    assert "Keep the Q♦" in driver.words
    driver.click("stock")
    assert "This time, throw K♠" in driver.words
    driver.click(card_key(table, "KS"))
    driver.click("pile 0")
    assert "this time, draw from the deck" in driver.words
    assert (table.view.history, table.mode.owner.arrows) == ((), ["stock"])


def test_the_slap_waits_however_long_the_pupil_reads(launch):
    driver = launch(variant="hostel", slap_timer=True)
    start(driver)
    table = go_to(driver, Topic.SLAP)
    driver.tick(60)
    driver.click("keep")
    assert "This time, slap it" in driver.words
    assert table.mode.owner.lesson.due.topic is Topic.SLAP


def test_the_practice_throw_is_pointed_out_only_after_a_wrong_try(launch):
    driver = launch(variant="quick")
    start(driver)
    table = go_to(driver, Topic.PRACTICE)
    driver.click("card 0")
    assert table.mode.owner.arrows == []
    driver.click("stock")
    assert len(table.mode.owner.arrows) == 4


def test_it_can_be_skipped_during_the_deal_or_with_escape_and_taken_again(launch):
    driver = launch(pace="relaxed")
    assert start(driver).board.busy
    driver.click("skip")
    assert isinstance(driver.scene, MenuScene)
    assert isinstance(start(driver), TableScene)
    driver.press("escape")
    assert isinstance(driver.scene, Dialog)
    driver.press("right", "return")
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.parametrize("size", [(960, 600), (3440, 1440), (1024, 1280)])
def test_the_teacher_covers_nothing_at_any_size(launch, size):
    driver = launch(size, large_text=True, name="Wolfeschlegelstein", aid_seen=True)
    options = {"hand_size": 7, "pick_rule": True, "slapdown": True, "pickup": "run_ends"}
    start(driver, random_rules(random.Random(1), jokers=2, face_values="rank", **options))

    def look_and_follow(driver):
        assert driver.layout_faults() == []
        follow_the_arrows(driver)

    finish(driver, look_and_follow)
