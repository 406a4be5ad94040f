"""What a page is shown as it arrives, chooses, comes back and leaves."""

import pytest

from game.core.errors import Unreadable
from game.core.moves import KEEP
from game.core.options import Rules
from game.match.record import Notes
from game.online import limits
from game.online import messages as m
from game.online.codes import Code
from game.text import entrance, language, results, seat_requests
from game.text.online import refusals
from game.web.arrival import best_language
from game.web.frames import Choose, End
from tests.online.test_secrecy import stacked
from tests.online.world import World, open_setup, opening, setup_of
from tests.web.pages import Page


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


def hosting(world, bots=0, **form):
    form = {"name": "Dana", "variant": "classic", "bots": str(bots)} | form
    return Page(world, "Dana", form=form)


def choose(page, *choice):
    page.visit.choose(Choose(*choice))
    page.listen()
    return page.world.table.setup


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["", "he-IL"], "he"),
        (["fr", "NE-np", "en"], "ne"),
        (["iw"], "he"),
        (["../he", "auto"], "en"),
    ],
)
def test_the_first_language_that_the_game_has_is_spoken(tags, code):
    assert best_language(tags).code == code


def test_pages_at_one_table_each_get_their_own_language(world):
    hosting(world)
    for each in language.available():
        page = Page(world, each.code, each.code)
        with language.speaking(each):
            assert str(seat_requests.SIT_OUT) in page.text()


def test_a_link_takes_no_seat_until_a_name_is_given(world):
    hosting(world)
    assert Page(world, "").end is End.WAIT
    assert str(entrance.NEEDS_NAME) in Page(world, "", form={"name": " \u200e "}).text()
    assert len(list(world.table.seating)) == 1


@pytest.mark.parametrize("spelling", [str.lower, "{}.".format, "{}%E2%80%8F".format])
def test_a_link_that_a_chat_has_touched_still_leads_to_the_table(world, spelling):
    hosting(world)
    assert "Dana" in Page(world, "Ada", fragment=spelling(world.secret)).text()


@pytest.mark.parametrize("fragment", ["0" * 12, "abc", "<b>"])
def test_a_wrong_link_says_so(world, fragment):
    hosting(world)
    page = Page(world, "Ada", fragment=fragment)
    assert str(entrance.NO_TABLE) in page.text() and page.end is End.WAIT


def test_a_full_table_says_so(world, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", 1)
    hosting(world)
    assert refusals()[m.Denial.TABLE_FULL] in Page(world, "Ada").text()


def test_the_front_page_opens_a_table_only_for_the_password(tmp_path):
    world = World(tmp_path, key="ours")
    assert refusals()[m.Denial.WRONG_KEY] in hosting(world, key="theirs").text()
    assert not world.registry.tables
    assert hosting(world, 2, key=" ours ", variant="dhumbal").end is None
    assert (world.table.setup.variant, len(world.table.setup.bots)) == ("dhumbal", 2)


def test_a_home_tables_front_page_only_takes_a_code(tmp_path):
    world = World(tmp_path, at_home=True)
    text = Page(world, "").text()
    assert str(entrance.CODE) in text and str(entrance.OPEN_TABLE) not in text
    code = Code("ws://10.0.0.1:8765", "7K3M9QXA")
    for typed in (str(code).lower(), f"Come: {code.link}"):
        assert b'"go_to":"7K3M9QXA"' in Page(world, "", form={"code": typed}).sent[-1]


def test_only_whoever_is_in_charge_has_the_controls(world):
    host, guest = hosting(world, 1), Page(world, "Ada")
    host.listen()
    assert {"start", "remove", "choose"} <= host.taps()
    assert not {"start", "remove", "choose"} & guest.taps()
    assert len(choose(guest, "bot", "easy").bots) == 1


def test_each_choice_changes_one_thing_and_the_link_stays(world):
    host = hosting(world)
    secret, usual = world.secret, world.table.setup.rules
    for _ in range(9):
        setup = choose(host, "bot", "easy")
    assert len(setup.bots) == 7
    first, second = (bot.emblem for bot in setup.bots[:2])
    choose(host, "no_bot", "", first)
    choose(host, "bot", "hard", first)  # a tap that was on its way as the bot went
    assert [bot.level for bot in choose(host, "bot", "hard", second).bots] == [
        "hard",
        *["easy"] * 5,
    ]
    assert choose(host, "length", "short").rules.target == usual.target // 2
    assert choose(host, "length", "usual").rules == usual
    assert choose(host, "time", "60", "sheet_seconds").sheet_seconds == 60
    assert choose(host, "time", "7", "bots") == choose(host, "time", "-1", "turn_seconds")
    assert choose(host, "aids", "yes").aids
    setup = choose(host, "variant", "dhumbal")
    assert (setup.notes.call_word, len(setup.bots), setup.sheet_seconds) == ("Dhumbal!", 6, 60)
    assert world.secret == secret
    for nonsense in (("bot", "genius"), ("variant", "../classic")):
        with pytest.raises(Unreadable):
            choose(host, *nonsense)


def test_a_move_that_is_sent_again_is_made_once_and_never_refused(world, monkeypatch):
    deal = stacked("AS 2H 9C", "KS 3D 4D", "KH 5C")
    monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_: deal)
    host = world.come("Host", opening(open_setup(rules=Rules(hand_size=3, slapdown=True))))
    page = Page(world, "Dana")
    host.send(m.Start())
    for count, move in enumerate(("KS > stock", KEEP.value), 1):
        act = m.Act(world.table.timed.position_id(1), move)
        for _ in range(2):
            page.cut()
            page.connect(again=act)
            assert len(world.match.record().rounds[0].moves) == count
    assert not any(b'"refused"' in frame for frame in page.sent)


