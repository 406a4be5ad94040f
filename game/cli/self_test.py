"""`yaniv --self-test`: proves a build or an install, away from the player's own files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from game.cli.failure import Failure
from game.cli.last_resort import FAILED, log_of
from game.text import self_test as words
from game.text.language import Text
from game.text.last_resort import cause


def run() -> int:
    step: Text = words.ASSETS
    try:
        with (
            TemporaryDirectory(prefix="yaniv-self-test-", ignore_cleanup_errors=True) as scratch,
            # The mixer works as it would in play, and nothing is heard.
            _environment(YANIV_HOME=scratch, SDL_AUDIODRIVER="dummy"),
        ):
            os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            from game.ui.automation.self_test import SelfTest

            with SelfTest() as test:
                for step, check in test.steps():
                    check()
                    print(words.done(step), flush=True)
            step = words.TRUST_STORE  # if the network's libraries do not load
            from game.cli.self_test_online import online_steps
            from game.cli.self_test_page import fetch_page

            for step, online_check in (*online_steps(), (words.PAGE, fetch_page)):
                online_check()
                print(words.done(step), flush=True)
    except Exception as error:
        raise Failure(words.failed(step, cause(error), log_of(error)), FAILED) from error
    print(words.PASSED)
    return 0


@contextmanager
def _environment(**values: str) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(before)
