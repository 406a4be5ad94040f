"""Leads a page through the screens around the table, on a real server."""

from playwright.sync_api import expect

from game.online import messages as m
from game.text import entrance, lobby, seat_requests, table_options
from game.text import window as window_words
from tests.browser.harness import app_guest, button, host_from_front_page, join, open_table

LONG_NAMES = ("Wolfgang Amadeus Mozartt", "אביגיל בן-שושן", "सरस्वती श्रेष्ठ", "<b>Bo</b>")


def lobby_states(page, server, seats):
    """Yields the name of each state while the page shows it."""
    yield from _entrance(page, server)
    link = host_from_front_page(page, server.url, "Dana", seats // 2 - 1)
    yield "lobby-alone"
    with app_guest(link, *LONG_NAMES[: seats // 2]):
        expect(page.locator(".lobby .people li")).to_have_count(seats)
        yield "lobby-host"
        yield from _dialog(page, table_options.CHANGE, "options")
        yield from _dialog(page, window_words.RULES, "rules")
        page.locator("[aria-label*=Wolfgang]:visible").click()
        yield "remove"
        page.keyboard.press("Escape")
        button(page, lobby.START).click()
        expect(page.locator(".lobby")).to_have_count(0)
        with app_guest(link, "Maya") as [late]:
            late.ask(m.Ask(m.Wish(person=0)))
            expect(button(page, seat_requests.REFUSE)).to_be_visible()
            yield "claimed"
            button(page, seat_requests.REFUSE).click()
        page.evaluate("document.getElementById('players').showModal()")
        yield "players"
        button(page, lobby.LEAVE).click()
        yield "leave"
        page.locator("#leave .danger").click()
        expect(button(page, entrance.JOIN_AGAIN)).to_be_visible()
        yield "left"
        page.goto("about:blank")
        join(page, link, "Dana")
        expect(page.locator(".standing")).to_be_visible()
        yield "watching"
        yield from _dialog(page, seat_requests.ASK, "ask")
        page.goto("about:blank")
        with app_guest(link := open_table(server, *["friend"] * max(3, seats)), "Eli"):
            join(page, link, "Eli")
            yield "lobby-guest"


def _entrance(page, server):
    page.goto(server.url)
    button(page, entrance.FIND_TABLE).wait_for()
    yield "front"
    page.locator("[name=code]").fill("ABCD-EFGH-JKMN-PQRS-TVWX")
    button(page, entrance.FIND_TABLE).click()
    page.get_by_role("alert").wait_for()
    yield "front-mistake"
    page.goto(f"{server.url}#00000000")
    button(page, entrance.JOIN).wait_for()
    yield "join"
    page.goto(f"{server.url}#wrong")
    page.get_by_role("alert").wait_for()
    yield "wrong-link"
    page.goto("about:blank")


def _dialog(page, opener, name):
    button(page, opener).click()
    yield name
    page.keyboard.press("Escape")
