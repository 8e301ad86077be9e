"""The page of a player's devices, and the installed app with its notices."""

import json
import re

from playwright.sync_api import expect

from server.receiver import KEYS

from .axe import assert_accessible
from .conftest import PHONE

ENDPOINT = "https://fcm.googleapis.com/fcm/send/never-used"
SUBSCRIPTION = json.dumps({"endpoint": ENDPOINT, "keys": KEYS})
# The browser must not call its maker. No game over days is played here, so the server sends nothing either.
NO_PUSH_SERVICE = f"""
Object.defineProperty(Notification, "permission", {{ get: () => "granted" }});
Notification.requestPermission = async () => "granted";
PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({SUBSCRIPTION}) }});
"""


def press(page, name):
    page.locator(f"[data-do={name}]").last.click()


def test_a_code_signs_a_phone_in_which_is_then_removed_and_all_is_deleted(open_tab):
    laptop, phone = open_tab(), open_tab(PHONE, touch=True)
    laptop.goto("/you")
    laptop.request.post("/api/tables", data={})
    laptop.get_by_label("Your name").fill("Ann")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("button", name="Saved")).to_be_visible()
    press(laptop, "make-code")
    code = laptop.get_by_role("textbox", name="Recovery code", exact=True).input_value()
    press(laptop, "add-device")
    expect(laptop.locator(".qr")).to_be_visible()
    assert_accessible(laptop)

    phone.goto("/rules")
    phone.get_by_role("link", name="You", exact=True).tap()
    phone.get_by_label("Recovery code or link").fill(code.lower().replace("-", " "))
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    phone.get_by_role("button", name="Sign in").tap()
    expect(phone.locator(".saved li")).to_have_count(1)
    assert phone.evaluate("localStorage['stemtide.name']") == "Ann"

    expect(laptop.locator(".devices li")).to_have_count(2)
    press(laptop, "remove")
    press(laptop, "yes")
    expect(laptop.locator(".devices li")).to_have_count(1)
    assert phone.request.get("/api/tables").json() == []

    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["name"] == "Ann"
    press(laptop, "delete-me")
    press(laptop, "yes")
    laptop.wait_for_url(re.compile(r"\d/$"))
    assert laptop.request.get("/api/tables").json() == []


def test_notices_are_turned_on_follow_the_language_and_open_their_table(open_tab):
    page = open_tab()
    page.add_init_script(NO_PUSH_SERVICE)
    page.goto("/you")
    with page.context.expect_event("serviceworker") as started:
        press(page, "notices")
    expect(page.get_by_role("status")).to_have_text("Notices are on for this device.")
    with page.expect_response(lambda reply: reply.status == 204):
        page.evaluate("localStorage['stemtide.language'] = 'de'")
        page.reload()
    state = page.request.get("/api/me/push").json()
    assert (state["endpoint"], state["language"]) == (ENDPOINT, "de")

    # No test can tap a real notice, so the worker's own handlers get the events.
    tapped = """async (notice) => {
        const fire = (type, more) => new Promise((done) =>
            dispatchEvent(Object.assign(new Event(type), more, { waitUntil: done })));
        registration.showNotification = async (title, options) => ({ title, ...options, close() {} });
        clients.openWindow = async (path) => path;
        const notification = await fire("push", { data: { json: () => notice } });
        return [notification.title, notification.body, await fire("notificationclick", { notification })];
    }"""
    notice = {"title": "Your move", "body": "With <b>Ann</b>", "path": "/table/abc"}
    assert started.value.evaluate(tapped, notice) == list(notice.values())
    assert page.evaluate("caches.keys()") == []

    with page.expect_response(lambda reply: reply.request.method == "DELETE"):
        press(page, "notices")
    assert page.request.get("/api/me/push").json()["endpoint"] is None


def test_the_manifest_and_its_icons_are_served(page):
    page.goto("/")
    reply = page.request.get(page.locator("link[rel=manifest]").get_attribute("href"))
    assert (reply.headers["content-type"], reply.json()["display"]) == (
        "application/manifest+json",
        "standalone",
    )
    assert "set-cookie" not in reply.headers
    size = "(src) => new Promise((done) => Object.assign(new Image(), {src, onload() { done(this.width) }}))"
    for icon in reply.json()["icons"]:
        assert icon["sizes"] == "{0}x{0}".format(page.evaluate(size, icon["src"]))
