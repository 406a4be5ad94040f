"""Whether a translation has the placeholders of its English."""

import re
from collections.abc import Sequence
from string import Formatter

from game.text.gender import CHOICE
from game.text.language import CALL_WORD
from tools.catalogue.messages import Sentence

# The placeholders that may hold one of the cast, and so may choose a gender.
PEOPLE = {"name", "names", "caller", "catcher", "catchers", "winner", "winners", "rival"}


def mismatch(message: Sentence, forms: Sequence[str]) -> str | None:
    """What is wrong, if anything. `forms` has one translation for each plural form."""
    one, many = _fields(message.text, message), _fields(message.plural or message.text, message)
    for index, form in enumerate(forms):
        try:
            given = _fields(CHOICE.sub("", form).replace(CALL_WORD, ""), message)
        except ValueError:
            return "a curly bracket is not closed"
        for name, *_ in CHOICE.findall(form):
            if name not in PEOPLE or f"{{{name}}}" not in one | many:
                return f"{name} is not a person in this sentence, so it has no gender"
        if extra := given - one - many:
            return f"the English has no {' '.join(sorted(extra))}"
        last = index == len(forms) - 1
        missing = (many if last else one & many) - given
        # A form for few may spell out its number, as "one card" does.
        spelt_out = missing == {"{count}"} if "{count}" in many else len(missing) == 1
        if missing and (last or not spelt_out):
            return f"{' '.join(sorted(missing))} is missing"
    return None


def has_words(text: str) -> bool:
    return any(map(str.isalpha, re.sub(r"\{[^{}]*\}", "", text)))


def _fields(text: str, message: Sentence) -> set[str]:
    if message.context == "argparse":
        return set(re.findall(r"%(?:\(\w+\))?.?", text))
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }
