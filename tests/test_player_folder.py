"""Yaniv 1.1 wrote `player_folder/`: all that one player stores, and what it held. Never edit it.

`friend` in `expected.json` is the token of the other person at a table.
"""

import asyncio
import json
import shutil
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from game.bots.greedy import greedy
from game.career.achievements import Achievements
from game.career.drills.book import DrillBook
from game.core.notation import cards_text
from game.match.record import own_seat
from game.online.client import Client
from game.online.codes import Code
from game.online.seat_player import SeatPlayer
from game.online.server import listener, serving
from game.online.tickets import Ticket, tickets
from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.unfinished import unfinished_matches
from game.storage.progress import Ledger
from game.storage.settings.file import SettingsFile
from game.storage.variants.catalogue import load_catalogue
from tests.patience import PATIENCE, wait_until

FOLDER = Path(__file__).parent / "player_folder"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(FOLDER / "home", home)


def as_json(value):
    return json.loads(json.dumps(value))


def position(match):
    return {
        "names": [seat.name for seat in match.seats],
        "round": match.state.deal.number,
        "scores": list(match.scores),
        "hands": [cards_text(hand) for hand in match.state.hands],
    }


def test_the_settings_and_the_variant_open():
    file, catalogue = SettingsFile(), load_catalogue()
    assert (file.problems, catalogue.problems) == ((), ())
    settings = asdict(file.settings)
    assert as_json({name: settings[name] for name in EXPECTED["settings"]}) == EXPECTED["settings"]
    rules = catalogue.get(file.settings.variant).rules
    assert (rules.slapdown, rules.call_limit, rules.match_rounds) == (True, 9, 2)


def test_the_matches_open():
    saves, problems = unfinished_matches()
    assert problems == ()
    for kind, files in (("finished", finished_matches()), ("unfinished", saves)):
        assert {file.path.stem: position(load_match(file.path)) for file in files} == EXPECTED[kind]


def test_the_progress_adds_up_as_it_did():
    done, book = Achievements(ledger := Ledger()), DrillBook(ledger)
    assert EXPECTED["progress"] == {
        "stars": done.star_count,
        "rating": round(done.rating.value),
        "rated": len(done.rated_matches),
        "open_rated": len(done.open_rated),
        "daily": list(done.first_try(date(2026, 12, 4)).scores),
        "drills": {entry.key: book.status(entry).tries for entry in book.in_hand()},
    }
    assert all(entry.drill.key == entry.key for entry in book.own())


def test_the_tickets_are_listed():
    assert EXPECTED["tickets"] == {
        "hosted" if ticket.hosted else "guest": {
            "code": str(ticket.code),
            "name": ticket.name,
            "title": ticket.title,
            "people": list(ticket.people),
        }
        for ticket in tickets()
    }


def until(condition, *clients):
    wait_until(lambda: condition() or any(each.situation.problem for each in clients))
    assert not any(each.situation.problem for each in clients)


def play_to_the_end(player, table):
    """Returns the positions of the matches that this adds to the player's history."""
    players = {player: SeatPlayer(greedy)}

    def both_have_finished():
        for client, seat_player in players.items():
            if client.situation.link:
                seat_player.play(client.situation.link)
        return all(client.situation.finished for client in players)

    try:
        until(lambda: player.situation.link, player)
        view, then = player.situation.link.position.view, table["position"]
        assert (view.round_number, list(view.scores)) == (then["round"], then["scores"])
        assert cards_text(view.hand) == then["hands"][view.seat]
        ticket = Ticket("friend", table["friend"], "", player.situation.code)
        players[Client(ticket, file=lambda match: None)] = SeatPlayer(greedy)
        until(both_have_finished, *players)
    finally:
        for client in players:
            client.close()
            client.wait_until_ended(PATIENCE)
    paths = [file.path for file in finished_matches()]
    added = [load_match(path) for path in paths if path.stem not in EXPECTED["finished"]]
    assert all(match.is_over and own_seat(match.seats) == view.seat for match in added)
    return [position(match) for match in added]


def test_the_table_in_the_players_own_game_plays_on_to_its_end():
    [ticket] = [each for each in tickets() if each.hosted]
    host = Client.take_up(ticket, "127.0.0.1")
    added = play_to_the_end(host, EXPECTED["hosted"])
    assert added == [position(host.situation.finished)]


def test_the_servers_table_plays_on_and_hands_over_the_match_whose_end_the_player_missed(home):
    [ticket], [folder] = [each for each in tickets() if not each.hosted], home.glob("servers/*")

    async def run():
        sock = listener("127.0.0.1", 0)
        code = Code(f"ws://127.0.0.1:{sock.getsockname()[1]}", ticket.code.secret)
        async with serving(sock, folder):
            guest = Client.join(code, ticket.name)
            return guest, await asyncio.to_thread(play_to_the_end, guest, EXPECTED["served"])

    guest, added = asyncio.run(run())
    assert added == [position(guest.situation.finished), EXPECTED["served"]["earlier"]]
