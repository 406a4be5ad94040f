"""A guest's record and ticket, on a disk that fills up. The tables are on 127.0.0.1."""

import errno
import os
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.bots.greedy import greedy
from game.cli import join
from game.core.options import Rules
from game.match.match import Match
from game.match.record import own_seat
from game.online import messages as m
from game.online.client import Client
from game.online.seat_player import SeatPlayer
from game.online.situation import Status
from game.online.tickets import Ticket, stored_tickets
from game.storage.disk.paths import fallback_folders, user_folders
from game.storage.matches.finished import finished_matches, load_record
from game.storage.matches.save_file import SaveFile
from game.storage.writer import WRITER
from tests.cli.conftest import windows_opened, yaniv  # noqa: F401
from tests.online.world import setup_of
from tests.patience import wait_until
from tests.storage.conftest import spare  # noqa: F401

needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


class Host:
    """Maya plays by herself on a thread, and starts once the table is full."""

    def __init__(self, seats):
        setup = setup_of(*["friend"] * seats, rules=Rules(match_end="rounds", match_rounds=1))
        self.client = Client.invite_here("127.0.0.1", setup, "Maya", 0)
        wait_until(lambda: self.client.situation.code)
        self.code = self.client.situation.code
        self.thread = threading.Thread(target=self.play, args=[seats], daemon=True)
        self.thread.start()

    def play(self, seats):
        player, started = SeatPlayer(greedy), False
        while (now := self.client.wait()).status is not Status.ENDED:
            if now.link:
                player.play(now.link)
            elif len(now.people) == seats and not started:
                started = True
                self.client.ask(m.Start())


@pytest.fixture
def host(request):
    host = Host(getattr(request, "param", 2))
    yield host
    end(host.client.leave)
    host.thread.join()


def end(way):
    way()
    way.__self__.wait_until_ended()


def play(client):
    player = SeatPlayer(greedy)
    while not (now := client.wait(0.05)).finished:
        assert now.status is not Status.ENDED
        if now.link:
            player.play(now.link)
    return client


