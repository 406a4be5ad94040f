"""Writes the game's options, variants and network layout as C, so that none is declared twice."""

import json
import re
from collections.abc import Iterator
from dataclasses import astuple

from game.bots.expert import layout
from game.core.options import MAX_SEATS, MOST_NUMBERS, OPTIONS, SPARE_CARDS, Option, Rules
from game.core.scoreboard import Scoreboard
from game.storage.variants.catalogue import built_in_variants

# In C, a plain option is one int: a number, a flag, or a choice's place among its choices.
_PLAIN = [option for option in OPTIONS.values() if option.kind != "numbers"]
_LISTS = [option for option in OPTIONS.values() if option.kind == "numbers"]


def layout_header() -> str:
    lines = [
        f"#define {name} {value}{'f' if isinstance(value, float) else ''}"
        for name, value in layout.numbers().items()
    ]
    lines.append(_enum(*(f"{figure.name} = {figure}" for figure in layout.Figure)))
    return "\n".join([*lines, f"#define LAYOUT_TEXT {json.dumps(layout.as_text())}", ""])


def options_header() -> str:
    return "\n".join([*_constants(), *_rules_type(), *_variants(), ""])


def table_line(rules: Rules, board: Scoreboard) -> str:
    """A table as the trainer's `trace` command reads it."""
    numbers = [_as_int(option, rules) for option in _PLAIN]
    for values in (*(getattr(rules, option.name) for option in _LISTS), *astuple(board)):
        numbers += [len(values), *values]
    return " ".join(map(str, numbers)) + "\n"


def _constants() -> Iterator[str]:
    yield _enum(f"MAX_SEATS = {MAX_SEATS}", f"SPARE_CARDS = {SPARE_CARDS}")
    yield _enum(*(f"OPTION_{name}" for name in OPTIONS))
    for option in _PLAIN:
        choices = (f"{option.name}_{choice}".upper() for choice in option.choices)
        yield _enum(*choices, f"{option.name.upper()}_MOST = {_most(option)}")


def _rules_type() -> Iterator[str]:
    yield "typedef struct {"
    yield from (f"    int {option.name};" for option in _PLAIN)
    yield from (f"    int {each.name}[{MOST_NUMBERS}], {each.name}_count;" for each in _LISTS)
    yield "} Rules;"
    ranges = (f"DO({option.name}, {option.low}, {_most(option)})" for option in _PLAIN)
    yield f"#define EACH_PLAIN_OPTION(DO) {' '.join(ranges)}"
    yield f"#define EACH_LIST_OPTION(DO) {' '.join(f'DO({each.name})' for each in _LISTS)}"


def _variants() -> Iterator[str]:
    variants = built_in_variants()
    yield _enum(*(re.sub(r"\W", "_", f"VARIANT_{each.name}") for each in variants), "VARIANT_COUNT")
    yield "static const struct { const char *name; Rules rules; } VARIANTS[] = {"
    for variant in variants:
        fields = [f".{option.name} = {_as_int(option, variant.rules)}" for option in _PLAIN]
        for option in _LISTS:
            values = getattr(variant.rules, option.name)
            fields.append(f".{option.name} = {{{', '.join(map(str, values))}}}")
            fields.append(f".{option.name}_count = {len(values)}")
        yield f'    {{"{variant.name}", {{{", ".join(fields)}}}}},'
    yield "};"


def _enum(*names: str) -> str:
    return f"enum {{ {', '.join(names)} }};"


def _most(option: Option) -> int:
    return {"flag": 1, "choice": len(option.choices) - 1}.get(option.kind, option.high)


def _as_int(option: Option, rules: Rules) -> int:
    value = getattr(rules, option.name)
    return option.choices.index(value) if option.kind == "choice" else int(value)
