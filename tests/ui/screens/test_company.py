from game.ui.automation.autoplay import match_of
from tests.ui.player import play_match, sit_at


def test_the_chosen_company_and_emblem_come_to_the_table_and_are_remembered(launch):
    game = launch(opponents=2)
    game.click("new match")
    for keys in (("seat 1", "cast mira"), ("seat 2", "cast tashi")):
        game.click(keys[0])
        game.click(keys[1])
    for key in ("seat 1", "emblem kite", "cast tashi", "start"):
        game.click(key)
    assert [seat.emblem for seat in match_of(game.scene).seats] == ["kite", "panda", "leopard"]
    assert game.app.settings.company == ("tashi", "mira")


def test_the_record_against_each_counts_the_matches_that_they_sat_in(launch):
    game = launch()
    sit_at(game, "AS AH 2C", "KS KH QD", scores=(0, 199), named=True)
    game.click("call")
    play_match(game)
    for key in ("menu", "new match", "seat 1"):
        game.click(key)
    assert game.words.count("You won 1 of 1 match") == 1
    assert game.words.count("You won") == 1
    assert not game.layout_faults()
