"""An evening with friends, in each way to play. It takes minutes, so it runs only when named:

    pytest -n0 tests/browser/evening.py [--program dist/Yaniv/yaniv] [--shots FOLDER]

The program is known only by its pixels and its network. Every link is read from a picture.
"""

import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from selenium.webdriver.common.keys import Keys

from game.core.lengths import lengths
from game.core.options import Rules
from game.match.match import Match, steps
from game.match.record_reader import read_record
from game.online.addresses import DEFAULT_PORT
from game.online.codes import SERVER_SECRET
from game.storage.variants.catalogue import built_in_variants
from game.text import entrance, lobby, page_table, results, table_options
from game.text.lengths import played_to
from tests.browser import room, test_webkit
from tests.browser.harness import IP, PHONE, SMALL_PHONE, app_guest, button, join, new_phone, say
from tests.browser.player import DOUBLE_TAP
from tests.browser.room import COMPUTER, read_qr_code, until
from tests.browser.test_proxies import nginx
from tests.browser.test_webkit import webkit  # noqa: F401

RULES = Rules(hand_size=3, call_limit=12, first_call_turn=2, match_end="rounds", match_rounds=2)
FRIENDS = {"Dana": ("en", PHONE), "נועה": ("he", SMALL_PHONE), "सीता": ("ne", (360, 740))}
LONGEST_MATCH = 900  # seconds
KEYS_AGAIN = 2  # seconds, as a window takes no move while it acts out the last one
_CARDS = "(buttons) => buttons.map((each) => each.dataset.card)"


@pytest.fixture(scope="module")
def handsets(own_network, tmp_path_factory):
    room.switch_on_wi_fi()
    folder = tmp_path_factory.mktemp("handsets")
    with sync_playwright() as playwright, ExitStack() as cleanup:
        yield [cleanup.enter_context(room.handset(playwright, n, folder)) for n in range(3)]


@pytest.fixture
def evening(request, handsets, tmp_path):
    program, shots = map(request.config.getoption, ("--program", "--shots"))
    command = [str(Path(program).resolve())] if program else [sys.executable, "-m", "game"]
    folder = Path(shots or tmp_path, request.node.name.removeprefix("test_"))
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as cleanup:
        evening = Evening(command, handsets, tmp_path, folder, cleanup)
        try:
            yield evening
        finally:
            evening.look("last")
    assert not evening.errors and not list(tmp_path.rglob("crash-*.log"))


