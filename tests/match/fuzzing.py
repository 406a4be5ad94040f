"""Seeded damage for the readers. Set YANIV_FUZZ_RUNS for a longer run."""

import os
import random

_SCRAPS = [
    *(bytes([byte]) for byte in b'[]{}",:>- \n\x00\xff\\019AaJKQhS'),
    *(b"null", b"true", b"1e999", b"NaN", b"stock", b"\\ud800", "♠٣".encode()),
]
_ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 200, 10**30, 1.5, float("nan")),
    *("", "JK", "7H", "call", "slap", "keep", "JK > JK", "\ud800\n\x1b", "x" * 999),
    *([], [[]], ["7H"], [0, 0], {}, {"name": None}),
]


def runs(times=1):
    for seed in range(times * int(os.environ.get("YANIV_FUZZ_RUNS", "600"))):
        yield random.Random(seed)


def mangled(data, chance):
    for _ in range(chance.randint(1, 2)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 1, 1, 4, 40])
        data = data[:start] + chance.choice([b"", data[start:end] * 2, *_SCRAPS]) + data[end:]
    return data


def reshape(document, chance):
    """Replaces, drops or repeats one value somewhere in a JSON document."""
    while True:
        key = chance.choice(list(document) if isinstance(document, dict) else range(len(document)))
        key = "rounds" if "rounds" in document and chance.random() < 0.5 else key
        value = document[key]
        if not (isinstance(value, dict | list) and value and chance.random() < 0.85):
            break
        document = value
    kind = chance.randrange(4)
    if kind == 0:
        del document[key]
    elif kind == 1 and isinstance(document, list):
        document.insert(key, chance.choice(document))
    else:
        document[key] = chance.choice(_ODD_VALUES)
