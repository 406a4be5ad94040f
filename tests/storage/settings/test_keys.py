# ruff: noqa: RUF001
"""The table's keys in settings.yaml."""

from dataclasses import replace

import pytest

from game.storage.errors import BadFile
from game.storage.forms.key_names import FIXED, typed_key
from game.storage.settings.file import SettingsFile
from game.storage.settings.keys import DEFAULT_KEYS, TableAction, changed_keys
from game.text.problems import explain


def typed(lines):
    path = SettingsFile().path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"pace: fast\nkeys:\n{lines}\n", encoding="utf-8")
    return SettingsFile()


def changes(file):
    return {action.name.lower(): key for action, key in changed_keys(file.settings.keys).items()}


def change(file, **keys):
    keys = {**file.settings.keys, **{TableAction[name.upper()]: keys[name] for name in keys}}
    assert file.save(replace(file.settings, keys=keys)) is None


def test_the_default_keys_differ_and_are_ones_that_a_player_could_choose():
    keys = list(DEFAULT_KEYS.values())
    assert len(set(keys)) == len(keys) and set(keys).isdisjoint(FIXED)
    assert list(map(typed_key, keys)) == keys


@pytest.mark.parametrize(
    ("key", "ways"),
    [
        ("N", ["n", "N", "'n'", "“N”", "[N]", "<n>", "ｎ", "\u200fn\u200e", "n  # for now"]),
        ("8", ["8", "'8'", "८", "shift+8"]),
        ("F2", ["f2", "F 2"]),
        ("Delete", ["del", "DELETE"]),
        ("Shift+Page Up", ["shift+pgup", "Shift - Page Up", "shift page_up", "SHIFT-PageUp"]),
        ("Shift+Up", ["Shift+↑", "shift + up arrow", "Shift+ArrowUp"]),
        (",", ['","', "comma", "“,”"]),
        ("[", ['"["', "left bracket", "left-bracket"]),
        ("-", ['"-"', "minus", "shift+-"]),
    ],
)
def test_a_key_reads_the_same_however_it_is_typed(key, ways):
    for way in ways:
        file = typed(f"\tTake from deck: {way}")
        assert (changes(file), file.problems) == ({"take_from_deck": key}, ()), way


@pytest.mark.parametrize("key", [*",./\\;'-=+*[]`0N", "Shift+Y", "Home"])
def test_every_kind_of_key_is_saved_and_read_back(key):
    change(SettingsFile(), call=key)
    again = SettingsFile()
    assert (changes(again), again.problems) == ({"call": key}, ())


@pytest.mark.parametrize(
    ("line", "code", "names"),
    [
        ("call: t", BadFile.KEY_TAKEN, "take_from_pile"),
        ("call: z", BadFile.KEY_TAKEN, "hint"),
        ("call: Esc", BadFile.BAD_VALUE, "already used"),
        ("call: shift+enter", BadFile.BAD_VALUE, "already used"),
        ("call: ctrl+y", BadFile.BAD_VALUE, "ctrl+y"),
        ("call: ט", BadFile.BAD_VALUE, "Latin letter"),
        ("call: [a, b]", BadFile.BAD_VALUE, "one key"),
        ("call:", BadFile.BAD_VALUE, "one key"),
        ("call: *", BadFile.BAD_LINE, "call: *"),
        ("cal: x", BadFile.UNKNOWN_KEY, "Did you mean call?"),
    ],
)
def test_a_bad_line_is_located_and_nothing_else_is_lost(line, code, names):
    file = typed(f"  hint: z\n  {line}\n  mute: u")
    (problem,) = file.problems
    assert (problem.code, problem.line) == (code, 4) and names in explain(problem)
    assert changes(file) == {"hint": "Z", "mute": "U"} and file.settings.pace == "fast"
    as_typed = file.path.read_bytes()
    change(file, sort="X")
    assert file.copied_to.read_bytes() == as_typed
    assert changes(SettingsFile()) == {"hint": "Z", "mute": "U", "sort": "X"}


def test_two_keys_can_be_swapped():
    file = typed("  slap: k\n  keep: s")
    assert (changes(file), file.problems) == ({"slap": "K", "keep": "S"}, ())


def test_a_line_that_is_left_out_takes_its_own_key_back():
    file = typed("  hint: y\n  call: t")
    assert changes(file) == {} and [problem.line for problem in file.problems] == [3, 4]


def test_two_copies_of_the_game_keep_each_others_keys_and_never_share_one():
    one, other = SettingsFile(), SettingsFile()
    change(one, call="Z")
    change(other, hint="X")
    assert changes(SettingsFile()) == {"call": "Z", "hint": "X"}
    change(one, mute="X")
    assert changes(SettingsFile()) == {"call": "Z", "mute": "X"}


def test_a_key_that_is_reset_leaves_the_file():
    file = typed("  call: z")
    change(file, call="Y")
    assert b"keys" not in file.path.read_bytes()
