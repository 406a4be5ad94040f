"""The page by keys and by ear. `tools.hear_with_orca` tries it with a real reader."""

import re

import pytest
from playwright.sync_api import expect

from game.bots.normal import normal
from game.core.cards import RANK
from game.core.moves import CALL, SLAP, Play
from game.core.notation import parse_move
from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.unfinished import unfinished_matches
from game.text import aloud, language, new_match, page_table, results, review, window
from game.text import table as words
from game.text.cards import spoken_name
from tests.browser.alone import Listener, alone_states, own_game
from tests.browser.gallery import faults_in, use_large_text
from tests.browser.harness import LAPTOP, PHONE, button, join, open_table
from tests.browser.lobby_states import lobby_states
from tests.browser.player import discard_pile, hand
from tests.browser.stage import NOTES, Stage, stacked
from tests.browser.table_states import table_states
from tests.patience import wait_until

TWO_ROUNDS = ("match_end=rounds", "match_rounds=2", "call_limit=12", "slapdown=true")
HANDS = "7H 7S 7D KC JK", "4C 5C 6C QH 2D", "AC AD AS 2S JK"


def _saved_turn(after):
    """The player's view, once the save has caught up with the page."""
    for saved in unfinished_matches().matches:
        view = load_match(saved.path).view(0)
        if view.to_move == 0 and not view.result and view != after:
            return view
    return None


def _make(player, move):
    page = player.page
    if not isinstance(move, Play):
        name = (
            words.call_word(NOTES) if move is CALL else words.SLAP if move is SLAP else words.KEEP
        )
        player.press(button(page, name))
        return
    own = page.get_by_role("group", name=str(words.YOUR_HAND), exact=True)
    for card in sorted(move.cards, key=lambda card: own.aria_snapshot().find(spoken_name(card))):
        player.press(own.get_by_role("button", name=spoken_name(card), pressed=False).first)
    pile = page.get_by_role("group", name=str(page_table.DISCARD_PILE), exact=True)
    if move.take is None:
        player.press(button(page, page_table.DECK), "Shift+Tab")
    else:
        card = pile.get_by_role("button", name=spoken_name(move.take), disabled=False)
        player.press(card.first, "Shift+Tab")


@pytest.mark.parametrize("code", [each.code for each in language.available()])
def test_a_whole_match_is_played_by_keys_and_names(phone, home, code):
    language.use(code)
    player, view = Listener(page := phone(code, LAPTOP)), None
    rules = [word for option in TWO_ROUNDS for word in ("--set", option)]
    scores = str(aloud.SCORES).partition("{")[0]
    turns = str(aloud.YOUR_TURN), str(aloud.SLAP_OR_KEEP)
    with own_game(home, *rules, "--opponents", "2", "--difficulty", "easy", "--seed", "4") as link:
        page.goto(link)
        for number in (1, 2):
            while not player.wait_for(scores, *turns).startswith(scores):
                wait_until(lambda view=view: _saved_turn(view))
                is_first, view = view is None, _saved_turn(view)
                lowest = Play((min(view.hand, key=RANK.__getitem__),))  # something to review
                _make(player, lowest if is_first else normal(view))
            if number == 1:
                button(page, results.NEXT_ROUND).wait_for()
                player.press(button(page, results.NEXT_ROUND))
        button(page, results.REVIEW_MATCH).wait_for()
        told = player.said()
        player.press(button(page, results.REVIEW_MATCH))
        expect(page.get_by_role("dialog")).to_contain_text(str(review.COSTLIEST))
        page.keyboard.press("Escape")
        log = page.get_by_role("log").locator("> *").count()
        player.press(button(page, window.NEW_MATCH).last)
        player.go_to(page.get_by_role("combobox", name=str(new_match.OPPONENTS)))
        page.keyboard.press("5")
        player.press(button(page, new_match.START))
        others = page.get_by_role("list", name=str(page_table.OTHER_PLAYERS))
        expect(others.get_by_role("listitem")).to_have_count(5)
        assert player.focus_faults() == []
        page.goto("about:blank")
    (file,) = finished_matches()
    match = load_match(file.path)
    moves = [move for each in match.record().rounds for move in each.moves]
    throws = [text for text in told if str(aloud.YOUR_TURN) not in text and text]
    assert match.is_over and len(throws) >= log - 1 >= sum(isinstance(m, Play) for m in moves)
    assert not re.search("[♣♦♥♠·{}]", " ".join(told))


@pytest.fixture
def seated(server, phone):
    """At the player's turn, after one bot's run and another's card."""
    player = Listener(page := phone("en", LAPTOP))
    stage = Stage(page, server)
    moves = ["QH > stock", "AC AD AS > QH"]
    stage.sit(stacked(*HANDS, starter=1, moves=moves, deck="3H 9S 9C", scores=(3, 4, 5)), aids=True)
    player.wait_for("Your turn.")
    return stage, player


