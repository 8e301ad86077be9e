"""A way for the drivers to press things that uses nothing but the keys."""

MOST_KEYS = 120

# The key that leads toward an element: its initial for a place, and Tab for the rest.
NEXT_KEY = """(wanted) => {
    const here = document.activeElement;
    if (here === wanted) return null;
    if (wanted.dataset.place) return wanted.ariaLabel[0].toLowerCase();
    const behind = here.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind && !here.matches("dialog") ? "Shift+Tab" : "Tab";
}"""
LOST = "document.activeElement === document.body && 'keys' in document.documentElement.dataset"


def reach(thing):
    element = thing.element_handle()
    for _ in range(MOST_KEYS):
        key = element.evaluate(NEXT_KEY)
        if key is None:
            return
        thing.page.keyboard.press(key)
    raise AssertionError(f"The keys do not lead to {thing}")


def by_keys(thing):
    """A pawn on the board is no tab stop: its player's role does the same."""
    page = thing.page
    marks, lost = thing.evaluate(f"(thing) => [{{ ...thing.dataset }}, {LOST}]")
    assert not lost, "The focus is lost."
    if marks.get("do") in {"advance", "yes"}:
        page.keyboard.press("0")
        return
    reach(page.locator(f'[data-seat="{marks["pawn"]}"] .role') if "pawn" in marks else thing)
    page.keyboard.press("Enter")


def press(page, *keys):
    """Each key waits until the table has answered the one before."""
    for key in keys:
        page.keyboard.press(key)
        page.locator(".table[aria-busy=false]").wait_for()
