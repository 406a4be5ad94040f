import pygame
import pytest

from game.ui.platform import keyboard, sdl


@pytest.fixture(autouse=True)
def not_on_a_mac(monkeypatch):
    monkeypatch.setattr(keyboard, "IS_MAC", False)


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
    assert "at most 40 characters" in driver.words
    assert entered(driver) == "Ann Lee " + "x" * 32


def test_the_space_that_opens_a_field_does_not_wipe_it(driver):
    driver.press("escape", "space")
    driver.type(" ")
    assert entered(driver) == "Dana Levi"


def test_paste_works_under_a_russian_layout_and_does_not_type_its_letter(driver, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Даша")
    monkeypatch.setattr(sdl, "layout_keys", lambda: set(map(ord, "ям")))
    key = {"key": ord("м"), "scancode": pygame.KSCAN_V, "mod": pygame.KMOD_LCTRL}
    driver.post(pygame.KEYDOWN, **key)
    driver.post(pygame.TEXTINPUT, text="м")  # as X11 sends it
    driver.post(pygame.KEYUP, **key)
    driver.type("!")
    assert entered(driver) == "Даша!"


def test_on_a_mac_option_moves_by_word_and_command_to_the_end(driver, monkeypatch):
    monkeypatch.setattr(keyboard, "IS_MAC", True)
    driver.press("end")
    driver.press("left", mod=pygame.KMOD_LALT)
    driver.type("B. ")
    driver.press("left", mod=pygame.KMOD_LGUI)
    driver.type("Dr ")
    assert entered(driver) == "Dr Dana B. Levi"


def compose(driver, text):
    driver.post(pygame.TEXTEDITING, text=text, start=0, length=len(text))
    driver.tick()


def test_a_composition_is_shown_and_keeps_the_keys_until_it_is_settled(driver):
    driver.press("end")
    compose(driver, " ni")
    driver.press("backspace", "return", "escape")
    assert "Dana Levi ni" in driver.words
    driver.type("你")
    assert entered(driver) == "Dana Levi你"


def test_a_composition_that_is_given_up_leaves_the_text_as_it_was(driver):
    driver.press("escape")
    compose(driver, "ni")
    assert "Dana Levi" not in driver.words
    compose(driver, "")
    assert "Dana Levi" in driver.words


def test_a_click_elsewhere_keeps_what_was_being_composed(driver):
    driver.type("민")
    compose(driver, "수")
    driver.click((5, 5))
    assert driver.app.settings.name == "민수"


def test_text_input_is_on_only_in_a_field_and_its_box_follows_the_caret(driver, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", boxes.append)
    driver.press("end")
    field, canvas = driver.spots["name"].rect, driver.app.canvas
    end = field.x + 14 + canvas.text_width("Dana Levi", weight="medium"), field.y
    assert boxes[-1].topleft == pytest.approx(driver.pixel(end), abs=1)
    assert sdl._library().SDL_IsTextInputActive()
    driver.press("tab")
    assert not sdl._library().SDL_IsTextInputActive()


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("लक्ष्मी", "लक्ष्म"),
        ("सीता", "सीत"),
        ("दिनेश्", "दिनेश"),
        ("שָׂרָ", "שָׂר"),
        ("Ann 👩\u200d🚀", "Ann"),
        ("Ann 🇳🇵", "Ann"),
    ],
)
def test_backspace_takes_the_last_sign_of_a_syllable_but_a_whole_emoji(driver, typed, left):
    driver.type(typed)
    driver.press("backspace")
    assert entered(driver) == left


def test_a_syllable_can_be_retyped_in_the_middle_of_a_word(driver):
    driver.type("क्षमा")
    driver.press("left", "backspace")
    driver.type("र")
    assert entered(driver) == "क्रमा"
