"""Every screen fits, and its targets are large enough. One tab is turned to each size in turn."""

import pytest
from playwright.sync_api import expect

from browser.axe import assert_accessible
from browser.conftest import PHONE, TABLET, WINDOW
from browser.driver import Table
from browser.positions import player, position

from .fingers import FRAMES, TouchTable
from .fit import faults
from .scenes import BRINK, NIGHT

SIDEWAYS = {"width": 844, "height": 390}
HUNT = position(
    player("medic"),
    options={"challenges": ["bio-terrorist"]},
    bt={"at": "seoul", "hand": ["lima", "paris"]},
    current="bt",
)


def assert_fits(page, sizes=(TABLET, SIDEWAYS, PHONE)):
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate(FRAMES)
        assert faults(page) == [], size


@pytest.mark.parametrize(
    ("locale", "sizes"), [("de", [TABLET, SIDEWAYS, PHONE]), ("ja", [PHONE])], ids=["de", "ja"]
)
def test_the_fullest_tables_fit_fingers(open_tab, locale, sizes):
    page = open_tab(PHONE, touch=True, locale=locale)
    table = TouchTable(page)
    table.open(BRINK)
    table.press(page.locator('[data-tab="p2"]'))
    expect(table.card("lima")).to_be_visible()
    expect(table.card("istanbul")).to_be_hidden()
    assert_fits(page, sizes)
    table.press(table.card("special-orders"))
    assert_fits(page, [PHONE])
    table.press(table.control("cancel"))
    table.play("p4: forecast")
    assert_fits(page, sizes)

    table.open(NIGHT)
    assert_fits(page, sizes)
    assert_accessible(page, ".player-tabs, .zoom")
    for opener in [page.locator('[data-deck="player"]'), *page.locator(".top-bar > .round").all()]:
        table.press(opener)
        assert_fits(page, [PHONE])
        page.locator("dialog[open] > header .round").tap()

    table.open(HUNT)
    assert_fits(page, [PHONE])
    table.take_screen("bt")
    expect(table.card("lima")).to_be_visible()
    assert_fits(page, sizes)


def test_the_pages_and_an_online_table_fit_fingers(open_tab):
    page = open_tab(PHONE, touch=True, locale="de")
    table = TouchTable(page)
    page.goto("/rules")
    page.locator(".entries.columns dt").first.wait_for()
    assert_fits(page, [TABLET, PHONE])
    page.goto("/you")
    table.control("add-device").tap()
    page.locator(".qr").wait_for()
    assert_fits(page, [PHONE])
    page.goto("/new")
    page.locator('[data-switch="brink"]').tap()
    assert_fits(page)

    wanted = {"options": {"players": 5}, "online": True, "name": "Annegret Kleinschmidt"}
    page.goto(f"/table/{page.request.post('/api/tables', data=wanted).json()['id']}")
    table.control("start").wait_for()
    assert_fits(page)
    table.call("/configure", {"settings": {"bot_seconds": 5}})
    table.press(table.control("start"))
    table.settle()
    table.press(table.control("chat"))
    page.locator(".chat-form input").fill("Hallo")
    page.locator(".chat-form button").tap()
    expect(page.locator(".history")).to_contain_text("Hallo")
    assert_fits(page)
    table.press(table.control("chat"))
    table.press(table.control("people"))
    assert_fits(page, [TABLET, PHONE])


@pytest.mark.parametrize("locale", ["de", "ja"])
def test_long_texts_fit_a_desk(open_tab, locale):
    page = open_tab(WINDOW, locale=locale)
    for scene in [BRINK, NIGHT]:
        Table(page).open(scene)
        assert faults(page, least=0) == []
