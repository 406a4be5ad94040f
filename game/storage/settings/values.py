"""The one declaration of the settings. Their defaults are in config/settings.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Self, TypeVar

from game.core.options import MAX_SEATS, MIN_SEATS, Rules, Value, differences, with_options
from game.match.migrations import Format
from game.resources import resource, translated_languages
from game.storage.errors import StorageError
from game.storage.forms.fields import LONGEST_NAME, Field, declared
from game.storage.forms.form import Form
from game.storage.settings.keys import DEFAULT_KEYS, TableKeys, changed_keys, with_changes
from game.storage.variants.catalogue import Catalogue
from game.storage.variants.file import WORDS, Variant

SETTINGS_FORMAT = Format()
DIFFICULTIES = ("easy", "normal", "skilled", "hard", "expert")
CAST = ("asha", "bikram", "dolma", "eitan", "mira", "noa", "pasang", "tashi")
PEOPLES_EMBLEMS = ("lotus", "peak", "lantern", "cup", "hamsa", "kite", "sun", "drum")

T = TypeVar("T")
ByVariant = Mapping[str, Mapping[str, T]]  # what the player has changed, under each variant's name


def _choice(*choices: str) -> Any:
    return declared("choice", choices=choices)


@dataclass(frozen=True)
class Settings:
    name: str = declared("text", high=LONGEST_NAME)  # empty until the player gives one
    variant: str = declared("text", low=1, high=255, exact=True)
    difficulty: str = _choice(*DIFFICULTIES)
    opponents: int = declared("number", low=MIN_SEATS - 1, high=MAX_SEATS - 1)
    levels: tuple[str, ...] = declared("choices", high=MAX_SEATS - 1, choices=DIFFICULTIES)
    pace: str = _choice("relaxed", "normal", "fast", "instant")
    volume: int = declared("number", low=0, high=100)
    music_volume: int = declared("number", low=0, high=100)
    muted: bool = declared("flag")
    window_size: tuple[int, int] | None = declared("size", low=200, high=16384)
    fullscreen: bool = declared("flag")
    cloth: str = _choice("pine", "indigo", "madder", "slate", "plum", "umber")
    card_back: str = _choice("mandala", "dhaka", "peaks", "lotus", "peacock", "orchard")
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
    anticlockwise: bool = declared("flag")
    server: str = declared("text", high=200)  # where the player last invited friends, if not here
    language: str = _choice("auto", "en", *translated_languages())
    emblem: str = _choice(*PEOPLES_EMBLEMS)
    company: tuple[str, ...] = declared("choices", high=MAX_SEATS - 1, choices=CAST)
    talk: bool = declared("flag")
    rated: bool = declared("flag")
    house_rules: ByVariant[Value] = field(default_factory=dict, hash=False)
    words: ByVariant[str] = field(default_factory=dict, hash=False)
    keys: TableKeys = field(default_factory=lambda: DEFAULT_KEYS, hash=False)

    @property
    def uses_aids(self) -> bool:
        return self.aid_known or self.aid_seen or self.aid_odds or self.aid_bonus

    def rules_for(self, variant: Variant) -> Rules:
        return with_options(variant.rules, self.house_rules.get(variant.name, {}))

    def with_rules(self, variant: Variant, rules: Rules) -> Self:
        changes = {variant.name: differences(rules, variant.rules)}
        return replace(self, house_rules=_updated(self.house_rules, changes))

    def as_played(self, variant: Variant) -> Variant:
        """The variant with the player's house rules and words in place of its own."""
        words: dict[str, Any] = {**self.words.get(variant.name, {})}
        return replace(variant, rules=self.rules_for(variant), **words)

    def playing(self, variant: Variant, played: Variant) -> Self:
        """Settings under which the variant has the rules and the words of `played`."""
        words = {
            name: word
            for name in WORDS
            if (word := getattr(played, name)) != getattr(variant, name)
        }
        worded = replace(self, words=_updated(self.words, {variant.name: words}))
        return worded.with_rules(variant, played.rules)

    def opponent_levels(self) -> tuple[str, ...]:
        return (*self.levels, *[self.difficulty] * self.opponents)[: self.opponents]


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
    """`theirs`, with each setting, house rule, word and key that `mine` changed since `base`."""
    changed = {
        name: getattr(mine, name) for name in SETTINGS if getattr(mine, name) != getattr(base, name)
    }
    house_rules = _merged(base.house_rules, mine.house_rules, theirs.house_rules)
    words = _merged(base.words, mine.words, theirs.words)
    keys, clashes = with_changes({**theirs.keys, **changed_keys(mine.keys, base.keys)})
    keys = mine.keys if clashes else keys
    return replace(theirs, house_rules=house_rules, words=words, keys=keys, **changed)


def _merged(base: ByVariant[T], mine: ByVariant[T], theirs: ByVariant[T]) -> ByVariant[T]:
    was, now, kept = _flat(base), _flat(mine), _flat(theirs)
    kept = {key: value for key, value in kept.items() if key in now or key not in was}
    kept |= {key: value for key, value in now.items() if was.get(key) != value}
    nested: dict[str, dict[str, T]] = {}
    for (variant, name), value in kept.items():
        nested.setdefault(variant, {})[name] = value
    return nested


def _flat(changes: ByVariant[T]) -> dict[tuple[str, str], T]:
    return {
        (variant, name): value
        for variant, values in changes.items()
        for name, value in values.items()
    }


def _updated(old: ByVariant[T], new: ByVariant[T]) -> ByVariant[T]:
    return {variant: values for variant, values in {**old, **new}.items() if values}
