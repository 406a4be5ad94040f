"""A player in another program: it is sent a line of JSON, and answers with a move."""

import json
import shlex
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import assert_never

from game.arena.errors import BadPlayer, PlayerFailed
from game.arena.process_tree import ProcessTree
from game.core.errors import GameError, Unreadable
from game.core.events import Called, Played, Public, Refilled, Slapped
from game.core.legality import legal_moves, why_illegal
from game.core.moves import CALL, Move, Play
from game.core.notation import card_text, move_text, parse_move
from game.core.options import option_values
from game.core.view import View

PREFIX = "exec:"
PATIENCE = 30  # seconds

_LONGEST_ANSWER = 4096
_POLL_SECONDS = 0.1
_TIME_TO_LEAVE = 0.5


class Abandoned(Exception):
    """The run was stopped while the player was thinking."""


def command_words(command: str, windows: bool = sys.platform == "win32") -> list[str]:
    """Splits as a shell would. On Windows a backslash is part of a path, not an escape."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape = ""
    with suppress(ValueError):
        if words := list(lexer):
            return words
    raise Unreadable(BadPlayer.BAD_COMMAND, command=command)


def question(view: View) -> dict[str, object]:
    return {
        "rules": option_values(view.rules),
        "seat": view.seat,
        "scores": view.scores,
        "out": view.out,
        "hand": [card_text(card) for card in view.hand],
        "hand_sizes": view.hand_sizes,
        "stock_size": view.stock_size,
        "opening": [card_text(card) for card in view.opening],
        "history": [_history_entry(event) for event in view.history],
        "legal": [move_text(move) for move in legal_moves(view)],
        "drawn": None if view.slap_card is None else card_text(view.slap_card),
        "caller": view.caller,
        "round": view.round_number,
        "wins": view.scoreboard.wins,
        "streaks": view.scoreboard.streaks,
    }


def _history_entry(event: Public) -> tuple[int | None, str]:
    match event:
        case Played():
            return event.seat, move_text(Play(event.throw.cards, event.take))
        case Slapped():
            return event.seat, f"slap {card_text(event.card)}"
        case Called():
            return event.seat, move_text(CALL)
        case Refilled():
            return None, "refill"
        case _:
            assert_never(event)


class OutsidePlayer:
    """Called like any bot, and raises PlayerFailed. Must be closed."""

    def __init__(self, command: str, seat: int, stopped: Callable[[], bool] = bool) -> None:
        self._who = {"seat": seat, "command": command}
        self._stopped = stopped
        try:
            self._tree = ProcessTree(command_words(command))
        except OSError as error:
            cause = error.strerror or error
            raise PlayerFailed(BadPlayer.CANNOT_START, cause=cause, **self._who) from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Either pipe can block for good, and only a thread can wait on a pipe on every system.
        self._relay = threading.Thread(target=self._carry_lines, daemon=True)
        self._relay.start()

    def __call__(self, view: View) -> Move:
        self._questions.put(json.dumps(question(view)).encode() + b"\n")
        answer = self._answer().decode("utf-8-sig", "replace").strip()
        try:
            move = parse_move(answer)
            if refusal := why_illegal(view, move):
                raise refusal
        except GameError as error:
            raise PlayerFailed(
                BadPlayer.BAD_ANSWER, answer=answer, refusal=error, **self._who
            ) from None
        return move

    def close(self) -> None:
        """Ends the player's input, gives it a moment to leave, then ends all that is left."""
        self._questions.put(b"")
        self._tree.end(_TIME_TO_LEAVE)
        self._relay.join(_POLL_SECONDS)

    def _answer(self) -> bytes:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self._tree.process.poll() is not None:
                self._tree.end(0)  # or a child of the player could hold the pipe open
            line = None
            with suppress(Empty):
                if line := self._answers.get(timeout=_POLL_SECONDS):
                    return line
            if self._stopped():
                raise Abandoned
            if line is not None:
                raise PlayerFailed(BadPlayer.EXITED, **self._who)
        raise PlayerFailed(BadPlayer.SILENT, seconds=PATIENCE, **self._who)

    def _carry_lines(self) -> None:
        process = self._tree.process
        assert process.stdin and process.stdout
        with process.stdout, suppress(OSError):
            with process.stdin:
                while line := self._questions.get():
                    process.stdin.write(line)
                    process.stdin.flush()
                    self._answers.put(process.stdout.readline(_LONGEST_ANSWER))
            # Parting words must not meet a closed pipe.
            while process.stdout.read(_LONGEST_ANSWER):
                pass
        self._answers.put(b"")
