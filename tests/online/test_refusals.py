"""What a server turns away, and what a client will not believe."""

import json

import pytest

from game.core.errors import GameError, Unreadable
from game.core.legality import why_illegal
from game.core.moves import CALL, Play
from game.core.notation import move_text
from game.core.options import Rules
from game.online import limits
from game.online import messages as m
from game.online.connecting import blamed_on_server
from game.online.errors import BadLink, Denial
from game.online.session import Session
from game.online.wire import message_text
from game.text.problems import explain
from tests.match.fuzzing import mangled, reshape, runs
from tests.online.world import Guest, Wire, World, opening, setup_of

TOKEN = "t" * 22


def test_a_move_out_of_turn_stale_or_illegal_is_refused_and_changes_nothing(world):
    guests = world.seat(setup_of("friend", "friend"))
    state = world.match.state
    mover, other = guests[state.to_move], guests[1 - state.to_move]
    at, legal = m.PositionId(1, 1, 0), move_text(mover.now.link.position.legal[-1])
    for guest, act, refusal in (
        (other, m.Act(at, legal), "not_your_turn"),
        (mover, m.Act(m.PositionId(1, 1, 1), legal), "stale"),
        (mover, m.Act(m.PositionId(2, 1, 0), legal), "stale"),
        (mover, m.Act(at, "slap"), "no_slap"),
    ):
        guest.wire.say(act)
        assert (guest.wire.refusal, guest.wire.hung_up) == (refusal, False)
        assert world.match.state is state
    for _ in range(2):
        mover.wire.say(m.Act(at, legal))
    assert (mover.wire.refusal, len(world.match.state.history)) == ("stale", 1)


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", "bad_message"),
        (b"\xff\xfe\x00", "bad_message"),
        (b"[" * 8000, "bad_message"),
        (b'{"protocol":2,"type":"start"}', "bad_message"),
        (b'{"protocol":2,"type":"join","secret":"","token":"short","name":""}', "bad_message"),
        (b'{"type":"join","secret":"","token":"%b","name":""}' % TOKEN.encode(), "bad_message"),
        (b'{"protocol":2,"type":"join","x":' + b"[" * 7000, "bad_message"),
        (b'{"protocol":1,"type":"join","secret":"","token":"","name":""}', "other_version"),
        (b'{"protocol":3,"type":"anything"}', "other_version"),
    ],
)
def test_a_bad_first_message_ends_the_connection(world, data, refusal):
    wire = Wire(world.registry)
    wire.say(data)
    assert (wire.refusal, wire.hung_up) == (refusal, True)


def test_a_refused_move_reaches_the_player_with_the_tables_own_reason(world):
    guests = world.seat(setup_of("friend", "friend"))
    mover = guests[world.match.state.to_move]
    absent = next(card for card in range(52) if card not in mover.view.hand)
    for move in (CALL, Play((absent,))):
        mover.now.link.send(move)
        mover.speak()
        mover.listen()
        assert explain(mover.now.link.receive().reason) == explain(why_illegal(mover.view, move))


@pytest.mark.parametrize(("clock", "seconds"), [(0, 5), (0, 0), (20, 21)])
def test_a_client_refuses_more_seconds_than_the_tables_clock_has(world, clock, seconds):
    guest, _ = world.seat(setup_of("friend", "friend", turn_seconds=clock))
    snapshot = json.loads(guest.wire.heard[-1]) | {"seconds": seconds}
    with pytest.raises(Unreadable):
        guest.session.receive(json.dumps(snapshot).encode())


def test_a_client_tells_a_server_of_the_first_protocol_from_one_that_is_no_server():
    for data, reason in (
        (b'{"protocol":1,"type":"denied","reason":"other_version"}', Denial.OTHER_VERSION),
        (b'{"protocol":2,"type":"denied","reason":"nonsense"}', BadLink.NOT_A_SERVER),
    ):
        with pytest.raises(Unreadable) as refusal:
            Session("ws://127.0.0.1:1", print, float).receive(data)
        assert blamed_on_server(refusal.value, "ws://127.0.0.1:1").code is reason


