"""What is wrong with how a page looks: small targets, overflow, clipped words, and axe's faults."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser.harness import PATIENCE

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_PICTURES_ARE_IN = """[...document.querySelectorAll("button use")]
    .every((each) => !each.checkVisibility() || each.getBBox().width)"""


def layout_faults(page, may_scroll=False):
    for _ in range(PATIENCE // 20):
        if page.evaluate(_PICTURES_ARE_IN):
            break
        page.wait_for_timeout(20)
    page.evaluate("document.fonts.ready")
    return page.evaluate(_FAULTS, may_scroll)


def access_faults(page):
    found = Axe().run(page).response["violations"]
    return [f"{each['id']}: {node['html'][:120]}" for each in found for node in each["nodes"]]
