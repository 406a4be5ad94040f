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
        "language": _("the language to use; auto follows the system"),
        "version": _("print the version"),
        "self_test": _("open the window, play a match by itself in a temporary folder, and exit"),
        "examples": _examples("yaniv", "yaniv play --variant dhumbal", "yaniv simulate --help"),
    }


def summaries() -> Words:
    return {
        "play": _("open the window and start a new match"),
        "rules": _("print the current rules"),
        "replay": _("check a match’s record and describe every move"),
        "review": _("review one player’s moves in a record"),
        "simulate": _("play matches between bots, with no window"),
        "daily": _("print a day’s deal"),
        "serve": _("run a server that hosts tables for distant friends"),
        "host": _("open a table on a server, and print its code"),
        "join": _("join a table by its code"),
    }


def rules_arguments() -> Words:
    return {
        "variant": _("a built-in variant or one of your own, without any house rules"),
        "set": _("change one option; may be repeated. The options: {names}").format(
            names=listed(OPTIONS)
        ),
    }


def play() -> Words:
    return {
        "about": _(
            "Opens the window and starts a new match. Anything that you leave out comes from "
            "your settings, which are not changed."
        ),
        "opponents": _("how many bots to play against, 1 to 7"),
        "difficulty": _("the level of every bot"),
        "seed": _("a deal number: the same number deals the same cards"),
        "browser": _(
            "play in your browser, which a screen reader can read. With no other argument, it "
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
            "Checks a match’s record and describes every move. Exits with 1 if a move or a deal "
            "is illegal, and with 2 if the file cannot be read."
        ),
        "file": _("a saved match, a finished one, or one typed by hand"),
        "json": _("print only the current position, as JSON"),
        "examples": _examples("yaniv replay match.json"),
    }


def simulate(players: Sequence[str]) -> Words:
    return {
        "about": _(
            "Plays matches with no window. It uses the classic rules unless you choose others, "
            "and ignores your settings. Every deal is played once from each seat. Ctrl-C stops "
            "it and prints the result so far."
        ),
        "seat": _("{players}, or exec:COMMAND for a program of yours; give 2 to 8").format(
            players=listed(players)
        ),
        "matches": _("how many matches to play; a multiple of the number of players is fairest"),
        "seed": _("a number that chooses the deals (default 0)"),
        "jobs": _("how many processes to use; the result is the same (default 1)"),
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
            "Hosts tables until it is stopped. They are saved on disk, so they survive a "
            "restart. The first line that it prints is its address."
        ),
        "bind": _("the address to listen on (default 127.0.0.1; 0.0.0.0 is all of them)"),
        "port": _("the port to listen on (default {port}; 0 is any free one)").format(port=port),
        "key": _("require this password to open a table (or set YANIV_KEY)"),
        "examples": _examples("yaniv serve --bind 0.0.0.0 --key our-own-words"),
    }


def host(seats: Sequence[str]) -> Words:
    return {
        "about": _(
            "Opens a table on a server, prints its code, and exits. Play starts when the friend "
            "seats are full. Without --variant, it uses the rules in your settings."
        ),
        "server": _("the server’s address, such as wss://cards.example.org"),
        "key": _("the server’s password, if it has one"),
        "seat": _("one of {seats}; give 2 to 8").format(seats=listed(seats)),
        "turn_clock": _(
            "seconds allowed for each turn, after which a bot plays it (default: no limit)"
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
            "Joins a table. With --player, it plays the whole match without a window, and "
            "reconnects if the connection drops for up to a minute."
        ),
        "code": _("the code or link that the host gave you"),
        "name": _("the name that the others see"),
        "player": _("{players}, or exec:COMMAND for a program of yours").format(
            players=listed(players)
        ),
        "record": _("with --player: write the finished match to this file"),
        "examples": _examples("yaniv join CODE --name Robot --player hard --record match.json"),
    }


def _examples(*lines: str) -> str:
    return "\n  ".join([ngettext("example:", "examples:", len(lines)), *lines])
