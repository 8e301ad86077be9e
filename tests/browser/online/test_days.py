"""A game over days: from its opening, through an absence, to a turn that needs no second person."""

from playwright.sync_api import expect

from browser.axe import assert_accessible
from browser.positions import player, position
from server.people import wait_for

from .friend import gather
from .test_turns import CALM

STAND_STILL = "() => { const later = setTimeout; setTimeout = (f, ms) => later(f, ms > 99 ? 1e9 : ms) }"


def test_the_pace_is_chosen_with_the_table_and_changed_by_its_host(ann):
    ann.page.goto("/")
    ann.press(ann.page.locator('[data-friends="pandemic"]'))
    ann.page.get_by_label("Over days").check()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press(ann.page.get_by_role("button", name="Open the table"))
    ann.connected()
    expect(ann.page.get_by_label("Over days")).to_be_checked()
    expect(ann.page.get_by_label("20 s", exact=True)).to_have_count(0)
    ann.page.get_by_label("All at once").click()
    expect(ann.page.get_by_label("20 s", exact=True)).to_be_checked()


def test_a_friend_leaves_answers_and_comes_back_to_a_replay_and_a_note(ann, bob):
    team = player("dispatcher"), player("scientist", hand=["forecast"])
    gather(position(*team, **CALM), ann, bob, pace="days")
    ann.press(ann.page.locator('[data-answers="pawn"]'))
    bob.press(bob.page.locator('[data-answers="ask"]'))
    for friend in ann, bob:
        expect(friend.page.locator("dialog")).to_have_count(0)
    assert [friend.state()["standing"]["move"] for friend in (ann, bob)] == [True, False]
    bob.press(bob.control("leave-word"))
    bob.page.locator(".card-answer", has_text="Forecast").locator("select").select_option("lend")
    assert_accessible(bob.page, "dialog")
    expect(ann.card("forecast", "p2")).to_have_attribute("data-state", "ready")
    bob.page.keyboard.press("Escape")
    ann.call("/moves", {"version": ann.state()["version"], "lines": ["drive p2 miami"]})
    bob.press(bob.control("allow-always"))
    expect(ann.panel("p2")).to_contain_text("Miami")
    bob.page.goto("about:blank")

    ann.press(ann.control("leave-word"))
    ann.page.get_by_label("Your note").fill("<b>Meet</b> here")
    ann.press(ann.control("aim"))
    ann.press(ann.place("paris"))
    ann.press(ann.control("pin"))
    expect(ann.page.locator(".note-list")).to_contain_text("Paris")
    ann.page.keyboard.press("Escape")
    ann.play("drive p2 bogota")
    with ann.moving():
        ann._point(next(move for move in ann.state()["moves"] if move["text"] == "p2: forecast"))
    with ann.moving():
        ann.press(ann.control("order"))
    ann.end_turn()

    bob.page.goto("/")
    expect(bob.page).to_have_title("(1) Your move · Stemtide")
    expect(bob.page.locator(".game-link")).to_contain_text("With Ann")
    bob.page.emulate_media(reduced_motion="no-preference")
    # The page's timers stand still, so the replay waits at its first step.
    bob.page.evaluate(STAND_STILL)
    bob.press(bob.page.locator(".game-link"))
    expect(bob.page.locator(".table")).to_have_attribute("data-animating", "true")
    expect(bob.page.locator(".turn")).to_contain_text("Dispatcher")
    bob.page.keyboard.press("Escape")
    missed = bob.page.locator("dialog.missed")
    expect(missed).to_contain_text("<b>Meet</b> here")
    expect(missed).to_contain_text("Forecast")
    bob.press(bob.control("erase"))
    expect(ann.page.locator("[data-note]")).to_have_count(0)
    bob.press(bob.control("caught-up"))
    wait_for(lambda: bob.call("/days/missed")["view"] is None)
