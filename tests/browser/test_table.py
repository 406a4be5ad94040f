"""The table on the page, as a thumb, a keyboard and a screen reader meet it."""

import pytest
from playwright.sync_api import expect

from game.core.moves import CALL, KEEP
from game.core.notation import parse_move
from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.match import Match
from game.match.record_reader import read_record
from game.text import lobby, results, settings
from game.text import table as words
from tests.browser.gallery import faults_in
from tests.browser.harness import LAPTOP, SMALL_PHONE, button, join, open_table
from tests.browser.player import call, discard_pile, hand, make, select
from tests.browser.stage import Stage, stacked
from tests.browser.table_states import table_states

HANDS = "7H 7S 7D KC JK", "4C 5C 6C QH 2D"
LOW_HANDS = "AH AS 2C", "KC KD 9S"


@pytest.fixture
def stage(server, phone):
    return Stage(phone("en", SMALL_PHONE, reduced_motion="no-preference"), server)


def test_the_table_has_the_promised_roles_and_names(stage):
    page = stage.page
    stage.sit(stacked(*HANDS, deck="2S"))
    names = [each.get_attribute("aria-label") for each in hand(page).get_by_role("button").all()]
    assert names == ["Joker", "7 of diamonds", "7 of hearts", "7 of spades", "King of clubs"]
    expect(discard_pile(page).get_by_role("button")).to_have_accessible_name("9 of diamonds")
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    assert page.title().startswith("Your turn")
    make(page, parse_move("KC > 9D"))
    expect(page.get_by_text("Your turn")).to_have_count(0)  # before the table has answered
    assert stage.answer() == [parse_move("KC > 9D")]
    assert "Your turn" not in page.title()


def test_a_refusal_gives_its_reason_with_no_word_from_the_table(stage):
    page = stage.page
    stage.sit(stacked(*HANDS, starter=1, moves=["4C 5C 6C > stock"]))
    select(page, "KC")
    discard_pile(page).get_by_role("button", name="5 of clubs").tap(force=True)
    expect(page.locator(".prompt.warning")).to_contain_text("5♣")
    assert stage.sent() == []


def test_cards_selected_ahead_stay_so_and_the_turn_buzzes(stage):
    page = stage.page
    seated = stage.sit(stacked(*HANDS, starter=1))
    page.evaluate("navigator.vibrate = () => sent.push('buzz'); 0")
    select(page, "7H 7S")
    seated.host.play(1, parse_move("QH > stock"))
    stage.show()
    expect(hand(page).get_by_role("button", pressed=True)).to_have_count(2)
    assert stage.sent() == ["buzz"]


def test_no_single_tap_or_bounce_calls(stage):
    page = stage.page
    stage.set_time(1000)
    stage.sit(stacked(*LOW_HANDS))
    for _ in range(3):
        button(page, "Yaniv!").tap()
    stage.set_time(1001)
    select(page, "2C")
    button(page, "Yaniv!").tap(force=True)
    hand(page).get_by_role("button", pressed=True).tap()
    button(page, "Yaniv!").tap()
    assert stage.answer() == []
    stage.set_time(1002)
    button(page, "Yaniv!").tap()
    assert stage.answer() == [CALL]


def test_a_slap_that_runs_out_of_time_keeps_the_card(stage):
    page = stage.page
    stage.set_time(1000)
    stage.sit(stacked(*HANDS, deck="7C", slapdown=True), slap_seconds=10)
    make(page, parse_move("7H > stock"))
    stage.answer()
    stage.set_time(1007)
    expect(page.get_by_role("timer")).to_have_text("3")
    stage.set_time(1010)
    expect(button(page, words.SLAP)).to_have_count(0)
    assert stage.answer() == [KEEP]


def test_a_hint_selects_its_cards_and_marks_the_move(stage):
    page = stage.page
    stage.sit(stacked(*HANDS))
    expect(button(page, words.HINT)).to_have_count(0)
    stage.sit(stacked(*HANDS), aids=True)
    button(page, words.HINT).tap()
    expect(page.locator(".prompt")).to_have_text(str(words.THINKING))
    stage.answer()
    expect(hand(page).get_by_role("button", pressed=True)).to_have_count(3)
    page.locator(".middle .slot:has(.pointed)").tap()
    assert [message["mark"] for message in stage.sent()] == ["hinted"]


def test_the_log_tells_each_thing_once_even_after_a_break(stage):
    page = stage.page
    seated = stage.sit(stacked(*HANDS, deck="2S 3S"))
    make(page, parse_move("KC > stock"))
    stage.answer()
    lines = page.get_by_role("log").locator("> *")
    expect(lines).to_have_count(2)
    before = lines.all_text_contents()
    lines.last.evaluate("line => line.known = true")
    seated.host.play(1, parse_move("QH > stock"))
    stage.connect_again()
    expect(lines).to_have_count(3)
    assert lines.all_text_contents()[:-1] == before
    assert lines.nth(1).evaluate("line => line.known")
    assert "Q♥" in lines.last.text_content() and "3♠" not in page.content()


