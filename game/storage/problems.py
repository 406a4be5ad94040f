"""What went wrong with a file, as a code and its place. game.text.storage has the sentences."""

import errno
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple


class BadFile(Enum):
    # The whole file is refused.
    CANNOT_READ = auto()  # reason, system
    NOT_A_FILE = auto()
    TOO_LARGE = auto()  # limit, in bytes
    TOO_DEEP = auto()  # limit
    NOT_TEXT = auto()
    ALIAS = auto()
    TAG = auto()
    NEWER = auto()  # format
    NOT_YAML = auto()
    # One line or key is left out.
    BAD_LINE = auto()  # text
    NOT_A_SECTION = auto()
    UNKNOWN_KEY = auto()  # known
    MISPLACED_OPTION = auto()  # section
    BAD_VALUE = auto()  # field, text
    GIVEN_TWICE = auto()  # first_line, first, second
    # Variants.
    UNKNOWN_VARIANT = auto()  # name, known
    BAD_NAME = auto()  # limit
    NAME_TAKEN = auto()  # name
    BUILT_IN = auto()  # name
    # Matches and the disk.
    CANNOT_WRITE = auto()  # reason, system
    BAD_RECORD = auto()  # error
    DAMAGED = auto()  # kept_at, recovered
    RESCUED = auto()  # kept_at
    NOT_SAVED = auto()  # reason, system


class Problem(NamedTuple):
    code: BadFile
    file: Path | None = None
    line: int | None = None
    key: str | None = None
    details: Mapping[str, Any] = MappingProxyType({})


class StorageError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def refusal(
    code: BadFile, file: Path | None = None, line: int | None = None, **details: Any
) -> StorageError:
    return StorageError(Problem(code, file, line, None, details))


_REASONS = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EROFS: "forbidden",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.ENOENT: "missing",
}


def disk_problem(code: BadFile, file: Path, error: Exception) -> Problem:
    reason = _REASONS.get(getattr(error, "errno", 0), "other")
    system = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return Problem(code, file, details={"reason": reason, "system": system})
