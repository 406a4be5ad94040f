"""What is said about the player's files. game.text.problems fills in a problem's details."""

from enum import Enum
from pathlib import Path

from game.storage.errors import BadFile
from game.text.language import _
from game.text.quoting import one_line


def crash_notice(log: Path | None) -> str:
    if log is None:
        return _("Yaniv ran into an unexpected error, and could not write a log of it.")
    return _("Yaniv ran into an unexpected error. The details are in {log}").format(log=_path(log))


def copied_aside_notice(copy: Path) -> str:
    return _("A copy of your old settings file was kept as {copy}").format(copy=_path(copy))


def _path(path: Path) -> str:
    return one_line(str(path))


def disk_causes() -> dict[str, str]:
    # Translators: a {cause}, which follows a colon: "Could not save to X: the disk is full."
    return {
        "full": _("the disk is full"),
        "forbidden": _("permission was denied, or the folder is read-only"),
        "missing": _("there is no such file or folder"),
    }


def file_sentences() -> dict[Enum, str]:
    return {
        BadFile.CANNOT_READ: _("The file could not be read: {cause}."),
        BadFile.NOT_A_FILE: _("This is a folder or a device, not a file."),
        BadFile.TOO_LARGE: _("The file is too large: the limit is {kilobytes} KB."),
        BadFile.TOO_DEEP: _("The file is nested more than {limit} levels deep."),
        BadFile.NOT_TEXT: _(
            "This is not a UTF-8 text file. Save it again as plain text, with UTF-8 encoding."
        ),
        BadFile.ALIAS: _(
            "YAML aliases are not allowed. Put quotes around text that starts with * or &."
        ),
        BadFile.TAG: _("YAML tags are not allowed. Put quotes around text that starts with !."),
        BadFile.NEWER: _(
            "The file is from a newer version of Yaniv (format {format}), so it was left as it "
            "is. Update the game to use it."
        ),
        BadFile.NOT_YAML: _('Too many lines from here on are not in the form "key: value".'),
        BadFile.BAD_LINE: _(
            '{text} could not be read. Write "key: value", line it up with the lines around it, '
            "and close any quotes or brackets."
        ),
        BadFile.NO_KEYS: _('Each line should be a key and its value, such as "format: 1".'),
        BadFile.NOT_A_SECTION: _('{key} should be followed by indented lines of "key: value".'),
        BadFile.UNKNOWN_KEY: _("{key} is not a valid key here."),
        BadFile.MISPLACED_OPTION: _('{key} is a rule, so it must be indented under "{section}:".'),
        # Translators: {allowed} is a whole sentence, "It must be …"
        BadFile.BAD_VALUE: _("{key} cannot be {text}. {allowed}"),
        BadFile.GIVEN_TWICE: _(
            "{key} is set twice: to {second} here, and to {first} on line {first_line}. Remove "
            "one of them."
        ),
        # Translators: {key} and {name} are lines of the file, and {text} is a key of the keyboard.
        BadFile.KEY_TAKEN: _(
            "{key} cannot be {text}, because {name} already uses that key. Give one of them a "
            "different key."
        ),
        BadFile.NOT_UTF8: _(
            "The file is not in UTF-8, so {text} could not be read and was left out. "
            "Save it as UTF-8. The game keeps a copy before it rewrites the file."
        ),
        BadFile.TAKEN_AS_COMMENT: _(
            "{key} was read as {value}, because {text} counts as a comment. If it is part of the "
            "value, put quotes around all of it."
        ),
        BadFile.MISNAMED: _(
            "This file was skipped because of its name. To use it, rename it to {name}. Your "
            "system may be hiding an ending such as .txt."
        ),
        BadFile.UNKNOWN_VARIANT: _("There is no variant called {name}. The variants are {known}."),
        BadFile.BAD_NAME: _("A name must be one line of 1 to {limit} characters."),
        BadFile.NAME_TAKEN: _("There is already a variant called {name}. Choose another name."),
        BadFile.BUILT_IN: _("{name} comes with the game. Save a copy under a different name."),
        BadFile.CANNOT_WRITE: _("Could not save to {path}: {cause}."),
        BadFile.BAD_RECORD: "{refusal}",
        BadFile.DAMAGED: _(
            "A saved match was damaged, and there was no earlier copy to use. The damaged file "
            "was kept as {kept_at}."
        ),
        BadFile.RECOVERED: _(
            "A saved match was damaged, but you can continue from an earlier save. The damaged "
            "file was kept as {kept_at}."
        ),
        BadFile.RESCUED: _(
            "The match could not be saved in {path}, so it was saved as {kept_at}. You can "
            "continue it the next time you play."
        ),
        BadFile.NOT_SAVED: _(
            "The latest moves could not be saved in {path} or anywhere else: {cause}."
        ),
        BadFile.PROGRESS_DAMAGED: _(
            "Your progress file was damaged, and was set aside as {kept_at}. Your stars, rating, "
            "daily results and drills are being restored from a backup and your saved matches."
        ),
    }
