import json
import os
import shutil

import pytest
import zxingcpp
from playwright.sync_api import expect, sync_playwright

from game.text.installer import BROWSER_SHORTCUT
from tests.browser import harness
from tests.test_player_folder import FOLDER
from tests.windows.computer import contents, wait_for
from tools.driver import Driver
from tools.x11 import run

SIZE = (1100, 680)
MATCH = "matches/unfinished/2027-01-02-071006-67ef68a5.json"  # the latest, of two on one computer


@pytest.fixture
def phone(wine):
    expect.set_options(timeout=harness.PATIENCE)
    with sync_playwright() as playwright:
        yield harness.new_phone(harness.launch_chromium(playwright)).new_page()


def test_the_shortcut_plays_on_from_the_last_versions_saves_which_outlast_the_game(computer, setup):
    shutil.copytree(FOLDER / "home", computer.saves)
    for path in computer.saves.rglob("*"):  # or Continue goes back to a table on the network
        os.utime(path, (0, 0))
    old = contents(computer.saves)
    assert computer.run(setup, "/S")[0] == 0
    assert contents(computer.saves) == old

    def moves(record):
        return json.loads(record)["rounds"][0]["moves"]

    computer.open_shortcut("Yaniv")
    game = computer.window()
    game.settle("old saves")
    for key in ("Return", "Return", "1"):  # continue, show the cards, and select one
        game.press(key)
        game.settle()
    game.press("d")
    wait_for(lambda: moves((computer.saves / MATCH).read_bytes()) != moves(old[MATCH]))
    game.settle("a turn")
    game.close()
    computer.wait_until_ended("Yaniv.exe")
    played = contents(computer.saves)
    assert moves(played[MATCH])[:-1] == moves(old[MATCH])
    changed = {name for name in old if played.get(name) != old[name]}
    assert {name for name in changed if not name.endswith((".lock", ".last-stamp"))} == {MATCH}

    computer.run(computer.programs / "uninstall-yaniv.exe", "/S")
    wait_for(lambda: not computer.programs.exists())
    assert contents(computer.saves) == played


def test_a_browser_joins_by_the_link_in_the_window_and_is_dealt_in(installed, home, phone):
    twin = Driver(SIZE, window_size=SIZE, name="Noa")  # it tells where the buttons are
    installed.saves.mkdir()
    shutil.copy(home / "settings.yaml", installed.saves)
    friends = twin.pixel("friends")
    twin.click("friends")
    invite = twin.pixel("invite")
    twin.close()

    installed.open_shortcut("Yaniv")
    game = installed.window()
    for point in (friends, invite):
        game.settle()
        game.click(point)
    [code] = wait_for(lambda: zxingcpp.read_barcodes(game.picture()))
    assert code.text.startswith(f"http://{harness.IP}:")
    harness.join(phone, code.text, "Dana")
    expect(phone.locator(".lobby")).to_contain_text("Noa")
    game.settle("lobby")
    game.press("Return")
    expect(phone.locator(".hand [data-card]")).to_have_count(5)
    game.save("with a friend")


@pytest.fixture
def opened_link(computer, tmp_path):
    """Stands in for the default browser. Waits for the link that it is asked to open."""
    browser, link = tmp_path / "browser", tmp_path / "link"
    browser.write_text(f'#!/bin/sh\necho "$1" > {link}\n')
    browser.chmod(0o755)
    key = r"HKCU\Software\Wine\WineBrowser"
    assert computer.run("reg", "add", key, "/v", "Browsers", "/d", browser, "/f")[0] == 0
    return lambda: wait_for(lambda: link.exists() and link.read_text().strip())


def test_the_shortcut_for_screen_readers_deals_in_the_browser_with_no_window(
    installed, opened_link, phone
):
    installed.open_shortcut(BROWSER_SHORTCUT)
    link = opened_link()
    assert link.startswith("http://127.0.0.1:")
    phone.goto(link)
    expect(phone.locator(".hand [data-card]")).to_have_count(5)
    assert run("wmctrl", "-l") == ""


def test_the_key_for_screen_readers_goes_from_the_window_to_the_browser(
    installed, opened_link, phone
):
    installed.open_shortcut("Yaniv")
    game = installed.window()
    game.settle()
    game.press("ctrl+b")
    phone.goto(opened_link())
    expect(phone.locator(".hand [data-card]")).to_have_count(5)
    assert run("wmctrl", "-l") == ""
