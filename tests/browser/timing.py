"""A benchmark, which runs only by name: scripts/test -n0 -s tests/browser/timing.py"""

import time
from pathlib import Path
from statistics import median

import pytest

from .cthulhu.driver import NightTable
from .driver import Table

HERE = Path(__file__).parent
MOVES = 50
# From the release of the button that makes a move until a frame with its result has been drawn.
STOPWATCH = """() => {
    let released;
    window.waits = [];
    addEventListener("pointerup", (event) => (released = event.timeStamp), true);
    new MutationObserver(() => {
        const since = released;
        requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - since)));
    }).observe(document.querySelector(".table"), { attributeFilter: ["data-version"] });
}"""


@pytest.mark.parametrize(("driver", "file"), [(Table, "records/win.txt"), (NightTable, "cthulhu/win.txt")])
def test_time_a_click(page, driver, file):
    opening, lines = (HERE / file).read_text().split("\n\n")[:2]
    table = driver(page)
    table.open(opening)
    table.ask_always()
    page.evaluate(STOPWATCH)
    table.play(*lines.splitlines()[:MOVES])
    waits = sorted(page.evaluate("waits"))
    assert len(waits) > MOVES / 2
    print(f"\n{file}: median {median(waits):.0f} ms, 90% within {waits[len(waits) * 9 // 10]:.0f} ms")


def test_time_a_review(page):
    page.goto("/review")
    began = time.monotonic()
    page.locator("input[type=file]").set_input_files(HERE / "records/mutation.txt")
    page.get_by_role("progressbar").wait_for()
    page.get_by_role("progressbar").wait_for(state="detached")
    assert page.get_by_text("Costliest turns").is_visible()
    print(f"\nA review: {time.monotonic() - began:.1f} s")
