"""The online screens fit 1280 x 720 with the longest names and the fullest action bar."""

from playwright.sync_api import expect

from browser.positions import BLUE, player, position

from .friend import start

SPILLING = "all => all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)"


def assert_it_fits(page, boxes):
    page.evaluate("document.fonts.ready")
    assert page.locator(f"html, {boxes}").evaluate_all(SPILLING) == []
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]


def test_five_seats_with_the_longest_names_fit_the_lobby_the_table_and_a_plan(ann, bob):
    ann.name, bob.name = "W" * 24, "M" * 24
    roles = ["containment-specialist", "quarantine-specialist", "contingency-planner", "archivist"]
    team = [player(role, "ho-chi-minh-city") for role in roles]
    expert = player("operations-expert", hand=[*BLUE, "special-orders"])
    bob.join(ann.host(position=position(expert, *team)))
    expect(ann.page.locator(".watchers")).to_be_visible()
    assert_it_fits(ann.page, ".seats li, .gathering")
    bob.sit("p2")
    start(ann, bob, empty=3)
    ann.play("special-orders p3")
    bob.catch_up()
    bob.control("plan").click()
    expect(bob.control("propose")).to_be_visible()
    for friend in [ann, bob]:
        assert_it_fits(friend.page, ".action-bar, .middle, .talk-bar, .player header, .role > b")
