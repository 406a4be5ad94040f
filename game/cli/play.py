"""`yaniv play`: starts a match against bots, in the window or in a browser."""

import argparse
from dataclasses import replace

from game.bots.levels import LEVELS
from game.cli.arguments import add_rules_arguments, whole_number
from game.cli.in_force import checked_settings, rules_in_force
from game.core.options import MAX_SEATS, MIN_SEATS, check_table, plain_word
from game.match.request import MatchRequest
from game.text import command_help


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.play()
    parser.description, parser.epilog = words["about"], words["examples"]
    add_rules_arguments(parser)
    opponents = whole_number(MIN_SEATS - 1, MAX_SEATS - 1)
    parser.add_argument("--opponents", metavar="N", type=opponents, help=words["opponents"])
    parser.add_argument("--difficulty", type=plain_word, choices=LEVELS, help=words["difficulty"])
    parser.add_argument("--seed", metavar="N", type=whole_number(0), help=words["seed"])
    parser.add_argument("--browser", action="store_true", help=words["browser"])


def run(args: argparse.Namespace) -> int:
    if args.browser:
        from game.cli.in_browser import play_in_browser

        choices = args.variant, args.opponents, args.difficulty, args.seed
        is_chosen = args.set or any(each is not None for each in choices)
        return play_in_browser(_request(args) if is_chosen else None, args.language)
    request = _request(args)
    from game.ui.destinations import ToMatch
    from game.ui.launch import open_window

    return open_window(ToMatch(request))


def _request(args: argparse.Namespace) -> MatchRequest:
    variant, rules = rules_in_force(args)
    settings, _ = checked_settings()  # the window shows the warnings
    if args.opponents is not None:
        settings = replace(settings, opponents=args.opponents)
    if args.difficulty is not None:
        settings = replace(settings, difficulty=args.difficulty, levels=())
    check_table(rules, settings.opponents + 1)
    return MatchRequest(variant.name, rules, settings.opponent_levels(), args.seed)