def no_room(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@contextmanager
def full_disk(everywhere=False):
    """For matches. Afterwards the writer tries again, as it does every few seconds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SaveFile, "write", no_room)
        if everywhere:
            patch.setattr(SaveFile, "rescue", lambda *_: None)
        yield
    for document in WRITER.unsaved:
        document.changed()
        document.flush()


def records_of_guest():
    return sum(own_seat(load_record(file.path).seats) == 1 for file in finished_matches())


def ticket_of(name):
    return next((ticket for ticket in stored_tickets() if ticket.name == name), None)


def test_a_record_is_tried_again_and_only_then_counted_as_filed(host):
    with full_disk(everywhere=True):
        guest = play(Client.join(host.code, "Ann"))
        wait_until(lambda: ticket_of("Ann").over)
        assert (records_of_guest(), ticket_of("Ann").filed) == (0, 0)
    assert records_of_guest() == 1
    wait_until(lambda: ticket_of("Ann").filed == 1)
    end(guest.leave)
    assert ticket_of("Ann") is None


def test_a_record_is_rescued_when_the_guest_leaves(host):
    with full_disk():
        end(play(Client.join(host.code, "Ann")).leave)
        assert (records_of_guest(), ticket_of("Ann")) == (1, None)
    assert records_of_guest() == 1


def test_with_no_room_anywhere_the_seat_is_kept_and_the_record_is_stored_once(host):
    with full_disk(everywhere=True):
        end(play(Client.join(host.code, "Ann")).leave)
    assert ticket_of("Ann").filed == 0
    end(play(Client(ticket_of("Ann"))).leave)
    assert (records_of_guest(), ticket_of("Ann")) == (1, None)


@pytest.mark.parametrize("host", [3], indirect=True)
def test_a_guest_with_a_full_disk_gets_their_seat_back(host, monkeypatch):
    guest = Client.join(host.code, "Ann")
    wait_until(lambda: guest.situation.code)
    end(guest.close)
    monkeypatch.setattr("game.online.tickets.write_atomically", no_room)
    guest = Client.join(host.code, "Ann")
    wait_until(lambda: guest.situation.status is not Status.CONNECTING)
    assert (guest.situation.status, guest.situation.person_id) == (Status.SEATED, 1)
    end(guest.close)


def test_a_ticket_whose_table_has_gone_is_kept_but_is_over(host):
    code = type(host.code)(host.code.address, "0" * 8)
    (ticket := Ticket("a1", "t" * 22, "Ann", code, people=("Ann",))).save()
    Client(ticket).wait_until_ended()
    assert ticket_of("Ann").over


@pytest.mark.parametrize("host", [3], indirect=True)
def test_a_program_takes_a_seat_of_its_own_beside_the_players(host, yaniv, monkeypatch):  # noqa: F811
    ann = Client.join(host.code, "Ann")
    wait_until(lambda: ann.situation.code)
    end(ann.close)
    ticket, sit, robot = ticket_of("Ann"), join.SeatPlayer, []

    def once_seated(bot):
        robot.append(ticket_of("Robot"))
        wait_until(lambda: host.client.situation.link)
        host.client.ask(m.StandIn(1))
        return sit(bot)

    monkeypatch.setattr(join, "SeatPlayer", once_seated)
    monkeypatch.setattr("game.online.limits.BOT_PAUSE_SECONDS", 0)
    assert yaniv(f"join {host.code} --name Robot --player greedy").status == 0
    assert [seat.name for seat in host.client.situation.link.seats] == ["Maya", "Ann", "Robot"]
    assert (ticket_of("Ann"), ticket_of("Robot"), robot[0].program) == (ticket, None, True)


@needs_full_device
def test_a_record_that_its_file_will_not_take_is_rescued_and_named(host, yaniv):  # noqa: F811
    outcome = yaniv(f"join {host.code} --player greedy --record /dev/full")
    [kept] = fallback_folders(user_folders())[0].iterdir()
    outcome.assert_refused(2, "/dev/full", str(kept))
    assert Match.replay(load_record(kept)).is_over and records_of_guest() == 0


@needs_full_device
def test_with_no_room_anywhere_the_command_tries_again(host, yaniv, monkeypatch):  # noqa: F811
    refusals = [None, None]
    monkeypatch.setattr(join, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(join, "write_elsewhere", lambda *_: refusals.pop() if refusals else Path())
    yaniv(f"join {host.code} --player greedy --record /dev/full").assert_refused(2, "saved as")
    assert refusals == []


@needs_full_device
def test_a_record_that_was_never_written_comes_again(host, yaniv, monkeypatch, tmp_path):  # noqa: F811
    with monkeypatch.context() as patch:
        patch.setattr(join, "_LONGEST_BREAK", 0)
        patch.setattr(join, "write_elsewhere", lambda *_: None)
        yaniv(f"join {host.code} --player greedy --record /dev/full").assert_refused(2, "again")
    WRITER.close_all()
    assert yaniv(f"join {host.code} --player greedy --record", tmp_path / "match").status == 0
    assert Match.replay(load_record(tmp_path / "match")).is_over


@pytest.mark.parametrize(("typed", "name"), [("A\udcffn\u202e", "A\ufffdn"), ("\u200f", "")])
def test_the_commands_name_is_cleaned(host, yaniv, windows_opened, typed, name):  # noqa: F811
    assert yaniv("join", f"הקוד: {host.code}।", "--name", typed).status == 0
    assert windows_opened == [(str(host.code), name)]


def test_the_winner_is_printed_with_no_marks_of_direction(host, yaniv, monkeypatch):  # noqa: F811
    monkeypatch.setattr("game.text.seats.shown_name", lambda seat: "דנה!")  # whoever wins
    assert "דנה!." in yaniv(f"join {host.code} --player greedy").out
