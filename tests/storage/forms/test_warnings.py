"""A file that may not be read as it was meant is still used, and the player is told."""

from dataclasses import replace

import pytest

from game.core.options import Rules
from game.storage.errors import BadFile, StorageError
from game.storage.settings.file import SettingsFile
from game.storage.variants.catalogue import find_variant, load_catalogue
from game.storage.variants.own import import_variant, rename_variant, save_variant
from game.text.problems import explain
from tests.storage.helpers import codes, put

RULES = "rules:\n  call_limit: 7\n"


@pytest.mark.parametrize(
    ("typed", "title", "cut"),
    [
        ("Rule #1", "Rule", "#1"),
        ("Rule # 1", "Rule", "# 1"),
        ("Zoë's\t#friday game", "Zoë's", "#friday game"),
        ("{ours} #2", "{ours}", "#2"),
        ("Friday\n  night #3", "Friday night", "#3"),
    ],
)
def test_text_that_a_hash_cuts_short_is_shown_as_it_was_read(home, typed, title, cut):
    path = put(home / "variants" / "ours.yaml", f"title: {typed}\n{RULES}")
    variant = find_variant("ours")
    assert (variant.title, variant.rules.call_limit) == (title, 7)
    assert [explain(warning) for warning in load_catalogue().problems] == [
        f'{path}, line 1: "title" was read as "{title}", because "{cut}" counts as a comment. '
        "If it is part of the value, put quotes around all of it."
    ]


def test_a_name_that_begins_with_a_hash_is_not_dropped_in_silence(home):
    put(home / "settings.yaml", "name: #1 fan\n")
    assert codes(SettingsFile().problems) == [BadFile.TAKEN_AS_COMMENT]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('name: "Rule #1" #2', "Rule #1"),
        ("name: Rule#1", "Rule#1"),
        ("name: Ann  # who else?", "Ann"),
        ("name: Ann ## me", "Ann"),
        ("name: Ann\nvolume: 5 #quiet\n#1", "Ann"),
    ],
)
def test_a_plain_comment_or_a_hash_that_is_kept_needs_no_warning(home, line, name):
    put(home / "settings.yaml", line)
    file = SettingsFile()
    assert (file.settings.name, file.problems) == (name, ())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Zoë", "cp1252"), ("יניב", "cp1255"), ("Žaneta", "cp1250"), ("表ソ", "shift_jis")],
)
def test_settings_in_a_code_page_lose_only_what_is_not_ascii_and_their_bytes_are_kept(
    home, name, encoding
):
    original = f"variant: hostel\r\nname: {name}\r\nvolume: 5  # {name}\r\n".encode(encoding)
    path = put(home / "settings.yaml", original)
    file = SettingsFile()
    assert (file.settings.name, file.settings.variant, file.settings.volume) == ("", "hostel", 5)
    (message,) = map(explain, file.problems)
    assert message.startswith(f"{path}, line 2: ") and file.problems[0].is_warning
    assert all(part in message for part in ("not in UTF-8", '"name: ', "Save it as UTF-8"))
    assert file.save(replace(file.settings, volume=1)) is None
    assert file.copied_to.read_bytes() == original
    assert (SettingsFile().settings, SettingsFile().problems) == (file.settings, ())


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("rules:\n  decks: 2\n  pickup: “any”\n  call_limit: 7\n", 3),
        ("rules:\n  decks: 2\n\xa0\xa0jokers: 0\n  call_limit: 7\n", 3),
        ("rules:\n  decks: 2\n  jokers:\xa00\n  call_limit: 7\n", 3),
        ("rules:\n  decks: 2\n  bonus_scores: [50, 1·0]\n  call_limit: 7\n", 3),
        ("rules: {decks: 2, ace: é, call_limit: 7}\n", 1),
        ("Règles du vendredi\nrules:\n  decks: 2\n  call_limit: 7\n", 1),
        ("description: One\n  and é\nrules:\n  decks: 2\n  call_limit: 7\n", 1),
        ("rules:\n  decks: 2\n  call_limit: 7\nrègles:\n  jokers: 0\n", 4),
    ],
)
def test_wherever_the_unreadable_bytes_are_the_rest_applies_with_one_warning(home, typed, line):
    put(home / "variants" / "ours.yaml", typed.encode("cp1252"))
    variant = find_variant("ours")
    assert (variant.rules, variant.description) == (Rules(decks=2, call_limit=7), "")
    assert [(each.code, each.line) for each in variant.warnings] == [(BadFile.NOT_UTF8, line)]