class Evening:
    def __init__(self, program, handsets, scratch, shots, cleanup):
        self._program, self._scratch, self.shots, self._cleanup = program, scratch, shots, cleanup
        self.windows, self.phones, self.errors, self._seen = {}, {}, [], []
        for browser, (name, (language, size)) in zip(handsets, FRIENDS.items(), strict=True):
            context = new_phone(browser, language, size, ignore_https_errors=True)
            cleanup.enter_context(context).on("weberror", self.errors.append)
            self.phones[name] = context.new_page()

    def open_app(self, name, *clicks, later=(), language="en"):
        home = self._scratch / name
        places = room.rehearse(home, RULES, (*clicks, *later), name=name, language=language)
        window = self._cleanup.enter_context(room.window(self._program, home, places))
        self.windows[name] = window
        window.click(*clicks)
        return window

    def kill_and_resume(self, name):
        self.windows[name].kill()
        expect(self.phones["Dana"].get_by_text(str(lobby.RECONNECTING))).to_be_visible()
        window = self._cleanup.enter_context(room.window(self._program, self._scratch / name, {}))
        self.windows[name] = window
        self.look("killed")
        window.strike("return")
        for page in self.phones.values():
            expect(page.get_by_text(say(page, lobby.RECONNECTING))).to_be_hidden()
        self.look("resumed")

    def serve(self):
        """Returns the host and the port."""
        home = f"YANIV_HOME={self._scratch / 'server'}"
        command = "env", home, *self._program, "serve", "--bind", IP, "--port", "0"
        server = self._cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        self._cleanup.callback(server.terminate)
        return urlsplit(server.stdout.readline().decode().strip()).netloc

    def look(self, moment):
        """Takes a picture of every screen, the first time that the moment comes."""
        if moment not in self._seen:
            self._seen.append(moment)
            start = f"{self.shots}/{len(self._seen)}-{moment}"
            for name, window in self.windows.items():
                window.picture().save(f"{start}-window-{name}.png")
            for name, page in self.phones.items():
                page.screenshot(path=f"{start}-phone-{FRIENDS[name][0]}.png")

    def join(self, link, but=None):
        for name, page in self.phones.items():
            if name != but:
                join(page, link, name)
            expect(page.locator("html")).to_have_attribute("lang", FRIENDS[name][0])
            assert page.evaluate("isSecureContext") == link.startswith("https")
        self.look("lobby")

    def play(self, link, in_the_app=()):
        """Plays the match out. A latecomer, who watches at `link`, says when a window must act."""
        expect(self.phones["Dana"].locator(".table")).to_be_visible()
        [watcher] = self._cleanup.enter_context(app_guest(link, "Eli"))
        struck = dict.fromkeys(in_the_app, 0.0)

        def play_on():
            now = watcher.situation
            while now.link.receive():
                pass
            if len(now.link.position.view.history) >= len(now.link.seats) - 1:
                self.look("play")
            for name in in_the_app:
                if (keys := _keys_for(name, now)) and time.monotonic() > struck[name] + KEYS_AGAIN:
                    self.windows[name].strike(*keys)
                    struck[name] = time.monotonic()
            return sum(map(self._play_on, self.phones.values())) == len(self.phones)

        until(lambda: watcher.situation.link)
        until(play_on, LONGEST_MATCH)
        for window in self.windows.values():
            window.settle()
        self.look("end")
        for name in in_the_app:
            self.windows[name].strike("return")
            self.windows[name].settle()
        match = until(lambda: watcher.situation.finished)
        _check(match, [*in_the_app, *FRIENDS])
        for page in self.phones.values():
            assert _saved(page).rounds == match.record().rounds
        for name in in_the_app:
            until(lambda name=name: list((self._scratch / name).rglob("online-*.json")))

    def _play_on(self, page):
        """Returns whether this phone shows the standings."""
        if page.get_by_text(say(page, page_table.YOUR_TURN), exact=True).is_visible():
            _take_turn(page)
        elif (onward := button(page, results.NEXT_ROUND)).is_visible():
            self.look("round")
            onward.tap()
        return page.get_by_role("link", name=say(page, page_table.SAVE)).is_visible()


def _take_turn(page):
    call = page.locator(".call button")
    if call.get_attribute("aria-disabled"):
        suggested = page.locator(".suggested button")
        (suggested.first if suggested.count() else page.locator(".hand button").last).tap()
        low = page.locator(".pile button:not([aria-disabled])").and_(
            page.locator("[data-card=JK], [data-card^=A], [data-card^='2'], [data-card^='3']")
        )
        (low.first if low.count() else button(page, page_table.DECK)).tap()
    else:
        call.tap()
        page.wait_for_timeout(DOUBLE_TAP)
        call.tap()


def _keys_for(name, now):
    """A call if that is allowed, or else the highest card for one from the deck."""
    person, view = next(each for each in now.people if each.name == name), now.link.position.view
    if view.result is None:
        return ("y", str(RULES.hand_size), "d") if view.to_move == person.seat else ()
    return () if person.ready or view.result.winners else ("return",)


def _saved(page):
    with page.expect_download() as download:
        page.get_by_role("link", name=say(page, page_table.SAVE)).tap()
    return read_record(download.value.path().read_bytes(), lambda variant: None)


def _check(match, names):
    """These people and one bot played it, and no clock or stand-in made a move for anybody."""
    record = match.record()
    assert Match.replay(record).is_over and not record.marked
    assert sorted(seat.name for seat in match.seats if not seat.level) == sorted(names)
    assert (
        len(match.seats) == len({step.before.to_move for step in steps(record)}) == len(names) + 1
    )


def _scan(window, start=f"http://{COMPUTER}:{DEFAULT_PORT}/#"):
    return until(lambda: (link := read_qr_code(window.picture())).startswith(start) and link)


