"""The kinds of value that settings and variant files hold, read from text and written back."""

import re
from dataclasses import field
from typing import Any, Literal, NamedTuple

from game.core.errors import Unreadable
from game.core.options import Option, plain_word, typed_flag, typed_items, typed_number, typed_value
from game.match.names import clean_name
from game.storage.forms.key_names import FIXED, typed_key
from game.storage.forms.typed_yaml import Node

AUTO = "auto"
LONGEST_NAME = 40


class Field(NamedTuple):
    """What one key allows. `low` and `high` bound a number, each of a pair, or a length."""

    name: str
    kind: Literal["flag", "number", "choice", "choices", "text", "size", "span", "key"]
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    exact: bool = False  # text that names a file, and so is not cleaned


def declared(kind: str, **limits: Any) -> Any:
    """A dataclass field from which a Field is made."""
    return field(metadata={"kind": kind, **limits})


def read_value(wanted: Field | Option, node: Node) -> Any:
    """The value that was typed. Raises ValueError if the field does not allow it."""
    if wanted.kind == "text":
        # Unquoted, a name such as {0} or [x] parses as a collection.
        if node.kind != "text" and not re.fullmatch(r"\{.*\}|\[.*\]", node.text):
            raise ValueError
        check = _one_line if wanted.exact else clean_text
        return check(node.text, wanted.low, wanted.high)
    text = typed_text(node)
    if node.kind == "map" or (node.kind == "list" and not _holds_several(wanted, node)):
        raise ValueError
    # Word processors curl the quotes, which YAML then takes as part of the value.
    text = text.strip("\u201c\u201d\u2018\u2019 ")
    if isinstance(wanted, Option):
        try:
            return typed_value(wanted, text)
        except Unreadable:
            raise ValueError from None
    if wanted.kind == "size" and plain_word(text) == AUTO:
        return None
    value = _READERS[wanted.kind](wanted, text)
    if value is None:
        raise ValueError
    return value


def written_value(wanted: Field, value: Any) -> Any:
    if wanted.kind == "size":
        return AUTO if value is None else "{} x {}".format(*value)
    return "{} to {}".format(*value) if wanted.kind == "span" else value


def typed_text(node: Node) -> str:
    return ", ".join(each.text for each in node.children) if node.kind == "list" else node.text


def clean_text(text: str, shortest: int, longest: int) -> str:
    """A name or a sentence, as it is to be kept and shown. Raises ValueError."""
    text = clean_name(_one_line(text, shortest, longest), longest)
    if len(text) < shortest:
        raise ValueError
    return text


def _one_line(text: str, shortest: int, longest: int) -> str:
    text = re.sub("[\t\r\n\u2028\u2029]+", " ", text).strip()
    unsafe = re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
    if unsafe or not shortest <= len(text) <= longest:
        raise ValueError
    return text


def _holds_several(wanted: Field | Option, node: Node) -> bool:
    flat = all(each.kind == "text" for each in node.children)
    return flat and wanted.kind in ("numbers", "choices", "size", "span", "key")


def _number(wanted: Field, text: str) -> int | None:
    number = typed_number(text)
    return number if number is not None and wanted.low <= number <= wanted.high else None


def _choice(wanted: Field, text: str) -> str | None:
    return plain_word(text) if plain_word(text) in wanted.choices else None


def _choices(wanted: Field, text: str) -> tuple[str, ...] | None:
    words = tuple(map(plain_word, typed_items(text)))
    return words if len(words) <= wanted.high and set(words) <= set(wanted.choices) else None


def _pair(wanted: Field, text: str) -> tuple[int, int] | None:
    parts = re.split("[x×,–-]|to|by", text.lower())
    if len(parts) != 2:
        return None
    first, second = (_number(wanted, part.strip()) for part in parts)
    if first is None or second is None or (wanted.kind == "span" and first > second):
        return None
    return first, second


def _key(wanted: Field, text: str) -> str | None:
    key = typed_key(text)
    return None if key in FIXED else key


_READERS: dict[str, Any] = {
    "flag": lambda _, text: typed_flag(text),
    "number": _number,
    "choice": _choice,
    "choices": _choices,
    "size": _pair,
    "span": _pair,
    "key": _key,
}
