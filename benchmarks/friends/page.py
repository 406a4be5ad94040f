"""The page in Chromium: the size of its first load, a cold start, and taps on a slow link."""

import shutil
import statistics
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.friends.harness import Relay, address_of, port_of, start
from game.text import entrance, lobby, table_options

_RUNS = 5
_LINK = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 5e6 / 8,
    "uploadThroughput": 1e6 / 8,
}
_DELAY = 0.3  # seconds, in each direction

# A player who takes no time to type.
_JOIN_AT_ONCE = """new MutationObserver(() => {
  const box = document.querySelector("[name=name]");
  if (box && !box.value) {
    box.value = "Maya";
    box.form.requestSubmit();
  }
  if (document.querySelector(".lobby")) requestAnimationFrame(() => setTimeout(() => {
    window.reached ??= performance.now();
  }));
}).observe(document, {childList: true, subtree: true})"""

# Milliseconds from a tap until the frame that shows its answer has been drawn.
_TAP = """async (target, answer) => {
  const began = performance.now();
  target.click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(answer));
  await new Promise(setTimeout);
  return performance.now() - began;
}"""


def _phone(chromium: Browser, language: str = "en") -> Page:
    return chromium.new_page(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True, locale=language
    )


def _slow_down(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", _LINK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def _host(chromium: Browser, relay: Relay) -> Page:
    page = _phone(chromium)
    page.goto(relay.address.replace("ws", "http", 1))
    page.locator("[name=name]").fill("Dana")
    page.get_by_role("button", name=str(entrance.OPEN_TABLE)).tap()
    page.wait_for_selector(".lobby")
    return page


def _cold_start(chromium: Browser, port: int, language: str) -> tuple[float, int, int]:
    """The seconds to the lobby, and the bytes that were sent for the lobby and up to the deal."""
    host, relay = _host(chromium, Relay(port)), Relay(port)
    page = _phone(chromium, language)
    page.add_init_script(_JOIN_AT_ONCE)
    _slow_down(page)
    page.goto(f"{relay.address.replace('ws', 'http', 1)}/#{host.url.partition('#')[2]}")
    milliseconds = page.wait_for_function("() => window.reached").json_value()
    page.wait_for_timeout(2000)
    for_lobby = relay.sent_down
    host.get_by_role("button", name=str(lobby.START)).tap()
    page.wait_for_selector(".hand")
    page.wait_for_timeout(2000)
    for each in (host, page):
        each.close()
    return milliseconds / 1000, for_lobby, relay.sent_down


def _taps(chromium: Browser, port: int) -> dict[str, list[float]]:
    page = _host(chromium, Relay(port, _DELAY))
    _slow_down(page)
    add = page.get_by_role("button", name=str(table_options.ADD_BOT))
    found = {"Add a bot": [add.evaluate(_TAP, ".waiting")], "a card": [], "the deck": []}
    page.get_by_role("button", name=str(lobby.START)).tap()
    turn = page.get_by_text("Your turn", exact=True)
    onward = page.get_by_role("button", name="Next round")
    while len(found["a card"]) < _RUNS:
        turn.or_(onward).first.wait_for()
        page.wait_for_timeout(1000)
        if onward.count():
            onward.tap()
        elif turn.count():
            card = page.locator(".hand button").last
            found["a card"].append(card.evaluate(_TAP, ".hand [aria-pressed=true]"))
            found["the deck"].append(page.locator(".deck").evaluate(_TAP, ".hand.sent"))
    return found


def run(scratch: Path) -> None:
    server = start(scratch / "server", "serve", "--port", 0)
    try:
        port = port_of(address_of(server))
        with sync_playwright() as playwright:
            chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for language in ("en", "he", "ne"):
                runs = [_cold_start(chromium, port, language) for _ in range(_RUNS)]
                seconds, for_lobby, for_table = zip(*runs, strict=True)
                print(
                    f"{language}: {max(for_lobby) / 1000:.0f} KB for the lobby, and "
                    f"{max(for_table) / 1000:.0f} KB with the table; cold, at 5 Mbit/s and a "
                    f"quarter of the CPU, the lobby in {statistics.median(seconds):.2f} s "
                    f"(at worst {max(seconds):.2f})"
                )
            for name, times in _taps(chromium, port).items():
                print(f"A tap on {name}, {1000 * _DELAY:.0f} ms away: at worst {max(times):.0f} ms")
    finally:
        server.terminate()
