from pathlib import Path

import pytest

from game.core.errors import BadInput, Unreadable
from game.storage.errors import BadFile, StorageError
from game.storage.settings.values import SETTINGS
from game.storage.variants.file import FIELDS
from game.text.problems import explain
from game.text.storage import copied_aside_notice, crash_notice

FILE = Path("{file}.yaml")
DETAILS = {
    "reason": "full",
    "system": "",
    "limit": 20,
    "kilobytes": 2,
    "path": FILE,
    "format": 2,
    "text": "a\nb",
    "name": "x",
    "value": "y",
    "known": ("a",),
    "section": "rules",
    "first_line": 1,
    "first": "1",
    "second": "2",
    "kept_at": FILE,
    "field": SETTINGS["pace"],
    "refusal": Unreadable(BadInput.NOT_A_CARD, text="{0}"),
}


def test_every_problem_has_one_line_of_its_own_that_names_the_file():
    lines = {
        explain(StorageError(code, file=FILE, line=3, key="key", **DETAILS)) for code in BadFile
    }
    assert len(lines) == len(BadFile)
    assert all(str(FILE) in line and line.isprintable() for line in lines)


@pytest.mark.parametrize("field", [*SETTINGS.values(), *FIELDS.values()], ids=lambda f: f.name)
def test_every_field_says_what_it_allows(field):
    line = explain(StorageError(BadFile.BAD_VALUE, key=field.name, field=field, text="?"))
    expected = {"flag": ["true"], "choice": field.choices}.get(field.kind, [str(field.high)])
    assert all(word in line for word in [field.name, *expected])


def test_a_failed_write_gives_the_cause():
    def cause(reason):
        details = {"reason": reason, "system": "Input/output error"}
        return explain(StorageError(BadFile.CANNOT_WRITE, path=Path("saves"), **details))

    assert cause("full") == "Could not save to saves: the disk is full."
    assert cause("other") == "Could not save to saves: Input/output error."


def test_a_misspelt_variant_gets_a_suggestion():
    details = {"name": "Dumbal", "known": ("classic", "dhumbal")}
    assert explain(StorageError(BadFile.UNKNOWN_VARIANT, **details)).endswith("mean dhumbal?")


def test_notices_say_where_the_file_is():
    assert str(FILE) in crash_notice(FILE) and str(FILE) in copied_aside_notice(FILE)
    assert "could not write" in crash_notice(None)
