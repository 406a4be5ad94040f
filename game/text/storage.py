"""A sentence for everything that can go wrong with a settings, variant or match file."""

from pathlib import Path
from typing import Any

from game.core.options import Option, plain_word
from game.storage.fields import AUTO, Field
from game.storage.problems import Problem, Trouble
from game.text.language import _
from game.text.problems import allowed_values, explain, one_line, quoted, with_suggestion

_TYPED = ("text", "name", "first", "second")
_NAMES_ITS_OWN_PLACE = (Trouble.DAMAGED, Trouble.RESCUED, Trouble.NOT_SAVED, Trouble.CANNOT_WRITE)
_MOST_LISTED = 8


def describe(problem: Problem) -> str:
    code, details = problem.code, problem.details
    words = _wording(problem)
    reason = _sentence(problem).format_map(words)
    if code is Trouble.UNKNOWN_KEY:
        reason = with_suggestion(reason, plain_word(problem.key or ""), details["known"])
    elif code is Trouble.UNKNOWN_VARIANT:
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
    if problem.code is Trouble.TOO_LARGE:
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
    if problem.code is Trouble.NOT_A_SECTION and problem.key is None:
        return _('Each line should be a key and its value, such as "format: 1".')
    if problem.code is Trouble.DAMAGED and problem.details["recovered"]:
        return _(
            "A saved match was damaged, and is kept as {kept_at}. "
            "You can continue from the save before it."
        )
    return _sentences()[problem.code]


def _sentences() -> dict[Trouble, str]:
    return {
        Trouble.CANNOT_READ: _("The file could not be read: {cause}."),
        Trouble.NOT_A_FILE: _("This is not an ordinary file."),
        Trouble.TOO_LARGE: _("The file is too large: the limit is {limit} KB."),
        Trouble.TOO_DEEP: _("The file is nested more than {limit} deep."),
        Trouble.NOT_TEXT: _("The file is not text in UTF-8, UTF-16 or Windows-1252."),
        Trouble.ALIAS: _(
            "YAML aliases are not allowed. Put quotes round text that starts with * or &."
        ),
        Trouble.TAG: _("YAML tags are not allowed. Put quotes round text that starts with !."),
        Trouble.NEWER: _(
            "The file is in format {format}, from a newer version of Yaniv, and is left untouched. "
            "Update the game to use it."
        ),
        Trouble.NOT_YAML: _('Too many lines from here on are not in the form "key: value".'),
        Trouble.BAD_LINE: _(
            '{text} could not be read. Write "key: value", line it up with its neighbours, '
            "and close any quotes or brackets."
        ),
        Trouble.NOT_A_SECTION: _('{key} should be followed by indented lines of "key: value".'),
        Trouble.UNKNOWN_KEY: _("There is no key {key} here."),
        Trouble.MISPLACED_OPTION: _('{key} is a rule, so it belongs indented under "{section}:".'),
        Trouble.BAD_VALUE: _("{key} cannot be {text}. It must be {allowed}."),
        Trouble.GIVEN_TWICE: _(
            "{key} is {second} here but {first} on line {first_line}. Remove one of them."
        ),
        Trouble.UNKNOWN_VARIANT: _("There is no variant {name}. The variants are {known}."),
        Trouble.BAD_NAME: _("A name must be one line of 1 to {limit} characters."),
        Trouble.NAME_TAKEN: _("There is already a variant called {name}. Choose another name."),
        Trouble.BUILT_IN: _("{name} is built in. Save a copy under a name of your own."),
        Trouble.CANNOT_WRITE: _("Could not save to {file}: {cause}."),
        Trouble.BAD_RECORD: "{error}",
        Trouble.DAMAGED: _(
            "A saved match was damaged, and is kept as {kept_at}. No earlier copy could be used."
        ),
        Trouble.RESCUED: _(
            "The match could not be saved in {file}, so it is kept as {kept_at}. "
            "It will be offered again the next time that you play."
        ),
        Trouble.NOT_SAVED: _(
            "The latest moves could not be saved in {file} or anywhere else: {cause}."
        ),
    }
