"""`yaniv join`: sits down at a table by its code."""

import argparse
import os
import time
from contextlib import ExitStack
from pathlib import Path

from game.arena.contest import BUILT_IN_PLAYERS, bot_of, check_player
from game.arena.outside import PREFIX
from game.cli.failure import Failure
from game.match.match import Match
from game.match.names import clean_name
from game.match.record_writer import record_text
from game.online.client import Client
from game.online.codes import Code, read_code
from game.online.seat_player import SeatPlayer
from game.online.situation import Status
from game.online.tickets import ticket_for
from game.storage.disk.files import write_elsewhere
from game.storage.disk.paths import fallback_folders, user_folders
from game.storage.errors import BadFile, StorageError
from game.storage.writer import Document
from game.text import command_help, online
from game.text.seats import subjects

_LONGEST_BREAK = 65.0  # seconds: a minute, and the time to notice that it is over
_PARTING_SECONDS = 5.0
_RETRY_SECONDS = 1.0


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.join(BUILT_IN_PLAYERS)
    parser.description, parser.epilog = words["about"], words["examples"]
    add = parser.add_argument
    add("code", metavar="CODE", nargs="+", help=words["code"])
    add("--name", metavar="NAME", help=words["name"])
    add("--player", metavar="PLAYER", help=words["player"])
    add("--record", metavar="FILE", type=Path, help=words["record"])


def run(args: argparse.Namespace) -> int:
    code, name = read_code(" ".join(args.code)), clean_name(args.name or "")
    if args.player is None:
        if args.record is not None:
            raise Failure(online.record_needs_player())
        return _open_window(code, name)
    player = args.player if args.player.startswith(PREFIX) else args.player.lower()
    check_player(player)
    if args.record is not None:
        _check_writable(args.record)
    record = None if args.record is None else _RecordFile(args.record)
    return _sit_alone(code, name or online.guest(), player, record)


def _open_window(code: Code, name: str) -> int:
    from game.ui.destinations import ToJoin
    from game.ui.launch import open_window

    return open_window(ToJoin(str(code), name))


class _RecordFile(Document):
    """The file that --record names."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._data = path, b""

    @property
    def place(self) -> Path:
        return self._path

    def save(self, match: Match) -> None:
        self._data = record_text(match.record()).encode()
        self.changed()

    def write(self) -> None:
        with open(self._path, "wb") as file:  # in place, as it may be a pipe or a link
            file.write(self._data)
            file.flush()
            if self._path.is_file():
                os.fsync(file.fileno())

    def rescue_copy(self) -> Path | None:
        name = f"match-{os.urandom(4).hex()}.record"  # the menu would put a .json in the history
        return write_elsewhere(fallback_folders(user_folders()), name, self._data)


def _sit_alone(code: Code, name: str, player: str, record: _RecordFile | None) -> int:
    ended: list[Match] = []

    def keep(match: Match) -> Document | None:
        """Not in the history, as it is not the player's own play."""
        if record and not ended:
            record.save(match)
        ended.append(match)
        return record

    client = Client(ticket_for(code, name, program=True), patience=_LONGEST_BREAK, file=keep)
    try:
        match = _play(client, player, ended)
        keep(match)  # the table hands over no record that an earlier run has filed
        problem = _close(record) if record else None
        client.leave()
    finally:
        client.close()
        client.wait_until_ended(_PARTING_SECONDS)
    if problem is not None:
        raise Failure(online.record_not_written(problem))
    winners = (match.seats[seat] for seat in match.winners)
    print(online.match_won(subjects(winners, for_a_screen=False)))
    return 0


def _close(record: _RecordFile) -> StorageError | None:
    """While no folder has room, it keeps trying for as long as it would ride out a break."""
    give_up = time.monotonic() + _LONGEST_BREAK
    while (problem := record.close()) and problem.code is BadFile.NOT_SAVED:
        if time.monotonic() >= give_up:
            break
        time.sleep(_RETRY_SECONDS)
    return problem


def _play(client: Client, player: str, ended: list[Match]) -> Match:
    with ExitStack() as cleanup:
        seat_player = None
        while True:
            now = client.wait(timeout=1)  # so that Ctrl-C is heard on Windows
            if match := next(iter(ended), now.finished):
                return match
            if now.status is Status.ENDED:
                raise now.problem or RuntimeError("The network's thread failed")
            if now.link and seat_player is None:
                seat_player = SeatPlayer(bot_of(player, now.seat, bool, cleanup))
            if seat_player and now.link:
                seat_player.play(now.link)


def _check_writable(path: Path) -> None:
    """Before the match, and not only when it has been played."""
    was_there = path.exists()
    try:
        open(path, "a").close()
    except OSError as error:
        raise Failure(online.cannot_write_record(str(path), error.strerror or "")) from None
    if not was_there:
        path.unlink()
