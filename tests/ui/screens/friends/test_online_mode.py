"""The table's mode for a match on the network, against a host that the test moves by hand."""

import time
from types import SimpleNamespace

import pytest

from game.bots.greedy import greedy
from game.core.deal import Deal
from game.core.notation import parse_cards
from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.host import Host
from game.match.match import Match
from game.match.record import Record, RoundRecord, Seat
from game.online.messages import Back, Person, Phrase
from game.online.situation import SaidPhrase, Situation, Status
from game.storage.settings.keys import DEFAULT_KEYS, TableAction
from game.text import lobby as words
from game.text.online import phrases
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.table import OnlineMatch
from game.worker import InlineWorker
from tests.online.world import setup_of


class Friends:
    """Maya is at the window and, unless a match is given, Omer is to move."""

    def __init__(self, game, match=None, **times):
        setup = setup_of("friend", "friend", turn_seconds=0, aids=False, **times)
        self.game = game
        self.match = match or Match.new("classic", Rules(), (Seat("Maya"), Seat("Omer")), 1)
        self.host = Host(self.match, InlineWorker())
        if match is None and self.match.state.to_move == 0:
            self.move()
        link, _ = self.host.join(0), self.host.join(1)
        link.results = self.match.results
        self.connection = Connection(game.app, SimpleNamespace(ask=None))
        people = Person(0, "Maya", seat=0), Person(1, "Omer", seat=1)
        self.connection.now = Situation(
            Status.SEATED, setup=setup, person_id=0, people=people, link=link
        )
        self.table = OnlineMatch(game.app, self.connection, link, game.app.go_home).table
        game.app.push(self.table)
        game.until(lambda: not self.table.board.busy)
        game.tick()

    def move(self):
        seat = self.match.state.to_move
        self.host.play(seat, greedy(self.match.view(seat)))


@pytest.fixture
def friends(launch):
    return Friends(launch())


def test_the_match_goes_on_beneath_a_menu_and_says_when_it_is_the_players_turn(friends):
    game = friends.game
    assert words.waiting_for(["Omer"]) in game.words
    game.press("escape")
    friends.move()
    game.wait(0.2)
    assert friends.table.turn.is_mine and game.scene is not friends.table
    assert str(words.YOUR_TURN) in game.app.toasts.shown


def test_a_player_for_whom_a_bot_stands_in_can_say_that_they_are_back(friends):
    game, connection, asked = friends.game, friends.connection, []
    connection.client.ask = asked.append
    assert "come back" not in game.spots
    people = Person(0, "Maya", seat=0, stood_in=True), connection.now.people[1]
    connection.now = connection.now._replace(people=people)
    game.hover((0, 0))
    game.click("come back")
    assert asked == [Back()]


def test_what_a_watcher_says_is_shown_with_their_name(friends):
    connection, said = friends.connection, SaidPhrase(1, 2, NO_SEAT, Phrase.OUCH)
    people = (*connection.now.people, Person(2, "Dana"))
    connection.now = connection.now._replace(people=people, phrases_said=(said,))
    friends.game.tick()
    assert f"Dana: {phrases()['OUCH']}" in friends.game.words


@pytest.mark.parametrize("key", ["P", "F2"])
def test_a_hint_is_refused_and_a_phrase_has_its_key(friends, key):
    game = friends.game
    game.app.change_settings(keys={**DEFAULT_KEYS, TableAction.SAY: key})
    game.press("h")
    assert str(words.NO_HINTS) in game.words
    game.press(key.lower())
    assert "say HELLO" in game.spots
    game.press(key.lower())
    assert game.scene is friends.table


def test_the_score_pad_waits_for_a_menu_and_goes_when_the_next_round_is_dealt(friends):
    game = friends.game
    game.press("escape")
    while friends.match.state.result is None:
        friends.move()
    game.until(lambda: friends.table.board.moment.scored and not friends.table.board.busy)
    game.tick()
    assert "resume" in game.spots
    game.press("escape")
    assert isinstance(game.scene, RoundResultScene)
    for seat in (0, 1):
        friends.host.ask_next_round(seat)
    game.tick()
    assert game.scene is friends.table and friends.table.view.round_number == 2


def test_a_table_that_is_far_behind_jumps_to_the_latest_position(launch):
    friends = Friends(launch(pace="relaxed"))
    for _ in range(12):
        friends.move()
    friends.game.tick()
    assert friends.table.board.view == friends.match.view(0)


def test_a_deadline_left_from_the_score_pad_draws_no_clock_where_turns_have_none(friends):
    game = friends.game
    friends.move()
    game.wait(0.2)
    before = game.words
    friends.connection.now = friends.connection.now._replace(deadline=time.monotonic() + 1000)
    game.wait(0.2)
    assert friends.table.turn.is_mine and game.words == before


def test_a_slap_waits_for_as_long_as_the_host_allows(launch):
    game, rules = launch(), Rules(hand_size=3, slapdown=True)
    hands = parse_cards("7H 2S KD"), parse_cards("3C 4D 9S")
    deal = Deal(1, 0, hands, parse_cards("9D"), parse_cards("7C"), (), 1)
    seats = Seat("Maya"), Seat("Omer")
    match = Match.replay(Record("classic", rules, seats, (0, 0), (RoundRecord(deal, ()),), 1))
    friends = Friends(game, match, slap_seconds=15)
    game.press("2", "d")
    game.until(lambda: "slap" in game.spots)
    game.tick(14)
    assert friends.table.turn.is_deciding_slap
    game.tick(2)
    assert not friends.table.turn.is_deciding_slap
