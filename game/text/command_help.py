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
        "language": _("the language to speak; auto is the system's"),
        "version": _("print the version"),
        "self_test": _("open the window, play a match by itself in a scratch folder, and exit"),
        "examples": _examples("yaniv", "yaniv play --variant dhumbal", "yaniv simulate --help"),
    }


def summaries() -> Words:
    return {
        "play": _("open the window at a new match"),
        "rules": _("print the rules in force"),
        "replay": _("check a record and tell its story"),
        "review": _("judge one seat's moves in a record"),
        "simulate": _("play matches between bots, with no window"),
        "daily": _("print a day’s deal"),
        "serve": _("hold tables for friends far apart"),
        "host": _("open a table on a server, and print its code"),
        "join": _("sit down at a table by its code"),
    }


def rules_arguments() -> Words:
    return {
        "variant": _("a built-in variant or one of your own, as its file has it"),
        "set": _("change one option; may be repeated. The options: {names}").format(
            names=listed(OPTIONS)
        ),
    }


def play() -> Words:
    return {
        "about": _(
            "Opens the window at a new match. What you leave out comes from your settings, "
            "which stay as they are."
        ),
        "opponents": _("how many bots to play against, 1 to 7"),
        "difficulty": _("the level of every bot"),
        "seed": _("a deal number: the same number deals the same cards"),
        "examples": _examples(
            "yaniv play --variant dhumbal --opponents 4 --difficulty hard",
            "yaniv play --set target=100 --seed 2024",
        ),
    }


def rules() -> Words:
    return {
        "about": _(
            "Prints the rules in plain words. With no --variant, they are those of your "
            "settings, house rules included."
        ),
        "json": _("print the variant's name and every option as JSON"),
        "examples": _examples(
            "yaniv rules", "yaniv rules --variant hostel --set bonus_scores=50,100 --json"
        ),
    }


def daily() -> Words:
    return {
        "about": _("Prints the daily deal of a date: its deal number, its rules and its seats."),
        "date": _("the day; today if it is left out"),
        "json": _("print the date, the seed, every option and the seats as JSON"),
        "examples": _examples("yaniv daily", "yaniv daily --date 2026-03-14 --json"),
    }


def replay() -> Words:
    return {
        "about": _(
            "Checks a record move by move and tells its story. Exits with 1 if a move or a deal "
            "is illegal, and with 2 if the file cannot be read."
        ),
        "file": _("a saved match, a finished one, or one typed by hand"),
        "json": _("print only where the match stands, as JSON"),
        "examples": _examples("yaniv replay match.json"),
    }


def simulate(players: Sequence[str]) -> Words:
    return {
        "about": _(
            "Plays matches with no window, classic unless told, and never reads your settings. "
            "Every deal is played once from each seat. Ctrl-C stops it with the result so far."
        ),
        "seat": _("{players}, or exec:COMMAND for a program of yours; give 2 to 8").format(
            players=listed(players)
        ),
        "matches": _("how many matches in all; a multiple of the seats is fairest"),
        "seed": _("chooses the deals (default 0)"),
        "jobs": _("how many processes play; the result is the same (default 1)"),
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
            "Holds tables until it is stopped, and keeps them on disk across a restart. "
            "The first line that it prints is its address."
        ),
        "bind": _("the address to listen on (default 127.0.0.1; 0.0.0.0 is all of them)"),
        "port": _("the port to listen on (default {port}; 0 is any free one)").format(port=port),
        "key": _("open a table only for those who give this key"),
        "examples": _examples("yaniv serve --bind 0.0.0.0 --key our-own-words"),
    }


def host(seats: Sequence[str]) -> Words:
    return {
        "about": _(
            "Opens a table on a server, prints its code, and exits. Play starts when the friend "
            "seats are full. With no --variant, the rules are those of your settings."
        ),
        "server": _("its address, such as wss://cards.example.org"),
        "key": _("the server's key, if it has one"),
        "seat": _("one of {seats}; give 2 to 8").format(seats=listed(seats)),
        "turn_clock": _("seconds for each turn, after which a bot makes it (default: no clock)"),
        "aids": _("allow hints and aids, to everybody"),
        "link": _("print a link that opens in a browser, instead of the code"),
        "examples": _examples(
            "yaniv host --server ws://127.0.0.1:8765 --seat friend --seat friend --seat hard"
        ),
    }


def join(players: Sequence[str]) -> Words:
    return {
        "about": _(
            "Sits down at a table. With --player it opens no window, plays the match to its end, "
            "and rides out a break of up to a minute."
        ),
        "code": _("as the inviter gave it"),
        "name": _("what the others call you"),
        "player": _("{players}, or exec:COMMAND for a program of yours").format(
            players=listed(players)
        ),
        "record": _("with --player: write the finished match to this file"),
        "examples": _examples("yaniv join CODE --name Robot --player hard --record match.json"),
    }


def _examples(*lines: str) -> str:
    return "\n  ".join([ngettext("example:", "examples:", len(lines)), *lines])
