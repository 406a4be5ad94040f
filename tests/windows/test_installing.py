import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from game import __version__
from game.text import installer as words
from game.text import language, window
from release.installer import make_installer
from release.wine import windows_path
from tests.test_player_folder import FOLDER
from tests.windows.computer import PATIENCE, contents, wait_for

UNINSTALLER = "uninstall-yaniv.exe"
FAILED, STILL_RUNNING = 2, 3


def shortcut_names(code="en"):
    with language.speaking(language.named(code)):
        return {str(window.TITLE), str(words.BROWSER_SHORTCUT)}


def differences(folder, app):
    """The names of the files that are not as they were built, but for the uninstaller."""
    unlike = contents(folder).items() ^ contents(app).items()
    return {name for name, _ in unlike} - {UNINSTALLER}


def uninstall_in_place(computer):
    """Returns its exit status, which the usual copy of it in the temporary folder has not."""
    place = f"_?={windows_path(computer.programs)}"
    return computer.run(computer.programs / UNINSTALLER, "/S", place)[0]


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    """An installer of a version that had other files."""
    app = tmp_path_factory.mktemp("earlier") / "Yaniv"
    for name in ("Yaniv.exe", "_internal/gone.exe", "_internal/gone/too.txt"):
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).write_text("old")
    return make_installer(app, app.with_name("earlier.exe"), "1.0.0")


def test_the_app_holds_no_library_twice_and_has_its_licences(built):
    files = contents(built / "Yaniv")
    libraries = Counter(name.rpartition("/")[2].lower() for name in files if name.endswith(".dll"))
    assert [name for name, count in libraries.items() if count > 1] == []
    assert {"licences/psutil.txt", "licences/segno.txt"} <= files.keys()


def test_it_asks_for_no_administrator(setup):
    assert b'requestedExecutionLevel level="asInvoker"' in setup.read_bytes()


@pytest.mark.parametrize(("code", "locale"), [("en", "en_US"), ("he", "he_IL")])
def test_its_pages_install_and_uninstall(computer, setup, built, tmp_path, code, locale):
    subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", tmp_path / locale], check=True)
    speaking = {"LOCPATH": str(tmp_path), "LC_ALL": locale}
    process = computer.start(setup, env=speaking)
    pages = computer.window()
    pages.settle(f"{code} 1 welcome")
    pages.press("Return")
    wait_for((computer.programs / "_internal").exists)
    pages.save(f"{code} 2 installing")
    wait_for(lambda: computer.shortcuts() == shortcut_names(code))
    pages.settle(f"{code} 3 installed")
    pages.press("Return")
    assert process.wait(PATIENCE) == 0
    assert not differences(computer.programs, built / "Yaniv")
    game = computer.window()
    game.settle(f"{code} 4 play now")

    computer.start(computer.programs / UNINSTALLER, env=speaking)
    pages = computer.window(game)
    pages.settle(f"{code} 5 uninstall")
    pages.press("Return")
    refusal = computer.window(game, pages)
    refusal.settle(f"{code} 6 still running")
    assert not differences(computer.programs, built / "Yaniv")
    assert "Yaniv.exe" in computer.running()
    game.close()
    computer.wait_until_ended("Yaniv.exe")
    refusal.press("Return")
    wait_for(lambda: not computer.programs.exists())
    pages.settle(f"{code} 7 uninstalled")
    pages.press("Return")
    assert (computer.shortcuts(), computer.entry_in_apps()) == (set(), {})


def test_an_upgrade_and_the_entry_in_apps_remove_their_own_files_alone(
    computer, earlier, setup, built
):
    shutil.copytree(FOLDER / "home", computer.saves)
    assert computer.run(earlier, "/S")[0] == 0
    assert computer.entry_in_apps()["DisplayVersion"] == "1.0.0"
    own = {"notes.txt": b"mine", "_internal/game/mine.txt": b"mine too"}
    for name, text in own.items():
        (computer.programs / name).parent.mkdir(exist_ok=True)
        (computer.programs / name).write_bytes(text)

    assert computer.run(setup, "/S")[0] == 0
    assert differences(computer.programs, built / "Yaniv") == own.keys()
    assert not (computer.programs / "_internal" / "gone").exists()
    assert computer.shortcuts() == shortcut_names()
    entry = computer.entry_in_apps()
    assert (entry["DisplayName"], entry["DisplayVersion"]) == ("Yaniv", __version__)
    assert entry["InstallLocation"].endswith(r"\AppData\Local\Programs\Yaniv")

    program, option = entry["QuietUninstallString"].rsplit(" ", 1)
    computer.run(program.strip('"'), option)
    wait_for(lambda: not (computer.programs / UNINSTALLER).exists())
    assert contents(computer.programs) == own
    assert (computer.shortcuts(), computer.entry_in_apps()) == (set(), {})
    assert contents(computer.saves) == contents(FOLDER / "home")


def test_an_upgrade_stays_in_the_folder_that_was_chosen_or_moves_from_it(
    computer, earlier, tmp_path
):
    first, second = tmp_path / "משחקים", tmp_path / "my games"
    assert computer.run(earlier, "/S", f"/D={windows_path(first)}")[0] == 0
    assert computer.run(earlier, "/S")[0] == 0
    assert (first / "Yaniv.exe").exists() and not computer.programs.exists()
    # NSIS takes the rest of the line for the folder, with no quotes.
    assert computer.run(earlier, "/S", *f"/D={windows_path(second)}".split())[0] == 0
    assert computer.run(earlier, "/S")[0] == 0
    assert (second / "Yaniv.exe").exists() and not first.exists()


@pytest.mark.parametrize("program", ["Yaniv.exe", "yaniv-cli.exe"])
def test_a_running_game_is_left_alone_in_silence(installed, earlier, built, program):
    game = installed.start(
        installed.programs / program, "serve", "--port", "0", stdout=subprocess.PIPE
    )
    assert game.stdout.readline().startswith(b"ws://")
    entry = installed.entry_in_apps()
    assert installed.run(earlier, "/S")[0] == STILL_RUNNING
    assert uninstall_in_place(installed) == STILL_RUNNING
    assert not differences(installed.programs, built / "Yaniv")
    assert (installed.shortcuts(), installed.entry_in_apps()) == (shortcut_names(), entry)
    assert game.poll() is None


def test_a_file_that_cannot_be_removed_fails_the_upgrade_until_it_is_free(computer, earlier):
    assert computer.run(earlier, "/S")[0] == 0
    held = computer.programs / "_internal" / "gone.exe"
    shutil.copy(Path(os.environ["WINEPREFIX"], "drive_c/windows/system32/cmd.exe"), held)
    holder = computer.start(held, stdin=subprocess.PIPE)
    wait_for(lambda: held.name in computer.running())
    assert computer.run(earlier, "/S")[0] == FAILED
    assert computer.entry_in_apps()
    holder.communicate(b"exit\n", PATIENCE)
    computer.wait_until_ended(held.name)
    assert computer.run(earlier, "/S")[0] == 0
    assert held.read_text() == "old"
