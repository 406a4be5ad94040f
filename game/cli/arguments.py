"""Arguments that several commands share: the rules, and whole numbers."""

import argparse
from collections.abc import Callable, Sequence

from game.cli.failure import Failure
from game.core.options import (
    Rules,
    option_named,
    plain_word,
    typed_number,
    typed_value,
    with_options,
)
from game.text import command_help, commands

LARGEST_NUMBER = 10**18 - 1


def add_rules_arguments(parser: argparse.ArgumentParser) -> None:
    words = command_help.rules_arguments()
    parser.add_argument("--variant", metavar="NAME", help=words["variant"])
    parser.add_argument(
        "--set", metavar="OPTION=VALUE", action="append", default=[], help=words["set"]
    )


def changed_rules(rules: Rules, assignments: Sequence[str]) -> Rules:
    """Applies each --set in turn."""
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise Failure(commands.not_an_assignment(assignment))
        option = option_named(plain_word(name))
        rules = with_options(rules, {option.name: typed_value(option, text)})
    return rules


def whole_number(low: int, high: int = LARGEST_NUMBER) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = typed_number(text)
        if number is None or not low <= number <= high:
            too_long = number is None and text.isdecimal()
            limit = high if high < LARGEST_NUMBER or too_long else None
            raise argparse.ArgumentTypeError(commands.not_in_range(text, low, limit))
        return number

    return read
