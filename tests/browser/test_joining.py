"""From a link or the front page to a seat, and what the lobby does."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.online import messages as m
from game.text import entrance, invitation, lobby, seat_requests, table_options
from tests.browser.gallery import faults_in
from tests.browser.harness import (
    LAPTOP,
    SMALL_PHONE,
    app_guest,
    button,
    host_from_front_page,
    join,
    open_table,
    say,
)
from tests.browser.lobby_states import lobby_states
from tests.browser.relay import Relay
from tests.patience import wait_until

MARKUP = "<img src=x onerror=f()>"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"


def people(page):
    return page.locator(".lobby .people bdi")


def test_a_link_leads_to_the_lobby_with_nothing_secure_and_nothing_from_elsewhere(server, phone):
    page, link, asked = phone(), open_table(server, "friend", "friend"), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill(MARKUP)
    page.get_by_role("button", name="Join").tap()
    expect(people(page).first).to_have_text(MARKUP)
    assert not page.evaluate("isSecureContext")
    assert all(url.startswith(server.url) and "?" not in url for url in asked)
    assert not any(link.partition("#")[2] in url for url in asked[1:])


def test_friends_with_no_app_open_a_table_invite_choose_and_start(own_server, phone):
    server, host, guest = own_server("--key", "ours"), phone("en", LAPTOP), phone("he")
    host.goto(server.url)
    host.get_by_label("Your name").fill("Dana")
    for password in ("theirs", "ours"):
        host.get_by_label(str(entrance.PASSWORD)).fill(password)
        button(host, entrance.OPEN_TABLE).click()
        host.locator("[role=alert]" if password == "theirs" else ".lobby").wait_for()
    expect(button(host, lobby.START)).to_be_disabled()
    [read] = zxingcpp.read_barcodes(Image.open(BytesIO(host.locator(".qr").screenshot())))
    assert read.text == host.url

    button(host, invitation.COPY).click()
    expect(host.get_by_text(str(invitation.COPIED))).to_be_visible()
    guest.goto(server.url)
    guest.locator("[name=code]").press("Control+V")
    button(guest, entrance.FIND_TABLE).click()
    guest.locator(".lead").wait_for()
    guest.locator("[name=name]").fill("נועם")
    guest.keyboard.press("Enter")

    for _ in range(2):
        button(host, table_options.ADD_BOT).click()
    host.get_by_role("combobox", name="Pasang").select_option("Easy")
    host.get_by_role("button", name="Remove Mira").click()
    button(host, table_options.CHANGE).click()
    host.get_by_label(str(table_options.ASSISTS)).check()
    button(host, table_options.DONE).click()
    expect(guest.locator(".terms")).to_contain_text(say(guest, table_options.WITH_ASSISTS))
    expect(people(guest)).to_have_count(3)
    expect(guest.locator(".lobby .people li").last).to_contain_text("קל")
    button(host, lobby.START).click()
    for page in (host, guest):
        expect(page.locator(".hand button")).to_have_count(5)


def test_the_language_can_be_changed_and_is_remembered(server, phone):
    page = phone("ne-NP")
    page.goto(open_table(server, "friend", "friend"))
    expect(page.locator("html")).to_have_attribute("lang", "ne")
    page.locator("[name=name]").fill("Dana")
    page.get_by_role("combobox").select_option("he")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    button(page, entrance.JOIN).click()
    expect(people(page).first).to_have_text("Dana")
    page.reload()
    expect(people(page).first).to_have_text("Dana")
    expect(page.locator("html")).to_have_attribute("lang", "he")


def test_a_browser_that_refuses_storage_keeps_its_seat_through_a_reload(server, phone):
    page = phone()
    page.add_init_script(NO_STORAGE)
    join(page, open_table(server, "friend", "friend"), "Dana")
    page.reload()
    expect(people(page)).to_have_text(["Dana", str(lobby.OPEN_SEAT)])


def test_of_two_tabs_the_one_in_use_has_the_seat(server, phone):
    first, link = phone(), open_table(server, "friend", "friend")
    join(first, link, "Dana")
    second = first.context.new_page()
    second.goto(link)
    button(first, entrance.PLAY_HERE).click()
    expect(button(second, entrance.PLAY_HERE)).to_be_visible()
    second.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(first, entrance.PLAY_HERE)).to_be_visible()
    expect(people(second)).to_have_text(["Dana", str(lobby.OPEN_SEAT)])


def test_a_tab_that_was_cut_off_does_not_take_the_seat_back_from_a_newer_one(server, phone):
    first, relay = phone(), Relay(server.port)
    link = open_table(server, "friend", "friend").replace(server.url, relay.url)
    join(first, link, "Dana")
    devtools = first.context.new_cdp_session(first)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    relay.lose()
    second = first.context.new_page()
    second.goto(link)
    expect(people(second).first).to_have_text("Dana")
    devtools.detach()
    expect(button(first, entrance.PLAY_HERE)).to_be_visible()
    expect(people(second).first).to_have_text("Dana")


def test_removing_a_guest_changes_the_link_in_everybody_elses_page(server, phone):
    host, guest = phone(), phone()
    link = host_from_front_page(host, server.url, "Dana")
    join(guest, link, "Eli")
    host.get_by_role("button", name="Remove Eli").click()
    button(host, lobby.REMOVE_THEM).click()
    expect(guest.get_by_role("alert")).to_contain_text(str(lobby.ENDED_TITLE))
    expect(host).not_to_have_url(link)
    host.reload()
    expect(people(host)).to_have_text(["Dana"])


def test_a_latecomer_watches_and_the_host_admits_them_or_refuses_a_claim(server, phone):
    host, late = phone(), phone()
    link = host_from_front_page(host, server.url, "Dana", bots=1)
    button(host, lobby.START).click()
    expect(host.locator(".hand button")).to_have_count(5)
    join(late, link, "Eli")
    expect(late.locator(".hand")).to_have_count(0)
    button(late, seat_requests.ASK).click()
    button(late, seat_requests.ASK_TO_TAKE_OVER.format(name="Pasang")).click()
    button(host, seat_requests.ALLOW).click()
    expect(late.get_by_text(str(seat_requests.YOU_PLAY_NEXT_ROUND))).to_be_visible()

    host.evaluate("document.getElementById('rules').showModal()")
    with app_guest(link, "Maya") as [claimer]:
        claimer.ask(m.Ask(m.Wish(person=claimer.situation.people[0].id)))
        button(host, seat_requests.REFUSE).click()
        wait_until(lambda: claimer.situation.me.refused)


def test_every_screen_around_the_table_fits_and_is_accessible(server, phone):
    page = phone("he", SMALL_PHONE)
    assert not faults_in(page, lobby_states(page, server, 8), axe=True)
