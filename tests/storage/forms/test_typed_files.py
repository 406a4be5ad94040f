import os

import pytest

from game.core.options import Rules
from game.storage.errors import BadFile
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import default_settings
from game.storage.variants.catalogue import find_variant
from game.text.problems import explain
from tests.storage.helpers import codes, put

RULES = "  target: 150\n  pick_rule: true\n  bonus: minus_50\n  bonus_scores: [60, 120]\n"
SETTINGS = "format: 1\nname: Zoë\nvariant: dhumbal\nopponents: 4\nhouse_rules:\n" + RULES
VARIANT = "format: 1\ntitle: Zoë\ncall_word: Jhyap!\nrules:\n" + RULES


def swap(old, new):
    return lambda text: text.replace(old, new)


FORMS = {
    "clean": str,
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 with no mark, big end first": lambda text: text.encode("utf-16-be"),
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "tabs": swap("\n  ", "\n\t"),
    "one tab among spaces": swap("\n  pick", "\n\tpick"),
    "one tab among four spaces": lambda text: text.replace("  ", "    ").replace("    p", "\tp"),
    "pasted from a chat": lambda text: f"```yaml\n{text}```\n",
    "tabs after colons": swap(": ", ":\t"),
    "no-break spaces": swap(" ", "\u00a0"),
    "no space after colons": swap(": ", ":"),
    "capitals": lambda text: text.upper().replace("ZOË", "Zoë").replace("JHYAP", "Jhyap"),
    "dashes": swap("_", "-"),
    "spaces": swap("_", " "),
    "yes": swap("true", "yes"),
    "on": swap("true", "On"),
    "quoted number": swap("150", '"150"'),
    "curly quotes": swap("150", "\u201c150\u201d"),
    "leading zero": swap("150", "0150"),
    "bare list": swap("[60, 120]", "60, 120"),
    "list down the page": swap(" [60, 120]", "\n  - 120\n  - 60"),
    "comments": swap("\n", "  # why: not\n\n# note\n"),
    "document marks": lambda text: f"---\n{text}...\n",
    "no last line end": str.rstrip,
    "Ctrl-Z": lambda text: text + "\x1a",
    "one value twice": lambda text: text + "  Target: 0150\n",
}


def load(home, content):
    put(home / "settings.yaml", content)
    return SettingsFile()


@pytest.mark.parametrize("form", FORMS)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(home, form):
    wanted = {"target": 150, "pick_rule": True, "bonus": "minus_50", "bonus_scores": (60, 120)}
    file = load(home, FORMS[form](SETTINGS))
    assert file.problems == ()
    settings = file.settings
    assert (settings.name, settings.variant, settings.opponents) == ("Zoë", "dhumbal", 4)
    assert settings.house_rules == {"dhumbal": wanted}

    put(home / "variants" / "ours.yaml", FORMS[form](VARIANT))
    variant = find_variant("ours")
    assert (variant.title, variant.call_word, variant.rules) == ("Zoë", "Jhyap!", Rules(**wanted))


@pytest.mark.parametrize("content", ["", "\n\n", "# nothing\n", "---\n", "\ufeff", "house_rules:"])
def test_an_empty_file_means_the_defaults(home, content):
    file = load(home, content)
    assert (file.settings, file.problems) == (default_settings(), ())


def test_a_bad_value_names_the_file_the_line_the_key_and_what_is_allowed(home):
    file = load(home, SETTINGS.replace("150", "5"))
    assert [explain(problem) for problem in file.problems] == [
        f'{home / "settings.yaml"}, line 6: "target" cannot be "5". '
        "It must be a whole number from 20 to 1000."
    ]
    assert set(file.settings.house_rules["dhumbal"]) == {"pick_rule", "bonus", "bonus_scores"}