def test_a_page_forgets_its_token_only_when_the_seat_is_gone_for_good(world):
    host = world.come("Host", opening(open_setup()))
    first, leaver, removed = (Page(world, name) for name in ("Ada", "Bo", "Cy"))
    Page(world, "Ada")
    leaver.visit.request(m.Leave())
    host.listen()
    host.send(m.Remove(host.now.people[-1].id))
    for page in (first, leaver, removed):
        page.listen()
    assert (first.end, leaver.end, removed.end) == (End.REPLACED, End.FORGET, End.FORGET)
    assert [each.name for each in world.table.seating] == ["Host", "Ada"]


def test_the_standings_stay_when_the_table_closes_after_the_match(world):
    [host] = world.seat(setup_of("friend", "easy", rules=Rules(match_end="rounds", match_rounds=1)))
    page = Page(world, "Dana")
    world.play_out()
    page.listen()
    world.table.close()
    page.listen()
    assert host.now.finished and page.end is End.FORGET
    assert page.text() == "" and f'"{entrance.CLOSED}"'.encode() in page.sent[-1]


def test_a_host_in_the_lobby_is_warned_that_leaving_closes_the_table(world):
    host, guest = hosting(world), Page(world, "Ada")
    warned = [str(entrance.LEAVING_CLOSES) in page.text("dialogs") for page in (host, guest)]
    assert warned == [True, False]
    host.visit.request(m.Leave())
    host.listen()
    guest.listen()
    assert refusals()[m.Denial.CLOSED] in guest.text()


def test_between_matches_the_rules_are_told_in_the_next_matchs_call_word(world):
    setup = setup_of("friend", "easy", rules=Rules(match_end="rounds", match_rounds=1))
    world.seat(setup._replace(notes=Notes(call_word="Basta!")))
    page = Page(world, "Dana", "he")
    world.play_out()
    page.listen()
    assert "Basta" in page.text("rules")
    world.table.configure(setup._replace(notes=Notes(call_word="Enough!")))
    page.listen()
    assert "Enough" in page.text("rules") and "Basta" not in page.text("rules")


def test_the_standings_say_when_a_latecomer_joined(world):
    world.seat(setup_of("friend", "easy", rules=Rules(match_end="rounds", match_rounds=2)))
    page, table = Page(world, "Dana"), world.table
    [late] = (each for each in table.seating if each.name == "Dana")
    late.wish, late.granted = m.Wish(seat=1), True
    table.stand_in(table.seating.at(0), True)
    while table.in_play:
        world.wait(5)
        page.listen()
        table.stand_in(late, late.seat == 1)
    page.listen()
    assert results.JOINED_IN.format(round=2).encode() in b"".join(page.sent)


def test_a_lone_host_who_lost_their_token_can_allow_their_own_request(world):
    host = hosting(world, bots=1)
    host.visit.request(m.Start())
    host.listen()
    host.cut()
    page = Page(world, "Dana", token="another".ljust(22, "-"))
    page.visit.request(m.Ask(m.Wish(person=0)))
    page.listen()
    assert str(seat_requests.YOU_ASKED) in page.text("notices")
    world.wait(limits.HOST_AWAY_SECONDS)
    page.listen()
    assert str(seat_requests.YOU_MAY_ALLOW) in page.text("notices")
    page.tap(seat_requests.ALLOW, "notices")
    assert str(seat_requests.YOU_PLAY_NEXT_ROUND) in page.text("notices")