def test_house_rules_under_an_unreadable_name_are_kept_and_go_to_no_other_variant(home):
    typed = "variant: café\nhouse_rules:\n  decks: 2\n"
    typed += "other_house_rules:\n  quick:\n    jokers: 1\n  thé:\n    target: 50\n"
    put(home / "settings.yaml", typed.encode("cp1252"))
    file = SettingsFile()
    kept = {"caf? (line 1)": {"decks": 2}, "quick": {"jokers": 1}, "th? (line 7)": {"target": 50}}
    assert file.settings.house_rules == kept
    assert [(each.code, each.line) for each in file.problems] == [
        (BadFile.NOT_UTF8, 1),
        (BadFile.NOT_UTF8, 7),
    ]
    assert file.save(replace(file.settings, muted=True)) is None
    assert (SettingsFile().settings.house_rules, SettingsFile().problems) == (kept, ())


def test_two_unreadable_names_of_one_length_keep_their_own_rules_and_words(home):
    typed = "other_house_rules:\n  שבת:\n    decks: 2\n  בית:\n    jokers: 1\n"
    put(home / "settings.yaml", f"{typed}words:\n  שבת:\n    call_word: Go\n".encode("cp1255"))
    file = SettingsFile()
    file.save(replace(file.settings, muted=True))
    saved = SettingsFile().settings
    assert list(saved.house_rules.values()) == [{"decks": 2}, {"jokers": 1}]
    assert list(saved.words.values()) == [{"call_word": "Go"}]


def test_a_name_outlasts_its_file_being_saved_in_a_code_page_while_the_game_runs(home):
    path = put(home / "settings.yaml", "name: Zoë\n")
    file = SettingsFile()
    put(path, "name: Zoë\nvolume: 5\n".encode("cp1252"))
    file.save(replace(file.settings, muted=True))
    assert (SettingsFile().settings.name, SettingsFile().settings.volume) == ("Zoë", 5)


def test_a_variant_in_a_code_page_can_be_imported_used_and_renamed_with_no_loss(home, tmp_path):
    original = f"title: Café\n{RULES}".encode("cp1252")
    imported = import_variant(theirs := put(tmp_path / "theirs.yaml", original))
    assert (imported.title, codes(imported.warnings)) == ("theirs", [BadFile.NOT_UTF8])
    assert theirs.read_bytes() == original
    put(imported.path, original)
    assert codes(find_variant("theirs").warnings) == [BadFile.NOT_UTF8]
    rename_variant(find_variant("theirs"), "Ours")
    assert find_variant("ours").rules.call_limit == 7
    assert [path.read_bytes() for path in (home / "deleted").iterdir()] == [original]


@pytest.mark.parametrize(
    "data",
    ["name: Ann".encode("utf-16")[:-1], b"\xff\xfe\x41", b"name: \x81", b"\xef\xbb\xbfname: \xe9"],
)
def test_broken_text_is_never_read_in_silence(home, data):
    put(home / "settings.yaml", data)
    file = SettingsFile()
    assert file.settings.name == "" and "UTF-8" in " ".join(map(explain, file.problems))


@pytest.mark.parametrize("name", ["friday.yaml.txt", "friday.YML.rtf", "friday.txt", "friday"])
def test_a_misnamed_variant_is_told_what_to_be_called(home, name):
    path = put(home / "variants" / name, RULES)
    (message,) = map(explain, load_catalogue().problems)
    assert message.startswith(f"{path}: ") and 'rename it to "friday.yaml"' in message
    with pytest.raises(StorageError) as caught:
        find_variant("Friday")
    assert explain(caught.value) == message
    saved = save_variant("friday", find_variant("quick").rules, find_variant("quick"))
    assert find_variant("friday") == saved and path.read_text() == RULES


@pytest.mark.parametrize("name", ["settings.yaml.txt", "settings.yml", "Settings.txt"])
def test_misnamed_settings_are_told_what_to_be_called(home, name):
    path = put(home / name, "volume: 5\n")
    (message,) = map(explain, SettingsFile().problems)
    assert message.startswith(f"{path}: ") and 'rename it to "settings.yaml"' in message


def test_backups_and_the_systems_own_files_get_no_warning(home):
    for name in ("a.yaml~", "a.yaml.bak", ".DS_Store", "Thumbs.db", "desktop.ini", "old/a.yaml"):
        put(home / "variants" / name, RULES)
    for name in ("settings.yaml", "settings.yaml~", "settings as it was.yaml"):
        put(home / name, "")
    assert (load_catalogue().problems, SettingsFile().problems) == ((), ())