@pytest.mark.parametrize(
    "line",
    [
        "volume: 101",
        "volume: 0x10",
        "volume: 1.5",
        "volume:",
        "volume: [1]",
        "muted: maybe",
        "levels: easy, brutal",
        "levels: [[easy]]",
        "window_size: 1280",
        "pace: {a: b}",
        "format: 0",
        'name: "\\e[2J"',
        "name: " + "x" * 41,
    ],
)
def test_a_value_that_is_not_allowed_is_left_out(home, line):
    file = load(home, line)
    assert codes(file.problems) == [BadFile.BAD_VALUE]
    assert file.settings == default_settings()


def test_an_unknown_key_gets_a_suggestion(home):
    first, second = load(home, "Dificulty: hard\nhouse_rules:\n  call limt: 7\n").problems
    assert explain(first).endswith("Did you mean difficulty?")
    assert explain(second).endswith("Did you mean call_limit?")


def test_a_rule_outside_house_rules_is_told_where_to_go(home):
    (problem,) = load(home, "target: 150").problems
    assert 'under "house_rules:"' in explain(problem)


def test_a_key_with_two_values_is_reported_and_neither_is_used(home):
    file = load(home, "opponents: 2\npace: fast\nOpponents: 5\n")
    (problem,) = file.problems
    assert 'line 3: "opponents" is set twice: to "5" here, and to "2" on line 1' in explain(problem)
    assert (file.settings.opponents, file.settings.pace) == (3, "fast")


def test_a_section_given_twice_is_one_section(home):
    file = load(home, "house_rules:\n  target: 50\nhouse rules:\n  decks: 2\n")
    assert file.settings.house_rules == {"classic": {"target": 50, "decks": 2}}


@pytest.mark.parametrize(
    "bad", ["cloth indigo", 'name: "Ann', "levels: [easy", "a: b: c", "@", "]"]
)
@pytest.mark.parametrize("place", [0, 1, 2, 3])
def test_a_broken_line_costs_only_itself(home, bad, place):
    lines = ["pace: fast", "volume: 5", "house_rules:\n  target: 50"]
    lines.insert(place, bad)
    file = load(home, "\n".join(lines))
    assert [problem.line for problem in file.problems] == [place + 1 + (place == 3)]
    assert (file.settings.pace, file.settings.volume) == ("fast", 5)
    assert file.settings.house_rules == {"classic": {"target": 50}}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("pace: fast\n#" + "x" * 256 * 1024, BadFile.TOO_LARGE),
        ("levels: " + "[" * 20 + "]" * 20, BadFile.TOO_DEEP),
        ("[" * 200_000, BadFile.TOO_DEEP),
        ("pace: &a fast\nname: *a", BadFile.ALIAS),
        ("pace: fast\nname: *a", BadFile.ALIAS),
        ("pace: fast\nvolume: !!int 5", BadFile.TAG),
        ("pace: fast\nlevels: !mine [easy]", BadFile.TAG),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r\x01", BadFile.NOT_TEXT),
        ("pace: fast\n" + "a: b: c\n" * 30, BadFile.NOT_YAML),
        ("format: 2\npace: fast", BadFile.NEWER),
    ],
    ids=lambda value: getattr(value, "name", "file"),
)
def test_some_files_are_refused_whole_with_the_reason(home, content, code):
    file = load(home, content)
    assert codes(file.problems) == [code]
    assert file.settings == default_settings()


def test_nesting_of_exactly_twenty_is_read(home):
    assert codes(load(home, "levels: " + "[" * 19 + "]" * 19).problems) == [BadFile.BAD_VALUE]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes")
def test_a_pipe_in_place_of_the_file_is_refused_rather_than_waited_for(home):
    home.mkdir()
    os.mkfifo(home / "settings.yaml")
    assert codes(SettingsFile().problems) == [BadFile.NOT_A_FILE]


@pytest.mark.parametrize("name", ["no", "null", "007", "1e3", "{0}", "[x]", "2026-01-02", "יניב"])
def test_a_name_typed_without_quotes_stays_text(home, name):
    assert load(home, f"name: {name}  # me").settings.name == name
