"""Breaks a page's connection at random moments of a match. No move is lost or made twice.

YANIV_PAGE_BREAKS sets their number, and YANIV_PAGE_FREEZE the seconds that a freeze really lasts.
With -s it prints how soon the player had the seat back.
"""

import os
import time
from collections import defaultdict
from contextlib import closing
from itertools import cycle, islice
from random import Random

from playwright.sync_api import expect

from game.bots.greedy import greedy
from game.core.events import Played
from game.core.notation import card_text
from game.core.options import Rules
from game.online import messages as m
from game.online.client import Client
from game.online.seat_player import SeatPlayer
from game.online.situation import Status
from game.text import lobby, seat_requests
from tests.browser.harness import PATIENCE, button, join
from tests.browser.relay import Relay
from tests.online.world import open_setup
from tests.patience import wait_until

BREAKS = ("reload", "freeze", "cut_off", "open_twice", "clear_storage", "kill_host", "new_browser")
MOMENTS = ("request lost", "answer lost", "own turn", "card selected", "other's turn")
COUNT = int(os.environ.get("YANIV_PAGE_BREAKS", len(BREAKS)))
FREEZE_SECONDS = float(os.environ.get("YANIV_PAGE_FREEZE", 0))
DANA = 1  # her seat


class Evening:
    """Dana plays on a phone. Her host plays in the app, and sees what she really throws."""

    def __init__(self, server, host, phone):
        self.server, self.host, self.phone = server, host, phone
        self.relay, self.player = Relay(server.port), SeatPlayer(greedy)
        self.link = f"{self.relay.url}#{host.situation.code.secret}"
        self.tapped = defaultdict(list)  # her throws, by round
        self.seated_at, self.latest = 0.0, None
        self.page = self._watched(phone())
        join(self.page, self.link, "Dana")
        host.ask(m.Start())

    def until(self, condition, host_plays=True):
        give_up = time.monotonic() + PATIENCE / 1000
        while True:
            if link := self.host.situation.link:
                if host_plays and self.host.situation.status is Status.SEATED:
                    self.player.play(link)
                elif not host_plays:
                    list(iter(link.receive, None))
                    self.player = SeatPlayer(greedy)  # a new one answers the latest position
                if condition():
                    return
            assert time.monotonic() < give_up, self._standstill()
            self.page.wait_for_timeout(10)

    @property
    def view(self):
        return self.host.situation.link.position.view

    def thrown(self):
        own = (e for e in self.view.history if isinstance(e, Played) and e.seat == DANA)
        return [card_text(card) for each in own for card in each.throw.cards]

    def come_to_her_turn(self):
        def has_come():
            if (onward := self.page.get_by_role("button", name="Next round")).count():
                onward.first.dispatch_event("click")
            is_shown = self.page.get_by_text("Your turn", exact=True).count()
            return is_shown and self.view.result is None and self.view.to_move == DANA

        self.until(has_come)
        assert self.thrown() == self.tapped[self.view.round_number]

    def select(self):
        (card := self.page.locator(".hand button").last).tap()
        return card.get_attribute("data-card")

    def throw(self, card):
        self.tapped[self.view.round_number].append(card)
        self.page.get_by_role("button", name="Deck", exact=True).tap()

    def until_all_are_thrown(self):
        wanted = self.tapped[self.view.round_number]
        self.until(lambda: len(self.thrown()) >= len(wanted), host_plays=False)
        assert self.thrown() == wanted

    # Each break returns the time at which the page woke.

    def reload(self):
        woke = time.monotonic()
        self.page.reload()
        return woke

    def freeze(self):
        """In a minute the server gives the connection up, and iOS never tells the page."""
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        devtools.send("Debugger.enable")
        devtools.send("Debugger.pause")  # Playwright keeps pages in view, where none is frozen
        self.relay.time_out()
        time.sleep(FREEZE_SECONDS)
        devtools.send("Page.setWebLifecycleState", {"state": "active"})
        devtools.detach()
        woke = time.monotonic()
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return woke

    def cut_off(self):
        """With no event at all, so that only the silence tells."""
        self.relay.lose()
        return time.monotonic()

    def open_twice(self):
        first, self.page = self.page, self._watched(self.page.context.new_page())
        woke = time.monotonic()
        self.page.goto(self.link)
        self.until(lambda: self.seated_at > woke, host_plays=False)
        first.close()
        return woke

    def clear_storage(self):
        self.page.evaluate("localStorage.clear()")
        return self.reload()

    def kill_host(self):
        self.server.kill()
        expect(self.page.get_by_text(str(lobby.RECONNECTING))).to_be_visible()
        self.server.start()
        return time.monotonic()

    def new_browser(self):
        """With no token she asks for her seat, and a bot finishes the round."""
        self.page.context.close()
        self.page, lost_in = self._watched(self.phone()), self.view.round_number
        join(self.page, self.link, "Dana")
        expect(self.page.locator(".hand")).to_have_count(0)
        button(self.page, seat_requests.ASK_OWN_SEAT.format(name="Dana")).first.tap()
        self.until(lambda: self.host.situation.people[-1].wish, host_plays=False)
        self.host.ask(self.host.situation.people[-1].answer(True))
        self.until(lambda: self.view.round_number > lost_in)

    def _standstill(self):
        people, shown = self.host.situation.people, self.page.locator("main").inner_text()
        return f"The match has stalled at {self.latest}. {self.view} {people} {shown}"

    def _watched(self, page):
        def heard(frame):
            if '"seated"' in frame:
                self.seated_at = time.monotonic()

        page.on("websocket", lambda socket: socket.on("framereceived", heard))
        return page


