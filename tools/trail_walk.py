"""Plays the whole trail through input events, as `expert` would, until every stop is won.

python -m tools.trail_walk
"""

import os
import tempfile
from collections.abc import Iterator

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.bots.levels import Bot, bot_for
from game.career.achievements import achievements
from game.career.trail import WIN, Stop, stops
from game.ui.automation.autoplay import play_match
from tools.driver import Driver


def walk(game: Driver, bot: Bot) -> Iterator[tuple[Stop, int]]:
    """From the menu. Yields each stop, and the tries that it took, at the result of its win."""
    game.click("trail")
    game.click(f"stop {next(iter(stops()))}")
    for stop in stops().values():
        game.click("play")
        tries = 1
        play_match(game, bot)
        while WIN not in achievements(game.app.progress).stars_at(stop):
            game.click("rematch")
            tries += 1
            play_match(game, bot)
        yield stop, tries
        game.click("rematch")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["YANIV_HOME"] = home
        game = Driver()
        for stop, tries in walk(game, bot_for("expert")):
            stars = achievements(game.app.progress).stars_at(stop)
            print(f"{stop.name:12} won at try {tries}: {', '.join(stars)}", flush=True)
        game.close()


if __name__ == "__main__":
    main()
