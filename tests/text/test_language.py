"""A made-up language, which puts «» round all of the English, is found, chosen and spoken."""

import json
import re
import subprocess
import sys

import pytest

from game import resources
from game.cli.program import run
from game.match.record import Notes, Seat
from game.text import language, seats, settings, system_language, table, variants, window
from game.text.cards import cards_by_name
from game.text.story import _catch
from tools.catalogue import files
from tools.catalogue.__main__ import ROOT
from tools.catalogue.messages import by_key, messages
from tools.driver import Driver, sit_at

GOT = "{name} was dealt {cards}."


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    (root / files.FOLDER).mkdir(parents=True)
    files.begin(root, "xx", "Ξξ", right_to_left=True)
    path = root / files.FOLDER / "xx.po"
    found = messages(ROOT)
    entries = files.updated(files.read(path), found)
    for entry, (message, *_) in zip(entries, by_key(found).values(), strict=True):
        files.set_forms(entry, [f"«{form}»" for form in (message.text, message.plural) if form])
    entries.find(GOT).msgstr = "{name}: {name:he|she|they} got {cards}."
    path.with_suffix(".mo").write_bytes(entries.to_binary())
    return root


@pytest.fixture(autouse=True)
def installed(catalogue, monkeypatch):
    shipped = resources.resource
    monkeypatch.setattr(
        resources,
        "resource",
        lambda path: catalogue / path if path == files.FOLDER else shipped(path),
    )
    resources.translated_languages.cache_clear()
    yield
    resources.translated_languages.cache_clear()


def test_a_language_is_found_by_its_catalogue():
    assert language.available() == (("en", "English", False), ("xx", "Ξξ", True))


def test_constants_and_what_is_made_of_them_change_and_change_back():
    assert "Joker" in cards_by_name()
    language.use("xx")
    assert window.QUIT == "«Quit»" and "«Joker»" in cards_by_name()
    assert str(settings.SETTINGS["fullscreen"].sentence).startswith("«")  # from another module
    assert (table.points(1), table.points(2)) == ("«1 point»", "«2 points»")
    language.use("en")
    assert window.QUIT == "Quit"


def test_what_is_stored_stays_english_and_only_the_games_own_words_are_translated():
    language.use("xx")
    table_of = Seat(seats.OPPONENTS["monal"], "hard"), Seat("Noa"), Seat(seats.YOU)
    assert [seat.name for seat in table_of] == ["Noa", "Noa", "You"]
    assert list(map(seats.shown_name, table_of)) == ["«Noa»", "Noa", "«You»"]
    assert variants.translated("Dhumbal!") == "«Dhumbal!»"
    assert table.call_word(Notes(call_word="Quit")) == "Quit"


def test_a_translation_agrees_with_each_of_the_cast_and_guesses_of_no_person():
    language.use("xx")
    names = {name: seats.subject(Seat(name, "easy")) for name in seats.OPPONENTS.values()}
    names["person"] = seats.subject(Seat("«Noa»"))
    said = {
        key: language.gettext(GOT).format(name=name, cards="{7}").split()[1]
        for key, name in names.items()
    }
    assert {key for key in said if said[key] == "she"} == {"Asha", "Dolma", "Mira", "Noa"}
    assert [key for key in said if said[key] == "they"] == ["person"]


def test_the_pause_menu_and_the_table_follow_a_change_in_mid_match():
    driver = Driver()
    try:
        sit_at(driver, "AC 2D KH", "QC QD QH", named=True)
        driver.press("escape")
        language.override("xx")  # the settings know only the languages that ship
        driver.app.change_settings()
        for key in ("give up", "escape", "escape", None):
            driver.tick()
            shown = [text for text, _ in driver.app.canvas.texts if re.search("[a-z]", text)]
            assert shown and [text for text in shown if not re.search("[«»]", text)] == []
            if key:
                (driver.press if key == "escape" else driver.click)(key)
    finally:
        driver.close()


def test_you_have_sentences_of_your_own():
    you, mira, noa = seats.subjects([Seat("You"), Seat("Mira", "easy"), Seat("Noa")])
    assert _catch(you, [mira]) == "Mira caught you."
    assert _catch(noa, [mira, you]) == "You and Mira caught Noa."


@pytest.mark.parametrize(
    "variables, code",
    [
        ({"LANG": "xx_IL.UTF-8"}, "xx"),
        ({"LANG": "xx_IL", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "xx@script"}, "xx"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:xx:en"}, "xx"),
        ({"LANG": "fr_FR"}, "en"),
        ({"desktop": "fr-FR xx-Deva-NP", "LANG": "en_US"}, "xx"),
        ({}, "en"),
    ],
)
def test_auto_is_the_systems_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(system_language, "_of_desktop", variables.get("desktop", "").split)
    assert language.of_system() == code


def test_the_argument_holds_until_the_setting_is_changed():
    language.override("xx")
    spoken = []
    for setting in ("auto", "auto", "en", "auto"):
        language.follow(setting)
        spoken.append(language.current().code)
    assert spoken == ["xx", "xx", "en", "en"]


@pytest.mark.parametrize("words", ["rules --language xx", "--language=XX rules --variant dhumbal"])
def test_a_command_leaves_nothing_in_english(words, capsys):
    assert run(words.split()) == 0
    text = capsys.readouterr().out
    assert len(text) > 1000
    while (shorter := re.sub("«[^«»]*»", "", text)) != text:
        text = shorter
    assert not re.search("[A-Za-z]", text)


def test_commands_are_english_unless_asked_and_json_never_changes(monkeypatch, capsys):
    def said(words):
        run(words.split())
        return "".join(capsys.readouterr())

    monkeypatch.setenv("LANGUAGE", "xx")
    assert "«usage: »" in said("replay --language auto --help")
    assert "«the following arguments are required: FILE»" in said("replay --language xx")
    assert "«" not in said("replay --help") + said("replay") + said("rules")
    assert "invalid choice: 'fr'" in said("rules --language fr")
    assert json.loads(said("rules --json --language xx")) == json.loads(said("rules --json"))


def test_english_loads_no_catalogue():
    code = "import sys, game.text.window as w, game.text.language as l; l.use('auto'); "
    subprocess.run([sys.executable, "-c", code + "assert 'gettext' not in sys.modules"], check=True)
