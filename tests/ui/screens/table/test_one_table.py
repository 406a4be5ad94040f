"""The table's modes, and what it takes to be legal."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.core.legality import why_illegal
from game.core.moves import Choice, Play
from game.core.notation import move_text
from game.match.host import Host
from game.ui.automation.autoplay import match_of, waits
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from tools.driver import sit_at

RIVAL = "2C 3D 9S JS QH"


def test_a_table_in_the_default_mode_takes_a_move_and_closes_on_escape(launch):
    game = launch()
    match = match_of(sit_at(game, "7H 7S KD 4C AS", RIVAL))
    game.app.go_home()
    game.app.push(TableScene(game.app, Host(match, game.app.worker).join(0), Mode()))
    game.until(lambda: waits(game))
    game.press("c", "p", "page down", "5", "d")
    assert move_text(match.record().rounds[0].moves[0]) == "KD > stock"
    game.press("escape")
    assert len(game.app.scenes) == 1


def test_a_move_that_the_host_did_not_list_is_not_sent(launch):
    game = launch()
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    table.turn.legal = tuple(move for move in table.turn.legal if move is not Choice.CALL)
    game.press("y")
    assert table.refused and not match_of(table).record().rounds[0].moves


def test_a_mode_sees_each_move_before_the_host_does(launch):
    game, tried = launch(), []
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    table.mode = replace(table.mode, attempt=tried.append)
    game.press("y")
    game.click("call")
    assert tried == [Choice.CALL] * 2 and not match_of(table).record().rounds[0].moves


@pytest.mark.parametrize("hand", ["5H 6H 7H JK JK", "8H 8S 8C JK 9H", "QS KS AS 2S JK"])
@pytest.mark.parametrize("options", [{}, {"pick_rule": True, "joker_in_sets": True}])
def test_the_table_allows_what_the_rules_do_in_any_order_of_clicks(launch, hand, options):
    table = sit_at(launch(), hand, RIVAL, **options)
    view = table.view
    throws = (cards for size in range(6) for cards in permutations(view.hand, size))
    plays = [Play(cards, take) for cards in throws for take in (None, *view.latest.cards)]
    for move in (*Choice, *plays):
        assert table.turn.allows(move) == (why_illegal(view, move) is None), move
