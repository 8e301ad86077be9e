"""A contest from its form to its standings."""

import re

from playwright.sync_api import expect

from .axe import assert_accessible
from .conftest import PHONE
from .driver import Table
from .test_deals import assert_whole, lose, play, post


def begin(page, name, join):
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    page.get_by_role("dialog").get_by_role("button", name=join).click()
    expect(page.locator("[data-do=start]")).to_be_disabled()
    page.locator("[data-chair=p2] [data-do=sit]").click()
    page.locator("[data-do=start]").click()
    expect(page.locator(".contest-mark [role=timer]")).to_have_text(re.compile(r"\d+:\d\d"))
    expect(page.locator("[data-do=hint]")).to_have_count(0)


def test_two_teams_play_a_contest_and_see_where_they_parted(page, open_tab, server):
    club = post(page, "clubs", {"title": "Thursdays", "name": "Ann"})["id"]
    page.goto(f"/club/{club}")
    page.get_by_role("link", name="A new contest").click()
    expect(page.get_by_role("heading", name="A new contest for Thursdays")).to_be_visible()
    page.get_by_role("textbox", name="The contest's name").fill("<b>Cup")
    page.get_by_role("textbox", name="Team 1").fill("Red")
    page.get_by_role("button", name="Another team").click()
    page.get_by_label("Time for a turn").select_option("600")
    assert_accessible(page)
    page.get_by_role("button", name="Open the contest").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Cup")
    contest = page.url.rpartition("/")[2]
    expect(page.get_by_role("textbox", name="The contest's link")).to_have_value(
        f"{server.home_url}/contest/{contest}"
    )
    assert_accessible(page)
    page.get_by_role("link", name="Thursdays").click()
    page.get_by_role("link", name="<b>Cup").click()

    phone = open_tab(PHONE, touch=True, locale="de")
    late = open_tab()
    lobby = post(late, f"contests/{contest}/join", {"team": 2, "name": "Cat"})
    phone.goto(f"/table/{lobby['id']}")  # a team's own invitation
    expect(phone.get_by_role("dialog")).to_contain_text("Team 2 beitreten")
    phone.get_by_role("dialog").get_by_role("button", name="Schließen").tap()
    assert_whole(phone)
    phone.get_by_role("button", name="Team 3 beitreten").tap()
    begin(phone, "Ben", "Beitreten")
    expect(phone.locator(".contest-mark")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Join Red").click()
    begin(page, "Ann", "Join")

    play(phone, Table(phone).state(), "drive miami")
    lose(page, Table(page).call("/configure", {"settings": {"window_seconds": None}}))
    page.reload()
    expect(page.locator(".end-screen")).to_contain_text("open when the contest ends")
    expect(page.locator(".end-screen a[download]")).to_have_count(0)
    page.get_by_role("link", name="To the contest").click()
    late.goto(f"/table/{lobby['id']}")
    expect(late.locator("[data-do=start]")).to_be_visible()
    page.get_by_role("button", name="Close the contest").click()
    page.locator("[data-do=yes]").click()
    expect(page.locator(".standings li")).to_have_text(
        [re.compile("1RedAnn"), re.compile("[12]Team 3BenUnfinished"), re.compile("Team 2CatDid not play")]
    )
    expect(page.locator(".parted")).to_contain_text("first chose differently in turn 1")
    expect(page.locator(".plot polyline")).to_have_count(2, timeout=120_000)
    assert_accessible(page)
    expect(late.locator(".standings [data-yours=true]")).to_contain_text("Did not play")

    expect(phone.locator("[data-do=hint]")).to_have_count(1)
    phone.locator(".contest-mark").tap()
    expect(phone.locator(".plot polyline")).to_have_count(2)
    assert_whole(phone)
    phone.locator(".standings").get_by_role("link", name="Analyse von Red").tap()
    expect(phone.locator("[data-purpose=review]")).to_be_visible()
    phone.goto("/")
    phone.get_by_role("link", name="Turniere").tap()
    expect(phone.locator(".contest-list")).to_contain_text("Das Turnier ist zu Ende")
