"""A player can change the table's keys, so no sentence may spell one out."""

import re
from pathlib import Path

import pytest

from tools.catalogue import files

ROOT = Path(__file__).parents[2]

_A_KEY = re.compile(
    r"(?<![A-Za-z0-9’'+-])[B-HJ-Z](?![A-Za-z0-9♠♥♦♣-])|\([A-Z0-9]\)|Page (Up|Down)|Shift"
    r"|([Pp]ress|[Kk]eys?|לוחצים על|ללחוץ על) [AI0-9]\b|\b[AI0-9] थिच"
)
# The review has keys of its own, and the last is an example of what to type into a file.
_NOT_THE_TABLES = ("game/text/review.py", "game/text/daily_result.py", "problems.py:allowed_values")


@pytest.mark.parametrize("code", ["he", "ne"])
def test_no_sentence_spells_out_a_key_of_the_table(code):
    found = [
        sentence
        for entry in files.read(ROOT / files.FOLDER / f"{code}.po")
        if not all(any(each in place for each in _NOT_THE_TABLES) for place, _ in entry.occurrences)
        for sentence in (entry.msgid, entry.msgid_plural, *files.forms_of(entry))
        if _A_KEY.search(sentence)
    ]
    assert found == []


@pytest.mark.parametrize(
    "sentence",
    ["Mute (M)", "H gives a hint", "Press 1 to select it", "Page Up", "לוחצים על D.", "3 थिचे"],
)
def test_a_key_that_is_spelt_out_is_noticed(sentence):
    assert _A_KEY.search(sentence)
