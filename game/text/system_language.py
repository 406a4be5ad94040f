"""The languages that the player has told the system they prefer."""

import os
import re
import sys
from contextlib import suppress

_OLD_CODES = {"iw": "he"}


def preferred_languages() -> list[str]:
    """Codes such as "he", best first. One with a region, such as "pt_br", comes before its "pt"."""
    codes = []
    for tag in _tags():
        language, *rest = re.split("[-_]", re.split("[.@]", tag.lower())[0])
        language = _OLD_CODES.get(language, language)
        codes += [*(f"{language}_{part}" for part in rest), language]
    return codes


def _tags() -> list[str]:
    if chosen := os.environ.get("LANGUAGE"):
        return chosen.split(":")
    with suppress(OSError, AttributeError):
        if tags := _of_desktop():
            return tags
    return [tag for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (tag := os.environ.get(name))][:1]


def _of_desktop() -> list[str]:
    """An app that is opened from the desktop of Windows or macOS is given no LANG."""
    if sys.platform == "win32":
        import ctypes

        kernel, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
        return name.value.split()
    return _of_macos() if sys.platform == "darwin" else []


def _of_macos() -> list[str]:
    from ctypes import CDLL, c_long, c_void_p, create_string_buffer

    core = CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    core.CFLocaleCopyPreferredLanguages.restype = core.CFArrayGetValueAtIndex.restype = c_void_p
    core.CFArrayGetCount.restype = c_long
    languages, utf8 = c_void_p(core.CFLocaleCopyPreferredLanguages()), 0x08000100
    tags = []
    for index in range(core.CFArrayGetCount(languages)):
        tag = c_void_p(core.CFArrayGetValueAtIndex(languages, c_long(index)))
        text = create_string_buffer(64)
        core.CFStringGetCString(tag, text, c_long(len(text)), utf8)
        tags.append(text.value.decode())
    core.CFRelease(languages)
    return tags
