"""The reader's language, and the marks that a sentence is translated by.

A process has a language of its own, for its window or its terminal. `speaking` gives another to a
block of code, so that a server can answer each reader in theirs.

English has a verb, "to call". Hebrew and Nepali players say the call itself, so a translation may
hold `{call_word}`, which becomes the word of the reader's table.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.resources import catalogue_path, translated_languages
from game.text.gender import with_choices
from game.text.isolation import isolated
from game.text.system_language import preferred_languages

if TYPE_CHECKING:
    from gettext import GNUTranslations

AUTO = "auto"
CALL_WORD = "{call_word}"


class Language(NamedTuple):
    code: str
    name: str  # in its own script
    right_to_left: bool = False


ENGLISH = Language("en", "English")  # untranslated

_own = ENGLISH
_reader: ContextVar[Language] = ContextVar("reader")
_own_call_word = ""
_readers_call_word: ContextVar[str] = ContextVar("call_word")
_overridden: str | None = None  # the setting that `override` stands in for; empty until known


class Message:
    """A sentence that is translated each time it is shown, so that it can be a constant."""

    __slots__ = ("_context", "_english")

    def __init__(self, english: str, context: str = "") -> None:
        self._english, self._context = english, context

    def __str__(self) -> str:
        return pgettext(self._context, self._english) if self._context else gettext(self._english)

    def __repr__(self) -> str:
        return f"Message({self._english!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message | str) and str(self) == str(other)

    def __hash__(self) -> int:
        """As it reads now, so that no cache gives one reader another's words."""
        return hash(str(self))

    def format(self, **values: object) -> str:
        return str(self).format(**values)


Text = str | Message


def current() -> Language:
    """The language of whoever is reading."""
    return _reader.get(_own)


@contextmanager
def speaking(language: Language, call_word: str = "") -> Iterator[None]:
    """Translates for one reader. Other threads and tasks keep their own language."""
    before, word_before = _reader.set(language), _readers_call_word.set(call_word)
    try:
        yield
    finally:
        _reader.reset(before)
        _readers_call_word.reset(word_before)


def codes() -> tuple[str, ...]:
    """All that `named` accepts."""
    return AUTO, ENGLISH.code, *translated_languages()


def named(code: str) -> Language:
    code = of_system() if code == AUTO else code
    if code == ENGLISH.code:
        return ENGLISH
    header = _catalogue(code).info()
    return Language(code, header.get("x-language-name", code), header.get("x-direction") == "rtl")


def available() -> tuple[Language, ...]:
    return ENGLISH, *map(named, translated_languages())


def of_system() -> str:
    """The code of the first of the system's languages that the game has."""
    known = codes()
    return next((code for code in preferred_languages() if code in known), ENGLISH.code)


def use(code: str) -> None:
    """Sets the process's own language."""
    global _own
    _own = named(code)


def use_call_word(word: str) -> None:
    """Sets the process's own call word, as a variant or a record has it."""
    global _own_call_word
    _own_call_word = word


def spoken(call_word: str) -> str:
    """A call word as a part of a sentence: "Yaniv!" gives "Yaniv", and "!" gives nothing."""
    return re.sub(r"[{}|]", "", pgettext("variant", call_word)).strip(" !¡?¿.…।")


def override(code: str | None) -> None:
    """For --language, which holds until the player changes the setting. None is English."""
    global _overridden
    _overridden = None if code is None else ""
    use(code or ENGLISH.code)


def follow(setting: str) -> None:
    """As `use`, for the window, each time that it applies the settings."""
    global _overridden
    if _overridden in ("", setting):
        _overridden = setting
    else:
        _overridden = None
        use(setting)


def gettext(english: str) -> str:
    """Translates at once, and so belongs inside a function. A constant is a `Message`."""
    if (language := current()) == ENGLISH:
        return english
    return _completed(_catalogue(language.code).gettext(english))


_ = gettext


def pgettext(context: str, english: str) -> str:
    """For words that English uses in two senses."""
    if (language := current()) == ENGLISH:
        return english
    return _completed(_catalogue(language.code).pgettext(context, english))


def ngettext(one: str, many: str, count: int) -> str:
    if (language := current()) == ENGLISH:
        return one if count == 1 else many
    return _completed(_catalogue(language.code).ngettext(one, many, count))


def stored(context: str, english: str) -> str:
    """Marks words that files and friends are given in English. `pgettext` them to show them."""
    return english


_USUAL_CALL = stored("variant", "Yaniv!")


def _completed(translation: str) -> str:
    if CALL_WORD in translation:
        word = spoken(_readers_call_word.get(_own_call_word)) or spoken(_USUAL_CALL)
        translation = translation.replace(CALL_WORD, isolated(word))
    return with_choices(translation)


@cache
def _catalogue(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations  # English needs none, and starts sooner without it

    with open(catalogue_path(code), "rb") as file:
        return GNUTranslations(file)
