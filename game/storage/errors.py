"""What can go wrong with a file, as a code and its details. game.text has the sentences."""

import errno
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, Self

from game.core.errors import GameError


class BadFile(Enum):
    # The whole file is refused.
    CANNOT_READ = auto()  # reason, system
    NOT_A_FILE = auto()
    TOO_LARGE = auto()  # kilobytes
    TOO_DEEP = auto()  # limit
    NOT_TEXT = auto()
    ALIAS = auto()
    TAG = auto()
    NEWER = auto()  # format
    NOT_YAML = auto()
    # One line or key is left out.
    BAD_LINE = auto()  # text
    NO_KEYS = auto()
    NOT_A_SECTION = auto()  # key
    UNKNOWN_KEY = auto()  # key, known
    MISPLACED_OPTION = auto()  # key, section
    BAD_VALUE = auto()  # key, field, text
    GIVEN_TWICE = auto()  # key, first_line, first, second
    KEY_TAKEN = auto()  # key, text, name (of the action that has it)
    # Warnings: the rest is used in full, though perhaps not as it was meant.
    NOT_UTF8 = auto()  # text, which is left out
    TAKEN_AS_COMMENT = auto()  # key, value, text
    MISNAMED = auto()  # name
    # Variants.
    UNKNOWN_VARIANT = auto()  # name, known
    BAD_NAME = auto()  # limit
    NAME_TAKEN = auto()  # name
    BUILT_IN = auto()  # name
    # Matches and the disk.
    CANNOT_WRITE = auto()  # path, reason, system
    BAD_RECORD = auto()  # refusal
    DAMAGED = auto()  # kept_at
    RECOVERED = auto()  # kept_at
    RESCUED = auto()  # path, kept_at
    NOT_SAVED = auto()  # path, reason, system
    PROGRESS_DAMAGED = auto()  # kept_at


_WARNINGS = (BadFile.NOT_UTF8, BadFile.TAKEN_AS_COMMENT, BadFile.MISNAMED)


class StorageError(GameError):
    """A problem with a file. It is raised if nothing can be done, and else listed with the result.

    The details `file` and `line` say where it is.
    """

    others: tuple["StorageError", ...] = ()

    @property
    def file(self) -> Path | None:
        return self.details.get("file")

    @property
    def line(self) -> int | None:
        return self.details.get("line")

    @property
    def is_warning(self) -> bool:
        return self.code in _WARNINGS

    @property
    def problems(self) -> tuple["StorageError", ...]:
        """This one, and those that were found with it."""
        return self, *self.others

    @classmethod
    def of_all(cls, first: Self, *others: "StorageError") -> Self:
        """One error to raise for several problems."""
        error = cls(first.code, **first.details)
        error.others = others
        return error


def only_warnings(problems: Sequence[StorageError]) -> tuple[StorageError, ...]:
    """The problems, if all are warnings. Otherwise raises them, with the warnings last."""
    if all(problem.is_warning for problem in problems):
        return tuple(problems)
    raise StorageError.of_all(*sorted(problems, key=lambda problem: problem.is_warning))


_REASONS = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EROFS: "forbidden",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.ENOENT: "missing",
}


def disk_error(code: BadFile, error: Exception, **details: Any) -> StorageError:
    """The system's error as one of the game's."""
    reason = _REASONS.get(getattr(error, "errno", 0), "other")
    system = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return StorageError(code, reason=reason, system=system, **details)
