from dataclasses import replace
from datetime import date

import pytest

from game.bots.beliefs import known_cards
from game.career.drills.book import DrillBook
from game.career.drills.shipped import Theme
from game.core.moves import CALL, Play
from game.match.record import RoundRecord
from game.storage.settings.keys import DEFAULT_KEYS, TableAction
from game.text import drills as words
from game.ui.automation.autoplay import play, waits
from game.ui.destinations import ToDrills, ToHistory
from game.ui.screens.drills.table import DrillPlay
from tests.career.records import file_match, played


def at_drills(launch, **settings):
    game = launch(**settings)
    game.click("drills")
    game.until(lambda: game.scene.search.is_over)
    game.tick()
    return game, DrillBook(game.app.progress)


def sit(game, entry):
    game.app.push(DrillPlay(game.app, [entry], 0).table)
    game.until(lambda: waits(game))
    return game.scene


def to_result(game):
    game.until(lambda: "next" in game.spots or "slap" in game.spots)
    if "slap" in game.spots:
        game.click("slap")
        game.until(lambda: "next" in game.spots)
    assert not game.layout_faults()


def test_a_theme_is_solved_by_mouse_and_goes_on_from_where_it_was_left(launch):
    game, book = at_drills(launch, large_text=True)
    assert str(words.NONE_YET).split(",")[0] in game.words and not game.layout_faults()
    entries = book.of_theme(Theme.CALL)
    game.click("call")
    for entry in entries[:2]:
        game.until(lambda: waits(game))
        assert game.scene.mode.owner.entry == entry and not game.layout_faults()
        play(game, entry.drill.accepted[-1])
        to_result(game)
        assert str(words.SOLVED) in game.words
        game.click("next")
    game.press("escape")
    assert f"2 of {len(entries)} solved" in game.words
    game.click("call")
    assert game.scene.mode.owner.entry == entries[2]


def test_a_wrong_move_is_not_made_and_two_bring_the_answer(launch):
    game, book = at_drills(launch)
    entry = book.of_theme(Theme.TAKE)[0]
    table, drill = sit(game, entry), entry.drill
    before = table.view
    play(game, drill.tempting)
    assert table.view == before and str(words.NOT_THAT) in game.words and table.pointed() is None
    assert book.status(entry).days_to_wait(date.today()) == 1
    play(game, drill.tempting)
    assert table.pointed() == drill.answer
    game.press("return")
    to_result(game)
    assert str(words.MISSED) in game.words and "Due again tomorrow" in game.words
    game.press("return")
    assert "The next drill is due tomorrow." in game.words


@pytest.mark.parametrize("skip", ["Page Down", "N"])
def test_keys_alone_choose_skip_and_answer(launch, skip):
    game, book = at_drills(launch)
    game.app.change_settings(keys={**DEFAULT_KEYS, TableAction.NEXT_DRILL: skip})
    game.press("right", "return", skip.lower())
    first, second, third = book.of_theme(Theme.TAKE)[:3]
    game.until(lambda: waits(game))
    game.press("h", "return")
    to_result(game)
    game.press("return")
    assert game.scene.mode.owner.entry == third
    assert [book.status(each).tries for each in (first, second)] == [0, 1]


def test_putting_cards_up_and_clicking_the_call_is_a_slip_and_no_miss(launch):
    game, book = at_drills(launch)
    entry = next(each for each in book.of_theme(Theme.CALL) if each.drill.tempting is CALL)
    sit(game, entry)
    game.click("card 0")
    game.click("call")
    assert not book.status(entry).tries


def test_the_players_own_mistake_is_set_even_if_its_match_was_deleted_first(launch):
    path = file_match(played(3))
    game = launch()
    game.app.go(ToHistory())
    game.tick()
    game.click(next(key for key in game.spots if key.startswith("delete")))
    assert not path.exists()
    game.app.go(ToDrills())
    game.until(lambda: "own" in game.spots)
    game.click("own")
    game.until(lambda: waits(game))
    play(game, game.scene.mode.owner.sitting.drill.answer)
    to_result(game)
    assert str(words.IN_THE_MATCH) in game.words and "Due again in 3 days" in game.words


def with_other_hidden_cards(entry):
    """A card that a rival was dealt and has never shown changes places with one of the stock."""
    drill = entry.drill
    state, (deal, moves) = drill.match().state, drill.record.rounds[0]
    rival = state.left_of(state.to_move)
    unshown = set(state.hands[rival]) - set(known_cards(state.view(state.to_move))[rival])
    if not (hidden := unshown & set(deal.hands[rival]) - set(sum(map(cards_of, moves), ()))):
        return None
    hands = [list(hand) for hand in deal.hands]
    hands[rival][hands[rival].index(min(hidden))] = state.stock[-1]
    deal = deal._replace(hands=tuple(map(tuple, hands)), stock=(*deal.stock[:-1], min(hidden)))
    record = replace(drill.record, rounds=(RoundRecord(deal, moves),))
    return entry._replace(stored=drill._replace(record=record).stored())


def cards_of(move):
    return move.cards if isinstance(move, Play) else ()


def test_a_drill_and_its_answer_look_the_same_whatever_is_hidden(launch, tmp_path):
    game, book = at_drills(launch, paints=True)
    entry = next(filter(with_other_hidden_cards, book.of_theme(Theme.FEEDING)))
    pictures, hands = [], []
    for each in (entry, with_other_hidden_cards(entry)):
        sit(game, each)
        game.press("h")
        game.screenshot(path := tmp_path / "drill.bmp")
        pictures.append(path.read_bytes())
        hands.append(each.drill.match().state.hands)
        game.app.pop()
    assert hands[0] != hands[1] and pictures[0] == pictures[1]
