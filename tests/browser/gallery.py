"""Takes a picture of every state of the page, and fails on any that looks wrong.

python -m tests.browser.gallery FOLDER [--language he] [--size 320x568] [--seats 8] [--axe]
python -m tests.browser.gallery FOLDER --large-text --forced-colours
"""

import argparse
import os
import sys
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.text import language
from tests.browser import harness
from tests.browser.alone import alone_states
from tests.browser.lobby_states import lobby_states
from tests.browser.looks import access_faults, layout_faults
from tests.browser.stage import Stage
from tests.browser.table_states import table_states

SIZES = (harness.SMALL_PHONE, harness.PHONE, (568, 320), harness.ON_ITS_SIDE, harness.LAPTOP)
SEATS = (2, 8)


def faults_in(page, states, axe=False, pictures=None, may_scroll=False):
    """`pictures` is the start of each picture's path. With large text, the table `may_scroll`."""
    faults = []
    for name in states:
        found = layout_faults(page, may_scroll) + (access_faults(page) if axe else [])
        faults += [f"{name}: {fault}" for fault in found]
        if pictures:
            page.screenshot(path=f"{pictures}-{name}.png")
    return faults


def use_large_text(page):
    """At 200%, as the browser's own setting makes it."""
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def _states(page, server, seats, only):
    if only in (None, "alone"):
        with tempfile.TemporaryDirectory() as home:
            yield from alone_states(page, home)
    if only in (None, "lobby"):
        yield from lobby_states(page, server, seats)
    if only in (None, "table"):
        yield from table_states(Stage(page, server), seats)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", action="append")
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--seats", action="append", type=int)
    parser.add_argument("--only", choices=("table", "lobby", "alone"))
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--forced-colours", action="store_true")
    parser.add_argument("--axe", action="store_true", help="check with axe too")
    parser.add_argument("--scale", type=float, default=1, help="pixels to a CSS pixel")
    args, count = parser.parse_args(), 0
    args.folder.mkdir(parents=True, exist_ok=True)
    codes = args.language or [each.code for each in language.available()]
    harness.enter_own_network()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["YANIV_HOME"] = home
        server, chromium = harness.Server(home), harness.launch_chromium(playwright)
        try:
            for code, size, seats in product(codes, args.size or SIZES, args.seats or SEATS):
                name = f"{code}-{size[0]}x{size[1]}-{seats}"
                phone = harness.new_phone(chromium, code, size, device_scale_factor=args.scale)
                phone.on("weberror", lambda failure: print(failure.error.stack))
                page = phone.new_page()
                if args.large_text:
                    use_large_text(page)
                if args.forced_colours:
                    page.emulate_media(forced_colors="active")
                states = _states(page, server, seats, args.only)
                for fault in faults_in(page, states, args.axe, args.folder / name, args.large_text):
                    count += 1
                    print(name, fault, flush=True)
                phone.close()
        finally:
            server.kill()
    return min(1, count)


if __name__ == "__main__":
    sys.exit(main())
