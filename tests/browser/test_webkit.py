"""A whole match in WebKit, which is Safari's engine. Debian's webkit2gtk-driver provides it."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementNotInteractableException as NotYet
from selenium.common.exceptions import StaleElementReferenceException as Gone
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.core.options import Rules
from game.match.match import steps
from tests.browser.harness import PATIENCE, PHONE, app_guest, open_table, screen
from tests.browser.player import DOUBLE_TAP
from tests.patience import wait_until

# A high limit keeps the rounds short.
RULES = Rules(match_end="rounds", match_rounds=2, hand_size=4, call_limit=15)
TURN, SAVE = "//*[text()='Your turn']", "//a[.='Save the match']"
ONWARD = "//button[.='Next round']"


@pytest.fixture
def webkit(monkeypatch):
    with screen("1280x1024") as display:
        monkeypatch.setenv("DISPLAY", display)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(*PHONE)
            yield driver


def find(driver, path):
    return driver.find_elements(By.XPATH, path)


def wait_for(driver, path):
    wait = WebDriverWait(driver, PATIENCE / 1000, poll_frequency=0.1)
    return wait.until(lambda _: find(driver, path))[-1]


def take_turn(driver):
    call = find(driver, "//button[.='Yaniv!']")[0]
    if call.get_attribute("aria-disabled"):
        find(driver, "//*[@aria-label='Your hand']/button")[-1].click()
        find(driver, "//button[@aria-label='Deck']")[0].click()
    else:
        call.click()
        time.sleep(DOUBLE_TAP / 1000)
        call.click()


def play_out(driver):
    while wait_for(driver, f"{TURN} | {ONWARD} | {SAVE}") and not find(driver, SAVE):
        with suppress(Gone, NotYet, IndexError):  # the page moved on meanwhile
            if find(driver, TURN):
                take_turn(driver)
            else:
                find(driver, ONWARD)[0].click()


def test_a_match_is_played_to_its_end_through_a_reload(server, webkit):
    webkit.get(link := open_table(server, "friend", "easy", rules=RULES))
    wait_for(webkit, "//input[@name='name']").send_keys("Dana" + Keys.ENTER)
    wait_for(webkit, f"{TURN} | {ONWARD}")
    webkit.refresh()
    with app_guest(link, "Eli") as [watcher]:
        play_out(webkit)
        wait_until(lambda: watcher.situation.finished)
        match = watcher.situation.finished
    own = [step for step in steps(match.record()) if step.before.to_move == 0]
    assert match.seats[0].name == "Dana" and own and not any(step.mark for step in own)
