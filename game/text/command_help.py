"""What each command's --help says."""

from collections.abc import Sequence

from game.core.options import OPTIONS
from game.text.language import _, ngettext
from game.text.lists import listed

Words = dict[str, str]


def program() -> Words:
    return {
        "about": _("Yaniv, the card game. With no command, it opens the window at the menu."),
        "commands": _("commands"),
        "language": _("the language to use; auto uses your system’s language"),
        "version": _("print the version"),
        "self_test": _(
            "test the game: it plays a match by itself in a temporary folder, then exits"
        ),
        "examples": _examples("yaniv", "yaniv play --variant dhumbal", "yaniv simulate --help"),
    }


def summaries() -> Words:
    return {
        "play": _("open the window and start a new match"),
        "rules": _("print the current rules"),
        "replay": _("check a recorded match and describe every move"),
        "review": _("review one player’s moves in a recorded match"),
        "simulate": _("play matches between bots, with no window"),
        "daily": _("print the daily deal"),
        "serve": _("run a server, to play with friends over the internet"),
        "host": _("open a table on a server, and print its code"),
        "join": _("join a table by its code"),
    }


def rules_arguments() -> Words:
    return {
        "variant": _("the variant to use, built-in or your own; your house rules are not applied"),
        "set": _(
            "change one rule option; repeat it to change more. The options are: {names}"
        ).format(names=listed(OPTIONS)),
    }


def play() -> Words:
    return {
        "about": _(
            "Opens the window and starts a new match. It uses your settings for anything you "
            "leave out, and does not change them."
        ),
        "opponents": _("how many bots to play against, 1 to 7"),
        "difficulty": _("how well the bots play"),
        "seed": _("a deal number; the same number always deals the same cards"),
        "browser": _(
            "play in your browser, which works with screen readers. Used on its own, it "
            "continues your last unfinished match"
        ),
        "examples": _examples(
            "yaniv play --browser",
            "yaniv play --variant dhumbal --opponents 4 --difficulty hard",
            "yaniv play --set target=100 --seed 2024",
        ),
    }


def rules() -> Words:
    return {
        "about": _(
            "Prints the rules in plain words. Without --variant, it uses your settings, "
            "including your house rules."
        ),
        "json": _("print the variant’s name and every option as JSON"),
        "examples": _examples(
            "yaniv rules", "yaniv rules --variant hostel --set bonus_scores=50,100 --json"
        ),
    }


def daily() -> Words:
    return {
        "about": _("Prints the daily deal for a date: its deal number, rules and players."),
        "date": _("the date (default: today)"),
        "json": _("print the date, the seed, every option and the players as JSON"),
        "examples": _examples("yaniv daily", "yaniv daily --date 2026-03-14 --json"),
    }


def replay() -> Words:
    return {
        "about": _(
            "Checks a recorded match and describes every move. The exit code is 1 if a move or a "
            "deal is illegal, and 2 if the file cannot be read."
        ),
        "file": _("a match file, saved by the game or written by hand"),
        "json": _("print only the current position, as JSON"),
        "examples": _examples("yaniv replay match.json"),
    }


def simulate(players: Sequence[str]) -> Words:
    return {
        "about": _(
            "Plays matches between bots, without a window. It ignores your settings, and uses "
            "the classic rules unless you choose others. Each deal is repeated so that every "
            "player gets every seat. Press Ctrl-C to stop and see the result so far."
        ),
        "seat": _(
            "add a player: {players}, or exec:COMMAND to run your own program. Use it once for "
            "each of 2 to 8 players"
        ).format(players=listed(players)),
        "matches": _("how many matches to play; a multiple of the number of players is fairest"),
        "seed": _("a number for the shuffle; the same number gives the same deals (default 0)"),
        "jobs": _("how many processes to run at once; this does not change the result (default 1)"),
        "records": _("write each match to this folder, as match-0001.json and so on"),
        "json": _("print the result as JSON"),
        "examples": _examples(
            "yaniv simulate --seat hard --seat greedy --matches 200 --jobs 2",
            'yaniv simulate --seat "exec:python my_player.py" --seat normal --matches 20',
        ),
    }


def serve(port: int) -> Words:
    return {
        "about": _(
            "Runs a server that hosts tables until you stop it. Tables are saved on disk, so "
            "they survive a restart. It prints its address on the first line."
        ),
        "bind": _("the address to listen on (default 127.0.0.1; use 0.0.0.0 for all addresses)"),
        "port": _("the port to listen on (default {port}; use 0 for any free port)").format(
            port=port
        ),
        "key": _("require this password to open a table (or set YANIV_KEY)"),
        "examples": _examples("yaniv serve --bind 0.0.0.0 --key our-own-words"),
    }


def host(seats: Sequence[str]) -> Words:
    return {
        "about": _(
            "Opens a table on a server, prints its code, and exits. The match starts once all "
            "your friends have joined. Without --variant, it uses the rules in your settings."
        ),
        "server": _("the server’s address, such as wss://cards.example.org"),
        "key": _("the server’s password, if it has one"),
        "seat": _("add a player: {seats}. Use it once for each of 2 to 8 players").format(
            seats=listed(seats)
        ),
        "turn_clock": _(
            "the time limit for a turn, in seconds; when it runs out, a bot makes the move "
            "(default: no limit)"
        ),
        "aids": _("let everybody use hints and assists"),
        "link": _("print a link that opens in a browser, instead of the code"),
        "examples": _examples(
            "yaniv host --server ws://127.0.0.1:8765 --seat friend --seat friend --seat hard"
        ),
    }


def join(players: Sequence[str]) -> Words:
    return {
        "about": _(
            "Joins a table. With --player, it plays the whole match without a window. If the "
            "connection drops, it keeps trying to reconnect for a minute."
        ),
        "code": _("the code or link that the host gave you"),
        "name": _("the name that the others see"),
        "player": _("who plays for you: {players}, or exec:COMMAND to run your own program").format(
            players=listed(players)
        ),
        "record": _("with --player: write the finished match to this file"),
        "examples": _examples("yaniv join CODE --name Robot --player hard --record match.json"),
    }


def _examples(*lines: str) -> str:
    return "\n  ".join([ngettext("example:", "examples:", len(lines)), *lines])
