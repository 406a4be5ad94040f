"""Plays a round in a browser with Orca listening, and prints each key and all that Orca says.

python -m tools.hear_with_orca [--browser chromium] [--language he] [--set slapdown=true]...

Arguments that it does not know go to `yaniv play --browser`.

It needs Debian's orca, speech-dispatcher, speech-dispatcher-espeak-ng, at-spi2-core, dbus, xvfb,
openbox, xdotool and firefox-esr or chromium. Run it as root, or after `unshare --map-root-user`:
it has a display, a bus and a network of its own, and no sound comes out.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from game.bots.normal import normal
from game.core.cards import RANK
from game.core.moves import CALL, KEEP, Move, Play
from game.core.view import View
from game.storage.matches.finished import load_match
from game.storage.matches.unfinished import unfinished_matches
from tests.browser.harness import enter_own_network

_QUIET_SECONDS = 1.2
_PATIENCE = 120.0
_MOST_TURNS = 40

# Orca loads this file from its folder of settings.
_LISTENER = """
import os
from orca import settings, speechdispatcherfactory as factory

settings.enableKeyEcho = False
log = open(os.environ["SPEECH_LOG"], "a", buffering=1)
speak, stop = factory.SpeechServer._speak, factory.SpeechServer.stop
factory.SpeechServer._speak = lambda self, text, *more, **named: (
    print(text, file=log), speak(self, text, *more, **named))
factory.SpeechServer.stop = lambda self: (print("STOP", file=log), stop(self))
"""
_SPEECH = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
_FIREFOX = """
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.translations.automaticallyPopup", false);
"""


class Listener:
    def __init__(self, log: Path) -> None:
        self._log, self._told = log, 0

    def press(self, *keys: str) -> None:
        for key in keys:
            print(f"[{key}]")
            # As a hand does it: the letter comes up before Alt does.
            held, _, last = key.rpartition("+")
            strokes = ("keydown", held, "key", last, "keyup", held) if held else ("key", key)
            subprocess.run(["xdotool", *strokes], check=True)
            self.listen(answer=True)

    def listen(self, answer: bool = False) -> str:
        """Until Orca is quiet. It is right for it to stop speaking at the start of an `answer`."""
        heard: list[str] = []
        quiet_from = time.monotonic()
        while time.monotonic() - quiet_from < _QUIET_SECONDS:
            time.sleep(0.1)
            lines = self._log.read_text("utf-8").splitlines()
            for line in map(str.strip, lines[self._told :]):
                quiet_from = time.monotonic()
                if line == "STOP" and (heard or not answer):
                    print("    (speech is cut off here)")
                elif line and line != "STOP":
                    heard.append(line)
                    print(f"    {line}", flush=True)
            self._told = len(lines)
        return " ".join(heard)

    def wait_for_turn(self) -> View:
        """Or for the end of the round."""
        for _ in range(round(_PATIENCE / _QUIET_SECONDS)):
            saves = unfinished_matches().matches
            view = load_match(saves[0].path).view(0) if saves else None
            self.listen()
            if view and (view.result or view.to_move == 0):
                return view
        raise TimeoutError("The turn never came")


def play_round(player: Listener) -> None:
    player.wait_for_turn()
    player.press("alt+c", "alt+c", "alt+p", "alt+o", "alt+1", "alt+s", "alt+y")
    # Orca's own keys for headings, which work only in browse mode.
    player.press("shift+h", "Down", "Down", "h")
    for _ in range(_MOST_TURNS):
        view = player.wait_for_turn()
        if view.result:
            break
        make(player, view, normal(view))
    for _ in range(8):  # while the hands are turned over
        player.listen()
    player.press("Tab", *["Down"] * 6, "alt+l", "Up", "Up", "alt+n")
    player.wait_for_turn()
    player.press("alt+h", "alt+k", "Down", "Down", "Escape", "alt+c")


def make(player: Listener, view: View, move: Move) -> None:
    """From the heading of the hand."""
    if move is CALL:
        player.press("alt+y")
    elif not isinstance(move, Play):
        player.press(*["Tab"] * (move is KEEP), "Return")
    else:
        wanted = list(move.cards)
        for card in sorted(view.hand, key=RANK.__getitem__):
            if wanted:
                player.press("Tab")
            if card in wanted:
                wanted.remove(card)
                player.press("Return")
        if move.take is None:
            player.press("alt+d")
            return
        player.press("alt+t")
        if player.wait_for_turn().history == view.history:  # there was a choice
            assert view.latest is not None
            player.press(*["Tab"] * view.latest.cards.index(move.take), "Return")


def set_up(home: Path) -> None:
    files = {
        ".local/share/orca/orca-customizations.py": _LISTENER,
        ".config/speech-dispatcher/speechd.conf": _SPEECH,
        ".libao": "default_driver=null\n",
        "profile/user.js": _FIREFOX,
        "speech.log": "",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
    for name in [name for name in os.environ if name.startswith(("XDG_", "DBUS_", "WAYLAND_"))]:
        del os.environ[name]
    os.environ.update(
        HOME=str(home),
        XDG_RUNTIME_DIR=str(home),
        YANIV_HOME=str(home / "yaniv"),
        SPEECH_LOG=str(home / "speech.log"),
        BROWSER="true",
        GNOME_ACCESSIBILITY="1",
        ACCESSIBILITY_ENABLED="1",
        LANG="C.UTF-8",
    )


def browser_command(name: str, profile: Path) -> list[str]:
    if name != "chromium":
        return [name, "--no-remote", "--profile", str(profile)]
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-gpu", "--test-type"]
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    return [name, *quiet, *as_root, "--force-renderer-accessibility", f"--user-data-dir={profile}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", choices=("firefox-esr", "chromium"), default="firefox-esr")
    args, chosen = parser.parse_known_args()
    enter_own_network()  # type: ignore[no-untyped-call]
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        set_up(home)

        def start(*command: str, answers: bool = False) -> str:
            output = subprocess.PIPE if answers else subprocess.DEVNULL
            process = subprocess.Popen(
                command, stdout=output, stderr=subprocess.DEVNULL, text=True, start_new_session=True
            )
            cleanup.callback(end, process)
            return process.stdout.readline().strip() if process.stdout else ""

        screen = "-screen", "0", "1280x900x24"
        os.environ["DISPLAY"] = ":" + start("Xvfb", "-displayfd", "1", *screen, answers=True)
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address", answers=True)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus
        start("openbox")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        start("orca", "--disable", "braille")
        player, until = Listener(home / "speech.log"), time.monotonic() + _PATIENCE
        while not player.listen():
            if time.monotonic() > until:
                raise TimeoutError("Orca said nothing")
        match = "--opponents", "2", "--seed", "4", "--language", "en", *chosen
        link = start(sys.executable, "-m", "game", "play", "--browser", *match, answers=True)
        start(*browser_command(args.browser, home / "profile"), link)
        play_round(player)


def end(process: subprocess.Popen[str]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


if __name__ == "__main__":
    main()
