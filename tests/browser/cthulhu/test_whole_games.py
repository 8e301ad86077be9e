from pathlib import Path

from playwright.sync_api import expect

import stemtide
from browser.test_whole_games import moves_of

WIN = Path(__file__).parent / "win.txt"
ANSWERS = {"pick", "discard", "steer", "lose-sanity"}


def deal(page, table, seed, level):
    page.goto("/new")
    page.get_by_role("radio", name="Reign of Cthulhu").check()
    page.get_by_role("radio", name=level).check()
    page.get_by_label("Deal number").fill(str(seed))
    page.get_by_role("button", name="Start the game").click()
    table.settle()


def test_a_game_is_won_by_clicking_from_the_draft_on(page, table):
    record = WIN.read_text()
    planned = stemtide.from_record(record).position()
    deal(page, table, planned["seed"], "Introductory")
    table.ask_always()

    table.play(*moves_of(record))

    expect(page.get_by_role("dialog")).to_contain_text("You won")
    expect(page.locator('[data-figure="cthulhu.end.sealed"] dd')).to_have_text("4")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    played = stemtide.load(download.value.path()).position()
    for key in ["players", "cultists", "shoggoths", "awake"]:
        assert played[key] == planned[key]


def test_a_game_is_lost_by_doing_nothing_and_its_log_reads_as_words(page, table):
    deal(page, table, 7, "Expert")
    while (state := table.state())["result"] is None:
        if state["view"]["waiting"] in {"action", "before-draw", "between-draws", "before-summoning"}:
            table.end_turn()
        else:
            table.play(next(move["text"] for move in state["moves"] if move["verb"] in ANSWERS))

    expect(page.get_by_role("dialog")).to_contain_text("You lost")
    page.get_by_role("button", name="See the board").click()
    page.get_by_role("button", name="whole log").click()
    story = page.get_by_role("dialog").inner_text()
    assert "wakes" in story
    for untranslated in ["{", "p1", "p2", "undefined", "-placed", "log."]:
        assert untranslated not in story


def test_one_click_starts_the_draft_and_a_chosen_team_skips_it(page, table):
    page.goto("/")
    page.get_by_role("button", name="Play Reign of Cthulhu").click()
    expect(page.locator(".dossier")).to_have_count(2)

    page.goto("/new")
    page.get_by_role("radio", name="Reign of Cthulhu").check()
    for role in ["hunter", "driver"]:
        page.locator(f'[data-role="{role}"]').click()
    page.get_by_role("button", name="Start the game").click()
    table.settle()
    assert [each["role"] for each in table.view["players"]] == ["hunter", "driver"]


def test_the_rules_page_has_both_sides_of_the_cards_and_our_rulings(page):
    page.goto("/rules")
    chapter = page.locator("#cthulhu")
    for text in ["Insane: You have four actions", "Xaos Mirror", "Yog-Sothoth", "Our rulings", "The Docks"]:
        expect(chapter).to_contain_text(text)
