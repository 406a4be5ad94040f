"""The list of commands. Only the one that is asked for is imported."""

import argparse
import textwrap
from collections.abc import Sequence
from typing import Any, NoReturn, Protocol

from game import __version__
from game.cli.failure import Failure
from game.core.options import plain_word
from game.text import argparse_words, command_help, commands, language


class Command(Protocol):
    def configure(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


def _command(name: str) -> Command:
    """Plain imports, so that the app's builder can follow them."""
    match name:
        case "play":
            from game.cli import play

            return play
        case "rules":
            from game.cli import rules

            return rules
        case "replay":
            from game.cli import replay

            return replay
        case "review":
            from game.cli import review

            return review
        case "simulate":
            from game.cli import simulate

            return simulate
        case "daily":
            from game.cli import daily

            return daily
        case "serve":
            from game.cli import serve

            return serve
        case "host":
            from game.cli import host

            return host
        case "join":
            from game.cli import join

            return join
    raise KeyError(name)


class _Formatter(argparse.HelpFormatter):
    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Wraps prose, and leaves the indented lines of an example whole."""
        return "\n".join(
            line if line.startswith(" ") else textwrap.fill(line, width)
            for line in text.splitlines()
        )


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=_Formatter, allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise Failure(commands.misuse(message, self.prog))


def _add_language(parser: argparse.ArgumentParser) -> None:
    words = command_help.program()["language"]
    parser.add_argument("--language", type=plain_word, choices=language.codes(), help=words)


def _choose_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Read before the other arguments, which it returns, as their help and errors are in it."""
    vars(argparse)["_"] = argparse_words.translated  # it has no other way to be given a catalogue
    language.override(None)
    parser = _Parser(prog="yaniv", add_help=False)
    _add_language(parser)
    args, others = parser.parse_known_args(arguments)
    language.override(args.language)
    return args.language, others


def dispatch(arguments: Sequence[str]) -> int:
    chosen_language, others = _choose_language(arguments)
    words, summaries = command_help.program(), command_help.summaries()
    parser = _Parser(prog="yaniv", description=words["about"], epilog=words["examples"])
    parser.add_argument(
        "--version", action="version", version=f"yaniv {__version__}", help=words["version"]
    )
    parser.add_argument("--self-test", action="store_true", help=words["self_test"])
    _add_language(parser)
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", title=words["commands"])
    asked = next((word for word in others if not word.startswith("-")), None)
    for name, summary in summaries.items():
        own_parser = choices.add_parser(name, help=summary)
        if name == asked:
            _command(name).configure(own_parser)
            _add_language(own_parser)
    try:
        args = parser.parse_args(arguments)
    except SystemExit:  # after --help or --version
        return 0
    if args.self_test:
        from game.cli import self_test

        return self_test.run()
    if chosen_language and not others:
        from game.ui.launch import open_window

        return open_window(None)
    if args.command is None:
        parser.error(commands.no_command())
    return _command(args.command).run(args)
