"""The menu and the first minute, through real input events."""

import pytest

from game.storage.variants.catalogue import find_variant
from game.text import new_match
from game.ui.automation.autoplay import match_of, waits
from game.ui.screens.menu.scene import MenuScene
from tests.ui.forms import store_match
from tests.ui.screens.settings.test_finder import CLICKS, answer
from tools.by_keys import act_by_keys
from tools.driver import MENU_LISTS


def holds_cards(game):
    game.until(lambda: waits(game))
    return "card 0" in game.spots


@pytest.mark.parametrize("act", [lambda game, key: game.click(key), act_by_keys])
@pytest.mark.parametrize(
    ("code", "likeliest"), [("en", "classic"), ("he", "hostel"), ("ne", "dhumbal")]
)
def test_one_who_knows_the_game_holds_cards_three_clicks_from_the_first_launch(
    launch, act, code, likeliest
):
    game = launch(lesson_offered=False)
    act(game, f"language {code}")
    act(game, "answer 0")
    offered = [key for key in game.spots if key.startswith("variant")]
    assert offered[0] == f"variant {likeliest}" and len(offered) == 4
    act(game, offered[0])
    assert holds_cards(game) and match_of(game.scene).rules == find_variant(likeliest).rules
    assert (game.app.settings.variant, game.app.settings.lesson_offered) == (likeliest, True)


def test_at_the_first_launch_the_questions_end_in_a_deal_under_the_rules_they_found(launch):
    game = launch(lesson_offered=False)
    for key in ("answer 0", "find rules"):
        game.click(key)
    answer(game, CLICKS["hostel"])
    game.click("use")
    assert holds_cards(game) and match_of(game.scene).rules == find_variant("hostel").rules


def test_a_returning_player_holds_cards_in_one_click_with_or_without_a_match_to_continue(launch):
    game = launch(variant="hostel", opponents=2, difficulty="hard")
    game.click("play")
    match = match_of(game.scene)
    assert holds_cards(game) and match.rules == find_variant("hostel").rules
    assert [seat.level for seat in match.seats] == [None, "hard", "hard"]
    game.close()
    game = launch()
    game.click("continue")
    assert holds_cards(game) and match_of(game.scene).seed == match.seed


def test_play_says_when_the_match_will_be_rated(launch):
    game = launch(rated=True)
    assert "Rated" in game.words
    game.click("play")
    assert match_of(game.scene).notes.rated


def test_play_opens_the_set_up_if_the_last_table_cannot_be_dealt(launch):
    game = launch(opponents=7, house_rules={"classic": {"hand_size": 7}})
    game.click("play")
    assert str(new_match.ADD_DECK) in game.words


def test_there_are_seven_buttons_however_many_matches_are_unfinished(launch):
    game = launch()
    for seed in range(3):
        assert len(game.spots) == 7
        store_match(game, ("easy",), seed)
    assert len(game.spots) == 7


@pytest.mark.parametrize("key", sorted(MENU_LISTS.keys() - {"quit"}))
def test_each_entry_of_the_lists_is_reached_by_keys(launch, key):
    game = launch()
    store_match(game, ("easy",), seed=1)
    act_by_keys(game, MENU_LISTS[key])
    opened = game.scene
    act_by_keys(game, key)
    assert opened not in game.app.scenes and not isinstance(game.scene, MenuScene)
