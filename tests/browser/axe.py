"""Runs axe-core, from the client's packages, on the page as it stands."""

from pathlib import Path

SOURCE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
GRAVE = ["serious", "critical"]

# What is still fading in would be measured at half its contrast.
RUN = """async ([within, grave]) => {
    const ending = (animation) => animation.effect.getComputedTiming().endTime !== Infinity;
    for (const animation of document.getAnimations().filter(ending)) animation.finish();
    const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => grave.includes(impact))
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\\n${failureSummary}`));
}"""


def faults(page, within=None):
    """The serious and critical faults of the page, or of the part that the selector `within` names."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {SOURCE.read_text(encoding='utf-8')} }}")
    return page.evaluate(RUN, [within, GRAVE])


def assert_accessible(page, within=None):
    """A whole table takes about a second, so name a dialog or a bar if only that has changed."""
    found = faults(page, within)
    assert not found, "\n\n".join(found)