def test_each_key_reads_its_part_under_any_layout(seated):
    stage, player = seated
    keyboard = stage.page.context.new_cdp_session(stage.page)
    for key, code, modifiers, heard in (
        ("c", "KeyC", 0, "You hold Joker, 7 of diamonds, 7 of hearts, 7 of spades, King of clubs."),
        ("ב", "KeyC", 1, "King of clubs. Total 31."),
        ("c", "KeyI", 1, "Total 31."),  # Dvorak
        ("उ", "KeyP", 1, aloud.COVERED.format(card="Ace of clubs, Ace of diamonds")),
        ("१", "Digit1", 1, "5 cards. Score: 4. Threw Queen of hearts and drew from the deck."),
        ("ø", "KeyO", 1, "3 cards. Score: 5. Threw Ace of clubs, Ace of diamonds, Ace of spades"),
        ("ד", "KeyS", 0, "Scores: Dana 3, "),
        ("y", "KeyY", 1, "this hand is worth 31"),
    ):
        press = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
        keyboard.send("Input.dispatchKeyEvent", press)
        player.wait_for(heard)
    stage.page.keyboard.press("Alt+h")
    stage.answer()
    player.wait_for("Throw 7 of ")
    stage.page.keyboard.press("Alt+d")
    assert len(stage.answer()[0].cards) == 3
    assert "3 of hearts" not in " ".join(player.said())  # which the first bot drew
    stage.page.keyboard.press("Alt+k")
    expect(stage.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(
        len(aloud.KEYS) + 1
    )


def test_a_turn_is_told_once_and_a_break_repeats_nothing(seated):
    stage, player = seated
    hand(stage.page).get_by_role("button", name="King of clubs").press("Enter")
    before = len(player.said())
    stage.page.keyboard.press("Alt+d")
    stage.answer()
    stage.seated.host.play(1, parse_move("4C 5C 6C > KC"))
    stage.show()
    stage.connect_again()
    stage.seated.host.play(2, parse_move("QH > stock"))
    stage.show()
    player.wait_for("Your turn.")
    stage.connect_again()
    stage.page.keyboard.press("Alt+s")
    player.wait_for("Scores")
    first, second = (seat.name for seat in stage.seated.match.seats[1:])
    assert player.said()[before:-1] == [
        "You threw King of clubs and drew the 9 of spades from the deck.",
        f"{first} threw 4, 5, 6 of clubs and took the King of clubs.",
        f"{second} threw Queen of hearts and drew from the deck.",
        "Your turn.",
    ]


def test_what_happens_behind_a_dialog_is_told_when_it_closes(seated):
    stage, player = seated
    stage.page.keyboard.press("Alt+k")
    stage.seated.host.play(0, parse_move("KC > stock"))
    stage.show()
    stage.page.wait_for_timeout(300)  # long enough for several announcements
    assert "You threw" not in " ".join(player.said())
    expect(stage.page.locator("[role=log]")).to_have_attribute("aria-live", "off")
    stage.page.keyboard.press("Escape")
    player.wait_for("You threw King of clubs")


def test_a_card_that_leaves_under_the_focus_holds_it_until_the_player_moves_on(server, phone):
    player = Listener(page := phone("en", LAPTOP))
    stage = Stage(page, server)
    stage.sit(stacked(*HANDS, starter=1))
    player.go_to(
        turned_up := discard_pile(page).get_by_role("button", name="9 of diamonds"), "Shift+Tab"
    )
    stage.seated.host.play(1, parse_move("QH > 9D"))
    stage.show()
    expect(turned_up).to_be_focused()
    page.keyboard.press("Tab")
    expect(discard_pile(page).get_by_role("button")).to_have_accessible_name("Queen of hearts")
    stage.seated.host.play(2, CALL)
    stage.show()
    stage.finish_acting()
    player.wait_for("Scores")
    page.keyboard.press("Enter")
    expect(button(page, results.NEXT_ROUND)).to_be_focused()
    expect(discard_pile(page)).to_have_count(0)
    assert player.focus_faults() == [] and stage.answer() == []


def test_with_friends_the_focus_goes_from_the_form_to_the_lobby_to_the_hand(server, phone):
    page, link = phone("en", LAPTOP), open_table(server, "friend", "friend")
    join(page, link, "Dana")
    expect(page.get_by_role("heading", name="Players")).to_be_focused()
    join(phone(), link, "Eli")
    expect(page.get_by_role("heading", name="Your hand")).to_be_focused()


def test_against_bots_a_slap_waits(server, phone):
    stage = Stage(page := phone("en", LAPTOP), server)
    stage.set_time(1000)
    stage.sit(stacked(*HANDS, deck="7C", slapdown=True), slap_seconds=0)
    hand(page).get_by_role("button", name="7 of hearts").press("Enter")
    page.keyboard.press("d")
    stage.answer()
    stage.set_time(100_000)
    page.wait_for_timeout(500)  # past a tick of the page's clock
    expect(page.get_by_role("timer")).to_have_count(0)
    page.keyboard.press("Enter")
    assert stage.answer() == [SLAP]


def test_every_state_works_with_large_text_and_forced_colours(server, phone, home):
    page = phone("en", PHONE, forced_colors="active")
    use_large_text(page)
    faults = faults_in(page, alone_states(page, home), axe=True, may_scroll=True)
    faults += faults_in(page, lobby_states(page, server, 4), may_scroll=True)
    states = table_states(Stage(page, server), 2)
    assert faults + faults_in(page, states, may_scroll=True) == []
