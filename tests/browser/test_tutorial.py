"""A pupil who knows nothing, and presses the screen wherever the coach points."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from .axe import assert_accessible

LESSONS = Path(__file__).parents[2] / "web/src/shell/learn"

# Two frames on, when the board has moved to what it follows.
LOOK = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const coach = document.querySelector(".coach");
    if (!coach) return null;
    const panel = coach.parentElement;
    const middle = (thing) => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const rings = [...coach.querySelectorAll(".pointer:not([hidden])")];
    const arrow = rings.find((ring) => ring.dataset.press === "true");
    return {
        step: coach.dataset.step,
        speech: coach.querySelector(".speech").textContent,
        rings: rings.length,
        covered: rings.some((ring) => panel.contains(document.elementFromPoint(...middle(ring)))),
        cut: panel.scrollHeight > panel.clientHeight || document.documentElement.scrollWidth > innerWidth,
        press: middle(arrow ?? coach.querySelector(".button.primary") ?? coach.querySelector(".meter")),
    };
}"""


def steps_of(game):
    return json.loads((LESSONS / f"{game}.json").read_text())["steps"]


def follow(table, press, game, until=None):
    """Does as the coach says, up to a step or to the end, and gives the steps that were shown."""
    steps, shown = {step["id"]: step for step in steps_of(game)}, []
    table.settle()
    while (seen := table.page.evaluate(LOOK)) and seen["step"] != until:
        step = steps[seen["step"]]
        shown.append(step["id"])
        assert shown.count(step["id"]) < 6, seen
        assert seen["rings"] or not ("show" in step or "lines" in step), seen
        assert not seen["covered"], seen
        assert not seen["cut"], seen
        assert not re.search(r"[{_]|learn\.", seen["speech"])
        press(*seen["press"])
        table.settle()
    return list(dict.fromkeys(shown))


def reply(page, name):
    return page.locator(f'[data-coach="{name}"]')


def expect_step(page, step, *, astray=False):
    expect(page.locator(f'.coach[data-step="{step}"]')).to_have_attribute("data-astray", str(astray).lower())


def test_pandemic_is_won_by_following_the_coach_and_leads_to_a_first_game(page, table):
    page.goto("/learn")
    page.locator('[data-lesson="pandemic"] a').wait_for()
    assert_accessible(page)
    page.locator('[data-lesson="pandemic"] a').click()
    table.settle()
    assert_accessible(page, ".coach")

    shown = follow(table, page.mouse.click, "pandemic")

    assert shown == [step["id"] for step in steps_of("pandemic")]
    expect(page.get_by_role("dialog")).to_contain_text("You won")
    assert_accessible(page, "dialog[open]")
    reply(page, "first-game").click()
    page.wait_for_url("**/table/*")
    table.settle()
    state = table.state()
    assert (state["view"]["turn"], state["options"]["epidemics"], state["deal"]["known"]) == (1, 4, False)
    assert [player["role"] for player in state["view"]["players"]] == ["scientist", "medic"]
    page.goto("/learn")
    expect(page.locator('[data-lesson="pandemic"]')).to_contain_text("Completed")
