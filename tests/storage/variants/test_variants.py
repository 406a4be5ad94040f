import re
from dataclasses import replace

import pytest

from game.core.options import Rules, differences
from game.match.match import Match
from game.match.record import Notes, Seat
from game.storage.disk.trash import restore
from game.storage.errors import BadFile, StorageError
from game.storage.matches.finished import load_record
from game.storage.settings.file import SettingsFile
from game.storage.variants import catalogue
from game.storage.variants.catalogue import (
    built_in_variants,
    find_variant,
    load_catalogue,
    variant_rules,
)
from game.storage.variants.own import delete_variant, import_variant, rename_variant, save_variant
from tests.storage.helpers import codes, put, stored

OURS = Rules(call_limit=9, bonus="halve", bonus_scores=())
NAMES = [
    *("../x", "..", ".hidden", "/etc/x", "C:\\x", "a:b?", "CON", "nul.txt", "x.", "a.yaml"),
    *("no", "null", "0150", "{0}", "%s", "%2F", "*a", "!b", "a # b", "it's", "-", "a b"),
    *("יניב של שישי", "झ्याप", "Caf\u00e9", "गर्\u200dयो", "🃏" * 40, "/" * 40),
]


def save(name, rules=OURS, **more):
    return save_variant(name, rules, find_variant("dhumbal"), **more)


def refused(action, *arguments, **more):
    with pytest.raises(StorageError) as caught:
        action(*arguments, **more)
    return codes(caught.value.problems)


def test_the_built_in_variants_differ_from_classic_as_their_players_expect():
    assert {each.name: differences(each.rules, Rules()) for each in built_in_variants()} == {
        "classic": {},
        "quick": {"jokers": 0, "pickup": "any", "call_limit": 7, "caught_zero": "winner"}
        | {"bonus": "halve", "target": 100, "bust_when": "passed"},
        "dhumbal": {"jokers": 0, "face_values": "rank", "opening_card": False, "pickup": "any"}
        | {"caught_penalty": 25, "caught_zero": "catchers", "next_starter": "rotate"}
        | {"target": 100, "match_end": "first_bust"},
        "hostel": {"pickup": "run_ends", "slapdown": True, "call_limit": 7, "bonus": "halve"}
        | {"caught_zero": "winner", "bonus_scores": (100, 200), "bust_when": "passed"},
    }


def test_each_built_in_variant_has_its_words_and_its_table():
    assert [
        (each.title, each.call_word, each.caught_word, each.usual_seats, each.two_decks_from)
        for each in built_in_variants()
    ] == [
        ("Classic Yaniv", "Yaniv!", "Asaf!", (2, 8), 4),
        ("Quick Yaniv", "Yaniv!", "Caught!", (2, 6), None),
        ("Dhumbal", "Dhumbal!", "Caught!", (2, 5), None),
        ("Hostel Yaniv", "Yaniv!", "Asaf!", (2, 5), None),
    ]


def test_a_built_in_variant_is_found_without_the_user_s_folders(monkeypatch):
    monkeypatch.setattr(catalogue, "user_folders", None)
    assert find_variant("Hostel").rules.slapdown


@pytest.mark.parametrize("name", NAMES)
def test_any_name_comes_back_unchanged_from_one_safe_file(home, tmp_path, name):
    saved = save(name)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [saved.path]
    assert saved.path.parent == home / "variants"
    assert not re.search(r'[<>:"\\|?*]|^(con|nul)\.|^\.', saved.path.name, re.IGNORECASE)
    assert find_variant(name) == saved
    assert (saved.name, saved.title, saved.rules, saved.call_word) == (name, name, OURS, "Dhumbal!")

    match = Match.new(name, OURS, [Seat(name)] * 2, 1, Notes(title=name))
    assert load_record(stored(match)) == match.record()

    file = SettingsFile()
    file.save(replace(file.settings.with_rules(saved, Rules()), name=name, variant=name))
    assert SettingsFile().settings == file.settings
    file.save(replace(file.settings, variant="quick"))
    assert SettingsFile().settings == file.settings


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "\ud800"], ids=ascii)
def test_a_name_that_is_no_line_of_text_is_refused(name):
    assert refused(save, name) == [BadFile.BAD_NAME]