def break_once(evening, kind, moment):
    """Returns the seconds that she took to get her seat back."""
    evening.come_to_her_turn()
    if kind == "new_browser":
        return evening.new_browser()
    card = evening.select() if moment != "own turn" else None
    if moment.endswith("lost"):
        evening.relay.lose(up=moment == "request lost")
    if moment not in ("own turn", "card selected"):
        evening.throw(card)
    if moment in ("answer lost", "other's turn"):
        evening.until_all_are_thrown()
    broke = time.monotonic()
    woke = getattr(evening, kind)()
    evening.until(lambda: evening.seated_at > broke, host_plays=False)
    evening.until(lambda: evening.host.situation.status is Status.SEATED, host_plays=False)
    evening.until_all_are_thrown()
    expect(evening.page.get_by_text(str(lobby.RECONNECTING))).to_have_count(0)
    if moment in ("own turn", "card selected"):
        evening.come_to_her_turn()
        selected = evening.page.locator(".hand [aria-pressed=true]")
        evening.throw(selected.get_attribute("data-card") if selected.count() else evening.select())
        evening.until_all_are_thrown()
    return evening.seated_at - woke


def test_the_player_gets_the_seat_back_and_no_move_is_lost_or_made_twice(own_server, phone):
    server, chance, seconds = own_server(), Random(COUNT), defaultdict(list)
    setup = open_setup(rules=Rules(target=1000), sheet_seconds=120)
    with closing(Client.invite(server.address, setup, "Host", "", "")) as host:
        wait_until(lambda: host.situation.me)
        evening = Evening(server, host, phone)
        for number, kind in enumerate(islice(cycle(BREAKS), COUNT)):
            # A short run keeps to the hardest moments.
            moment = chance.choice(MOMENTS if number >= len(BREAKS) else MOMENTS[:2])
            evening.latest = number, kind, moment
            if (taken := break_once(evening, kind, moment)) is not None:
                seconds[kind].append(taken)
        evening.come_to_her_turn()
        assert [each.name for each in host.situation.people] == ["Host", "Dana"]
    host.wait_until_ended()
    for kind, times in seconds.items():
        print(f"{kind}: {len(times)} times, at worst {max(times):.2f} s")
