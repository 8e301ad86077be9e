"""What gives way when room is short, and what must not."""

from playwright.sync_api import expect

from .conftest import PHONE, TABLET
from .driver import Table
from .online.friend import Friend, gather
from .positions import player, position
from .touch.fit import faults
from .touch.scenes import BRINK

# The characters with which an element's lines begin.
LINE_STARTS = """(element) => {
    const [text] = element.childNodes;
    const range = document.createRange();
    const starts = new Map();
    [...text.data].forEach((character, index) => {
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { top, width } = range.getBoundingClientRect();
        if (width > 1 && !starts.has(top)) starts.set(top, character);
    });
    return [...starts.values()].join("");
}"""
IS_CUT = "(box) => box.scrollWidth > box.clientWidth"


def test_the_pawn_switch_keeps_its_size_and_the_help_its_chapter(open_tab):
    page = open_tab(locale="de")
    table = Table(page)
    dispatcher = player("dispatcher", "istanbul")
    table.open({**BRINK, "players": [dispatcher, *BRINK["players"][1:]]})
    assert min(each.bounding_box()["width"] for each in page.locator("[data-mover]").all()) > 24
    assert faults(page, least=0) == []

    page.locator(".top-bar > .round").first.click()
    chapter = page.get_by_role("radio", name="Mutation")
    chapter.check()
    page.set_viewport_size(TABLET)
    expect(page.locator(".top-bar > .counters")).to_have_count(2)
    expect(chapter).to_be_checked()


def test_long_names_stay_whole_in_japanese_and_a_lost_connection_hides_no_refusal(page, open_tab):
    tab, sockets, down = open_tab(locale="ja"), [], []

    def relay(socket):
        sockets.append(socket)
        socket.close() if down else socket.connect_to_server()

    tab.route_web_socket("**/socket*", relay)
    ann = Friend(page, "Annegret Müller-Lüden", [])
    team = player("dispatcher", hand=["mexico-city", "st-petersburg"]), player("medic"), player("scientist")
    gather(position(*team), ann)
    watcher = Table(tab)
    tab.goto(f"/table/{page.url.rpartition('/')[2]}")
    tab.locator("input[type=text]").fill("Cy")
    tab.keyboard.press("Enter")
    watcher.settle()
    assert not tab.locator(".awaited").evaluate(IS_CUT)
    for city, word_starts in [("mexico-city", "メシ"), ("st-petersburg", "サペ")]:
        starts = watcher.card(city).locator(".title").evaluate(LINE_STARTS)
        assert starts in {word_starts, word_starts[0]}  # a narrow font needs one line

    tab.set_viewport_size(TABLET)
    expect(tab.locator("html")).to_have_attribute("data-layout", "upright")
    assert not tab.locator('[data-seat="p1"] .occupant span').last.evaluate(IS_CUT)

    tab.set_viewport_size(PHONE)
    ann.place("tokyo").click(button="right")
    expect(tab.locator(".ping b")).to_be_in_viewport(ratio=0.99)

    down.append(True)
    sockets[-1].close()
    banner = tab.locator(".link-state p")
    expect(banner).to_be_visible()
    watcher.place("tokyo").dispatch_event("click")
    above, below = banner.bounding_box(), tab.locator(".table > .alert").bounding_box()
    assert above["y"] + above["height"] <= below["y"]
