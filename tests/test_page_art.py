"""The page's pictures and fonts are those that `python -m tools.page_art` would make now."""

import re

import polib
import pytest
from fontTools.ttLib import TTFont

from game.resources import resource, translated_languages
from tools.page_art.fonts import SUBSETS, text_files
from tools.page_art.pictures import pictures

PAGE = resource("assets/page")


def test_the_pictures_and_colours_are_up_to_date():
    made = pictures() | text_files()
    assert [path for path in made if (PAGE / path).read_text(encoding="utf-8") != made[path]] == []
    stored = {
        f"{folder}/{p.name}" for folder in ("art", "fonts") for p in (PAGE / folder).iterdir()
    }
    assert stored == {*made, *(subset.path for subset in SUBSETS)}


def test_the_fonts_are_up_to_date():
    stale = [
        each for each in SUBSETS if TTFont(PAGE / each.path).flavorData.privData != each.digest
    ]
    assert stale == []


@pytest.mark.parametrize("language", translated_languages())
def test_the_fonts_have_every_letter_of_the_translations(language):
    catalogue = polib.pofile(str(resource(f"assets/translations/{language}.po")))
    text = "".join(each.msgstr + "".join(each.msgstr_plural.values()) for each in catalogue)
    covered = {chr(code) for each in SUBSETS for code in TTFont(PAGE / each.path).getBestCmap()}
    assert set(re.findall(r"\w", text)) <= covered