@pytest.mark.parametrize("name", ["friday night", "Friday-Night", "CLASSIC", "Quick Yaniv"])
def test_a_name_in_use_is_refused(name):
    save("Friday Night")
    assert refused(save, name, Rules()) == [BadFile.NAME_TAKEN]


def test_an_own_variant_can_be_saved_over_and_the_old_one_is_kept(home):
    old = save("Friday").path.read_bytes()
    save("friday", Rules(), overwrite=True)
    assert [(each.title, each.rules) for each in load_catalogue().variants[4:]] == [
        ("friday", Rules())
    ]
    assert [path.read_bytes() for path in (home / "deleted").iterdir()] == [old]
    assert refused(save, "classic", overwrite=True) == [BadFile.NAME_TAKEN]


def test_a_description_is_not_carried_over_to_other_rules():
    assert save("Changed").description == ""
    assert save("Same", find_variant("dhumbal").rules).description.endswith("A king is worth 13.")


def test_a_renamed_variant_answers_only_to_its_new_name():
    rename_variant(save("Friday"), "Saturday")
    assert (variant_rules("friday"), variant_rules("saturday")) == (None, OURS)


def test_a_deleted_variant_can_be_brought_back():
    saved = save("Friday")
    deleted = delete_variant(saved)
    assert refused(find_variant, "Friday") == [BadFile.UNKNOWN_VARIANT]
    restore(deleted)
    assert find_variant("Friday") == saved


def test_bringing_a_variant_back_spares_a_new_one_of_that_name():
    deleted = delete_variant(save("Friday"))
    save("Friday", Rules())
    restore(deleted)
    assert (variant_rules("Friday"), variant_rules("Friday 2")) == (Rules(), OURS)


def test_a_built_in_variant_cannot_be_renamed_or_deleted():
    assert refused(delete_variant, find_variant("quick")) == [BadFile.BUILT_IN]
    assert refused(rename_variant, find_variant("quick"), "Mine") == [BadFile.BUILT_IN]


def test_a_friend_s_file_is_imported_once_and_never_over_another(tmp_path, monkeypatch):
    shared = save("Friday").path
    monkeypatch.setenv("YANIV_HOME", str(tmp_path / "friend"))
    save("Friday", Rules())
    imported = import_variant(shared)
    assert (imported.name, imported.rules) == ("Friday 2", OURS)
    assert import_variant(shared) == imported
    assert variant_rules("Friday") == Rules()


def test_a_dropped_file_with_a_problem_is_not_imported(home, tmp_path):
    dropped = put(tmp_path / "theirs.yaml", "rules:\n  call_limit: 99\n")
    assert refused(import_variant, dropped) == [BadFile.BAD_VALUE]
    assert refused(import_variant, tmp_path / "gone.yaml") == [BadFile.CANNOT_READ]
    assert not home.exists()


def test_the_menu_keeps_what_it_can_of_a_faulty_variant_but_a_command_refuses_it(home):
    put(home / "variants" / "ours.yml", "rules:\n  call_limit: 99\n  decks: 2\n")
    catalogue = load_catalogue()
    assert catalogue.named("ours").rules == Rules(decks=2)
    assert codes(catalogue.problems) == refused(find_variant, "ours") == [BadFile.BAD_VALUE]


def test_a_variant_from_a_newer_version_is_reported_and_never_written_over(home):
    newer = put(home / "variants" / "next.yaml", "format: 2\n")
    assert refused(find_variant, "next") == [BadFile.NEWER]
    assert refused(save, "Next", overwrite=True) == [BadFile.NAME_TAKEN]
    assert newer.read_text() == "format: 2\n"


def test_an_own_file_cannot_take_the_place_of_a_built_in_variant(home):
    put(home / "variants" / "classic.yaml", "rules:\n  decks: 2\n")
    catalogue = load_catalogue()
    assert catalogue.variants == built_in_variants()
    assert codes(catalogue.problems) == [BadFile.NAME_TAKEN]
