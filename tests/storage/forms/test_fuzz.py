"""YANIV_FUZZ_RUNS gives a longer run."""

import os
import random

import pytest

from game.storage.errors import StorageError
from game.storage.settings.file import read_settings, settings_bytes
from game.storage.variants.file import read_variant, variant_bytes
from game.text.problems import explain
from tests.storage.helpers import put
from tests.storage.test_formats import FIXTURES

RUNS = int(os.environ.get("YANIV_FUZZ_RUNS", "400"))
PIECES = [
    *" \t\n\r:-?[]{},#'\"\\|>%@`~=",
    *("&a ", "*a", "!!set ", "<<: ", "---\n", "...\n", "%YAML 9.9\n", "%TAG ! x\n", "? ", "- "),
    *("\x00", "\x1b", "\x85", "\u2028", "\ufeff", "\u202e", "\u00a0", "é", "יניב", "🃏", "٣", "²"),
    *('"\\ud800"', '"\\U99999999"', '"\\x00"', '"\\N"', "{0}", "{key}", "%s", "../", "null"),
    *("-1", "1e999", ".nan", "0o17", "1_000", "9" * 5000, "[" * 30, "x" * 2000, " " * 2000),
    *("format: ", "variant: ", "rules:\n  ", "house_rules:\n  ", "other_house_rules:\n  "),
]


def mutated(text, chance):
    for _ in range(chance.choice((1, 1, 2, 3, 8))):
        start = chance.randrange(len(text) + 1)
        lines = text.split("\n")
        line = chance.randrange(len(lines))
        match chance.randrange(6):
            case 0:
                text = text[:start] + text[start + chance.choice((1, 3, 20, 9999)) :]
            case 1:
                lines.insert(chance.randrange(len(lines)), lines[line])
                text = "\n".join(lines)
            case 2:
                value = "".join(chance.choices(PIECES, k=chance.randint(1, 3)))
                lines[line] = f"{lines[line].partition(':')[0]}: {value}"
                text = "\n".join(lines)
            case _:
                text = text[:start] + chance.choice(PIECES) + text[start:]
    data = bytearray(text.encode(chance.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace"))
    if data and chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def settings_from(data, path):
    return read_settings(data, path)


def variant_from(data, path):
    return read_variant(put(path, data))


@pytest.mark.parametrize(
    ("sample", "read", "write"),
    [
        ("settings-1.yaml", settings_from, settings_bytes),
        ("variant-1.yaml", variant_from, variant_bytes),
    ],
)
def test_any_file_is_refused_with_a_message_or_read_and_written_back(tmp_path, sample, read, write):
    text, path = (FIXTURES / sample).read_text("utf-8"), tmp_path / "fuzz.yaml"
    outcomes = {"read": 0, "partly read": 0, "refused": 0}
    for seed in range(RUNS):
        data = mutated(text, random.Random(seed))
        try:
            value, problems = read(data, path)
        except StorageError as error:
            problems = error.problems
            outcomes["refused"] += 1
        else:
            assert read(write(value), path) == (value, ()), seed
            outcomes["partly read" if problems else "read"] += 1
        for message in map(explain, problems):
            assert message.startswith(str(path)) and message.isprintable(), seed
            assert len(message) < len(str(path)) + 700, seed
    print(sample, outcomes)
    assert all(outcomes.values())
