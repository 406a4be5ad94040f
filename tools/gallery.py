"""Draws every screen and the key moments, for looking at. It needs no display.

python -m tools.gallery FOLDER [--size 1920x1080] [--seats 4] [--large-text] [--only friends]
python -m tools.gallery FOLDER --language he [--no-pictures]
python -m tools.gallery FOLDER --strips     consecutive frames of each motion
python -m tools.gallery docs --readme       the README's screenshots and animation

It lists each screen's faults, such as words that overlap or are left in English, and fails if any.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tools.house_rule_shots import house_rule_shots

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.bots.greedy import greedy
from game.bots.levels import bot_for
from game.core.options import Rules
from game.match.request import MatchRequest
from game.text import language
from game.ui.automation.autoplay import play, play_match, play_round, table_of, waits
from game.ui.destinations import ToMatch
from game.ui.screens.menu.welcome import WelcomeDialog
from game.ui.toolkit.loop import FRAME_SECONDS
from tools import driver
from tools.career_shots import career_shots
from tools.coach_shots import coach_shots
from tools.drill_shots import drill_shots
from tools.driver import Driver
from tools.faults import faults
from tools.friends_shots import friends_shots
from tools.lesson_shots import lesson_shots
from tools.page_shots import page_shots
from tools.public_table_shots import public_table_shots
from tools.settings_shots import settings_shots
from tools.trek_shots import trek_shots

SIZES = ((960, 600), (1920, 1080), (3840, 2160))
SEATS = (2, 4, 8)
LEVELS = ("expert", "normal", "hard", "easy", "hard", "normal", "expert")

sit_at = partial(driver.sit_at, named=True)

Shots = Iterator[str]  # each name is yielded while its screen is up


def start(size: tuple[int, int], **settings: Any) -> Driver:
    os.environ["YANIV_HOME"] = tempfile.mkdtemp()
    chosen: dict[str, Any] = {"pace": "normal", "muted": False, "language": "en"} | settings
    return Driver(size, **chosen)


def take_turns(game: Driver, turns: int) -> None:
    for _ in range(turns):
        game.until(lambda: waits(game))
        play(game, greedy(table_of(game).board.view))
    game.until(lambda: waits(game))


def table_shots(game: Driver, seats: int) -> Shots:
    rules = Rules(target=60, hand_size=7, decks=2) if seats == 8 else Rules(target=60)
    game.app.go(ToMatch(MatchRequest("classic", rules, LEVELS[: seats - 1], 3)))
    take_turns(game, 1)
    yield "turn"
    game.click("stock")
    yield "refusal"
    game.app.change_settings(aid_known=True, aid_seen=True, aid_odds=True, aid_bonus=True)
    game.press("h")
    yield "hint-and-aids"
    game.press("escape", "l")
    yield "log"
    game.press("escape", "escape")
    yield "pause"
    game.press("escape")
    game.app.change_settings(pace="instant", aid_known=False, aid_seen=False)
    play_round(game, greedy)
    yield "score-sheet"
    play_match(game, greedy)
    yield "standings"
    for tab in ("pad", "chart"):
        game.click(f"scores {tab}")
        yield f"standings-{tab}"
    game.click("review")
    game.wait(4)
    yield "review"
    game.click("show 0")
    yield "review-move"
    game.press("a")
    yield "review-hands"
    game.press("t")
    yield "retry"
    game.until(lambda: waits(game))
    play(game, bot_for("expert")(table_of(game).board.view))
    game.wait(1)
    yield "retry-compared"
    game.app.go_home()


def moment_shots(game: Driver) -> Shots:
    game.app.change_settings(pace="normal")
    hands = ("AS 2H 2D", "AH AD JK", "KS QS 10C", "9C 4D 5S")
    table = sit_at(game, *hands, scores=(65, 20, 180, 31), bonus="halve")
    yield "may-call"
    game.click("call")
    for _ in range(4):
        game.until(lambda: table.board.moment.banner)
        banner = table.board.moment.banner
        yield f"banner-{banner and banner.kind}"
        game.until(partial(lambda shown: table.board.moment.banner is not shown, banner))
    game.until(lambda: waits(game))
    yield "score-sheet-caught"
    game.app.go_home()
    sit_at(game, "7H 7S KD JK JK 5H 6H", "2C 3D 9S JS QH 4C 8D", stock="7C", slapdown=True)
    game.click("more")
    yield "all-chips"
    game.click("chip 1")
    game.drag("card 3", (900, 320))
    yield "staged"
    game.press("escape", "5", "6", "d")
    game.until(lambda: "slap" in game.spots)
    yield "slap"
    game.app.go_home()


def menu_shots(game: Driver) -> Shots:
    for _ in range(2):
        game.app.go(ToMatch(MatchRequest("classic", Rules(), LEVELS[:1])))
        take_turns(game, 1)
        game.app.go_home()
        game.tick()
    yield "menu"
    for key in ("learn", "more"):
        game.click(key)
        yield key
        game.press("escape")
    game.click("new match")
    game.click("level 1")
    yield "level"
    game.press("escape")
    game.click("seat 1")
    yield "company"
    for key in ("new match", "rules", "history", "saved", "lesson", "settings"):
        game.app.go_home()
        game.tick()
        game.click(key)
        game.wait(3)
        yield key.replace(" ", "-")
    for page in ("play", "look"):
        game.click(f"page {page}")
        yield f"settings-{page}"
    game.app.go_home()
    game.app.push(WelcomeDialog(game.app))
    yield "welcome"
    game.click("answer 0")
    yield "which-rules"
    game.app.go_home()


def first_shots(game: Driver) -> Shots:
    """Before any match has been begun."""
    yield "menu"


def draw_all(
    folder: Path | None, size: tuple[int, int], tables: tuple[int, ...], only: str, **settings: Any
) -> int:
    """Returns the number of faults. With no folder, it only looks for those."""
    game, screens, found = start(size, **settings), 0, 0
    runs = [("menu-first-", first_shots(game))]
    runs += [(f"{seats}-seats-", table_shots(game, seats)) for seats in tables]
    runs += [
        ("moment-", moment_shots(game)),
        ("menu-", menu_shots(game)),
        ("rule-", house_rule_shots(game)),
    ]
    runs.append(("settings-", settings_shots(game)))
    runs.append(("pages-", page_shots(game)))
    runs.append(("lesson-", lesson_shots(game)))
    runs.append(("coach-", coach_shots(game)))
    runs.append(("career-", career_shots(game)))
    runs.append(("trek-", trek_shots(game)))
    runs.append(("drills-", drill_shots(game)))
    runs += [(f"public-{seats}-seats-", public_table_shots(game, seats)) for seats in tables]
    runs.append(("friends-", friends_shots(game)))
    for prefix, shots in runs:
        for name in shots if only in prefix else ():
            game.screenshot(folder and folder / f"{size[1]}-{prefix}{name}.png")
            screens += 1
            for fault in faults(game):
                print(f"{size[1]}-{prefix}{name}: {fault}", flush=True)
                found += 1
    game.close()
    print(f"{size[0]}x{size[1]}: {screens} screens, {found} faults")
    return found


def film(game: Driver, every: int, act: Callable[[], object]) -> list[Image.Image]:
    """Every so many frames of all that happens during `act`."""
    frames, app = [], game.app
    step, ticks = app.step, 0

    def step_and_keep(elapsed: float) -> bool:
        nonlocal ticks
        for _ in range(max(1, round(elapsed / FRAME_SECONDS))):
            step(FRAME_SECONDS)
            if (ticks := ticks + 1) % every == 0:
                surface = app.display.surface
                frames.append(
                    Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
                )
        return True

    with patch.object(app, "step", step_and_keep):
        act()
    return frames


def draw_strips(folder: Path) -> None:
    game = start((1280, 800), paints=True)
    request = MatchRequest("classic", Rules(), LEVELS[:3], 3)

    def deal() -> None:
        game.app.go(ToMatch(request))
        game.until(lambda: not table_of(game).board.busy)

    def call() -> None:
        game.click("call")
        game.until(lambda: waits(game))

    def win() -> None:
        call()
        game.click("next")
        game.wait(2)

    strips = {"deal": film(game, 6, deal)}
    game.until(lambda: waits(game))
    strips["turn"] = film(game, 4, lambda: take_turns(game, 1))
    sit_at(game, "AS 2H 2D", "AH AD JK", "KS QS 10C", "9C 4D 5S")
    strips["caught"] = film(game, 14, call)
    sit_at(game, "AS 2H 2D", "KS QS 10C", "9C 4D 5S", scores=(0, 20, 32), bonus="halve")
    strips["call-and-bonus"] = film(game, 14, call)
    sit_at(game, "AS 2H 2D", "KS QS 10C", "9C 4D 5S", scores=(0, 180, 31))
    strips["out"] = film(game, 14, call)
    sit_at(game, "AS 2H 2D", "KS QS 10C", scores=(0, 180))
    strips["win"] = film(game, 14, win)
    for name, frames in strips.items():
        strip = Image.new("RGB", (6 * 400, -(-len(frames) // 6) * 250))
        for index, frame in enumerate(frames):
            strip.paste(frame.resize((396, 247)), (index % 6 * 400, index // 6 * 250))
        strip.save(folder / f"strip-{name}.png")
    game.close()


def draw_hinted_table(path: Path, size: tuple[int, int], code: str) -> None:
    game = start(size, paints=True, pace="instant", language=code)
    expert = bot_for("expert")
    game.app.go(ToMatch(MatchRequest("classic", Rules(), LEVELS[:3], 11)))
    for _ in range(3):
        play_round(game, expert)
        game.click("next")
    take_turns(game, 1)
    game.app.change_settings(pace="normal")
    game.click("hint")
    game.hover((640, 900))
    game.screenshot(drawn := path.with_suffix(".png"))
    Image.open(drawn).save(path, quality=92)
    drawn.unlink()
    game.close()


def draw_readme(folder: Path) -> None:
    draw_hinted_table(folder / "table.webp", (1600, 900), "en")
    for code in ("he", "ne"):
        draw_hinted_table(folder / f"table-{code}.webp", (1120, 630), code)
    game = start((1280, 800), paints=True)
    hands = ("JD QD KD 2S AH", "9C 9S 4H JS 6D", "QS 3C 5S 8H KH", "10C 10H 7D 3H 6S")
    sit_at(game, *hands, pile="AC", stock="8C 2D 5D", scores=(42, 67, 25, 88))

    def last_turns() -> None:
        for key in ("chip 0", "pile 0", "call"):
            game.until(lambda: waits(game))
            game.wait(0.6)
            game.hover(key)
            game.click(key)
        game.until(lambda: waits(game))
        game.wait(1.5)

    first, *rest = (
        frame.resize((880, 550), Image.Resampling.LANCZOS) for frame in film(game, 3, last_turns)
    )
    first.save(folder / "play.webp", save_all=True, append_images=rest, duration=50, quality=72)
    game.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--seats", type=int)
    parser.add_argument("--only", default="", help="just the groups with this in their name")
    parser.add_argument("--language", default="en", choices=language.codes())
    for flag in ("--large-text", "--strips", "--readme", "--no-pictures"):
        parser.add_argument(flag, action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.strips:
        draw_strips(args.folder)
    elif args.readme:
        draw_readme(args.folder)
    else:
        folder = None if args.no_pictures else args.folder
        tables = (args.seats,) if args.seats else SEATS
        settings = {"large_text": args.large_text, "language": args.language}
        sizes = (args.size,) if args.size else SIZES
        return min(1, sum(draw_all(folder, size, tables, args.only, **settings) for size in sizes))
    return 0


if __name__ == "__main__":
    sys.exit(main())
