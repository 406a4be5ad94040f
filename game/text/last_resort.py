"""What is said when the game cannot go on. It imports little, as anything may be broken."""

from contextlib import suppress
from pathlib import Path

from game.text.language import _

_LONGEST_CAUSE = 400


class Explained(Exception):
    """An error whose text is already a sentence."""


def cause(error: Exception) -> str:
    """The error on one line."""
    text = str(error) if isinstance(error, Explained) else f"{type(error).__name__}: {error}"
    with suppress(Exception):
        from game.core.errors import GameError
        from game.text.problems import explain

        if isinstance(error, GameError):
            text = explain(error)
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_CAUSE else text[:_LONGEST_CAUSE] + "..."


def log_line(log: Path | None) -> str:
    if log is None:
        return _("The error log could not be written.")
    return _("The details are in {log}").format(log=log)


def crash_report(error: Exception, log: Path | None) -> str:
    return _("Yaniv had to stop. {cause}").format(cause=cause(error)) + "\n" + log_line(log)


def with_advice(report: str) -> str:
    advice = _(
        "If one of the game’s files is missing or damaged, unpack or install it again. Your "
        "settings and matches are kept elsewhere, and will not be lost."
    )
    return "\n\n".join([*report.splitlines(), advice])
