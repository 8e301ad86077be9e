"""Shared deals, the deal of the day, results, and the start page's ways to them."""

import re

from playwright.sync_api import expect

from .axe import assert_accessible
from .conftest import PHONE
from .driver import Table, text_of
from .positions import BLUE, player, position
from .touch.fit import faults


def post(page, path, body):
    reply = page.request.post(f"/api/{path}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def play(page, state, line):
    return post(page, f"tables/{state['id']}/moves", {"version": state["version"], "lines": [line]})


def lose(page, state):
    """Behind the page's back, since only the end matters here."""
    while not state["result"]:
        lazy = [move for move in state["moves"] if move["verb"] in ("pass", "continue", "discard")]
        state = play(page, state, lazy[0]["text"])
    return state


def lose_fresh_deal(page):
    return lose(page, post(page, "tables", {"options": {"epidemics": 7, "events": []}}))


def assert_whole(page):
    assert faults(page) == []
    assert not re.search(
        r"\b(home|deals|results|standings|mark|contest|contest-link|table|announce)\.[a-z]",
        page.inner_text("body"),
    )


def test_a_friend_plays_a_shared_deal_and_then_sees_how_it_went(page, table, open_tab, server):
    first = lose_fresh_deal(page)
    page.goto(f"/table/{first['id']}")
    expect(page.locator(".end-screen")).to_be_visible()
    expect(page.locator(".deal-mark")).to_have_count(0)
    page.get_by_role("button", name="Share this deal").click()
    link = page.get_by_role("textbox", name="The deal's link").input_value()
    assert re.fullmatch(rf"{server.home_url}/deal/[\w-]{{16}}", link)
    page.get_by_role("textbox", name="Your name").fill("<b>Ann")
    page.keyboard.press("Enter")
    expect(page.locator(".standings li")).to_contain_text("<b>Ann (you)")
    assert_accessible(page)

    phone = open_tab(PHONE, touch=True, locale="de")
    phone.goto(link.removeprefix(server.home_url))
    expect(phone.locator(".standings")).to_contain_text("Ein Tisch ist fertig")
    expect(phone.locator(".standings li")).to_have_count(0)
    phone.get_by_role("button", name="Diese Partie spielen").tap()
    expect(phone.locator(".deal-mark")).to_have_text("Anderen bekannt")
    second = lose(phone, Table(phone).state())
    assert second["log"] == first["log"]
    phone.get_by_role("button", name="Mit anderen vergleichen").tap()
    expect(phone.locator(".standings li b")).to_have_text(["<b>Ann", "Du"])
    assert_whole(phone)
    phone.goto("/results")
    expect(phone.get_by_role("radio", name="Geteilt")).to_be_checked()
    assert_whole(phone)
    phone.goto("/")
    expect(phone.locator(".saved li")).to_contain_text("Geteilte Kartenfolge")
    assert_whole(phone)

    page.get_by_role("button", name="Play it again").click()
    expect(page.locator(".deal-mark")).to_have_text("Known deal")
    assert table.state()["deal"]["kind"] == "again"


def test_the_deal_of_the_day_is_begun_once_and_can_be_played_with_friends(page, table):
    daily = page.request.get("/api/daily").json()
    page.goto("/")
    for address in (
        "learn",
        "learn/pandemic",
        "learn/cthulhu",
        "companion",
        "review",
        "results",
        "rules",
        "new",
    ):
        expect(page.locator(f'a[href="/{address}"]').first).to_be_in_viewport()
    expect(page.get_by_role("combobox", name="Language")).to_be_in_viewport()
    assert_accessible(page)
    page.locator('[data-feature="daily"] a').press("Enter")
    expect(page.get_by_role("heading", name="Deal of the day")).to_be_focused()
    expect(page).to_have_title("Deal of the day · Stemtide")
    expect(page.locator(".deal-card h2")).to_have_text(["Pandemic", "Reign of Cthulhu"])
    assert_accessible(page)
    # By their own links from here on, or a run at midnight would find another day's deals.
    pandemic, cthulhu = [f"/deal/{each['id']}" for each in daily["deals"]]
    page.goto(pandemic)
    page.get_by_role("button", name="Play this deal").click()
    expect(page.locator(".deal-mark")).to_have_text("Known to others")
    begun = table.state()["id"]
    page.go_back()
    expect(page.get_by_role("link", name="Go on with your game")).to_have_attribute("href", f"/table/{begun}")
    expect(page.locator(".start-buttons")).to_have_count(0)
    page.goto(cthulhu)
    page.get_by_role("button", name="with friends").click()
    page.get_by_role("textbox", name="Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("[data-options]")).to_contain_text("Deal of the day")
    assert (table.state()["game"], table.state()["deal"]["kind"]) == ("cthulhu", "daily")


def test_a_visitor_who_knows_the_deal_is_warned_and_the_player_learns_why_it_does_not_count(
    page, open_tab, console
):
    deal = post(page, f"tables/{lose_fresh_deal(page)['id']}/share", {})["id"]
    phone = open_tab(PHONE, touch=True)
    phone.goto("/")
    state = post(phone, "tables", {"deal": deal, "online": True, "name": "Ben"})
    at = f"tables/{state['id']}"
    post(phone, f"{at}/seat", {"target": "p2", "member": state["you"]})
    state = post(phone, f"{at}/start", {})

    page.goto(f"/table/{state['id']}")
    page.get_by_role("textbox", name="Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("will not count as a first try")
    assert_accessible(page)
    assert "409" in console.pop()
    page.get_by_role("button", name="Join anyway").press("Enter")
    expect(page.locator(".deal-mark")).to_be_visible()

    lose(phone, state)
    why = "Not a first try: another player or a watcher"
    phone.goto(f"/table/{state['id']}")
    expect(phone.locator(".end-screen")).to_contain_text(why)
    phone.get_by_role("button", name="See how others did").tap()
    expect(phone.locator(".result-list")).to_contain_text(why)
    assert_whole(phone)


def test_a_shared_review_warns_whoever_could_still_make_a_first_try(page, console):
    table = lose_fresh_deal(page)["id"]
    post(page, f"tables/{table}/share", {})
    link = post(page, f"reviews/{table}/link", {})["link"]["path"]
    page.context.clear_cookies()
    page.goto(link)
    expect(page.get_by_role("heading", name="See this deal's cards?")).to_be_visible()
    expect(page.get_by_role("button", name="Show the review")).to_be_visible()
    assert "409" in console.pop()


def test_an_open_page_of_a_deal_leads_to_the_table_of_another_tab_and_follows_the_standings(page, open_tab):
    deal = post(page, f"tables/{lose_fresh_deal(page)['id']}/share", {})["id"]
    page.goto(f"/deal/{deal}")
    expect(page.locator(".standings li")).to_have_count(1)
    friend = open_tab(PHONE, touch=True)
    friend.goto(f"/deal/{deal}")
    expect(friend.locator(".start-buttons")).to_be_visible()
    friend.evaluate(
        "Object.defineProperty(document, 'hidden', {value: true})"
    )  # so that it stays out of date
    begun = post(friend, "tables", {"deal": deal})
    friend.get_by_role("button", name="Play this deal").tap()
    expect(friend).to_have_url(re.compile(f"/table/{begun['id']}$"))
    lose(friend, begun)
    expect(page.locator(".standings li")).to_have_count(2, timeout=60_000)


def test_results_count_known_deals_apart_and_outlive_a_table_until_they_are_deleted(page, table):
    lose_fresh_deal(page)
    nearly = position(player("medic", hand=BLUE), cures=dict.fromkeys(["red", "black", "yellow"], "cured"))
    state = post(page, "tables/import", text_of(nearly).encode())
    state = post(page, f"tables/{state['id']}/seat", {"target": "p2", "bot": "novice"})
    play(page, state, f"cure blue {' '.join(BLUE[:5])}")
    page.goto("/")
    page.locator(".saved li").first.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("Its result stays")
    table.control("yes").click()
    expect(page.locator(".saved li")).to_have_count(1)

    page.locator('[data-feature="results"] a').click()
    expect(page.get_by_role("radio", name="Known 1 game")).to_be_checked()
    expect(page.locator('[data-by="difficulty"] tbody tr > *')).to_have_text(
        ["5 epidemics", "1", "1 100%", "4"]
    )
    expect(page.locator('[data-by="role"] tbody tr > *')).to_have_text(["Medic", "1", "1 100%", "4"])
    expect(page.locator(".result-list li")).to_contain_text("Known deal · With bots")
    assert_accessible(page)
    page.get_by_role("checkbox", name="Games with bots").uncheck()
    expect(page.locator(".nothing")).to_be_visible()
    page.get_by_role("radio", name="Fresh 1 game").check()
    expect(page.locator('[data-by="difficulty"] tbody tr > *')).to_have_text(
        ["7 epidemics", "1", "0 0%", "0"]
    )
    table.control("forget").click()
    table.control("yes").click()
    expect(page.get_by_role("radio", name="0 games")).to_have_count(3)


def test_a_link_that_was_cut_short_says_so(page, console):
    page.goto("/deal/abc")
    expect(page.get_by_role("alert")).to_contain_text("Check that the link is whole")
    assert "404" in console.pop()
    expect(page.get_by_role("link", name="Back to the start page")).to_be_visible()


def test_a_lobby_and_then_the_badge_say_that_a_try_is_spoilt(page, open_tab):
    deal = post(page, f"tables/{lose_fresh_deal(page)['id']}/share", {})["id"]
    friend = open_tab()
    table = post(friend, "tables", {"deal": deal, "online": True, "name": "Ben"})
    friend.goto(f"/table/{table['id']}")
    friend.locator("[data-chair=p2] [data-do=sit]").click()
    post(page, f"tables/{table['id']}/join", {"name": "Ann"})
    expect(friend.get_by_role("alert")).to_contain_text("Not a first try")
    friend.locator("[data-do=start]").click()
    expect(friend.locator(".deal-mark")).to_have_text("Known deal")
