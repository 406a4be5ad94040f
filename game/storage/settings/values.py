"""The one declaration of the settings. Their defaults are in config/settings.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Self

from game.core.options import MAX_SEATS, MIN_SEATS, Rules, Value, differences, with_options
from game.match.migrations import Format
from game.resources import resource
from game.storage.errors import StorageError
from game.storage.forms.fields import LONGEST_NAME, Field, declared
from game.storage.forms.form import Form
from game.storage.variants.catalogue import Catalogue, Variant

SETTINGS_FORMAT = Format()
DIFFICULTIES = ("easy", "normal", "hard", "expert")

HouseRules = Mapping[str, Mapping[str, Value]]


def _choice(*choices: str) -> Any:
    return declared("choice", choices=choices)


@dataclass(frozen=True)
class Settings:
    name: str = declared("text", high=LONGEST_NAME)  # empty until the player gives one
    variant: str = declared("text", low=1, high=255)
    difficulty: str = _choice(*DIFFICULTIES)
    opponents: int = declared("number", low=MIN_SEATS - 1, high=MAX_SEATS - 1)
    levels: tuple[str, ...] = declared("choices", high=MAX_SEATS - 1, choices=DIFFICULTIES)
    pace: str = _choice("relaxed", "normal", "fast", "instant")
    volume: int = declared("number", low=0, high=100)
    muted: bool = declared("flag")
    window_size: tuple[int, int] | None = declared("size", low=200, high=16384)
    fullscreen: bool = declared("flag")
    cloth: str = _choice("pine", "indigo", "madder")
    card_back: str = _choice("mandala", "dhaka", "peaks")
    four_colour: bool = declared("flag")
    large_text: bool = declared("flag")
    reduced_motion: bool = declared("flag")
    slap_timer: bool = declared("flag")
    hand_order: str = _choice("rank", "suit")
    aid_known: bool = declared("flag")
    aid_seen: bool = declared("flag")
    aid_odds: bool = declared("flag")
    aid_bonus: bool = declared("flag")
    lesson_offered: bool = declared("flag")
    house_rules: HouseRules = field(default_factory=dict, hash=False)  # by the variant's name

    @property
    def uses_aids(self) -> bool:
        return self.aid_known or self.aid_seen or self.aid_odds or self.aid_bonus

    def rules_for(self, variant: Variant) -> Rules:
        return with_options(variant.rules, self.house_rules.get(variant.name, {}))

    def with_rules(self, variant: Variant, rules: Rules) -> Self:
        return self._with_house_rules({variant.name: differences(rules, variant.rules)})

    def opponent_levels(self) -> tuple[str, ...]:
        return (*self.levels, *[self.difficulty] * self.opponents)[: self.opponents]

    def following_rename(self, old: str, new: str) -> Self:
        moved = self._with_house_rules({old: {}, new: self.house_rules.get(old, {})})
        return replace(moved, variant=new) if self.variant == old else moved

    def _with_house_rules(self, changes: HouseRules) -> Self:
        every = {**self.house_rules, **changes}
        return replace(self, house_rules={name: rules for name, rules in every.items() if rules})


SETTINGS = {
    each.name: Field(each.name, **each.metadata) for each in fields(Settings) if each.metadata
}


@cache
def default_settings() -> Settings:
    path = resource("config/settings.yaml")
    form = Form(path.read_bytes(), path, SETTINGS_FORMAT)
    values = form.values(form.keys, SETTINGS)
    if form.problems:
        raise StorageError.of_all(*form.problems)
    return Settings(**values)


def variant_in_force(settings: Settings, catalogue: Catalogue) -> Variant:
    return catalogue.get(settings.variant) or catalogue.variants[0]


def merged(base: Settings, mine: Settings, theirs: Settings) -> Settings:
    """`theirs`, with every setting and house rule that `mine` has changed since `base`."""
    changed = {
        name: getattr(mine, name) for name in SETTINGS if getattr(mine, name) != getattr(base, name)
    }
    was, now, kept = (_flat(each.house_rules) for each in (base, mine, theirs))
    kept = {key: value for key, value in kept.items() if key in now or key not in was}
    kept |= {key: value for key, value in now.items() if was.get(key) != value}
    house_rules: dict[str, dict[str, Value]] = {}
    for (variant, option), value in kept.items():
        house_rules.setdefault(variant, {})[option] = value
    return replace(theirs, house_rules=house_rules, **changed)


def _flat(house_rules: HouseRules) -> dict[tuple[str, str], Value]:
    return {
        (variant, option): value
        for variant, rules in house_rules.items()
        for option, value in rules.items()
    }
