"""The new-match screen, settings, rulebook and unfinished matches, at their fullest."""

from itertools import combinations

import pygame
import pytest

from game.core.options import GROUPS, OPTIONS, options_in
from game.text.options import option_label, value_words
from game.ui.destinations import ToSettings
from tests.ui.forms import save_as, store_match
from tests.ui.screens.settings.test_house_rules import another_value

LONG = "W" * 40
SECTIONS = ("aim", "cards", "throwing", "taking", "calling", "scoring", "tips", "keys")
EVERY_OPTION = {name: another_value(option) for name, option in OPTIONS.items()} | {"decks": 1}


def faults(driver):
    """Also controls that overlap, and any words cut short but the long names."""
    spots = [
        (key, spot.rect.clip(spot.scroller.rect) if spot.scroller else spot.rect)
        for key, spot in driver.spots.items()
        if spot.focusable
    ]
    crowded = [
        (a, b) for (a, one), (b, other) in combinations(spots, 2) if min(one.clip(other).size) > 1
    ]
    cut = [text for text, _ in driver.app.canvas.texts if "…" in text and "WW" not in text]
    return driver.layout_faults() + crowded + cut


@pytest.mark.parametrize(
    ("size", "large_text"),
    [
        ((960, 600), True),
        ((960, 600), False),
        ((1920, 1080), True),
        ((3440, 1440), True),
        ((1024, 1280), True),
    ],
)
def test_nothing_overlaps_is_cut_short_or_leaves_the_window(launch, size, large_text):
    driver = launch(size, large_text=large_text, name=LONG, opponents=7, reduced_motion=True)

    def visit(*keys):
        for key in keys:
            driver.click(key)
            assert faults(driver) == [], key

    visit("new match", "level 7", "pick easy", "difficulty expert", "variant hostel")
    visit("opponents 6", "opponents 7", "second deck", "house rules")
    save_as(driver, LONG)
    visit("share", "answer 0", "save", "cancel", "back", "back")
    store_match(driver, ("easy",), seed=1)
    store_match(driver, ("expert",) * 7, seed=10**18 - 1)
    driver.app.change_settings(house_rules={LONG: EVERY_OPTION})
    visit("saved", "give up 0", "answer 0", "back", "new match", "rules")
    visit(*(f"section {section}" for section in SECTIONS))
    driver.app.go(ToSettings(in_match=True))
    driver.tick()
    visit("page play", "name", "page look", "page rules")
    visit(*(f"group {group}" for group in GROUPS), "delete")


@pytest.mark.parametrize("group", GROUPS)
def test_every_option_fits_the_smallest_window_with_large_text(launch, group):
    driver = launch(large_text=True, reduced_motion=True, house_rules={"classic": EVERY_OPTION})
    driver.click("settings")
    driver.click(f"group {group}")
    seen = ""
    for _ in range(7):
        assert faults(driver) == []
        seen += driver.words
        driver.hover((800, 400))
        driver.post(pygame.MOUSEWHEEL, y=-4)
        driver.tick()
    for option in options_in(group):
        labels = [value_words(option.name, choice) for choice in option.choices]
        assert all(label in seen for label in (option_label(option.name), *labels))
