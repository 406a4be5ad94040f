"""A file that may not be read as it was meant is still used, and the player is told."""

from dataclasses import replace

import pytest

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
        "If that is part of it, put quotes round the whole."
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
    ("name", "encoding", "read"), [("Zoë", "cp1252", "Zoë"), ("יניב", "cp1255", "éðéá")]
)
def test_settings_in_a_code_page_are_read_as_windows_1252_and_their_bytes_are_kept(
    home, name, encoding, read
):
    original = f"variant: hostel\r\nname: {name}\r\n".encode(encoding)
    path = put(home / "settings.yaml", original)
    file = SettingsFile()
    assert (file.settings.name, file.settings.variant) == (read, "hostel")
    (message,) = map(explain, file.problems)
    assert message.startswith(f"{path}, line 2: ")
    assert all(part in message for part in ("Windows-1252", f'"name: {read}"', "Save it as UTF-8"))
    assert file.save(replace(file.settings, volume=1)) is None
    assert file.copied_to.read_bytes() == original
    assert (SettingsFile().settings, SettingsFile().problems) == (file.settings, ())


def test_a_variant_in_windows_1252_can_be_imported_used_and_renamed_with_no_loss(home, tmp_path):
    original = f"title: Café\n{RULES}".encode("cp1252")
    imported = import_variant(put(tmp_path / "theirs.yaml", original))
    assert (imported.title, codes(imported.warnings)) == ("Café", [BadFile.NOT_UTF8])
    put(imported.path, original)
    assert codes(find_variant("café").warnings) == [BadFile.NOT_UTF8]
    rename_variant(find_variant("café"), "Ours")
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
