from playwright.sync_api import expect

from tests.browser.harness import join, open_table


def test_a_link_leads_to_the_lobby_where_nothing_counts_as_secure(server, phone):
    page = phone()
    join(page, open_table(server, "friend", "friend"), "Dana")
    expect(page.locator(".lobby")).to_contain_text("Dana")
    assert not page.evaluate("isSecureContext")
