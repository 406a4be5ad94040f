"""A Windows computer, as Wine gives one: its folders, its registry and its screen."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import psutil
from PIL import ImageChops, ImageGrab

from release.wine import stop_wine
from tools.x11 import run

APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Yaniv"
PATIENCE = 60  # seconds; only something that hangs takes so long

_QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
_SYSTEM = {
    f"{name}.exe" for name in ("explorer", "plugplay", "rpcss", "services", "svchost", "winedevice")
}


def start_wine():
    subprocess.run(["wineserver", "--persistent"], check=True, **_QUIET)
    subprocess.run(["wine", "wineboot"], check=True, **_QUIET)


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.1)
    return found


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


class Computer:
    def __init__(self, screenshots):
        [user] = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
        self.saves, self.programs = user / "yaniv", user / "Programs" / "Yaniv"
        self.start_menu = user.parent / "Roaming/Microsoft/Windows/Start Menu/Programs"
        self._screenshots, self._started = screenshots, []

    def start(self, program, *arguments, **options):
        """With nothing of the tests' own environment, such as YANIV_HOME."""
        own = {name: value for name, value in os.environ.items() if not _is_for_tests(name)}
        options["env"] = own | {"SDL_AUDIODRIVER": "dummy"} | options.get("env", {})
        self._started.append(subprocess.Popen(["wine", program, *arguments], **_QUIET | options))
        return self._started[-1]

    def run(self, *command, **options):
        """Returns its exit status, and what it printed."""
        process = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        status = process.wait(PATIENCE * 3)
        with process.stdout as pipe:
            os.set_blocking(pipe.fileno(), False)  # Wine's desktop may keep it open
            return status, (pipe.read() or b"").decode(errors="replace")

    def open_shortcut(self, name):
        self.start("start", f"{name}.lnk", cwd=self.start_menu)

    def wait_until_ended(self, program):
        wait_for(lambda: program not in self.running())

    def running(self):
        """The names of its programs."""
        prefix = os.environ["WINEPREFIX"]
        found = psutil.process_iter(["name", "environ"], ad_value={})
        own = (each.info for each in found if each.info["environ"].get("WINEPREFIX") == prefix)
        return {each["name"] for each in own if each["name"].endswith(".exe")}

    def shortcuts(self):
        return {path.stem for path in self.start_menu.glob("*.lnk")}

    def entry_in_apps(self):
        return dict(re.findall(r"(\w+) +REG_\w+ +(.*)\r", self.run("reg", "query", APPS_KEY)[1]))

    def window(self, *others):
        """Waits for one that is none of these."""

        def find():
            numbers = {line.split()[0] for line in run("wmctrl", "-l").splitlines()}
            return numbers - {each.number for each in others}

        [number] = wait_for(find)
        return Window(number, self._screenshots)

    def reset(self):
        if self.running() - _SYSTEM:
            stop_wine()
            start_wine()
        for process in self._started:
            process.wait(PATIENCE)
        self.run("reg", "delete", APPS_KEY, "/f")
        for folder in (self.saves, self.programs):
            shutil.rmtree(folder, ignore_errors=True)
        for shortcut in self.start_menu.glob("*.lnk"):
            shortcut.unlink()


def _is_for_tests(name):
    return name.startswith(("YANIV_", "SDL_", "PYTHON", "LANGUAGE"))


class Window:
    def __init__(self, number, screenshots):
        self.number, self._screenshots = number, screenshots

    def picture(self):
        told = run("xwininfo", "-id", self.number)
        x, y, width, height = map(int, re.findall(r"(?:Absolute .*|Width|Height): +(-?\d+)", told))
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"])

    def settle(self, name=None):
        """Waits until it shows something, and that stays the same. A name saves a screenshot."""

        def is_still():
            before = self.picture()
            time.sleep(1)
            is_blank = before.convert("L").getcolors(16)
            return not is_blank and not ImageChops.difference(before, self.picture()).getbbox()

        wait_for(is_still)
        if name:
            self.save(name)

    def save(self, name):
        self.picture().save(self._screenshots / f"{name}.png")

    def press(self, *keys):
        run("xdotool", "windowactivate", "--sync", self.number, "key", "--delay", 200, *keys)

    def click(self, point):
        run("xdotool", "mousemove", "--window", self.number, *point, "sleep", 0.2, "click", 1)

    def close(self):
        run("wmctrl", "-i", "-c", self.number)
