"""The player's settings, and the rules that they and the command line add up to."""

import argparse

from game.cli.arguments import changed_rules
from game.core.options import Rules
from game.storage.errors import StorageError
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import Settings
from game.storage.variants.catalogue import Variant, find_variant, load_catalogue


def sound_settings() -> Settings:
    """The window opens on the part of a file that it can read. A command must not guess."""
    catalogue = load_catalogue()
    file = SettingsFile(catalogue)
    if problems := (*catalogue.problems, *file.problems):
        raise StorageError.of_all(*problems)
    return file.settings


def rules_in_force(args: argparse.Namespace) -> tuple[Variant, Rules]:
    """--variant means the variant as its file has it, with no house rules."""
    if args.variant is not None:
        variant = find_variant(args.variant)
        return variant, changed_rules(variant.rules, args.set)
    settings = sound_settings()
    variant = find_variant(settings.variant)
    return variant, changed_rules(settings.rules_for(variant), args.set)
