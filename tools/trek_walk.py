"""Plays a trek through input events, for the tests and the gallery."""

from collections.abc import Iterator

from game.bots.levels import Bot
from game.career.entries import STARS
from game.career.trail import WIN, stops
from game.career.trek.forks import STOPS_BEFORE_IT
from game.career.trek.ledger import treks
from game.career.trek.walk import Trek
from game.ui.automation.autopilot import Autopilot
from game.ui.automation.autoplay import Act, MakeMove, play, play_round
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.trek.fork import ForkScene
from game.ui.screens.trek.table_result import TableResultScene


def latest(game: Autopilot) -> Trek:
    trek = treks(game.app.progress).latest
    assert trek is not None
    return trek


def open_the_trek(game: Autopilot) -> None:
    won = list(stops())[:STOPS_BEFORE_IT]
    game.app.progress.merge({STARS: {f"{name} {WIN}": True for name in won}})


def play_table(
    game: Autopilot, bot: Bot, make_move: MakeMove = play, act: Act = Autopilot.click
) -> None:
    """From any point in it to its result."""
    while not isinstance(game.scene, TableResultScene):
        play_round(game, bot, make_move)
        if not isinstance(game.scene, RoundResultScene):
            raise game.stuck()
        act(game, "next")


def walk(
    game: Autopilot, bot: Bot, make_move: MakeMove = play, act: Act = Autopilot.click
) -> Iterator[Trek]:
    """From a fork to the end, by the weakest tables, packing whenever it can.

    Yields while each table's result is up.
    """
    while not latest(game).is_over:
        game.until(lambda: isinstance(game.scene, ForkScene) and "table 0" in game.spots)
        act(game, "table 0")
        play_table(game, bot, make_move, act)
        yield latest(game)
        for start in ("pack ", "leave ", "go on"):
            key = next((key for key in game.spots if key.startswith(start)), None)
            if key and isinstance(game.scene, TableResultScene):
                act(game, key)
