import shutil
from dataclasses import replace

import pytest

from game.bots.greedy import greedy
from game.career.trek.forks import SEASONS, TABLES, route
from game.career.trek.house_rules import rules_with
from game.career.trek.ledger import treks
from game.storage.disk.paths import user_folders
from game.storage.matches.finished import finished_matches
from game.storage.matches.unfinished import unfinished_matches
from game.text import trek as words
from game.ui.automation.autoplay import match_of, play_turn, waits
from game.ui.destinations import ToTrail
from game.ui.screens.review.scene import ReviewScene
from game.ui.screens.shared import requests
from game.ui.screens.trek.ending import EndingScene
from game.ui.screens.trek.fork import ForkScene
from game.ui.screens.trek.table_result import TableResultScene
from tests.ui.screens.career.conftest import hoarder
from tools.by_keys import act_by_keys, play_by_keys
from tools.trek_shots import enter_tables
from tools.trek_walk import latest, open_the_trek, play_table, walk

NUMBER = 148203


@pytest.fixture
def bot(monkeypatch):
    """The tables' rounds are brief, and against players who never call."""

    def shortened(names):
        brief = {"hand_size": 3, "call_limit": 15, "first_call_turn": 1, "last_turn": False}
        return replace(rules_with(names), **brief)

    monkeypatch.setattr(requests, "rules_with", shortened)
    monkeypatch.setattr("game.match.bot_seats.bot_for", lambda name: hoarder)
    return greedy


def to_the_trek(game):
    game.tick()
    game.click("trail")
    game.click("trek")
    return game


def set_out(game, typed=str(NUMBER)):
    game.click("number")
    game.type(typed)
    game.press("return")


@pytest.fixture
def at_a_fork(launch):
    game = launch()
    open_the_trek(game)
    set_out(to_the_trek(game))
    return game


def sit_down(game):
    game.click("table 1")
    game.until(lambda: waits(game))
    return match_of(game.scene)


def test_a_whole_trek_is_walked_from_the_menu_and_shared(at_a_fork, bot, launch, monkeypatch):
    game, copied = at_a_fork, []
    monkeypatch.setattr("game.ui.platform.clipboard.copy", lambda text: not copied.append(text))
    walked = list(walk(game, bot))
    trek = walked[-1]
    assert len(walked) == len(finished_matches()) == TABLES and trek.is_finished
    assert len(trek.bag) == 3 and len({leg.bag for leg in trek.legs}) > 4  # so rules were left too
    assert isinstance(game.scene, EndingScene) and str(words.FINISHED) in game.words
    game.click("copy")
    marks = "".join("🟩" if leg.is_won else "🟨" for leg in trek.legs)
    assert str(NUMBER) in copied[0] and copied[0].endswith(marks)
    game.click("table 2")
    game.click("review")
    assert isinstance(game.scene, ReviewScene)
    game = to_the_trek(launch())
    assert treks(game.app.progress).open_seasons == SEASONS[:2] and "best 0" not in game.spots
    game.click("season spring")
    assert words.outcome(trek) in game.words
    set_out(game, copied[0])
    assert latest(game).number == NUMBER and latest(game).is_practice


def test_a_table_is_chosen_played_and_packed_by_keys_alone(at_a_fork, bot):
    tables = walk(at_a_fork, bot, play_by_keys, act_by_keys)
    next(tables)
    assert next(tables).bag


def test_it_opens_after_the_third_stop_and_a_season_after_the_one_before(launch):
    game = to_the_trek(launch())
    assert str(words.LOCKED) in game.words
    open_the_trek(game)
    game.app.go_home()
    game.app.go(ToTrail("chitwan"))
    game.press("escape")
    assert str(words.NOW_OPEN) in game.words
    game.click("trek")
    game.click("season summer")
    assert str(words.SEASON_LOCKED) in game.words
    set_out(game, "42")
    assert str(words.BAD_NUMBER) in game.words and treks(game.app.progress).latest is None
    game.click("season spring")
    game.click("set out")
    assert isinstance(game.scene, ForkScene) and latest(game).season == SEASONS[0]


def test_the_table_shows_the_treks_score_and_has_no_hint_and_no_restart(at_a_fork):
    game = at_a_fork
    game.press("escape")
    enter_tables(game, (60, 70))
    game.click("go on")
    table = latest(game).fork[1]
    match = sit_down(game)
    assert (match.seed, match.seats[1:]) == (table.seed, table.opponents)
    assert match.rules == rules_with(table.in_force) and game.scene.mode.place == route(NUMBER)[2]
    assert words.OUT_OF.format(score=130, limit=150) in game.words and "hint" not in game.spots
    game.press("escape")
    assert "restart" not in game.spots
    game.click("give up")
    assert str(words.ENDS_THE_TREK) in game.words
    game.click("answer 1")
    assert latest(game).left


def test_it_goes_on_from_the_same_move_whatever_is_played_meanwhile(at_a_fork, bot, launch):
    match = sit_down(at_a_fork)
    play_turn(at_a_fork, bot)
    at_a_fork.until(lambda: waits(at_a_fork))
    record = match.record()
    game = launch()
    game.click("daily")
    game.click("play")
    game.app.go_home()
    to_the_trek(game).click("go on")
    assert match_of(game.scene).record() == record


def test_a_rule_is_still_to_pack_after_a_restart_and_once_packed_stays(at_a_fork, bot, launch):
    sit_down(at_a_fork)
    play_table(at_a_fork, bot)
    game = to_the_trek(launch())
    game.click("go on")
    assert isinstance(game.scene, TableResultScene)
    rule = latest(game).table_of(0).house_rules[0]
    game.click(f"pack {rule}")
    game = to_the_trek(launch())
    game.click("go on")
    assert isinstance(game.scene, ForkScene) and latest(game).bag == (rule,)


def test_a_deleted_save_gives_no_second_try_and_plays_on_once_it_is_back(
    at_a_fork, bot, launch, tmp_path
):
    record = sit_down(at_a_fork).record()
    at_a_fork.close()
    away = user_folders().unfinished.rename(tmp_path / "away")
    game = launch()
    game.wait(1)
    to_the_trek(game).click("go on")
    assert str(words.MISSING_TITLE) in game.words
    game.press("escape")
    shutil.copytree(away, user_folders().unfinished, dirs_exist_ok=True)
    game.click("go on")
    assert match_of(game.scene).record() == record


def test_lost_progress_is_read_back_from_the_matches(at_a_fork, bot, launch):
    tables = walk(at_a_fork, bot)
    next(tables), next(tables)
    trek = latest(at_a_fork)
    at_a_fork.close()
    for path in user_folders().progress.parent.glob("progress.*"):
        path.unlink()
    game = launch()
    game.wait(2)
    assert latest(game) == trek


def test_setting_out_again_asks_first_and_files_the_unfinished_table(at_a_fork):
    game = at_a_fork
    sit_down(game)
    game.app.go_home()
    to_the_trek(game).click("seasons")
    game.click("set out")
    game.press("escape")
    assert latest(game).is_at_table
    game.click("set out")
    game.click("answer 1")
    assert latest(game).number != NUMBER and not unfinished_matches().matches


def test_a_player_who_has_an_opponents_name_meets_the_same_opponents(launch):
    game = launch()
    open_the_trek(game)
    set_out(to_the_trek(game))
    opponents = latest(game).fork[1].opponents
    game.app.change_settings(name=opponents[0].name)
    assert sit_down(game).seats[1:] == opponents
