import os
import pickle
import traceback

import pytest

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Notes, Seat
from game.storage.matches.saver import Saver

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def new_match(seed=1, **options):
    seats = (Seat("You"), Seat("Mira", "normal"))
    return Match.new("classic", Rules(**options), seats, seed, Notes(title="Classic Yaniv"))


def advance(match, steps=1):
    """Each step is a move, or the next deal."""
    for _ in range(steps):
        if match.state.result is None:
            match.play(greedy(match.view(match.state.to_move)))
        else:
            match.next_round()
    return match


def finished_match(seed=1):
    match = new_match(seed, target=20)
    while not match.is_over:
        advance(match)
    return match


def stored(match, moves=0):
    """Saves now and after each of `moves` more, and gives the file."""
    saver = Saver()
    saver.save(match)
    for _ in range(moves):
        assert saver.flush()
        saver.save(advance(match))
    assert saver.close() is None
    return saver.path


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def codes(problems):
    return [problem.code for problem in problems]


def start_child(work):
    """Runs `work` in a fork. Calling what is returned waits for it, and gives its result."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            try:
                outcome = work(), None
            except BaseException:
                outcome = None, traceback.format_exc()
            with open(writing, "wb") as pipe:
                pickle.dump(outcome, pipe)
        finally:
            os._exit(0)
    os.close(writing)

    def wait():
        with open(reading, "rb") as pipe:
            result, failure = pickle.load(pipe)
        os.waitpid(child, 0)
        assert failure is None, failure
        return result

    return wait