def test_the_showdown_gives_nothing_away_early_and_a_tap_hurries_it(stage):
    page = stage.page
    stage.sit(stacked("AH AS 2C", "AC AD JK"))
    call(page)
    stage.answer()
    expect(page.locator(".banner")).to_contain_text("Yaniv!")
    page.touchscreen.tap(160, 300)
    expect(page.locator(".hands li")).to_have_count(2)
    expect(page.locator(".hands :is(.score, .note), .told:visible")).to_have_count(0)
    stage.finish_acting()
    expect(page.locator(".hands .score")).to_contain_text(["34", "2"])


def test_keys_alone_play_a_round_and_never_lose_the_focus(server, phone):
    stage = Stage(page := phone("en", LAPTOP), server)
    stage.sit(stacked("AH AS KC", "KH KD 9S", deck="2S 3S 4S"))
    for target in (hand(page).get_by_role("button").last, button(page, "Deck")):
        target.press("Enter")
    for name in ("Yaniv!", "Next round", None):
        for _ in range(3):
            stage.answer()
            stage.finish_acting()
            assert page.evaluate("document.activeElement !== document.body")
        if name:
            button(page, name).press("Enter")
    assert stage.seated.match.state.deal.number == 2


def test_a_watcher_sees_every_player_and_no_hand(stage):
    page = stage.page
    stage.sit(stacked(*HANDS), NO_SEAT)
    expect(page.locator(".seat")).to_have_count(2)
    expect(hand(page).or_(button(page, "Yaniv!"))).to_have_count(0)
    button(page, "Deck").tap()
    assert stage.answer() == []


def test_a_dialog_that_is_opened_as_another_closes_stays_open(stage):
    page = stage.page
    stage.sit(stacked(*HANDS))
    button(page, lobby.SAY_TITLE).tap()
    page.evaluate(
        """() => new Promise((closed) => {
            document.querySelector("dialog[open]").addEventListener("close", closed);
            document.querySelector("dialog[open] header button").click();
            document.querySelector(".bar button").click();
        })"""
    )
    expect(page.get_by_role("dialog", name=str(results.MENU))).to_be_visible()
    page.keyboard.press("Escape")
    stage.connect_again()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_four_colours_are_remembered_and_change_the_cards(stage):
    page = stage.page
    stage.sit(stacked(*HANDS))
    diamond = discard_pile(page).locator("svg").first
    page.emulate_media(reduced_motion="reduce")
    red = diamond.screenshot()
    button(page, results.MENU).tap()
    page.get_by_role("switch", name=str(settings.SETTINGS["four_colour"].label)).check()
    page.reload()
    stage.sit(stacked(*HANDS))
    assert diamond.screenshot() != red
    expect(page.locator("html")).to_have_class("four-colour still")


@pytest.mark.parametrize(("code", "size", "seats"), [("he", SMALL_PHONE, 8), ("ne", (568, 320), 2)])
def test_every_state_fits_the_smallest_screens(server, phone, code, size, seats):
    page = phone(code, size)
    assert faults_in(page, table_states(Stage(page, server), seats), axe=seats == 2) == []


def test_a_whole_match_on_a_server_is_saved_and_played_again(server, phone):
    turn_rules = {"slapdown": True, "joker_swap": True, "last_turn": True, "pick_rule": True}
    rules = Rules(hand_size=3, call_limit=15, match_end="rounds", match_rounds=2, **turn_rules)
    page = phone("en", SMALL_PHONE)
    page.add_init_script("const later = setTimeout; setTimeout = (f, ms) => later(f, ms / 10)")
    join(page, open_table(server, "friend", "easy", rules=rules), "Dana")
    save, going_on = page.get_by_role("link", name="Save the match"), button(page, "Next round")
    my_turn = page.get_by_text("Your turn", exact=True)
    while not save.count():
        expect(save.or_(going_on).or_(my_turn)).to_be_visible()
        if going_on.count():
            going_on.tap()
            expect(going_on).to_have_count(0)
        elif button(page, words.SLAP).count():
            button(page, words.SLAP).tap()
        elif my_turn.count() and button(page, "Yaniv!").is_enabled():
            call(page)
        elif my_turn.count():
            hand(page).get_by_role("button").last.tap()
            button(page, "Deck").tap()
    with page.expect_download() as saving:
        save.tap()
    record = read_record(saving.value.path().read_bytes(), lambda variant: None)
    assert Match.replay(record).is_over and record.seats[0].name == "Dana"
    button(page, lobby.SAY_TITLE).tap()
    button(page, "Good game!").tap()
    expect(page.locator(".said")).to_have_text("Dana Good game!")
    button(page, results.REMATCH).tap()
    expect(hand(page)).to_be_visible()
