"""The one declaration of the options. Validation, screens, --set and tests all read it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple

from game.core.errors import BadInput, Unreadable

Value = bool | int | str | tuple[int, ...]
Kind = Literal["flag", "number", "choice", "numbers"]

GROUPS = ("cards", "throwing", "taking", "calling", "scoring")
MIN_SEATS, MAX_SEATS = 2, 8
MOST_NUMBERS = 10
SPARE_CARDS = 6


class Option(NamedTuple):
    name: str
    group: str
    kind: Kind
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()


def _option(group: str, kind: Kind, default: Value, **limits: Any) -> Any:
    return field(default=default, metadata={"group": group, "kind": kind, **limits})


def _choice(group: str, *choices: str) -> Any:
    return _option(group, "choice", choices[0], choices=choices)


@dataclass(frozen=True, slots=True)
class Rules:
    """A value for every option. Build one from outside input with `with_options`."""

    hand_size: int = _option("cards", "number", 5, low=3, high=7)
    decks: int = _option("cards", "number", 1, low=1, high=2)
    jokers: int = _option("cards", "number", 2, low=0, high=2)
    face_values: str = _choice("cards", "ten", "rank")
    opening_card: bool = _option("cards", "flag", True)
    min_run: int = _option("throwing", "number", 3, low=2, high=4)
    ace: str = _choice("throwing", "low", "low_or_high")
    joker_in_sets: bool = _option("throwing", "flag", False)
    pickup: str = _choice("taking", "ends", "run_ends", "any")
    pick_rule: bool = _option("taking", "flag", False)
    slapdown: bool = _option("taking", "flag", False)
    call_limit: int = _option("calling", "number", 5, low=3, high=15)
    tie_is_caught: bool = _option("calling", "flag", True)
    caught_penalty: int = _option("calling", "number", 30, low=0, high=100)
    caught_adds_hand: bool = _option("calling", "flag", True)
    caught_zero: str = _choice("calling", "nobody", "winner", "catchers")
    next_starter: str = _choice("scoring", "winner", "rotate")
    bonus: str = _choice("scoring", "none", "halve", "minus_50")
    bonus_scores: tuple[int, ...] = _option("scoring", "numbers", (50, 100), low=10, high=1000)
    target: int = _option("scoring", "number", 200, low=20, high=1000)
    bust_when: str = _choice("scoring", "reached", "passed")
    match_end: str = _choice("scoring", "last_standing", "first_bust")


OPTIONS = {each.name: Option(each.name, **each.metadata) for each in fields(Rules)}

_FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def option_named(name: str) -> Option:
    if name not in OPTIONS:
        raise Unreadable(BadInput.UNKNOWN_OPTION, name=name)
    return OPTIONS[name]


def checked(option: Option, value: object) -> Value:
    """The value as Rules holds it, if it is of the option's type and within its range."""

    def in_range(number: object) -> bool:
        return type(number) is int and option.low <= number <= option.high

    match option.kind, value:
        case "flag", bool():
            return value
        case "number", int() if in_range(value):
            return value
        case "choice", str() if value in option.choices:
            return value
        case "numbers", list() | tuple() if all(map(in_range, value)):
            if len(set(value)) <= MOST_NUMBERS:
                return tuple(sorted(set(value)))
    raise Unreadable(BadInput.BAD_VALUE, name=option.name, value=value)


def plain_word(text: str) -> str:
    """A key or a choice as people type it: any case, dashes or spaces for underscores."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def typed_flag(text: str) -> bool | None:
    return _FLAG_WORDS.get(plain_word(text))


def typed_number(text: str) -> int | None:
    """Always decimal, so 0150 is 150."""
    return int(text) if re.fullmatch(r"\s*\+?[0-9]{1,18}\s*", text) else None


def typed_value(option: Option, text: str) -> Value:
    """Reads a value as a person types it, on the command line or in a file."""
    value: object
    if option.kind == "flag":
        value = typed_flag(text)
    elif option.kind == "number":
        value = typed_number(text)
    elif option.kind == "choice":
        value = plain_word(text)
    else:
        value = [typed_number(word) for word in re.findall(r"[^\s,;]+", text.strip().strip("[]"))]
    try:
        return checked(option, value)
    except Unreadable:
        raise Unreadable(BadInput.BAD_VALUE, name=option.name, value=text) from None


def with_options(rules: Rules, changes: Mapping[str, object]) -> Rules:
    valid: dict[str, Any] = {
        name: checked(option_named(name), value) for name, value in changes.items()
    }
    return replace(rules, **valid)


def option_values(rules: Rules) -> dict[str, Value]:
    return {name: getattr(rules, name) for name in OPTIONS}


def differences(rules: Rules, base: Rules) -> dict[str, Value]:
    """The options whose value in `rules` is not that of `base`."""
    return {
        name: value for name, value in option_values(rules).items() if value != getattr(base, name)
    }


def idle_because(name: str, rules: Rules) -> str | None:
    """The other option whose value leaves this one with no effect, if there is one."""
    if name == "joker_in_sets" and rules.jokers == 0:
        return "jokers"
    if name == "ace" and rules.min_run > rules.hand_size:
        return "min_run"
    if name == "bonus_scores" and rules.bonus == "none":
        return "bonus"
    if name == "bonus" and rules.bonus != "none" and not rules.bonus_scores:
        return "bonus_scores"
    return None


def pack_size(rules: Rules) -> int:
    return rules.decks * (52 + rules.jokers)


def table_fits(rules: Rules, seats: int) -> bool:
    return seats * rules.hand_size + SPARE_CARDS <= pack_size(rules)


def check_table(rules: Rules, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Unreadable(BadInput.SEAT_COUNT, seats=seats)
    if not table_fits(rules, seats):
        raise Unreadable(BadInput.TABLE_TOO_LARGE, seats=seats, rules=rules)
