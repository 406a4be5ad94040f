"""The player's settings.yaml: read forgivingly, and saved without losing anyone's changes."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.options import OPTIONS, Option
from game.storage.disk.files import copy, free_path, read_bytes, write_atomically, writing
from game.storage.disk.lock import locked
from game.storage.disk.names import meant_stem, other_files
from game.storage.disk.paths import user_folders
from game.storage.errors import BadFile, StorageError
from game.storage.forms.fields import Field, typed_text, written_value
from game.storage.forms.form import Form, placeholder
from game.storage.forms.typed_yaml import MOST_BYTES, dump
from game.storage.settings.keys import DEFAULT_KEYS, TableKeys, changed_keys, with_changes
from game.storage.settings.values import (
    SETTINGS,
    SETTINGS_FORMAT,
    Settings,
    default_settings,
    merged,
)
from game.storage.variants.catalogue import Catalogue, load_catalogue
from game.storage.variants.file import WORDS

HOUSE_RULES, OTHERS, OWN_WORDS, KEYS = "house_rules", "other_house_rules", "words", "keys"


class SettingsFile:
    def __init__(self, catalogue: Catalogue | None = None) -> None:
        self.path = user_folders().settings
        self.problems: tuple[StorageError, ...] = ()
        self.settings = default_settings()
        self.copied_to: Path | None = None  # where a file with problems was last copied aside
        try:
            if os.path.exists(self.path):
                data = read_bytes(self.path, MOST_BYTES)
                self.settings, self.problems = read_settings(data, self.path, catalogue)
        except StorageError as error:
            self.problems = error.problems
        self.problems += _misnamed_beside(self.path)
        self._stored = self.settings

    def save(self, settings: Settings) -> StorageError | None:
        """Puts the settings in force and writes them. If that fails, the next save tries again."""
        self.settings = settings
        try:
            # If another copy hangs on to the lock, writing is still atomic, and better than not.
            with writing(self.path), locked(self.path.parent):
                combined = merged(self._stored, settings, self._on_disk())
                write_atomically(Path(os.path.realpath(self.path)), settings_bytes(combined))
        except StorageError as error:
            return error
        self.settings = self._stored = combined
        return None

    def _on_disk(self) -> Settings:
        """What the file says now. One that holds more than settings is first copied aside."""
        if not os.path.exists(self.path):
            return self._stored
        try:
            data = read_bytes(self.path, MOST_BYTES)
            if data == settings_bytes(self._stored):
                return self._stored
            theirs, problems = read_settings(data, self.path)
        except StorageError as error:
            if error.code is BadFile.NEWER:
                raise
            self._copy_aside()
            return self._stored
        if problems or (b"#" in data and data != settings_bytes(theirs)):
            self._copy_aside()
        # A key that could not be read is no change of anyone's.
        whole = all(problem.code is BadFile.TAKEN_AS_COMMENT for problem in problems)
        return theirs if whole else merged(default_settings(), theirs, self._stored)

    def _copy_aside(self) -> None:
        aside = free_path(self.path.with_stem("settings as it was"))
        copy(self.path, aside)
        self.copied_to = aside


def _misnamed_beside(path: Path) -> tuple[StorageError, ...]:
    """Warns of settings.yml and the like. On some disks, Settings.yaml is the file itself."""
    return tuple(
        StorageError(BadFile.MISNAMED, file=other, name=path.name)
        for other in other_files(path.parent)
        if meant_stem(other).lower() == path.stem
        and not (other.name.lower() == path.name and os.path.lexists(path))
    )


def read_settings(
    data: bytes, file: Path, catalogue: Catalogue | None = None
) -> tuple[Settings, tuple[StorageError, ...]]:
    """The settings, and their file's problems. Raises StorageError if the file is refused whole."""
    form = Form(data, file, SETTINGS_FORMAT)
    expected = [*SETTINGS, HOUSE_RULES, OTHERS, OWN_WORDS, KEYS, "format"]
    form.note_unknown_keys(form.keys, expected, HOUSE_RULES)
    values = form.values(form.keys, SETTINGS)
    if "volume" in values:  # one who turned the game down before it had music wants that down too
        values.setdefault("music_volume", min(values["volume"], default_settings().music_volume))

    known = catalogue or load_catalogue()

    def spelt(name: str) -> str:
        variant = known.get(name)
        return variant.name if variant else name

    def by_variant(section: str, fields: Mapping[str, Field | Option]) -> dict[str, Any]:
        found = {}
        for name, given in form.by_name(section, spelt).items():
            keys = form.keys_in((node for _, node in given), name)
            form.note_unknown_keys(keys, fields)
            found[name] = form.values(keys, fields)
        return {name: each for name, each in found.items() if each}

    house_rules = by_variant(OTHERS, OPTIONS)
    values["words"] = by_variant(OWN_WORDS, WORDS)
    values[KEYS] = _read_keys(form)
    beside = form.options(form.section(HOUSE_RULES))
    owner = spelt(values.get("variant", default_settings().variant))
    if beside and ("variant" in values or "variant" not in form.keys):
        house_rules[owner] = beside
    elif beside:  # with two variants named, or none readable, they are kept but apply to none
        key, node = form.keys["variant"][0]
        house_rules[placeholder(typed_text(node), key.line)] = beside
    values["variant"] = owner
    if known.get(owner) is None:
        names = tuple(variant.name for variant in known.variants)
        line = form.keys["variant"][0][0].line
        form.note(BadFile.UNKNOWN_VARIANT, line, "variant", name=owner, known=names)
        del values["variant"]
    return replace(default_settings(), house_rules=house_rules, **values), form.problems


def _read_keys(form: Form) -> TableKeys:
    actions = {action.name.lower(): action for action in DEFAULT_KEYS}
    lines = form.section(KEYS)
    form.note_unknown_keys(lines, actions)
    given = form.values(lines, {name: Field(name, "key") for name in lines if name in actions})
    keys, refused = with_changes({actions[name]: key for name, key in given.items()})
    for action, holder in refused.items():
        name = action.name.lower()
        line = lines[name][0][0].line
        form.note(BadFile.KEY_TAKEN, line, name, text=given[name], name=holder.name.lower())
    return keys


def settings_bytes(settings: Settings) -> bytes:
    values: dict[str, Any] = {"format": SETTINGS_FORMAT.latest}
    for name, field in SETTINGS.items():
        values[name] = written_value(field, getattr(settings, name))
    others = {name: dict(rules) for name, rules in sorted(settings.house_rules.items()) if rules}
    values[HOUSE_RULES] = others.pop(settings.variant, {})
    if others:
        values[OTHERS] = others
    if settings.words:
        values[OWN_WORDS] = {name: dict(words) for name, words in sorted(settings.words.items())}
    if keys := changed_keys(settings.keys):
        values[KEYS] = {action.name.lower(): key for action, key in keys.items()}
    # A bare heading invites indented lines below it, where "{}" would make them an error.
    return dump(values).replace(b"\nhouse_rules: {}\n", b"\nhouse_rules:\n")
