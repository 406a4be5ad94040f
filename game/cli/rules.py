"""`yaniv rules`: prints the rules in force."""

import argparse
import json
import shutil
import textwrap
from collections.abc import Iterator

from game.cli.arguments import add_rules_arguments
from game.cli.in_force import rules_in_force
from game.core.options import Rules, differences, option_values
from game.storage.variants.file import Variant
from game.text import command_help, commands, language
from game.text.isolation import for_a_terminal
from game.text.options import option_label, value_words
from game.text.rulebook import rulebook
from game.text.variants import translated

_WIDEST = 88


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.rules()
    parser.description, parser.epilog = words["about"], words["examples"]
    add_rules_arguments(parser)
    parser.add_argument("--json", action="store_true", help=words["json"])


def run(args: argparse.Namespace) -> int:
    variant, rules = rules_in_force(args)
    if args.json:
        print(json.dumps({"variant": variant.name, "rules": option_values(rules)}))
    else:
        language.use_call_word(variant.call_word)
        print(for_a_terminal("\n\n".join(_blocks(variant, rules))))
    return 0


def _blocks(variant: Variant, rules: Rules) -> Iterator[str]:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    yield _heading(translated(variant.title), "=")
    if variant.description:
        yield textwrap.fill(translated(variant.description), width)
    if changed := differences(rules, variant.rules):
        yield _heading(commands.house_rules_title(), "-")
        yield "\n".join(
            commands.house_rule(option_label(name), value_words(name, value))
            for name, value in changed.items()
        )
    for section in rulebook(rules, variant):
        yield _heading(section.title, "-")
        for paragraph in section.paragraphs:
            yield textwrap.fill(paragraph.text, width)


def _heading(title: str, line: str) -> str:
    return f"{title}\n{line * len(title)}"