def test_a_flood_is_cut_off_and_another_table_plays_on(world):
    world.seat(setup_of("friend", "friend", rules=Rules(target=20)))
    noisy = Guest(world, "Noisy", opening(setup_of("friend", "friend")))
    for _ in range(100):
        noisy.wire.say(m.Say(m.Phrase.HELLO))
    assert (noisy.wire.refusal, noisy.wire.hung_up) == ("too_much", True)
    assert sum('"said"' in text for text in noisy.wire.heard) == limits.PHRASES.at_once
    world.play_out()


def test_silent_connections_are_dropped_and_lock_nobody_out(world):
    silent = [Wire(world.registry) for _ in range(limits.UNSEATED + 10)]
    assert sum(wire.hung_up for wire in silent) == 10
    assert len(world.seat(setup_of("friend", "friend"))) == 2
    world.wait(limits.HELLO_SECONDS)
    assert all(wire.hung_up for wire in silent)


def test_wrong_codes_are_slowed_for_their_origin_alone_and_a_right_one_still_gets_in(world):
    Guest(world, "Inviter", opening(setup_of("friend", "friend", "friend")))

    def knock(secret, origin, token=TOKEN):
        wire = Wire(world.registry, origin)
        wire.say(m.Join(secret, token, "Guest"))
        return wire

    assert {knock("WRONG", "a").refusal for _ in range(10)} == {"unknown_table"}
    wrong, right = knock("WRONG", "a"), knock(world.secret, "a")
    assert wrong.heard == right.heard == []
    assert '"welcome"' in knock(world.secret, "b", "u" * 22).heard[0]
    world.wait(limits.WRONG_CODE_SECONDS)
    assert wrong.refusal == "too_many_tries"
    assert '"welcome"' in right.heard[0]


def test_a_key_and_a_limit_guard_the_opening_of_tables(tmp_path):
    world = World(tmp_path, key="ours")

    def refusal(key, origin="a"):
        wire = Wire(world.registry, origin)
        wire.say(opening(setup_of("friend", "easy"), key))
        return wire.refusal

    assert refusal("theirs") == "wrong_key"
    assert {refusal("ours") for _ in range(limits.TABLES_FROM_ONE_ORIGIN)} == {None}
    assert (refusal("ours"), refusal("ours", "b")) == ("too_many_tables", None)


def damaged(text, chance):
    if chance.random() < 0.3:
        return mangled(text.encode(), chance)
    document = json.loads(text)
    reshape(document, chance)
    return json.dumps(document).encode()


def test_mangled_messages_never_break_a_server(tmp_path):
    at, refusals = m.PositionId(1, 1, 0), set()
    requests = m.Act(at, "7H > stock"), m.Seen(at), m.NextRound(at), m.Remove(1), m.StandIn(1)
    wish = m.Wish(1, 1)
    requests += m.Ask(wish), m.Answer(0, wish, True), m.Configure.of(setup_of("friend", "hard"))
    for number, chance in enumerate(runs()):
        if number % 50 == 0:
            (folder := tmp_path / str(number)).mkdir()
            world = World(folder)
            guest = world.seat(setup_of("friend", "easy"))[0]
            hellos = opening(setup_of("friend", "easy"), "", TOKEN), m.Join("", TOKEN, "A")
        guest.connect()
        wire, message = chance.choice(
            [(guest.wire, chance.choice(requests)), (Wire(world.registry), chance.choice(hellos))]
        )
        wire.say(damaged(message_text(message), chance))
        refusals.add(wire.refusal)
        world.wait(1)
    assert {"bad_message", "other_version", "not_allowed"} <= refusals


def test_mangled_messages_are_refused_by_a_client_with_a_sentence_or_else_make_sense(world):
    rules = Rules(slapdown=True, hand_size=3, call_limit=12, match_end="rounds", match_rounds=2)
    guest, _ = world.seat(setup_of("friend", "friend", rules=rules))
    world.play_out()
    talks = [list(guest.wire.heard)]
    guest.connect()
    talks.append(guest.wire.heard)
    refused = 0
    for chance in runs():
        session, talk = Session("ws://127.0.0.1:1", lambda _: None, float), chance.choice(talks)
        at = chance.randrange(len(talk))
        try:
            for place, text in enumerate(talk[: at + 3]):
                session.receive(damaged(text, chance) if place == at else text.encode())
        except GameError as error:
            refused += bool(explain(error))
    assert refused > 300
