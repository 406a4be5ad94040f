"""What a key means, whatever the keyboard's layout and the system's habits."""

import sys

import pygame
from pygame import Event

from game.storage.forms.key_names import typed_key, with_shift
from game.ui.platform import sdl

IS_MAC = sys.platform == "darwin"
BROWSER_KEY = "Cmd+B" if IS_MAC else "Ctrl+B"  # untranslated

_LETTERS = range(pygame.K_a, pygame.K_z + 1)
_LETTER_AT = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), _LETTERS, strict=True))
_DIGIT_AT = {
    first + offset: ord(digit)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, digit in enumerate("1234567890")
}
_SIGN_AT = {pygame.KSCAN_MINUS + offset: ord(sign) for offset, sign in enumerate("-=[]\\\\;'`,./")}


def latin_key(event: Event) -> int:
    """The key's code as the game's shortcuts name it.

    A letter is wherever the layout puts it. One that the layout lacks is where a US keyboard
    has it, and so are the digits, which some layouts shift or write in their own script.
    In a layout with no Latin letters, the signs are where a US keyboard has them too.
    """
    key: int = event.key
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if key in _LETTERS:
        return key
    if place in _LETTER_AT:
        return key if _LETTER_AT[place] in sdl.layout_keys() else _LETTER_AT[place]
    if place in _SIGN_AT and pygame.K_a not in sdl.layout_keys():
        return _SIGN_AT[place]
    return _DIGIT_AT.get(place, key)


def key_name(event: Event) -> str:
    """As the settings name it. Empty for a chord, or for a key that the game has no name for."""
    name = None if is_chord(event) else typed_key(pygame.key.name(latin_key(event)))
    return with_shift(name) if name and event.mod & pygame.KMOD_SHIFT else name or ""


def is_chord(event: Event) -> bool:
    """Whether a modifier other than Shift makes this some other key than the plain one."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI))


def is_command(event: Event) -> bool:
    """Whether the modifier for copying and pasting is held."""
    # AltGr, which types letters, arrives as Ctrl with Alt.
    command = pygame.KMOD_GUI if IS_MAC else pygame.KMOD_CTRL
    return bool(event.mod & command) and not event.mod & pygame.KMOD_ALT


def moves_by_word(event: Event) -> bool:
    return bool(event.mod & pygame.KMOD_ALT) if IS_MAC else is_command(event)


def opens_browser(event: Event) -> bool:
    return event.key == pygame.K_b and is_command(event)


def switches_fullscreen(event: Event, fullscreen: bool) -> bool:
    """F11, or on a Mac Control-Command-F.

    There the Window menu answers that key by itself, unless the game has filled the screen.
    """
    if IS_MAC and event.key == pygame.K_f:
        return fullscreen and bool(event.mod & pygame.KMOD_CTRL) and is_command(event)
    return event.key == pygame.K_F11 and not is_chord(event)
