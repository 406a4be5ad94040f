import pytest

from game.bots.greedy import greedy
from game.core.errors import BadMove
from game.core.events import Drew, Played, Slapped
from game.core.moves import CALL, KEEP, SLAP
from game.core.notation import parse_move
from game.match.host import Host
from game.match.match import Match
from game.match.record import Record, RoundRecord, Seat
from game.match.seat import Dealt, Refused
from game.worker import InlineWorker
from tests.core.positions import position, refusal

THROW = parse_move("7C 7H > stock")


def hosted(*hands, moves=(), **setting):
    state = position(*hands or ("7H 7C 2D", "KC QD 3S"), **setting)
    seats = (Seat("Someone"),) * len(state.hands)
    record = Record("classic", state.rules, seats, state.scores, (RoundRecord(state.deal, moves),))
    return Host(Match.replay(record), InlineWorker(), dict.fromkeys(range(len(seats)), greedy))


def received(link):
    return list(iter(link.receive, None))


def test_a_move_is_taken_only_from_the_seat_whose_turn_it_is():
    host = hosted()
    first, second = host.join(0), host.join(1)
    assert refusal(host.play, 1, THROW).code is BadMove.NOT_YOUR_TURN
    second.send(parse_move("KC > stock"))
    [answer] = received(second)
    assert isinstance(answer, Refused) and answer.reason.code is BadMove.NOT_YOUR_TURN
    assert (received(first), host.match.state.history) == ([], ())


def test_a_seat_gets_its_legal_moves_and_only_its_own_draw():
    host = hosted(stock="9S")
    first, second = host.join(0), host.join(1)
    assert THROW in first.position.legal and second.position.legal == ()
    first.send(THROW)
    [mine], [theirs] = received(first), received(second)
    assert [type(event) for event in mine.events] == [Played, Drew]
    assert [type(event) for event in theirs.events] == [Played]
    assert mine.position.legal == () and parse_move("KC > 7H") in theirs.position.legal


@pytest.mark.parametrize("joins_late", [False, True])
@pytest.mark.parametrize(("choice", "told"), [(SLAP, [Played, Slapped]), (KEEP, [Played])])
def test_the_others_learn_of_a_throw_only_once_its_slap_is_decided(choice, told, joins_late):
    host = hosted(stock="7S", slapdown=True, moves=(THROW,) * joins_late)
    first, second = host.join(0), host.join(1)
    if not joins_late:
        first.send(THROW)
    assert received(second) == []
    assert (second.position.view.history, second.position.legal) == ((), ())
    first.send(choice)
    [update] = received(second)
    assert [type(event) for event in update.events] == told


def test_a_kept_card_is_told_exactly_as_a_plain_draw_is():
    told = []
    for stock, moves in (("7S", [THROW, KEEP]), ("9S", [THROW])):
        host = hosted(stock=stock, slapdown=True)
        first, second = host.join(0), host.join(1)
        for move in moves:
            first.send(move)
        told.append(received(second))
    assert told[0] == told[1] != []


def test_a_bot_moves_only_when_every_player_has_caught_up():
    host = hosted("7H 7C 2D", "KC QD 3S", "9H 9D 4S")
    link = host.join(0)
    link.send(THROW)
    link.caught_up()
    assert host.match.state.to_move == 1
    assert len(received(link)) == 1
    link.caught_up()
    assert [update.events[0].seat for update in received(link)] == [1]


def test_the_next_round_is_dealt_once_all_have_asked_and_not_before_this_one_is_over():
    host = hosted("AH AC 2D", "KC QD 3S")
    first, second = host.join(0), host.join(1)
    second.ask_next_round()
    first.send(CALL)
    received(first)
    first.ask_next_round()
    first.ask_next_round()
    assert received(first) == []
    second.ask_next_round()
    [update] = received(first)
    assert isinstance(update, Dealt) and update.position.view.round_number == 2


def test_a_watcher_is_shown_no_hand_no_draw_and_nothing_of_a_kept_card():
    shown = []
    for hand, stock in (("7H 7C 2D", "7S"), ("7H 7C 9D", "4S")):
        host = hosted(hand, "KC QD 3S", stock=stock, slapdown=True)
        watcher, first = host.watch(), host.join(0)
        first.send(THROW)
        if host.match.state.slap_card is not None:
            assert not received(watcher) and watcher.position.view == host.match.state.public_view()
            first.send(KEEP)
        shown.append(received(watcher))
    [moved] = shown[0]
    assert shown[0] == shown[1] and [type(event) for event in moved.events] == [Played]
    assert moved.position.view.is_public and moved.position.view.hand == moved.position.legal == ()


def test_a_watcher_cannot_move_and_holds_nothing_up():
    host = hosted("AH AC 2C", "KC QD 3S")
    watcher, first = host.watch(), host.join(0)
    watcher.send(CALL)
    first.send(CALL)
    first.ask_next_round()
    refused, ended, dealt = received(watcher)
    assert refused.reason.code is BadMove.NOT_YOUR_TURN and ended.position.view.result
    assert isinstance(dealt, Dealt) and dealt.position.view.round_number == 2
