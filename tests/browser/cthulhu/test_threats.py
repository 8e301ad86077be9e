"""Ties, the Old Ones' prices, and how the night's events are shown."""

import pytest
from playwright.sync_api import expect

from .driver import player


def wake(table, old_one, *players):
    """The turn's first summoning card calls a fourth cultist."""
    table.set_up(
        *players,
        waiting="before-summoning",
        cultists={"wharf": 3},
        summoning_deck=["wharf", "theater", "..."],
        sleeping=[old_one],
    )


def test_a_tie_shows_both_arrows_and_is_steered_by_pointing(page, table):
    table.set_up(
        player("detective"),
        waiting="before-summoning",
        shoggoths=["market", "market"],
        sealed=["kingsport"],
        summoning_deck=["docks", "theater", "..."],
    )
    expect(page.locator("[data-step][data-tied=true]")).to_have_count(2)
    expect(table.status).to_contain_text("The shoggoth at the Market")
    table.click(table.place("woods"))
    table.click(table.place("great-hall"))
    assert sorted(table.view["shoggoths"]) == ["great-hall", "woods"]


def test_atlach_nacha_asks_each_player(table):
    wake(table, "atlach-nacha", player("detective", "cafe"), player("hunter", "woods"))
    expect(table.status).to_contain_text("the Detective loses 1 sanity, or a cultist comes to the Cafe")
    table.play("p1: lose-sanity", "p2: add-cultist")
    assert (table.player("p1")["sanity"], table.view["cultists"]["woods"]) == (3, 1)


def test_shudde_mell_is_paid_by_pointing_at_sanity(table):
    wake(table, "shudde-mell", player("detective"), player("hunter"))
    table.play("p2: lose-sanity")
    expect(table.status).to_contain_text("demands 2 more sanity")
    table.click(table.control("undo"))
    table.click(table.pawn("p1"))
    table.play("p2: lose-sanity", "p1: lose-sanity")
    assert [each["sanity"] for each in table.view["players"]] == [2, 3]


def test_tsathoggua_is_paid_from_any_hand(table):
    hand = ["arkham", "dunwich"]
    wake(table, "tsathoggua", player("detective", hand=hand), player("hunter", hand=hand))
    expect(table.status).to_contain_text("demands 2 more cards")
    table.play("p2: discard arkham", "p1: discard dunwich")
    assert [each["hand"] for each in table.view["players"]] == [["arkham"], ["dunwich"]]


@pytest.mark.usefixtures("own_tab")
def test_evil_stirs_shows_the_die_madness_and_the_old_one_and_can_be_skipped(page, table):
    page.emulate_media(reduced_motion="no-preference")
    table.set_up(
        player("hunter", sanity=1),
        player_deck=["evil-stirs", "arkham", "..."],
        rolls=["lose-1"],
        sleeping=["yig"],
    )
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    table.control("advance").click()
    table.control("yes").click()
    page.locator(".skip").wait_for()

    for shown in [".announcement .die[data-shows=lose-1]", ".madness", ".awakening:has-text('Yig')"]:
        for _ in range(40):
            if page.locator(shown).count():
                break
            page.clock.run_for(400)
        expect(page.locator(shown)).to_be_visible()
    page.locator(".skip").click()
    table.settle()
    expect(table.sanity("p1")).to_have_text("Insane")
