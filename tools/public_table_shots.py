"""The gallery's pictures of the public table, at a match that is staged for it."""

import sys
from collections.abc import Iterator

from game.core.options import Rules
from game.dealing import seats_for
from game.match.host import Host
from game.match.match import Match
from game.match.record import Notes, Seat
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.match.rounds import Rounds, Scorekeeping
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from tools.driver import Driver


def watch(game: Driver, host: Host, mode: Mode) -> TableScene:
    """Opens the public table of a match that bots play."""
    link, match = host.watch(), host.match
    host.stand_in(match.state.to_move, None)  # so that the first bot starts to think
    scores = Scorekeeping(match.record, lambda: match.results, game.app.go_home, watching=True)
    table = Rounds(game.app, link, mode, scores).table
    game.app.push(table)
    return table


def public_table_shots(game: Driver, seats: int) -> Iterator[str]:
    rules = Rules(target=60, hand_size=7, decks=2) if seats == 8 else Rules(target=60)
    bots = [Seat("Maya", "normal", "lotus"), *seats_for("", ("normal",) * (seats - 1), 3)[1:]]
    before = game.app.settings
    game.app.change_settings(pace="fast")
    match, moves = Match.new("classic", rules, bots, 3, Notes("Classic Yaniv")), 2 * seats
    mode = Mode(bots_may_move=lambda: len(match.state.history) < moves)
    board = watch(game, Host(match, game.app.worker), mode).board
    game.until(lambda: len(board.view.history) >= moves and not board.busy)
    yield "turn"
    moves = sys.maxsize
    game.until(lambda: board.moment.held_up in board.moment.shown)
    game.app.change_settings(pace="relaxed")
    yield "showdown"
    game.until(lambda: isinstance(game.scene, RoundResultScene))
    yield "score-pad"
    game.app.go_home()
    game.app.change_settings(before)
