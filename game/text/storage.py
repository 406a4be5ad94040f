"""A sentence for everything that can go wrong with a settings, variant or match file."""

from pathlib import Path
from typing import Any

from game.core.options import Option, plain_word
from game.storage.forms.fields import AUTO, Field
from game.storage.problems import BadFile, Problem
from game.text.language import _
from game.text.problems import allowed_values, explain, one_line, quoted, with_suggestion

_TYPED = ("text", "name", "first", "second")
_NAMES_ITS_OWN_PLACE = (BadFile.DAMAGED, BadFile.RESCUED, BadFile.NOT_SAVED, BadFile.CANNOT_WRITE)
_MOST_LISTED = 8


def describe(problem: Problem) -> str:
    code, details = problem.code, problem.details
    words = _wording(problem)
    reason = _sentence(problem).format_map(words)
    if code is BadFile.UNKNOWN_KEY:
        reason = with_suggestion(reason, plain_word(problem.key or ""), details["known"])
    elif code is BadFile.UNKNOWN_VARIANT:
        reason = with_suggestion(reason, details["name"], details["known"])
    if problem.file is None or code in _NAMES_ITS_OWN_PLACE:
        return reason
    place = _("{file}, line {line}: {reason}") if problem.line else _("{file}: {reason}")
    return place.format(file=words["file"], line=problem.line, reason=reason)


def crash_notice(log: Path | None) -> str:
    if log is None:
        return _("Yaniv ran into an unexpected error, and could not write a log of it.")
    return _("Yaniv ran into an unexpected error. The details are in {log}").format(log=_path(log))


def copied_aside_notice(copy: Path) -> str:
    return _("Your settings file as it was has been kept as {copy}").format(copy=_path(copy))


def _path(path: Path | None) -> str:
    return one_line(str(path))


def _wording(problem: Problem) -> dict[str, Any]:
    details = problem.details
    words = {**details, "file": _path(problem.file), "key": quoted(problem.key)}
    words |= {name: quoted(details[name].strip()) for name in _TYPED if name in details}
    if "field" in details:
        words["allowed"] = _allowed(details["field"])
    if "reason" in details:
        words["cause"] = _causes().get(details["reason"], one_line(details["system"]))
    if "kept_at" in details:
        words["kept_at"] = _path(details["kept_at"])
    if "error" in details:
        words["error"] = explain(details["error"])
    if "known" in details:
        more = ["..."] if len(details["known"]) > _MOST_LISTED else []
        words["known"] = one_line(", ".join([*details["known"][:_MOST_LISTED], *more]))
    if problem.code is BadFile.TOO_LARGE:
        words["limit"] = details["limit"] // 1024
    return words


def _allowed(field: Field | Option) -> str:
    if isinstance(field, Option):
        return allowed_values(field)
    if field.kind in ("flag", "number", "choice"):
        return allowed_values(
            Option(field.name, "", field.kind, field.low, field.high, field.choices)
        )
    phrases = {
        "choices": _("a list of up to {high}, each one of {choices}"),
        "text": _("one line of {low} to {high} characters"),
        "size": _("{auto}, or a size such as 1280 x 800, each side from {low} to {high}"),
        "span": _("a range such as 2 to 5, within {low} to {high}"),
    }
    return phrases[field.kind].format(
        low=field.low, high=field.high, choices=", ".join(field.choices), auto=AUTO
    )


def _causes() -> dict[str, str]:
    return {
        "full": _("the disk is full"),
        "forbidden": _("permission was refused, or the folder is read-only"),
        "missing": _("there is no such file or folder"),
    }


def _sentence(problem: Problem) -> str:
    if problem.code is BadFile.NOT_A_SECTION and problem.key is None:
        return _('Each line should be a key and its value, such as "format: 1".')
    if problem.code is BadFile.DAMAGED and problem.details["recovered"]:
        return _(
            "A saved match was damaged, and is kept as {kept_at}. "
            "You can continue from the save before it."
        )
    return _sentences()[problem.code]


def _sentences() -> dict[BadFile, str]:
    return {
        BadFile.CANNOT_READ: _("The file could not be read: {cause}."),
        BadFile.NOT_A_FILE: _("This is not an ordinary file."),
        BadFile.TOO_LARGE: _("The file is too large: the limit is {limit} KB."),
        BadFile.TOO_DEEP: _("The file is nested more than {limit} deep."),
        BadFile.NOT_TEXT: _("The file is not text in UTF-8, UTF-16 or Windows-1252."),
        BadFile.ALIAS: _(
            "YAML aliases are not allowed. Put quotes round text that starts with * or &."
        ),
        BadFile.TAG: _("YAML tags are not allowed. Put quotes round text that starts with !."),
        BadFile.NEWER: _(
            "The file is in format {format}, from a newer version of Yaniv, and is left untouched. "
            "Update the game to use it."
        ),
        BadFile.NOT_YAML: _('Too many lines from here on are not in the form "key: value".'),
        BadFile.BAD_LINE: _(
            '{text} could not be read. Write "key: value", line it up with its neighbours, '
            "and close any quotes or brackets."
        ),
        BadFile.NOT_A_SECTION: _('{key} should be followed by indented lines of "key: value".'),
        BadFile.UNKNOWN_KEY: _("There is no key {key} here."),
        BadFile.MISPLACED_OPTION: _('{key} is a rule, so it belongs indented under "{section}:".'),
        BadFile.BAD_VALUE: _("{key} cannot be {text}. It must be {allowed}."),
        BadFile.GIVEN_TWICE: _(
            "{key} is {second} here but {first} on line {first_line}. Remove one of them."
        ),
        BadFile.UNKNOWN_VARIANT: _("There is no variant {name}. The variants are {known}."),
        BadFile.BAD_NAME: _("A name must be one line of 1 to {limit} characters."),
        BadFile.NAME_TAKEN: _("There is already a variant called {name}. Choose another name."),
        BadFile.BUILT_IN: _("{name} is built in. Save a copy under a name of your own."),
        BadFile.CANNOT_WRITE: _("Could not save to {file}: {cause}."),
        BadFile.BAD_RECORD: "{error}",
        BadFile.DAMAGED: _(
            "A saved match was damaged, and is kept as {kept_at}. No earlier copy could be used."
        ),
        BadFile.RESCUED: _(
            "The match could not be saved in {file}, so it is kept as {kept_at}. "
            "It will be offered again the next time that you play."
        ),
        BadFile.NOT_SAVED: _(
            "The latest moves could not be saved in {file} or anywhere else: {cause}."
        ),
    }
