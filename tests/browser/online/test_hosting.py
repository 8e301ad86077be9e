"""Who can reach a server, as its host and their friends see it."""

from contextlib import closing

from playwright.sync_api import expect

from browser.axe import assert_accessible
from browser.conftest import PHONE, new_tab
from browser.server import Server
from server.test_home_network import AT_HOME, HOME, only_linux


def open_table(page):
    page.get_by_role("radio", name="With friends").check()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open the table").click()


def test_the_password_lets_the_host_in_and_an_invitation_a_friend_until_it_changes(browser, tmp_path):
    with (
        Server(tmp_path, "--password", "open sesame") as server,
        closing((ann := new_tab(browser, server.home_url)).context),
        closing((bob := new_tab(browser, server.home_url, PHONE, touch=True, locale="de")).context),
    ):
        ann.goto("/new")
        ann.get_by_label("Password").fill("open barley")
        ann.keyboard.press("Enter")
        expect(ann.get_by_role("alert")).to_have_text("That is not the password.")
        assert_accessible(ann)
        ann.get_by_label("Password").fill("open sesame")
        ann.keyboard.press("Enter")
        open_table(ann)
        expect(ann.locator(".invite")).to_contain_text("gets past the server's password")
        link = ann.get_by_label("The table's link").input_value()
        bob.goto(link)
        expect(bob.get_by_label("Dein Name")).to_be_visible()
        assert bob.url == ann.url

        bob.context.clear_cookies()
        bob.goto("/")
        bob.get_by_label("Passwort").fill(f" {link}")
        bob.keyboard.press("Enter")
        expect(bob.get_by_label("Dein Name")).to_be_visible()

        bob.goto("about:blank")
        server.stop()
        server.options = "--password", "another one"
        server.start()
        expect(ann.get_by_label("Password")).to_be_visible()
        bob.goto(link)
        expect(bob.get_by_role("alert")).to_contain_text("Diese Einladung gilt nicht mehr.")


@only_linux
def test_one_click_opens_the_server_to_the_home_network_and_one_closes_it(browser, tmp_path):
    with (
        Server(tmp_path, shared=False, program=("-c", AT_HOME)) as server,
        closing((ann := new_tab(browser, server.url)).context),
        closing((bob := new_tab(browser, server.url)).context),
    ):
        ann.goto("/new")
        open_table(ann)
        invite, link = ann.locator(".invite"), ann.get_by_label("The table's link")
        invite.get_by_role("button", name="Open to the home network").press("Enter")
        expect(link).to_have_value(ann.url.replace("127.0.0.1", HOME))
        expect(invite.get_by_role("button", name="Close it again")).to_be_focused()
        assert_accessible(ann, ".invite")
        bob.goto(link.input_value())
        expect(bob.get_by_label("Your name")).to_be_visible()
        ann.keyboard.press("Enter")
        expect(link).to_have_count(0)

        ann.set_extra_http_headers({"Via": "1.1 proxy"})
        ann.reload()
        expect(invite).to_contain_text("--host 0.0.0.0")
