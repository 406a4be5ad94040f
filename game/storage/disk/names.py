"""Any name as a file name that is safe on every system, and back again."""

import re
import unicodedata

from game.core.options import plain_word

_UNSAFE = re.compile(r'[%<>:"/\\|?*]|^\.|\.$')
_DEVICES = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE
)


def file_stem(name: str) -> str:
    stem = _UNSAFE.sub(lambda found: _escaped(found[0]), name)
    return _escaped(stem[0]) + stem[1:] if _DEVICES.match(stem) else stem


def name_in(stem: str) -> str:
    name = re.sub("%([2-7][0-9A-E]|[2-6]F)", lambda found: chr(int(found[1], 16)), stem)
    # Bytes that the system could not decode would break every later file and screen.
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", name)


def folded(name: str) -> str:
    """Names that fold alike are one name, as they would be one file on Windows and macOS."""
    return plain_word(unicodedata.normalize("NFC", name).casefold())


def _escaped(character: str) -> str:
    return f"%{ord(character):02X}"
