"""The page behind the manual's nginx block, which gives TLS and forwards no Host."""

import re
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from game.online import messages as m
from game.online.client import Client
from game.resources import resource
from game.text import lobby
from game.web.site import PageSite
from tests.browser.harness import IP, button, host_from_front_page, join, open_table
from tests.online.world import open_setup
from tests.patience import wait_until


@contextmanager
def nginx(folder, upstream, path="/", more=""):
    """Yields its address."""
    manual = (resource("assets").parent / "docs/friends.md").read_text("utf-8")
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for old, new in {
        "/etc/ssl/cards": str(folder),
        "http://127.0.0.1:8765;": f"http://{upstream}/; {more}",
        "location /": f"location {path}",
    }.items():
        assert old in block
        block = block.replace(old, new)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    settings = f"daemon off; master_process off; user root; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{settings} http {{ access_log off; {scratch} {block} }}")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=cards -keyout key.pem"
    subprocess.run([*certify.split(), "-out", "fullchain.pem"], cwd=folder, capture_output=True)
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or _listens())
            yield f"https://{IP}{path}"
        finally:
            process.terminate()


def _listens():
    with socket.socket() as probe:
        return probe.connect_ex((IP, 443)) == 0


@pytest.mark.parametrize("path", ["/", "/cards/"])
def test_a_table_is_opened_and_joined_through_the_proxy(server, phone, tmp_path, path):
    host, guest = (phone(ignore_https_errors=True) for _ in range(2))
    with nginx(tmp_path, f"{IP}:{server.port}", path) as address:
        link = host_from_front_page(host, address, "Dana")
        assert link.startswith(f"{address}#")
        join(guest, link, "Eli")
        button(host, lobby.START).click()
        expect(guest.locator(".hand button")).to_have_count(5)


def test_a_home_table_answers_to_its_public_name_once_the_host_gives_it(chromium, tmp_path):
    host = Client.invite_here(IP, open_setup(), "Dana", 0, site=PageSite())
    with closing(host), chromium.new_context(ignore_https_errors=True) as context:
        wait_until(lambda: host.situation.me)
        port, page = host.situation.code.address.rpartition(":")[2], context.new_page()
        as_a_tunnel = "proxy_set_header Host cards.example.org;"
        with nginx(tmp_path, f"127.0.0.1:{port}", more=as_a_tunnel) as address:
            assert page.goto(address).status == 421
            host.ask(m.Publish("cards.example.org"))
            wait_until(lambda: host.situation.public_address)
            page.goto("about:blank")
            join(page, f"{address}#{host.situation.code.secret}", "Eli")
            expect(page.locator(".lobby .link")).to_have_text(host.situation.invitation.link)
    host.wait_until_ended()


def test_another_sites_page_gets_neither_a_permit_nor_a_socket(server, own_server, chromium):
    link = open_table(server, "friend", "friend")
    with chromium.new_context(bypass_csp=True) as context:
        page = context.new_page()
        attempts = """async (table) => {
          const headers = {"X-Page-Origin": location.origin};
          const permit = await fetch(table + "permit", {headers}).then((answer) => answer.text(), () => "");
          const socket = new WebSocket(table.replace("http", "ws") + "socket/" + permit);
          return [Boolean(permit), await new Promise((done) => {
            socket.onopen = () => done(true);
            socket.onclose = () => done(false);
          })];
        }"""  # noqa: E501
        page.goto(link)
        assert page.evaluate(attempts, server.url) == [True, True]
        page.goto(own_server().url)
        assert page.evaluate(attempts, server.url) == [False, False]
