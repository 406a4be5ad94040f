import pygame
import pytest

from game.bots.levels import bot_for
from game.core.notation import cards_text, move_text, parse_cards
from game.core.options import Rules
from game.match.record import Mark
from game.presenter.turn import suggested_throws
from game.ui.automation.autoplay import match_of
from game.ui.screens.match.pause import PauseScene
from game.ui.screens.table.slap_timer import SLAP_SECONDS
from game.ui.screens.table.tableau import faces
from tests.ui.player import card_key, sit_at, take_key, waits

RIVAL = "2C 3D 9S JS QH"


def moves(table):
    return [move_text(move) for move in match_of(table).record().rounds[0].moves]


def lift(game, cards):
    for card in cards.split():
        game.click(card_key(game.scene, card))


def test_a_chip_and_the_stock_make_a_turn_in_two_clicks(launch):
    game = launch()
    table = sit_at(game, "7H 7S KD 4C AS", RIVAL)
    game.click("chip 0")
    assert "15 + new card" in game.words
    game.click("stock")
    assert moves(table)[0] == "7H 7S > stock"


@pytest.mark.parametrize(
    ("cards", "target", "reason"),
    [
        ("", "stock", "Choose what to throw first"),
        ("5H 6H 7S", "stock", "of one suit"),
        ("5H 6H", "pile 0", "at least 3 cards"),
        ("KD 5H", "stock", "Throw one card, several"),
        ("KD", "pile 0", "cannot take from the discard pile"),
        ("", "call", "call with 5 or less"),
    ],
)
def test_a_click_that_cannot_work_says_why_and_changes_nothing(launch, cards, target, reason):
    game = launch()
    table = sit_at(game, "5H 6H 7S KD AS", RIVAL, pick_rule=True)
    lift(game, cards)
    game.click(target)
    assert reason in table.refused
    assert reason in game.words
    assert moves(table) == []
    assert cards_text(table.turn.selection.cards) == cards


def test_the_middle_of_a_run_is_dimmed_and_cannot_be_taken(launch):
    game = launch()
    table = sit_at(game, "5H 2D 7S KD AS", "10C JC QC 8H 3S", starter=1, pile="AD")
    marks = table.turn.highlights(None)
    assert cards_text(faces(marks.offered)) == "10C QC"
    assert cards_text(faces(marks.barred)) == "JC"
    lift(game, "KD")
    game.click("pile 1")
    assert "cannot take the" in game.words
    game.click(take_key(table, parse_cards("QC")[0]))
    assert moves(table)[1] == "KD > QC"


@pytest.mark.parametrize(("presses", "lie"), [(0, "5H 6H JK"), (1, "JK 5H 6H"), (2, "5H 6H JK")])
def test_the_player_chooses_which_end_a_joker_lies_on(launch, presses, lie):
    game = launch()
    table = sit_at(game, "5H 6H JK KD AS", RIVAL)
    lift(game, "5H 6H JK")
    for _ in range(presses):
        game.click("lie")
    game.click("stock")
    assert cards_text(table.view.history[0].throw.cards) == lie


def test_each_card_of_a_triple_can_be_the_covered_one(launch):
    game = launch()
    table = sit_at(game, "8H 8S 8C KD AS", RIVAL)
    game.click("chip 0")
    covered = set()
    for _ in range(3):
        covered.add(table.turn.selection.throw.cards[1])
        game.press("r")
    assert covered == set(parse_cards("8H 8S 8C"))


def test_dropped_cards_wait_beside_the_pile_until_escape_brings_them_back(launch):
    game = launch()
    table = sit_at(game, "5H 6H 7S KD AS", RIVAL)
    game.drag(card_key(table, "KD"), "pile 0")
    assert not game.spots[card_key(table, "KD")].rect.colliderect(game.spots["pile 0"].rect)
    assert game.spots[card_key(table, "KD")].rect.bottom < 500
    game.press("escape")
    assert game.spots[card_key(table, "KD")].rect.top > 500
    assert moves(table) == []
    game.press("escape")
    assert isinstance(game.scene, PauseScene)


def test_a_dragged_card_stays_above_everything_else(launch):
    game = launch()
    sit_at(game, "AS 9H KC", "KS KH QD")
    held_at = game.pixel((640, 480))
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.pixel("card 2"), button=1)
    game.post(pygame.MOUSEMOTION, pos=held_at)
    game.wait(1)
    assert pygame.Rect(game.app.canvas.strokes[-1][1]).center == pytest.approx(held_at, abs=1)


def test_a_whole_turn_can_be_dragged(launch):
    game = launch()
    table = sit_at(game, "5H 6H 7S KD AS", RIVAL, pile="2D")
    game.drag(card_key(table, "KD"), "pile 0")
    game.drag("pile 0", (640, 700))
    assert moves(table)[0] == "KD > 2D"


def test_the_hand_is_sorted_by_rank_or_suit_or_arranged(launch):
    game = launch()
    table = sit_at(game, "5H KC 7S 6H AS", RIVAL)

    def hand():
        return cards_text(faces(table.board.tableau.hand))

    assert hand() == "AS 5H 6H 7S KC"
    game.click("sort")
    assert hand() == "KC 5H 6H AS 7S"
    game.drag("card 0", "card 4")
    assert hand() == "5H 6H AS 7S KC"
    game.press("1", "1")
    game.press("right", mod=pygame.KMOD_SHIFT)
    assert hand() == "6H 5H AS 7S KC"


