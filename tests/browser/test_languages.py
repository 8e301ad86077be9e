"""Each browser reads its own language, and can change it at the table."""

import gzip
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from . import test_layout as pandemic
from .cthulhu import test_layout as cthulhu
from .cthulhu.driver import NightTable
from .driver import Table, text_of
from .positions import player, position

BAD_RECORD = b"stemtide record 1\ngame: pandemic\nrules: 1\nplayers: 2\nseed: 1\n\ndrive tokyo\n"


def switch(page, language):
    page.locator(".language-switch select").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)


def responses_of(page):
    responses = []
    page.on("response", lambda response: responses.append(response))  # noqa: PLW0108 (no built-in allowed)
    return responses


def packs(responses):
    """The files of texts among them, as "de" or "de-lazy"."""
    return [each.url.split("/texts-")[1].rpartition("-")[0] for each in responses if "/texts-" in each.url]


def seat_everyone(tabs, start):
    query = "/api/tables/import?online=true&name=Ann"
    table = tabs[0].request.post(query, data=text_of(start).encode()).json()
    address = f"/api/tables/{table['id']}"
    for tab, name, seat in zip(tabs[1:], ["Ben", "Chie"], ["p2", "p3"], strict=True):
        you = tab.request.post(f"{address}/join", data={"name": name}).json()["you"]
        assert tab.request.post(f"{address}/seat", data={"target": seat, "member": you}).ok
    assert tabs[0].request.post(f"{address}/start", data={}).ok
    for tab in tabs:
        tab.goto(f"/table/{table['id']}")


def test_three_players_read_one_table_in_three_languages_and_one_changes_hers(open_tab):
    english, german, japanese = tabs = [open_tab(locale=tag) for tag in ["fr-FR", "de-AT", "ja-JP"]]
    players = [player("medic", "milan"), player("researcher", hand=["moscow"]), player("scientist")]
    seat_everyone(tabs, position(*players, cubes={"milan": {"blue": 1}}))
    table = Table(english)
    table.settle()
    table.play("treat blue")
    for tab, language, line, card, waiting in [
        (english, "en", "Medic treats a blue cube in Milan.", "Moscow", "Your move"),
        (german, "de", "Sanitäter behandelt einen blauen Würfel in Mailand.", "Moskau", "Ann (Sanitäter)"),
        (japanese, "ja", "衛生兵がミラノで", "モスクワ", "衛生兵"),
    ]:
        expect(tab.locator(".log")).to_contain_text(line)
        expect(tab.locator("html")).to_have_attribute("lang", language)
        expect(Table(tab).card("moscow")).to_contain_text(card)
        expect(tab.locator(".awaited")).to_contain_text(waiting)

    sockets = []
    english.on("websocket", lambda socket: sockets.append(socket))  # noqa: PLW0108 (no built-in allowed)
    english.get_by_role("button", name="Settings", exact=True).click()
    switch(english, "de")
    expect(english.get_by_role("dialog")).to_contain_text("Pausen zum Kartenspielen")
    english.keyboard.press("Escape")
    expect(english.locator(".log")).to_contain_text("einen blauen Würfel in Mailand")
    expect(english.locator('[data-city="beijing"]').first).to_contain_text("Peking")
    expect(english).to_have_title("Du bist dran · Stemtide")
    table.action("treat").hover()
    expect(english.get_by_role("tooltip")).to_contain_text("In Mailand liegen keine Würfel.")
    table.play("drive paris")
    expect(japanese.locator(".log")).to_contain_text("パリ")
    assert sockets == []

    english.reload()
    expect(english.locator(".log")).to_contain_text("Sanitäter fährt von Mailand nach Paris.")


@pytest.mark.usefixtures("own_tab")
def test_a_switch_that_fails_says_so_and_a_bad_file_is_explained_in_each_language(page, console):
    responses = responses_of(page)
    page.goto("/")
    page.route("**/texts-de-*", lambda route: route.abort(), times=1)
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    expect(page.get_by_label("Language")).to_have_value("en")

    switch(page, "de")
    file = {"name": "bad.txt", "mimeType": "text/plain", "buffer": BAD_RECORD}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("Zeile 7: .*Tokio liegt nicht neben Atlanta")
    )
    switch(page, "ja")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("7行目.*東京"))
    assert sorted(packs(responses)) == ["de", "de-lazy", "en", "ja", "ja-lazy"]
    console[:] = [error for error in console if "Failed to load resource" not in error]


@pytest.mark.parametrize("language", ["de", "ja"])
def test_a_language_is_fetched_alone_and_fits_both_tables(open_tab, language):
    page = open_tab(locale=language)
    responses = responses_of(page)
    page.goto("/", wait_until="networkidle")
    assert packs(responses) == [language]
    assert 50_000 < sum(len(gzip.compress(response.body())) for response in responses) < 300_000

    Table(page).open(pandemic.crowded())
    page.evaluate("document.fonts.ready")
    assert pandemic.overlaps(combinations(page.evaluate(pandemic.BOXES), 2)) == set()
    assert page.evaluate(cthulhu.SPILLS) == []
    cthulhu.crowd(NightTable(page))
    assert pandemic.overlaps(combinations(page.evaluate(cthulhu.BOXES), 2)) == set()
    assert page.evaluate(cthulhu.SPILLS) == []
