import os
import pty
import re
import select
import socket
import termios
from urllib.request import urlopen

import pytest

from game import __version__
from game.text import self_test
from tests.windows.computer import PATIENCE

READY = "Yaniv>"  # the end of the prompt
PORT = r"ws://127\.0\.0\.1:(\d+)\D"


class Terminal:
    """Runs a command in the installed game's folder."""

    def __init__(self, computer, *command):
        self._keyboard, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (40, 120))
        modes = termios.tcgetattr(terminal)
        modes[0] &= ~termios.ICRNL  # or an early Enter reaches Wine as Ctrl+J
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        self.process = computer.start(
            *command,
            cwd=computer.programs,
            preexec_fn=lambda: os.login_tty(os.dup(0)),
            **streams,
        )
        os.close(terminal)
        self.shown = ""

    def type(self, keys):
        self.shown = ""
        os.write(self._keyboard, keys.encode())

    def wait_for(self, pattern):
        while not (found := re.search(pattern, self.read(0))):
            assert select.select([self._keyboard], [], [], PATIENCE)[0], self.shown
        return found

    def read(self, seconds):
        while select.select([self._keyboard], [], [], seconds)[0]:
            self.shown += os.read(self._keyboard, 4096).decode(errors="replace")
        return self.shown


@pytest.mark.parametrize("program", ["Yaniv.exe", "yaniv-cli.exe"])
def test_the_self_test_passes(installed, program):
    status, said = installed.run(installed.programs / program, "--self-test")
    assert (status, said.splitlines()[-1]) == (0, self_test.PASSED), said


def test_a_prompt_shows_the_version_and_waits_for_the_server(installed):
    prompt = Terminal(installed, "cmd")
    prompt.wait_for(READY)
    prompt.type("yaniv-cli --version\r")
    prompt.wait_for(rf"(?s){re.escape(__version__)}.*{READY}")
    prompt.type("yaniv-cli serve --port 0\r")
    with urlopen(f"http://127.0.0.1:{prompt.wait_for(PORT)[1]}/", timeout=PATIENCE) as page:
        assert b"<html" in page.read()
    assert READY not in prompt.read(2)


def test_ctrl_c_stops_the_server_cleanly(installed):
    """With no prompt, since Ctrl+C also ends Wine's cmd."""
    server = Terminal(installed, installed.programs / "yaniv-cli.exe", "serve", "--port", "0")
    port = int(server.wait_for(PORT)[1])
    socket.create_connection(("127.0.0.1", port)).close()
    server.type("\x03")
    assert server.process.wait(PATIENCE) == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
