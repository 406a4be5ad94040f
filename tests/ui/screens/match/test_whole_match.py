import pytest

from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.unfinished import unfinished_matches
from game.storage.variants.catalogue import built_in_variants
from game.ui.automation.autoplay import match_of
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.menu.scene import MenuScene
from game.ui.screens.table.scene import TableScene
from tests.ui.player import act_by_keys, play_match, play_round, request, sit_at, waits


def table_of(game):
    return next(scene for scene in game.app.scenes if isinstance(scene, TableScene))


@pytest.mark.parametrize("variant", built_in_variants(), ids=lambda variant: variant.name)
def test_a_whole_match_is_played_by_mouse_from_the_menu_to_the_standings(launch, variant):
    game = launch(variant=variant.name, opponents=2)
    game.click("new match")
    game.click("start")
    match = match_of(table_of(game))
    play_match(game)
    assert match.rules == variant.rules
    assert match.is_over
    assert all(str(score) in game.words for score in match.scores)
    game.click("menu")
    assert isinstance(game.scene, MenuScene)
    assert "continue" not in game.spots
    [kept] = finished_matches()
    assert load_match(kept.path).scores == match.scores


def test_a_whole_match_is_played_by_keyboard_alone(launch):
    game = launch(variant="hostel", opponents=1, house_rules={"hostel": {"target": 50}})
    act_by_keys(game, "new match")
    act_by_keys(game, "start")
    play_match(game, by_keys=True)
    assert match_of(table_of(game)).is_over
    game.press("return")
    assert match_of(game.scene).scores == (0, 0)


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_double_click_on_next_round_deals_once(launch, pace):
    game = launch(pace=pace)
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    game.click("call")
    game.until(lambda: waits(game))
    game.click("next", times=2)
    game.until(lambda: waits(game))
    assert len(match_of(table).record().rounds) == 2
    assert game.scene is table
    assert not table.turn.selection.tokens


def test_the_score_sheet_shows_each_sum_and_waits(launch):
    game = launch()
    sit_at(game, "AS AH 2C", "JK AD AC", scores=(66, 7), bonus="halve")
    game.click("call")
    game.wait(30)
    assert isinstance(game.scene, RoundResultScene)
    for sum_shown in ("4 in hand + 30 penalty", "100 drops to 50", "+34 50", "+2 9"):
        assert sum_shown in game.words


@pytest.mark.parametrize("choice", ["skip", "next"])
def test_a_player_who_goes_out_may_skip_to_the_result_or_watch(launch, choice):
    game = launch()
    table = sit_at(game, "AS AH 2C", "JK AD AC", "KS KH QD", scores=(30, 0, 0), target=40)
    game.click("call")
    game.until(lambda: waits(game))
    game.click(choice)
    if choice == "next":
        assert "You can watch" in game.words
        game.click("skip")
    game.until(lambda: isinstance(game.scene, MatchResultScene))
    assert match_of(table).winners in ((1,), (2,))


def test_continue_returns_to_the_same_position_after_a_restart(launch):
    game = launch(request=request(3))
    play_round(game)
    game.click("next")
    game.until(lambda: waits(game))
    state = match_of(game.scene).state
    game = launch()
    assert next(iter(game.spots)) == "continue"
    game.click("continue")
    assert match_of(game.scene).state == state


def test_starting_another_match_keeps_the_unfinished_one(launch):
    launch(request=request(seed=1))
    launch(request=request(seed=2))
    launch()
    assert {saved.seed for saved in unfinished_matches().matches} == {1, 2}


def test_restart_deals_the_same_cards_and_giving_up_ends_the_match(launch):
    game = launch(request=request(seed=9))
    deal = match_of(game.scene).state.deal
    for choice in ("restart", "give up"):
        assert match_of(game.scene).state.deal == deal
        for key in ("pause", choice, "answer 1"):
            game.click(key)
    assert isinstance(game.scene, MenuScene)
    assert not unfinished_matches().matches
    assert [load_match(kept.path).notes.given_up for kept in finished_matches()] == [True, True]


def test_a_rematch_has_new_cards_and_the_same_opponents(launch):
    game = launch()
    hands = "AS AH 2C", "KS KH QD", "KC KD QH"
    first = match_of(sit_at(game, *hands, scores=(0, 199, 199), named=True))
    game.click("call")
    play_match(game)
    game.click("rematch")
    assert match_of(game.scene).seed != first.seed and match_of(game.scene).seats == first.seats


@pytest.mark.parametrize("rated", [False, True])
def test_the_deal_number_is_in_the_pause_menu_unless_it_is_secret(launch, rated):
    game = launch(rated=rated)
    game.click("play")
    game.until(lambda: waits(game))
    number = str(match_of(game.scene).seed)
    assert number not in game.words
    game.click("pause")
    assert (number in game.words) != rated
