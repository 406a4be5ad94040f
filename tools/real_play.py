"""The lesson and a match in a real window, in one language under its own keyboard layout."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.request import MatchRequest
from game.storage.matches.finished import finished_matches, load_record
from game.ui.automation.autopilot import Autopilot
from game.ui.automation.autoplay import owner_of, play, play_match, waits
from game.ui.screens.lesson.teacher import Teacher
from tools.by_keys import act_by_keys, play_by_keys
from tools.driver import Driver
from tools.pupil import finish, follow_the_arrows
from tools.twin import Twin, twinned
from tools.x11 import run

# Each language's layout, and keys that type a name there, with one letter too many.
LAYOUTS = {
    "en": ("us", "d a n a x", "danax", "dana"),
    "he": ("il", "s b v a", "דנהש", "דנה"),
    "ne": ("np", "r a m k / r i", "रामक्रि", "राम"),
}
_SEED, _TARGET = 3, 50


def play_in(code: str, program: Sequence[str]) -> Iterator[tuple[str, bool]]:
    layout = LAYOUTS[code][0]
    run("setxkbmap", layout)
    for by_keys in (False, True):
        label = f"{code} under {layout}, by {'keys' if by_keys else 'mouse'}"
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            with twinned(program, home, lesson_offered=False) as twin:
                _first_launch(twin, code, by_keys)
            saved = (home / "settings.yaml").read_text("utf-8")
            kept = f"language: {code}" in saved and LAYOUTS[code][3] in saved
            yield f"{label}: the language, the lesson and a name ({twin.compared} frames)", kept
            match = f"play --seed {_SEED} --opponents 1 --difficulty easy --set target={_TARGET}"
            request = MatchRequest("classic", Rules(target=_TARGET), ("easy",), _SEED)
            with twinned([*program, *match.split()], home, request, language=code) as twin:
                move, act = (play_by_keys, act_by_keys) if by_keys else (play, _click)
                play_match(twin, greedy, move, act)
                twin.until(finished_matches)
                own = finished_matches()[0].path
                rounds = load_record(own).rounds
            filed = [load_record(path).rounds for path in home.rglob(f"{own.parent.name}/*.json")]
            yield f"{label}: a match is filed ({twin.compared} frames)", filed == [rounds]
    run("setxkbmap", "us")


def _first_launch(twin: Twin, code: str, by_keys: bool) -> None:
    act = act_by_keys if by_keys else _click
    act(twin, f"language {code}")
    act(twin, "answer 1")
    finish(twin, _follow_by_keys if by_keys else follow_the_arrows)
    for key in ("answer 0", "more", "settings", "page play", "name"):
        act(twin, key)
    _, keys, typed, _ = LAYOUTS[code]
    twin.type_keys(keys.split(), typed)
    twin.press("backspace", "return")


def _click(pilot: Autopilot, key: str) -> None:
    pilot.click(key)


def _follow_by_keys(driver: Driver) -> None:
    lesson = owner_of(driver.scene, Teacher).lesson
    driver.until(lambda: "next" in driver.spots or waits(driver))
    driver.tick()
    if "next" in driver.spots:
        act_by_keys(driver, "next")
    elif due := lesson.due:
        play_by_keys(driver, due.move)
