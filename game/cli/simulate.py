"""`yaniv simulate`: plays matches with no window."""

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path

from game.arena.contest import BUILT_IN_PLAYERS, Contest
from game.arena.outside import PREFIX
from game.arena.simulation import simulate
from game.arena.tally import Tally
from game.cli.arguments import add_rules_arguments, changed_rules, whole_number
from game.cli.failure import INTERRUPTED, Failure
from game.cli.in_force import checked_variant
from game.cli.progress import ProgressBar
from game.cli.streams import complain
from game.match.record import Notes
from game.match.record_reader import DEFAULT_VARIANT
from game.text import command_help, commands


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.simulate(BUILT_IN_PLAYERS)
    parser.description, parser.epilog = words["about"], words["examples"]
    add_rules_arguments(parser)
    parser.set_defaults(variant=DEFAULT_VARIANT)
    add = parser.add_argument
    add("--seat", metavar="PLAYER", action="append", required=True, help=words["seat"])
    add("--matches", metavar="N", type=whole_number(1), required=True, help=words["matches"])
    add("--seed", metavar="N", type=whole_number(0), default=0, help=words["seed"])
    add("--jobs", metavar="N", type=whole_number(1), default=1, help=words["jobs"])
    add("--records", metavar="DIR", type=Path, help=words["records"])
    add("--json", action="store_true", help=words["json"])


def run(args: argparse.Namespace) -> int:
    contest = _contest(args)
    started = time.perf_counter()
    tally = _play(contest, args.jobs)
    seconds = time.perf_counter() - started
    if args.json:
        print(json.dumps(_figures(args.seat, tally, seconds)))
    else:
        print(commands.contest_result(contest.notes.title, args.seat, tally, seconds))
    if tally.matches < contest.matches:
        complain(commands.stopped_early(tally.matches, contest.matches))
        return INTERRUPTED
    return 0


def _contest(args: argparse.Namespace) -> Contest:
    variant = checked_variant(args.variant)
    contest = Contest(
        changed_rules(variant.rules, args.set),
        tuple(name if name.startswith(PREFIX) else name.lower() for name in args.seat),
        args.matches,
        args.seed,
        variant.name,
        args.records,
        Notes(variant.title, variant.call_word, variant.caught_word),
    )
    contest.check()
    return contest


def _play(contest: Contest, jobs: int) -> Tally:
    bar = ProgressBar(contest.matches)
    bar.show(0)
    try:
        return simulate(contest, jobs, lambda tally: bar.show(tally.matches))
    except OSError as error:
        if contest.records is None:
            raise
        raise Failure(commands.cannot_write_records(str(contest.records), error)) from None
    finally:
        bar.clear()


def _figures(names: Sequence[str], tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "matches": tally.matches,
        "rounds": tally.rounds,
        "turns": tally.turns,
        "stalemates": tally.stalemates,
        "seconds": round(seconds, 6),
        "players": [
            {
                "name": name,
                "win_rate": tally.win_rate(place),
                "interval": tally.interval(place),
                "calls": player.calls,
                "caught": player.caught,
                "decision_ms": {"median": player.decision_ms(0.5), "p99": player.decision_ms(0.99)},
            }
            for place, (name, player) in enumerate(zip(names, tally.players, strict=True))
        ],
    }
