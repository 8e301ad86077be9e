"""Whether the Tab key goes down a page of one column as the eye does."""

# Nothing here has a positive tabindex, so the Tab key follows the document.
UPWARD = """(selector) => {
    const stops = [...document.querySelectorAll(`${selector} *`)].filter(
        (each) => each.tabIndex >= 0 && !each.disabled && each.checkVisibility());
    const box = (each) => each.getBoundingClientRect();
    return stops
        .filter((each, index) => index > 0 && box(each).bottom <= box(stops[index - 1]).top)
        .map((each) => each.outerHTML);
}"""


def upward_stops(page, within):
    """The controls that lie wholly above the one before them."""
    return page.evaluate(UPWARD, within)
