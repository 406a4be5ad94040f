"""The gallery's shots of the trail, the daily deal and the rating."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from game.bots.levels import bot_for
from game.career.entries import BEGUN, RESULTS, STARS
from game.career.trail import stops
from game.storage.progress import Sections
from game.ui.automation.autoplay import play_match, waits
from game.ui.destinations import ToDaily, ToHistory, ToNewMatch, ToTrail
from tools.driver import Driver


def career_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    game.app.change_settings(pace="instant")
    for shots in (_trail_shots, _daily_shots, _rating_shots):
        game.app.go_home()
        yield from shots(game)
    game.app.go_home()
    game.app.change_settings(pace="normal", rated=False, cloth="pine", card_back="mandala")


def _trail_shots(game: Driver) -> Iterator[str]:
    game.app.go(ToTrail())
    game.wait(2)
    yield "map-at-first"
    earned = [f"{stop.name} {star}" for stop in stops().values() for star in stop.stars]
    game.app.progress.merge({STARS: dict.fromkeys([*earned[:7], earned[9]], True)})
    game.wait(2)
    yield "map"
    game.app.progress.merge({STARS: dict.fromkeys([*earned[15::3], *earned[17:30:3]], True)})
    for name in stops():
        game.click(f"stop {name}")
        yield f"stop-{name}"
        game.press("escape")
    game.click("prize slate")
    game.click("prize lotus")
    game.click("stop varanasi")
    game.click("play")
    game.until(lambda: waits(game))
    yield "stop-table"
    game.press("h")
    game.hover((640, 100))
    yield "stop-hinted"
    game.press("escape")
    play_match(game, bot_for("hard"))
    yield "stop-result"


def _daily_shots(game: Driver) -> Iterator[str]:
    lot, sections = Random(1), Sections({BEGUN: {}, RESULTS: {}})
    for back in lot.sample(range(1, 28), 15):
        sections[BEGUN][f"day {back}"] = {"daily": str(date.today() - timedelta(back))}
        result = {"places": [lot.randint(1, 3)], "scores": [lot.randint(0, 20) for _ in range(5)]}
        sections[RESULTS][f"day {back}"] = result if back % 7 else {}
    game.app.progress.merge(sections)
    game.app.go(ToDaily())
    game.wait(2)
    yield "daily"
    for name in ("first", "practice"):
        game.click("play")
        play_match(game, bot_for("normal" if name == "first" else "hard"))
        yield f"daily-{name}-result"
        game.click("rematch")
        game.wait(5)
        yield f"daily-{name}"
    game.click("see how")
    game.wait(3)
    yield "daily-expert"
    game.click("side own")
    game.wait(1)
    yield "daily-beside-expert"


def _rating_shots(game: Driver) -> Iterator[str]:
    game.app.change_settings(rated=True, opponents=1, house_rules={"classic": {"target": 20}})
    game.app.go(ToNewMatch())
    yield "placement"
    game.click("start")
    play_match(game, bot_for("hard"))
    yield "placement-result"
    game.app.go_home()
    game.app.go(ToHistory())
    game.tick()
    game.click("rating")
    yield "placement-rating"
    game.app.go_home()
    game.app.change_settings(rated=False, house_rules={})
    lot, sections = Random(2), Sections({BEGUN: {}, RESULTS: {}})
    for number in range(40):
        level = "normal" if number < 12 else "hard"
        sections[BEGUN][f"{number:014}"] = {"started": "", "levels": [level], "length": 1}
        won = lot.random() < (0.7 if number < 12 else number / 80)
        sections[RESULTS][f"{number:014}"] = {"places": [1, 2] if won else [2, 1]}
    game.app.progress.merge(sections)
    game.app.change_settings(opponents=2)
    game.app.go(ToNewMatch())
    game.tick()
    game.click("rated")
    yield "new-match"
    game.click("close table")
    game.click("start")
    game.until(lambda: waits(game))
    game.app.go_home()
    game.tick()
    yield "menu"
    game.click("new match")
    game.click("start")
    yield "leaving"
    game.click("answer 2")
    play_match(game, bot_for("hard"))
    yield "rated-result"
    game.app.go_home()
    game.app.go(ToHistory())
    game.tick()
    game.click("rating")
    yield "rating"
