"""The names of the keyboard's keys, as the settings store them and as people type them."""

import re
import unicodedata
from string import ascii_uppercase, digits

from game.core.options import typed_number

# untranslated
SHIFT = "Shift+"
# untranslated
ARROWS = ("Left", "Right", "Up", "Down")
# These mean the same on every screen and cannot be changed, so the settings are always in reach.
# untranslated
FIXED = (*ARROWS, "Tab", "Enter", "Space", "Esc", "F1", "F11")

# untranslated
_NAMED = ("Page Up", "Page Down", "Home", "End", "Insert", "Delete", "Backspace")
_FUNCTION = tuple(f"F{number}" for number in range(1, 13))
_SIGNS = {
    "comma": ",",
    "period": ".",
    "slash": "/",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "'",
    "minus": "-",
    "equals": "=",
    "plus": "+",
    "asterisk": "*",
    "leftbracket": "[",
    "rightbracket": "]",
    "backtick": "`",
}
_SAME_WITH_SHIFT = (*digits, *_SIGNS.values())  # some layouts need Shift to type them
_NAMES = (*ascii_uppercase, *_SAME_WITH_SHIFT, *_NAMED, *_FUNCTION, *FIXED)
# untranslated
_SPELLINGS = {
    **{name.lower().replace(" ", ""): name for name in _NAMES},
    **_SIGNS,
    **dict(zip("←→↑↓", ARROWS, strict=True)),
    "pgup": "Page Up",
    "pgdn": "Page Down",
    "pgdown": "Page Down",
    "ins": "Insert",
    "del": "Delete",
    "return": "Enter",
    "escape": "Esc",
    "dot": ".",
    "fullstop": ".",
}


def typed_key(text: str) -> str | None:
    """The name of the key that is meant, such as "Shift+Page Up" for "shift - PgUp"."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")  # invisible marks
    text = re.sub(r"\s|arrow|(?<=\w)[_-](?=\w)", "", text)
    text = re.sub(r"^[\[<(](.+)[\]>)]$", r"\1", text)
    rest = re.sub(r"^shift[+-]?(?=.)", "", text)
    number = typed_number(rest) if rest.isdecimal() else None
    name = _SPELLINGS.get(rest if number is None else str(number))
    return name if name is None or rest == text else with_shift(name)


def with_shift(name: str) -> str:
    is_same = name in _SAME_WITH_SHIFT or (name in FIXED and name not in ARROWS)
    return name if is_same else SHIFT + name
