"""`yaniv host`: opens a table on a server, for others to sit at."""

import argparse
import asyncio

from game.bots.levels import LEVELS
from game.cli.arguments import add_rules_arguments, whole_number
from game.cli.failure import Failure
from game.cli.in_force import rules_in_force
from game.core.options import plain_word
from game.match.record import Notes
from game.online.addresses import server_address
from game.online.connecting import open_table
from game.online.limits import TURN_SECONDS
from game.online.setup import FRIEND, TableSetup
from game.text import command_help, online

_SEATS = (FRIEND, *LEVELS)


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.host(_SEATS)
    parser.description, parser.epilog = words["about"], words["examples"]
    add = parser.add_argument
    add("--server", metavar="ADDRESS", required=True, help=words["server"])
    add("--key", metavar="KEY", default="", help=words["key"])
    add_rules_arguments(parser)
    add(
        "--seat",
        metavar="SEAT",
        type=plain_word,
        choices=_SEATS,
        action="append",
        required=True,
        help=words["seat"],
    )
    clock = whole_number(*TURN_SECONDS)
    add("--turn-clock", metavar="N", type=clock, default=0, help=words["turn_clock"])
    add("--aids", action="store_true", help=words["aids"])
    add("--link", action="store_true", help=words["link"])


def run(args: argparse.Namespace) -> int:
    address = server_address(args.server)
    variant, rules = rules_in_force(args)
    notes = Notes(variant.title, variant.call_word, variant.caught_word)
    setup = TableSetup.planned(variant.name, rules, notes, args.seat)
    if not setup.friends:
        raise Failure(online.needs_a_friend())
    setup = setup._replace(turn_seconds=args.turn_clock, aids=args.aids)
    code = asyncio.run(open_table(address, setup, args.key))
    print(code.link if args.link else code)
    return 0
