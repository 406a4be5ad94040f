"""Lets a translation agree with a person: `{name:he|she|unknown}` becomes one of the three."""

import re
from collections.abc import Callable
from typing import Any

Translate = Callable[[str, str], str]

HE, SHE, UNKNOWN = range(3)
CHOICE = re.compile(r"\{(\w+):([^{}|]*)\|([^{}|]*)\|([^{}|]*)\}")

# untranslated: the names as they are stored
_CAST = {
    **dict.fromkeys(("Bikram", "Eitan", "Pasang", "Tashi"), HE),
    **dict.fromkeys(("Asha", "Dolma", "Mira", "Noa"), SHE),
}


def with_choices(translation: str, translate: Translate) -> str:
    if "|" not in translation:
        return translation
    sentence = _Choosing(translation)
    sentence.translate_name = translate
    return sentence


class _Choosing(str):
    translate_name: Translate

    def format(self, *_: object, **values: object) -> str:
        return self.format_map(values)

    def format_map(self, values: Any, /) -> str:
        chosen = CHOICE.sub(lambda found: found[2 + self._gender(values[found[1]])], self)
        return chosen.format_map(values)

    def _gender(self, person: object) -> int:
        for name, gender in _CAST.items():
            if person == self.translate_name("name", name):
                return gender
        return UNKNOWN
