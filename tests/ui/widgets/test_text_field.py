import pygame
import pytest


@pytest.fixture
def driver(launch):
    driver = launch(name="Dana Levi")
    for key in ("settings", "page play", "name"):
        driver.click(key)
    return driver


def entered(driver):
    driver.press("return")
    return driver.app.settings.name


def test_the_caret_moves_by_letters_and_words_and_shift_selects(driver):
    driver.press("end", "left", "backspace", "home", "delete")
    driver.type("J")
    assert entered(driver) == "Jana Lei"
    driver.press("return", "end")
    driver.press("left", mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    driver.type("Cohen")
    assert entered(driver) == "Jana Cohen"


def test_escape_drops_what_was_typed_and_stays_on_the_screen(driver):
    driver.type("Someone else")
    driver.press("escape")
    assert "Dana Levi" in driver.words and driver.app.settings.name == "Dana Levi"


def test_a_second_click_puts_the_caret_under_the_pointer(driver):
    field = driver.spots["name"].rect
    driver.click(
        (field.x + 14 + driver.app.canvas.text_width("Dana", weight="medium"), field.centery)
    )
    driver.type("h")
    assert entered(driver) == "Danah Levi"


def test_in_hebrew_the_right_arrow_goes_back_towards_the_first_letter(driver):
    driver.type("דה")
    driver.press("right")
    driver.type("נ")
    assert entered(driver) == "דנה"


def test_a_paste_becomes_one_line_that_fits_and_says_when_it_was_cut(driver, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ann\r\n\tLee\x07 " + "x" * 99)
    driver.press("v", mod=pygame.KMOD_CTRL)
    assert "room for 40 characters" in driver.words
    assert entered(driver) == "Ann Lee " + "x" * 32


def test_the_space_that_opens_a_field_does_not_wipe_it(driver):
    driver.press("escape", "space")
    driver.type(" ")
    assert entered(driver) == "Dana Levi"
