"""Named tuples as JSON and back, by their annotations. Whatever does not fit them is refused."""

import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from types import NoneType
from typing import Any, cast, get_args, get_origin, get_type_hints

from game.core.errors import Unreadable
from game.core.options import Rules, option_values, with_options
from game.match import strict_json
from game.match.record import Record
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.match.strict_json import as_flag, as_label, as_list, as_mapping, as_number, required
from game.online.errors import Denial
from game.online.messages import PROTOCOL, FromClient, FromServer

_Reader = Callable[[object, str], Any]

_NUMBERS = (0, 10**9)
_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def message_text(message: FromClient | FromServer) -> str:
    return written(message, protocol=PROTOCOL)


def from_client(data: bytes) -> FromClient:
    """Raises Unreadable."""
    return cast(FromClient, read(data, FromClient, protocol=PROTOCOL))


def from_server(data: bytes) -> FromServer:
    """Raises Unreadable."""
    return cast(FromServer, read(data, FromServer, protocol=PROTOCOL))


def written(value: tuple[object, ...], **version: int) -> str:
    """One line: the version, the type's name, and each field that is not at its default."""
    return _compact({**version, "type": _name(type(value)), **_plain(value)})


def read(data: bytes, kinds: object, **version: int) -> object:
    """One of the named tuples in the union `kinds`. Raises Unreadable."""
    document = as_mapping(strict_json.parsed(data), "message")
    if any(as_number(required(document, key), key) != known for key, known in version.items()):
        raise Unreadable(Denial.OTHER_VERSION)
    reader = _readers(kinds).get(as_label(required(document, "type"), "type"))
    if reader is None:
        raise Unreadable(Denial.BAD_MESSAGE)
    return reader(document, "message")


@cache
def _name(kind: type) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


def _plain(value: Any) -> Any:
    match value:
        case tuple() if hasattr(value, "_fields"):
            defaults, fields = cast(Any, value)._field_defaults, cast(Any, value)._asdict()
            return {
                key: _plain(each) for key, each in fields.items() if each != defaults.get(key, ...)
            }
        case tuple():
            return [_plain(each) for each in value]
        case Enum():
            return value.name.lower()
        case Rules():
            return option_values(value)
        case Record():
            return json.loads(record_text(value))
    return value


@cache
def _readers(kinds: object) -> dict[str, _Reader]:
    return {_name(kind): _reader(kind) for kind in get_args(kinds) or [kinds]}


def _reader(kind: Any) -> _Reader:
    simple: dict[object, _Reader] = {
        str: as_label,
        bool: as_flag,
        int: partial(as_number, within=_NUMBERS),
        Rules: lambda value, key: with_options(Rules(), as_mapping(value, key)),
        Record: lambda value, key: read_record(json.dumps(value).encode(), lambda name: None),
    }
    if kind in simple:
        return simple[kind]
    if NoneType in get_args(kind):
        given = _reader(get_args(kind)[0])
        return lambda value, key: None if value is None else given(value, key)
    if get_origin(kind) is tuple:
        item = _reader(get_args(kind)[0])
        return lambda value, key: tuple(item(each, key) for each in as_list(value, key))
    if issubclass(kind, Enum):
        return partial(_member, {member.name.lower(): member for member in kind})
    readers = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
    return partial(_fields, kind, readers)


def _member(members: dict[str, Enum], value: object, key: str) -> Enum:
    if (member := members.get(as_label(value, key))) is None:
        raise Unreadable(Denial.BAD_MESSAGE)
    return member


def _fields(kind: Any, readers: dict[str, _Reader], value: object, key: str) -> object:
    document = as_mapping(value, key)
    return kind(
        **{
            name: reader(required(document, name), name)
            for name, reader in readers.items()
            if name in document or name not in kind._field_defaults
        }
    )