def test_the_host_plays_too(evening):
    host = evening.open_app("Maya", "friends", "invite", "add bot", later=["start"])
    evening.join(link := _scan(host))
    host.click("start")
    evening.play(link, in_the_app=["Maya"])


def test_the_screen_is_the_table(evening):
    screen = evening.open_app("Maya", "friends", "screen", "add bot")
    evening.join(link := _scan(screen))
    button(evening.phones["Dana"], lobby.START).tap()
    evening.play(link)


def test_the_phones_come_back_to_a_host_that_was_killed(evening):
    host = evening.open_app("Maya", "friends", "invite", "add bot", later=["start"])
    evening.join(link := _scan(host))
    host.click("start")
    hands = [page.locator(".hand button") for page in evening.phones.values()]
    for hand in hands:
        expect(hand).to_have_count(RULES.hand_size)
    cards = [hand.evaluate_all(_CARDS) for hand in hands]
    evening.kill_and_resume("Maya")
    assert [hand.evaluate_all(_CARDS) for hand in hands] == cards
    evening.play(link, in_the_app=["Maya"])


def test_beside_a_guest_in_the_app(evening):
    guest = evening.open_app("Omer", "friends", "join", "code", language="he")
    host = evening.open_app("Maya", "friends", "invite", "add bot", later=["start"])
    guest.type(link := _scan(host))
    assert _scan(guest) == link
    evening.join(link)
    host.click("start")
    evening.play(link, in_the_app=["Maya", "Omer"])


def test_a_home_table_through_a_proxy(evening, tmp_path):
    later = "connection", "public address", "close"
    screen = evening.open_app("Maya", "friends", "screen", "add bot", later=later)
    at_home = _scan(screen)
    with nginx(tmp_path, f"127.0.0.1:{DEFAULT_PORT}") as address:
        screen.click("connection", "public address")
        screen.type(address)
        screen.settle()
        evening.look("connection")
        screen.click("close")
        secret = urlsplit(link := _scan(screen, f"{address}#")).fragment
        assert len(secret) == SERVER_SECRET
        evening.join(link)
        button(evening.phones["Dana"], lobby.START).tap()
        evening.play(urlsplit(at_home)._replace(fragment=secret).geturl())


def _from_the_front_page(evening, address, server):
    page = evening.phones["Dana"]
    page.goto(address)
    page.locator("[name=name]").fill("Dana")
    page.locator("[name=variant]").select_option("dhumbal")  # it ends at the first elimination
    page.locator("[name=bots]").select_option("1")
    evening.look("front-page")
    button(page, entrance.OPEN_TABLE).tap()
    link = until(lambda: read_qr_code(page.screenshot()))
    assert link.startswith(f"{address}#")
    evening.join(link, but="Dana")
    rules = next(each.rules for each in built_in_variants() if each.name == "dhumbal")
    button(page, table_options.CHANGE).tap()
    page.get_by_label(str(table_options.LENGTH)).select_option(played_to(lengths(rules)["short"]))
    evening.look("options")
    button(page, table_options.DONE).tap()
    button(page, lobby.START).tap()
    evening.play(f"http://{server}/#{urlsplit(link).fragment}")


def test_a_servers_front_page(evening):
    server = evening.serve()
    _from_the_front_page(evening, f"http://{server}/", server)


def test_a_server_through_a_proxy(evening, tmp_path):
    with nginx(tmp_path, server := evening.serve()) as address:
        _from_the_front_page(evening, address, server)


def test_in_webkit(evening, webkit):  # noqa: F811
    evening.phones.clear()
    screen = evening.open_app("Maya", "friends", "screen", "add bot")
    webkit.get(link := _scan(screen))
    test_webkit.wait_for(webkit, "//input[@name='name']").send_keys("Dana" + Keys.ENTER)
    test_webkit.wait_for(webkit, f"//button[.='{lobby.START}']").click()
    test_webkit.wait_for(webkit, f"{test_webkit.TURN} | {test_webkit.ONWARD}")
    with app_guest(link, "Eli") as [watcher]:
        webkit.save_screenshot(evening.shots / "play.png")
        test_webkit.play_out(webkit)
        webkit.save_screenshot(evening.shots / "end.png")
        _check(until(lambda: watcher.situation.finished), ["Dana"])
