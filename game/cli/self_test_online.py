"""The self-test's steps for online play. They talk to nothing but this process, on 127.0.0.1."""

import ssl
import time
from collections.abc import Callable
from contextlib import ExitStack

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.record import Notes
from game.online.addresses import own_addresses
from game.online.client import Client
from game.online.codes import read_code
from game.online.connecting import system_trust
from game.online.messages import Start
from game.online.seat_player import SeatPlayer
from game.online.setup import TableSetup
from game.online.situation import Status
from game.storage.matches.finished import finished_matches
from game.text import self_test as words
from game.text.language import Text
from game.text.last_resort import Explained

_PATIENCE_SECONDS = 120


def online_steps() -> tuple[tuple[Text, Callable[[], object]], ...]:
    return (
        (words.TRUST_STORE, _load_trust_store),
        (words.ADDRESSES, own_addresses),
        (words.ONLINE_MATCH, _play_online),
    )


def _load_trust_store() -> None:
    system_trust().wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), server_hostname="localhost")


def _play_online() -> None:
    rules = Rules(match_end="rounds", match_rounds=1)
    setup = TableSetup("classic", rules, Notes()).with_bot("easy")
    in_history = len(finished_matches())
    players: dict[Client, SeatPlayer] = {}
    with ExitStack() as cleanup:

        def seat(client: Client) -> Client:
            cleanup.callback(client.wait_until_ended, _PATIENCE_SECONDS)
            cleanup.callback(client.leave)
            players[client] = SeatPlayer(greedy)
            _play_until(players, lambda: client.situation.code)
            return client

        host = seat(Client.invite_here("127.0.0.1", setup, "A", port=0))
        seat(Client.join(read_code(str(host.situation.code)), "B"))
        host.ask(Start())
        _play_until(players, lambda: all(client.situation.finished for client in players))
    if len(finished_matches()) != in_history + len(players):
        raise Explained(words.NOT_FILED)


def _play_until(players: dict[Client, SeatPlayer], condition: Callable[[], object]) -> None:
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        for client, player in players.items():
            now = client.situation
            if now.status is Status.ENDED or time.monotonic() > give_up:
                raise now.problem or Explained(words.TABLE_STOPPED)
            if now.link:
                player.play(now.link)
        time.sleep(0.002)
