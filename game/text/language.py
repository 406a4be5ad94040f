"""The language in force, and the marks that a sentence is translated by.

Many sentences are constants, so `use` runs the loaded modules of this package again. All other
code reads `words.NAME` when it needs the sentence, and keeps none.
"""

import importlib
import sys
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from game.resources import catalogue_path, translated_languages
from game.text.gender import with_choices
from game.text.system_language import preferred_languages

if TYPE_CHECKING:
    from gettext import GNUTranslations

AUTO = "auto"


class Language(NamedTuple):
    code: str
    name: str  # in its own script
    right_to_left: bool = False


ENGLISH = Language("en", "English")  # untranslated

_current = ENGLISH
_catalogue: "GNUTranslations | None" = None  # English needs none, nor gettext itself
_overridden: str | None = None  # the setting that `override` stands in for; empty until known


def current() -> Language:
    return _current


def codes() -> tuple[str, ...]:
    """All that `use` accepts."""
    return AUTO, ENGLISH.code, *translated_languages()


def available() -> tuple[Language, ...]:
    return ENGLISH, *map(_described, translated_languages())


def of_system() -> str:
    """The code of the first of the system's languages that the game has."""
    known = codes()
    return next((code for code in preferred_languages() if code in known), ENGLISH.code)


def use(code: str) -> bool:
    """Puts a language in force at once, and says whether that changed anything."""
    global _current, _catalogue
    code = of_system() if code == AUTO else code
    if code == _current.code:
        return False
    english = code == ENGLISH.code
    _current, _catalogue = (ENGLISH, None) if english else (_described(code), _read(code))
    # A module enters sys.modules for good after those that it imports, so this order is safe.
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{__package__}.") and name != __name__:
            _run_again(module)
    return True


def override(code: str | None) -> None:
    """For --language, which holds until the player changes the setting. None is English."""
    global _overridden
    _overridden = None if code is None else ""
    use(code or ENGLISH.code)


def follow(setting: str) -> bool:
    """As `use`, for the window, each time that it applies the settings."""
    global _overridden
    if _overridden in ("", setting):
        _overridden = setting
        return False
    _overridden = None
    return use(setting)


def gettext(message: str) -> str:
    return message if _catalogue is None else _ready(_catalogue.gettext(message))


_ = gettext


def pgettext(context: str, message: str) -> str:
    """For words that English uses in two senses."""
    return message if _catalogue is None else _ready(_catalogue.pgettext(context, message))


def ngettext(one: str, many: str, count: int) -> str:
    if _catalogue is None:
        return one if count == 1 else many
    return _ready(_catalogue.ngettext(one, many, count))


def stored(context: str, message: str) -> str:
    """Marks words that files and friends are given in English. `pgettext` them to show them."""
    return message


def _ready(translation: str) -> str:
    return with_choices(translation, pgettext)


@cache
def _read(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations

    with open(catalogue_path(code), "rb") as file:
        return GNUTranslations(file)


def _described(code: str) -> Language:
    header = _read(code).info()
    return Language(code, header.get("x-language-name", code), header.get("x-direction") == "rtl")


def _run_again(module: ModuleType) -> None:
    """Its classes stay the ones that other modules have imported."""
    classes = {name: value for name, value in vars(module).items() if isinstance(value, type)}
    importlib.reload(module)
    vars(module).update(classes)
