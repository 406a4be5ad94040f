"""What NSIS is given. tests/windows runs the installer itself."""

import re

import pytest

from game.text import installer as words
from game.text import language, window
from release.installer import (
    LANGUAGES,
    SCRIPT,
    adding_lines,
    language_lines,
    removing_lines,
    tidying_lines,
)


@pytest.fixture
def app(tmp_path):
    for name in ("Yaniv.exe", "_internal/SDL2.dll", "_internal/for $5/a.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def test_the_program_is_added_last(app):
    assert [line.replace("/", "\\") for line in adding_lines(app)] == [
        r'SetOutPath "$INSTDIR\_internal\for $$5"',
        r'File "${APP}\_internal\for $5\a.txt"',
        r'SetOutPath "$INSTDIR\_internal"',
        r'File "${APP}\_internal\SDL2.dll"',
        r'SetOutPath "$INSTDIR"',
        r'File "${APP}\Yaniv.exe"',
    ]


def test_files_are_removed_by_name_and_folders_only_when_empty(app):
    assert [*removing_lines(app), *tidying_lines(app)] == [
        r'Delete "$INSTDIR\Yaniv.exe"',
        r'Delete "$INSTDIR\_internal\SDL2.dll"',
        r'Delete "$INSTDIR\_internal\for $$5\a.txt"',
        r'RMDir "$INSTDIR\_internal\for $$5"',
        r'RMDir "$INSTDIR\_internal"',
    ]
    assert not re.search(r"(?i)RMDir +/r|Delete .*[*?]", SCRIPT.read_text("utf-8"))


def test_each_language_has_just_the_sentences_that_the_script_shows():
    shown = set(re.findall(r"\$\((\w+)\)", SCRIPT.read_text("utf-8")))
    given = [line.split()[1:3] for line in language_lines() if line.startswith("LangString")]
    for called in LANGUAGES.values():
        assert {name for name, of in given if called.upper() in of} == shown


@pytest.mark.parametrize("code", LANGUAGES)
def test_windows_allows_the_names_of_the_shortcuts(code):
    with language.speaking(language.named(code)):
        assert not re.search(r'[\\/:*?"<>|]', f"{window.TITLE}{words.BROWSER_SHORTCUT}")
