"""`yaniv play --browser`, a player who has only keys and ears, and the states of that page."""

import os
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from game.text import entrance, new_match, page_table, results, window
from tests.browser.harness import button, say

_PLAY = """
import sys, webbrowser
sys.modules["pygame"], webbrowser.open = None, bool
from game.__main__ import main
main()
"""

# Writes down what a reader would be told and where the focus goes, ten times faster than life.
_EARS = """
const later = setTimeout;
setTimeout = (then, time) => later(then, time / 10);
const now = performance.now.bind(performance);
performance.now = () => 10 * now();
window.story = [];
const spoken = (node) =>
  node.ariaHidden ? "" : (node.data ?? [...node.childNodes].map(spoken).join(""));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.("[aria-live=polite], [role=status], [role=alert]")) continue;
    for (const node of addedNodes) story.push(["said", spoken(node).trim()]);
  }
  const hadFocus = story.some(([kind]) => kind === "focus");
  if (hadFocus && document.activeElement === document.body) story.push(["lost", ""]);
}).observe(document, { childList: true, subtree: true });
addEventListener("focusin", () => story.push(["focus", ""]));
addEventListener("keydown", ({ key }) => story.push(["key", key]), true);
"""
_MOST_TABS = 40


@contextmanager
def own_game(home, *options):
    """Gives the link."""
    command = [sys.executable, "-c", _PLAY, "play", "--browser", *options]
    environment = os.environ | {"YANIV_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


class Listener:
    def __init__(self, page):
        self.page, self._heard = page, 0
        page.add_init_script(_EARS)

    def said(self):
        return [text for kind, text in self.page.evaluate("story") if kind == "said"]

    def wait_for(self, *texts):
        """Returns the first new announcement that has one of these in it."""
        found = self.page.wait_for_function(
            """([texts, heard]) => 1 + story.filter(([kind]) => kind === "said").findIndex(
                ([, said], at) => at >= heard && texts.some((text) => said.includes(text)))""",
            arg=[texts, self._heard],
        )
        self._heard = found.json_value()
        return self.said()[self._heard - 1]

    def press(self, target, key="Tab"):
        """Tabs to it, and presses Enter."""
        self.go_to(target, key)
        self.page.keyboard.press("Enter")

    def go_to(self, target, key="Tab"):
        for _ in range(_MOST_TABS):
            if target.evaluate("each => each === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {target}")

    def focus_faults(self):
        """A move of the focus cuts speech short, unless a key has already done so."""
        faults, speaking = [], ""
        for kind, text in self.page.evaluate("story"):
            if kind == "lost" or (kind == "focus" and speaking):
                faults.append(f"{kind} after {speaking}")
            speaking = {"said": text, "key": ""}.get(kind, speaking)
        return faults


def alone_states(page, home):
    """Yields the name of each state that only this page has, while it shows it."""
    quick = "--set", "match_end=rounds", "--set", "match_rounds=1", "--set", "call_limit=15"
    with own_game(home, *quick, "--set", "hand_size=3", "--opponents", "1", "--seed", "29") as link:
        page.goto(link)
        page.locator(".call .primary").press("Enter")
        button(page, results.REMATCH).wait_for()
        yield "alone-standings"
        for _ in range(2):  # so that one is unfinished
            button(page, window.NEW_MATCH).first.click()
            button(page, new_match.START).click()
            button(page, page_table.DECK).wait_for()
        yield "alone"
        button(page, window.NEW_MATCH).click()
        expect(page.locator("#matches h3")).to_be_visible()
        yield "alone-matches"
        other = page.context.new_page()
        other.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(say(page, entrance.ELSEWHERE))
        yield "alone-elsewhere"
        other.close()
        page.goto("about:blank")
        page.goto(link + "0")
        page.get_by_role("alert").wait_for()
        yield "alone-old-link"
        page.goto("about:blank")
