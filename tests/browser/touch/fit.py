"""Finds what a finger could not use: small targets, things off the screen's side, and texts that spill."""

FAULTS = """(least) => {
    const faults = [];
    const name = (thing) =>
        `${thing.localName}.${thing.className} ${thing.ariaLabel ?? thing.textContent.slice(0, 30)}`;
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) faults.push(`the page is ${page.scrollWidth} px wide`);
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const shown = (selector) => [...scope.querySelectorAll(selector)].filter((thing) =>
        thing.checkVisibility({ visibilityProperty: true }) && !thing.closest(".unseen"));

    for (const control of shown("button, a[href], select, input, summary")) {
        // A link in a sentence is exempt, as in WCAG. A label is pressed for its input.
        const { display, pointerEvents } = getComputedStyle(control);
        if (pointerEvents === "none" || (display === "inline" && control.closest("p, dd"))) continue;
        const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
        if (Math.min(width, height) < least - 0.5) {
            faults.push(`${name(control)} is ${Math.round(width)} x ${Math.round(height)}`);
        }
        const off = left < -0.5 || right > page.clientWidth + 0.5;
        if (off && !control.closest(".viewport")) faults.push(`${name(control)} is off the screen`);
    }

    const boxes = `.top-bar, .counter, .deck, .disease, .seal, .action-bar, .middle, .hint-bar, .player,
        .player header, .tray, .talk-bar, .announcement, .proposal, .sheet, .button, .choices label,
        .card .title, .card .caption, .dossier, .old-one b, .notice, .end-screen dl div, .totals`;
    for (const box of [scope, ...shown(boxes)]) {
        // The strain's flame sits on its disease's corner.
        const slack = box.matches(".disease") ? 5 : 1;
        const { scrollWidth, clientWidth } = box;
        if (scrollWidth > clientWidth + slack && clientWidth > 1) faults.push(`${name(box)} spills`);
    }
    for (const text of shown(".card .title, .card .caption")) {
        const [inner, card] = [text, text.closest(".card")].map((each) => each.getBoundingClientRect());
        if (inner.bottom > card.bottom + 1) faults.push(`${name(text)} is cut off`);
    }
    for (const role of shown(".player-tabs b")) {
        const named = role.closest("[data-online=true]");
        const cut = role.scrollWidth > role.clientWidth + 1 || role.scrollHeight > role.clientHeight + 4;
        if (cut && !named) faults.push(`${name(role)} is cut off`);
    }
    if (document.querySelector(".table") && page.scrollHeight > page.clientHeight) {
        faults.push(`the table is ${page.scrollHeight} px tall`);
    }
    return [...new Set(faults)];
}"""


def faults(page, least=44):
    """Of the topmost dialog if one is open, else of the page. `least` is a target's size in pixels."""
    page.evaluate("document.fonts.ready")
    return page.evaluate(FAULTS, least)
