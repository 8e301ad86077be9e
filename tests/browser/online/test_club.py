"""A club from its founding to its first season's end."""

import json
import re
from itertools import cycle

from playwright.sync_api import expect

from browser.axe import assert_accessible


def look_again(page):
    """As when its tab comes back into view, which saves waiting for the next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def ask(page, path, body=None):
    """From the page itself, since only the browser knows the server's name."""
    script = """async ([path, body]) => {
        const headers = { "Content-Type": "application/json" };
        const reply = await fetch(`/api/${path}`, body ? { method: "POST", body, headers } : {});
        return reply.json();
    }"""
    reply = page.evaluate(script, [path, None if body is None else json.dumps(body)])
    assert "error" not in reply
    return reply


def lose(at, *pages):
    for page in cycle(pages):
        table = ask(page, at)
        if table["result"]:
            return
        if lazy := [
            each["text"] for each in table["moves"] if each["verb"] in ("pass", "continue", "discard")
        ]:
            ask(page, f"{at}/moves", {"version": table["version"], "lines": lazy[:1]})


def test_a_group_founds_a_club_plays_in_it_and_ends_a_season(ann, bob):
    host, friend = ann.page, bob.page
    host.goto("/clubs")
    host.get_by_label("The club's name").fill("<b>Thursdays</b>")
    host.get_by_label("Your name").fill("Ann")
    assert_accessible(host)
    host.keyboard.press("Enter")
    link = host.get_by_label("Link to the club").input_value()

    friend.goto(link)
    expect(friend.locator("h1")).to_have_text("You are invited to <b>Thursdays</b>")
    friend.get_by_label("Your name").fill("Bob")
    friend.keyboard.press("Enter")
    expect(friend.locator(".club-members li")).to_have_count(2)
    assert "key=" not in friend.url

    host.goto("/")
    host.locator("[data-friends=pandemic]").click()
    host.get_by_label("For a club").select_option(label="<b>Thursdays</b>")
    host.get_by_role("button", name="Open the table").click()
    host.wait_for_url("**/table/*")
    table_id = host.url.rpartition("/")[2]
    ask(host, f"tables/{table_id}/configure", {"options": {"epidemics": 7, "events": []}})
    look_again(friend)
    friend.get_by_role("button", name="Sit down").click()
    for page in friend, host:
        page.locator(".lobby .club-link").click()
        expect(page.get_by_role("button", name="Back to your seat")).to_be_visible()
    ask(host, f"tables/{table_id}/start", {})
    lose(f"tables/{table_id}", host, friend)

    look_again(host)
    expect(host.locator(".score-list tbody th")).to_have_text(["AAnn", "BBob"])
    expect(host.locator(".club-history > ol > li")).to_contain_text(["Lost"])
    assert_accessible(host)
    host.get_by_role("button", name="End the season").click()
    host.get_by_label("The next season").fill("Winter")
    host.keyboard.press("Enter")
    expect(host.locator(".lead")).to_contain_text("Winter")
    expect(host.locator(".score-list")).to_have_count(0)
    host.locator(".season-bar select").select_option(label="Season 1")
    host.locator(".club-history a").click()
    expect(host).to_have_url(re.compile(f"/review/{table_id}"))
    host.go_back()

    friend.goto("/")
    friend.locator(".club-link").click()
    friend.get_by_role("button", name="Settings").click()
    friend.locator("[data-do=leave]").click()
    friend.locator("[data-do=yes]").click()
    expect(friend.locator(".hero")).to_be_visible()
    look_again(host)
    host.get_by_role("button", name="Settings").click()
    expect(host.locator("[data-member]")).to_have_count(0)
    host.locator("[data-do=close-club]").click()
    host.locator("[data-do=yes]").click()
    expect(host.locator(".hero")).to_be_visible()
    assert ask(host, "clubs") == []
