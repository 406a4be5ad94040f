import runpy

import pygame
import pytest
from pygame import Event

from game.storage.settings.keys import DEFAULT_KEYS
from game.text import keys
from game.ui.platform import keyboard, sdl
from game.ui.platform.keyboard import key_name, latin_key

# What each layout gives on the keys that a US keyboard has in this order.
US = "qwertyuiopasdfghjkl;zxcvbnm,./'"
LAYOUTS = {
    "Hebrew": "/'קראטוןםפשדגכעיחלךףזסבהנמצתץ.,",
    "Nepali": "टौेरतयुिोपासदउगहजकल;षडचवबनम,।्'",
    "Russian": "йцукенгшщзфывапролджячсмитьбю.э",
    "Greek": ";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./'",  # noqa: RUF001
    "Arabic": "ضصثقفغعهخحشسيبلاتنمكئءؤرﻻىةوزظط",
    "AZERTY": "azertyuiopqsdfghjklmwxcvbn,;:!ù",
    "Dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz-",
    "Turkish": "qwertyuıopasdfghjklşzxcvbnmöç.i",  # noqa: RUF001
}


def place_of(cap):
    others = {";": "SEMICOLON", ",": "COMMA", ".": "PERIOD", "/": "SLASH", "'": "APOSTROPHE"}
    return getattr(pygame, f"KSCAN_{others.get(cap, cap.upper())}")


def meanings(monkeypatch, layout):
    """What the game takes each key for, in the order of `US`."""
    monkeypatch.setattr(sdl, "layout_keys", lambda: set(map(ord, layout)))
    pairs = zip(US, layout, strict=True)
    events = (Event(pygame.KEYDOWN, key=ord(key), scancode=place_of(cap)) for cap, key in pairs)
    return [chr(latin_key(event)) for event in events]


@pytest.mark.parametrize("name", ["Hebrew", "Nepali", "Russian", "Greek", "Arabic"])
def test_with_no_latin_letters_keys_work_by_position(monkeypatch, name):
    meant = meanings(monkeypatch, LAYOUTS[name])
    assert meant == list(US)


@pytest.mark.parametrize("name", ["AZERTY", "Dvorak", "Turkish"])
def test_with_latin_letters_each_key_means_what_is_printed_on_it(monkeypatch, name):
    assert meanings(monkeypatch, LAYOUTS[name]) == list(LAYOUTS[name])


@pytest.mark.parametrize(
    ("key", "place"),
    [(ord('"'), pygame.KSCAN_3), (ord("३"), pygame.KSCAN_3), (pygame.K_KP3, pygame.KSCAN_KP_3)],
)
def test_digits_work_unshifted_in_any_script_and_on_the_keypad(key, place):
    assert latin_key(Event(pygame.KEYDOWN, key=key, scancode=place)) == pygame.K_3


@pytest.mark.parametrize(
    ("key", "place", "mod", "name"),
    [
        (pygame.K_d, pygame.KSCAN_D, pygame.KMOD_CAPS, "D"),
        (pygame.K_d, pygame.KSCAN_D, pygame.KMOD_RSHIFT, "Shift+D"),
        (ord("à"), pygame.KSCAN_0, pygame.KMOD_LSHIFT, "0"),
        (pygame.K_KP_PLUS, pygame.KSCAN_KP_PLUS, 0, "+"),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, "Enter"),
        (pygame.K_LEFTBRACKET, pygame.KSCAN_LEFTBRACKET, 0, "["),
        (pygame.K_TAB, pygame.KSCAN_TAB, pygame.KMOD_LSHIFT, "Tab"),
        (pygame.K_d, pygame.KSCAN_D, pygame.KMOD_LCTRL, ""),
        (pygame.K_CAPSLOCK, pygame.KSCAN_CAPSLOCK, 0, ""),
        (ord("ö"), pygame.KSCAN_SEMICOLON, 0, ""),
    ],
)
def test_a_key_has_the_name_that_the_settings_store(key, place, mod, name):
    pygame.display.init()
    assert key_name(Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod)) == name


def test_sdl_is_asked_for_the_whole_layout():
    pygame.display.init()
    assert sdl.layout_keys() >= set(map(ord, US))


@pytest.mark.parametrize(
    ("mac", "key", "mod", "fullscreen", "switches"),
    [
        (False, pygame.K_F11, 0, False, True),
        (False, pygame.K_F11, pygame.KMOD_LALT, False, False),
        (False, pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI, True, False),
        (True, pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI, True, True),
        (True, pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI, False, False),  # the menu does
        (True, pygame.K_f, pygame.KMOD_LGUI, True, False),
    ],
)
def test_each_system_has_its_full_screen_key(monkeypatch, mac, key, mod, fullscreen, switches):
    monkeypatch.setattr(keyboard, "IS_MAC", mac)
    event = Event(pygame.KEYDOWN, key=key, mod=mod)
    assert keyboard.switches_fullscreen(event, fullscreen) == switches


@pytest.mark.parametrize(("system", "key"), [("darwin", "Ctrl-Cmd-F"), ("win32", "F11")])
def test_the_player_is_told_the_full_screen_key_of_their_system(monkeypatch, system, key):
    with monkeypatch.context() as there:
        there.setattr("sys.platform", system)
        words = runpy.run_path(keys.__file__)
    assert str(words["FULL_SCREEN_NOTE"]).startswith(key)
    listed = words["listing"](DEFAULT_KEYS)["Everywhere"]
    assert tuple(key.split("-")) in [each.caps for each in listed]