def test_chips_come_largest_first_and_a_wasted_joker_last():
    chips = suggested_throws(tuple(sorted(parse_cards("JH QH KH 2S 2D JK"))), Rules())
    assert cards_text(chips[0]) == "JH QH KH"
    assert cards_text(chips[-1]) == "JK JH QH KH"


def test_chips_beyond_the_best_four_are_behind_more(launch):
    game = launch()
    table = sit_at(game, "5H 6H 7H JK JK", RIVAL)
    assert "chip 3" in game.spots
    assert "chip 4" not in game.spots
    game.click("more")
    game.click("chip 6")
    view = table.board.view
    assert table.turn.selection.cards == suggested_throws(view.hand, view.rules)[6]


@pytest.mark.parametrize(
    ("timer", "answer", "made"),
    [(True, "slap", ["slap"]), (True, "keep", ["keep"]), (True, None, ["keep"]), (False, None, [])],
)
def test_a_slap_is_offered_and_the_card_is_kept_when_time_runs_out(launch, timer, answer, made):
    game = launch(slap_timer=timer)
    table = sit_at(game, "7H 6D KD 4C AS", RIVAL, stock="7C", slapdown=True)
    lift(game, "7H")
    game.click("stock")
    game.wait(SLAP_SECONDS - 1)
    assert "Slap it" in game.words
    game.click(answer) if answer else game.wait(2)
    assert moves(table)[1:2] == made
    timed_out = [(1, 2, Mark.TIMED_OUT)] * (timer and not answer)
    assert list(match_of(table).record().marked) == timed_out


def test_a_click_on_the_cloth_hurries_what_is_moving(launch):
    def ticks_of_showdown(hurried):
        game = launch(pace="relaxed")
        table = sit_at(game, "AS AH 2C", "KS KH QD")
        game.click("call")
        if hurried:
            game.click((150, 400))
        ticks = 0
        while table.board.busy:
            game.tick(0.1)
            ticks += 1
        return ticks

    assert ticks_of_showdown(hurried=True) < ticks_of_showdown(hurried=False) / 4


def test_the_log_holds_the_whole_round(launch):
    game = launch()
    table = sit_at(game, "7H 6D KD 4C AS", RIVAL)
    lift(game, "KD")
    game.click("stock")
    game.until(lambda: waits(game))
    game.press("l")
    assert game.words.count("threw") == len(moves(table)) == 2


def test_a_hint_lifts_experts_cards_gives_a_reason_and_marks_the_match(launch):
    game = launch()
    table = sit_at(game, "7H 7S KD 4C AS", RIVAL)
    assert not match_of(table).notes.assisted
    game.press("h")
    best = bot_for("expert")(table.board.view)
    assert table.turn.selection.cards == best.cards
    assert table.pointed() == best
    assert table.aids.prompt().text.split()[-1] in game.words
    assert match_of(table).notes.assisted
    game.click(take_key(table, best.take))
    assert match_of(table).record().marked == ((1, 1, Mark.HINTED),)


@pytest.mark.parametrize(
    ("aid", "shown"),
    [("aid_odds", "Chance of being caught"), ("aid_bonus", "100 → 50"), ("aid_seen", "Cards seen")],
)
@pytest.mark.parametrize("on", [True, False])
def test_an_aid_shows_only_when_it_is_turned_on(launch, aid, shown, on):
    game = launch(**{aid: on})
    table = sit_at(game, "AS AH 2C", "KS KH QD", scores=(96, 0), bonus="halve")
    game.wait(0.2)
    assert (shown in game.words) == on
    assert match_of(table).notes.assisted == on


@pytest.mark.parametrize(("on", "shown"), [(True, "JK"), (False, "")])
def test_a_card_taken_from_the_pile_stays_face_up_only_with_the_aid(launch, on, shown):
    game = launch(aid_known=on)
    table = sit_at(game, "5H 2D 7S KD AS", RIVAL, starter=1, pile="JK")
    assert moves(table)[0].endswith("> JK")
    assert cards_text(faces(table.board.tableau.hands[1])) == shown


def test_the_card_just_taken_is_marked_until_it_is_thrown(launch):
    game = launch()
    table = sit_at(game, "7H 8S KD 4C AS", RIVAL, stock="10C 6D 6S")
    assert "New" not in game.words
    for thrown, taken in (("KD", "10C"), ("10C", "6S")):
        lift(game, thrown)
        game.click("stock")
        game.until(lambda: waits(game))
        assert cards_text(faces([table.board.moment.taken])) == taken and "New" in game.words


def test_a_hint_puts_the_focus_on_its_take_so_that_enter_follows_it(launch):
    game = launch()
    table = sit_at(game, "7H 8S KD 4C AS", RIVAL, pile="JK")
    game.press("h")
    game.until(lambda: table.aids.hinted_move)
    hinted = move_text(table.aids.hinted_move)
    game.press("return")
    assert moves(table)[0] == hinted and hinted.endswith("> JK")


def test_a_hint_to_call_puts_the_focus_on_the_call(launch):
    game = launch()
    table = sit_at(game, "AS AD JK", "KS KH QD")
    game.press("h")
    game.until(lambda: table.aids.hinted_move is not None)
    game.press("return")
    assert moves(table) == ["call"]
