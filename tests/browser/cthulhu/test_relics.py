"""Each relic is played once, by pointing."""

import pytest
from playwright.sync_api import expect

from .driver import player


def in_force(page, name):
    return page.locator(".counters").get_by_role("img", name=name)


def test_the_flame_burns_cultists_one_by_one_or_a_shoggoth(page, table):
    board = {"cultists": {"park": 3, "cafe": 1, "woods": 2}, "shoggoths": ["park"]}
    table.set_up(player("detective", hand=["alhazreds-flame"]), **board, warded_box="p2")
    flame = table.card("alhazreds-flame")

    for thing in [flame, table.option("cultist"), table.place("park"), table.place("park")]:
        thing.click()
        table.settle()
    expect(table.location("park").locator("[data-marked=true]")).to_have_count(2)
    table.click(table.place("cafe"), page.get_by_role("button", name="Burn 3"))
    assert (table.view["cultists"], table.view["shoggoths"]) == ({"park": 1, "woods": 2}, ["park"])

    table.click(table.control("undo"))
    table.click(flame, table.option("shoggoth"), table.place("park"))
    assert (table.view["cultists"], table.view["shoggoths"]) == (board["cultists"], [])


def test_relics_without_a_target_ask_once_and_lasting_ones_stay_in_view(page, table):
    relics = ["alien-carving", "bizarre-statue", "mi-go-eye", "warded-box"]
    table.set_up(player("detective"), player("doctor", hand=relics), rolls=["blank", "blank", "lose-2"])
    for relic in relics:
        table.click(table.card(relic), table.control("confirm"))

    expect(page.locator(".actions-left b")).to_have_text("7")
    expect(table.sanity("p2")).to_have_attribute("data-sanity", "2")
    expect(page.locator(".last-roll .die")).to_have_attribute("data-shows", "lose-2")
    for name in ["Bizarre Statue", "Mi-Go Eye", "Warded Box"]:
        expect(in_force(page, name)).to_be_visible()


def test_the_book_orders_cards_of_which_two_are_alike(table):
    deck = ["arkham", "evil-stirs", "arkham", "dunwich", "..."]
    table.set_up(player("detective", hand=["book-of-shadow"]), player_deck=deck)
    table.play("book-of-shadow", "order dunwich arkham arkham evil-stirs")
    assert table.view["known_cards"] == ["dunwich", "arkham", "arkham", "evil-stirs"]


def test_the_sign_the_seal_the_key_and_the_hourglass_point_at_the_table(page, table):
    table.set_up(
        player("detective", hand=["elder-sign", "seal-of-leng", "silver-key", "last-hourglass"]),
        sealed=["arkham", "dunwich"],
        awake=["yig", "ithaqua"],
        player_discards=["innsmouth", "kingsport", "kingsport"],
    )
    yig = page.locator('[data-old-one="yig"]')
    expect(yig).to_contain_text("neighbouring town")

    table.click(table.card("elder-sign"), page.locator('[data-town="dunwich"]'))
    table.click(table.card("seal-of-leng"), yig)
    table.click(table.card("silver-key"), table.place("wharf"))
    table.click(table.card("last-hourglass"), page.locator('.tray [data-option="kingsport"]'))

    expect(yig).to_contain_text("bound")
    assert (table.view["elder_sign"], table.view["seal_of_leng"]) == ("dunwich", "yig")
    assert (table.player("p1")["at"], table.player("p1")["hand"]) == ("wharf", ["kingsport"])


@pytest.mark.parametrize(("choice", "sanity"), [("p2", [2, 4]), ("everyone", [3, 1])])
def test_the_song_restores_one_player_or_everyone(table, choice, sanity):
    table.set_up(player("detective", hand=["song-of-kadath"], sanity=2), player("doctor", "cafe", sanity=0))
    answer = table.control("confirm") if choice == "everyone" else table.pawn(choice)
    table.click(table.card("song-of-kadath"), answer)
    assert [each["sanity"] for each in table.view["players"]] == sanity


def test_the_mirror_tells_apart_clues_that_lie_in_several_hands(page, table):
    table.set_up(
        player("detective", hand=["xaos-mirror", "arkham", "dunwich"]),
        player("doctor", "cafe", ["arkham", "dunwich"]),
        player("hunter", "docks", ["arkham", "dunwich"]),
    )
    table.card("xaos-mirror").click()
    expect(page.locator("[data-state=target]")).to_have_count(2)
    table.card("arkham", "p1").click()
    table.pawn("p3").click()
    expect(page.locator('.player:not([data-seat="p3"]) [data-state=target]')).to_have_count(0)
    table.click(table.card("dunwich", "p3"))
    hands = [each["hand"] for each in table.view["players"]]
    assert hands == [["dunwich", "dunwich"], ["arkham", "dunwich"], ["arkham", "arkham"]]
