"""YANIV_KILLS=200 gives the full run."""

import os
import random
import signal
import time

from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches
from tests.storage.helpers import advance, needs_fork, new_match

KILLS = int(os.environ.get("YANIV_KILLS", "40"))


def play_until_killed(seed, pipe):
    """Like the table at its fastest, which makes a move once the one before is saved."""
    match, saver = new_match(seed, target=20), Saver()
    saver.save(match)
    saver.flush()
    os.write(pipe, b"!")
    while not match.is_over:
        advance(match)
        os.write(pipe, b".")
        saver.save(match)
        saver.flush()


def moves_before_kill(seed, delay):
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            play_until_killed(seed, writing)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb", buffering=0) as pipe:
        assert pipe.read(1) == b"!"
        # Counting moves, rather than only waiting, spreads the kills whatever the disk's speed.
        made = sum(len(pipe.read(1)) for _ in range(delay.randrange(1, 12)))
        time.sleep(delay.uniform(0, 0.002))
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        return made + len(pipe.readall()), os.WIFSIGNALED(status)


@needs_fork
def test_a_killed_game_opens_at_the_last_move_or_the_one_before(tmp_path, monkeypatch):
    chance, behind, half_written, seed = random.Random(0), [], 0, 0
    while len(behind) < KILLS:
        seed += 1
        home = tmp_path / str(seed)
        monkeypatch.setenv("YANIV_HOME", str(home))
        made, killed = moves_before_kill(seed, chance)
        listing = unfinished_matches()
        assert listing.problems == ()
        found = [open_match(saved.path).match for saved in listing.matches]
        (match,) = found + [load_match(file.path) for file in finished_matches()]
        allowed = [advance(new_match(seed, target=20), made - lost).record() for lost in (0, 1)]
        assert match.record() in allowed
        if killed:
            behind.append(allowed.index(match.record()))
            half_written += any(home.rglob("*.partial"))
    print(f"{KILLS} kills, {half_written} in mid-write, {sum(behind)} opened one move back")
