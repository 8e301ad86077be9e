"""My real table: entering a position by pointing, its errors, advice, and files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stemtide
from api.games import played
from browser.axe import assert_accessible
from browser.conftest import PHONE
from browser.pressing import click, tap


class Editor:
    def __init__(self, page, press=click):
        self.page, self._press = page, press
        page.goto("/editor")
        self.settle()

    def settle(self):
        expect(self.page.locator(".editor")).to_have_attribute("aria-busy", "false")

    def press(self, *selectors):
        for selector in selectors:
            self._press(self.page.locator(selector))

    def do(self, *names):
        self.press(*(f".editor [data-do={name}]" for name in names))

    def tab(self, name):
        self.press(f"[data-page={name}]")

    def point(self, tool, places):
        name, *variant = tool.split()
        self.press(f"[data-tool={name}]", *(f"[data-variant={each}]" for each in variant))
        self.press(*(f"[data-place={place}]" for place in places.split()))

    def choose(self, pile, cards):
        self.press(
            f"[data-pile^='{pile} '] [data-do=add]", *(f"[data-choice={card}]" for card in cards.split())
        )
        self.do("done")

    def move(self, pile, card, to):
        self.press(f"[data-pile^='{pile} '] [data-chip={card}] >> nth=0", f"[data-to={to}]")

    def pick(self, field, value):
        self.page.locator(f"[data-field='{field}'] select").select_option(value)

    def step(self, field, sign):
        self.press(f"[data-field='{field}'] [data-do={sign}]")

    def paste(self, text):
        self.tab("game")
        self.do("import")
        self.page.locator("dialog textarea").fill(text)
        self.do("paste")

    def upload(self, position):
        self.tab("game")
        self.do("import")
        file = {"name": "game.json", "mimeType": "text/plain", "buffer": json.dumps(position).encode()}
        self.page.locator("dialog [type=file]").set_input_files(file)
        expect(self.page.locator("dialog")).to_have_count(0)

    def draft(self):
        """As the browser keeps it, which is quicker to read than an export."""
        kept = "localStorage['stemtide.editor.' + localStorage['stemtide.editor.game']]"
        return json.loads(self.page.evaluate(kept))

    def exported(self):
        self.settle()
        self.tab("game")
        self.do("export")
        position = json.loads(self.page.locator("dialog textarea").input_value())
        self.press("dialog header button")
        return position

    def play_on(self):
        """The table that it opens."""
        self.do("play-on")
        self.page.wait_for_url("**/table/*")
        return self.page.request.get(self.page.url.replace("/table/", "/api/tables/")).json()


@pytest.mark.usefixtures("own_tab")
def test_a_table_of_pandemic_is_entered_mended_and_advised_on(page):
    editor = Editor(page)
    editor.point("infect", "paris paris paris lima")
    editor.point("epidemic", "tokyo")
    editor.point("infect", "lima")
    editor.point("add-cube red", "cairo cairo")
    editor.point("remove-cube", "cairo")
    editor.point("station", "")
    page.locator("[data-place=delhi]").press("Enter")
    editor.point("pawn p2", "milan")
    editor.point("player-card p1", "essen osaka")
    editor.point("infection-card out", "seoul")
    editor.tab("team")
    editor.choose("players[1].hand", "airlift osaka")
    editor.move("players[0].hand", "essen", "discards")
    editor.tab("turn")
    editor.do("next-turn")
    editor.step("actions_left", "minus")

    editor.point("add-cube own", "paris")
    expect(page.locator("[data-faulty=paris]")).to_contain_text("At most 3 cubes of a colour, not 4")
    editor.pick("cures.red", "eradicated")
    expect(page.locator("[data-fault='cures.red']")).to_contain_text("cannot be eradicated")
    assert_accessible(page)
    editor.tab("advice")
    expect(page.locator("[data-problem]")).to_have_count(2)
    editor.press("[data-problem='cures.red']")
    expect(page.locator("[data-fault='cures.red']")).to_be_focused()
    editor.do("undo", "undo", "undo", "redo")
    page.reload()

    position = editor.exported()
    deck = position.pop("infection_deck")
    assert (deck[:2], len(deck), "seoul" in deck) == (["paris", "tokyo"], 46, False)
    assert position == {
        "game": "pandemic",
        "options": {"epidemics": 5},
        "players": [
            {"role": "medic", "hand": []},
            {"role": "scientist", "at": "milan", "hand": ["airlift", "osaka"]},
        ],
        "cubes": {"paris": {"blue": 3}, "lima": {"yellow": 2}, "tokyo": {"red": 3}, "cairo": {"red": 1}},
        "stations": ["atlanta", "delhi"],
        "infection_layers": [2],
        "infection_discards": ["lima"],
        "player_discards": ["essen"],
        "epidemics_drawn": 1,
        "current": "p2",
        "actions_left": 3,
    }

    editor.tab("advice")
    expect(page.locator("[data-plan]")).to_have_count(3)
    expect(page.locator(".step-mark").first).to_be_attached()
    expect(page.locator("[data-chances]").first).to_contain_text("Paris")
    editor.press("[data-field=odds]")
    expect(page.locator(".odds-mark[data-mark=tokyo]")).to_be_visible()
    editor.point("remove-cube", "tokyo")
    expect(page.locator("[data-plan], .step-mark, .odds-mark")).to_have_count(0)
    editor.do("undo", "played")
    assert editor.draft()["actions_left"] == 0


def test_a_table_of_cthulhu_is_entered_by_touch_in_german_and_played_on(open_tab):
    page = open_tab(PHONE, touch=True, locale="de")
    editor = Editor(page, tap)
    editor.press("label:has-text('Cthulhu')")
    editor.point("summon", "park park")
    editor.point("evil-stirs", "woods")
    editor.point("summon", "park park")
    expect(page.locator("[data-faulty=park]")).to_contain_text("Höchstens 3 Kultisten")
    editor.point("remove-cultist", "park")
    editor.point("pawn p1", "cafe")
    editor.tab("team")
    editor.choose("players[0].hand", "arkham arkham silver-key")
    editor.step("players[1].sanity", "minus")
    editor.tab("turn")
    editor.choose("awake", "yig")
    editor.pick("elder_sign", "dunwich")
    expect(page.locator("[data-fault=elder_sign]")).to_contain_text("Dunwich ist nicht versiegelt")
    editor.pick("elder_sign", "")
    editor.tab("cards")
    editor.settle()
    size = page.locator("[data-field=deck-size] output")
    cards = int(size.inner_text()) + 1
    editor.step("deck-size", "plus")
    expect(size).to_have_text(str(cards))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    view = stemtide.from_position(editor.draft()).view("p1")
    assert (view["cultists"], view["shoggoths"], view["awake"]) == ({"park": 3}, ["woods"], ["yig"])
    assert (view["known_layers"], view["summoning_discards"]) == ([["woods"]], ["park"])
    assert (view["evil_stirs_left"], view["player_deck"]) == (3, cards)
    assert [(each["at"], each["sanity"], each["hand"]) for each in view["players"]] == [
        ("cafe", 4, ["arkham", "arkham", "silver-key"]),
        ("train-station", 3, []),
    ]
    editor.tab("advice")
    expect(page.locator("[data-plan]")).to_have_count(3)
    expect(page.locator("[data-chances]").first).to_be_attached()
    table = editor.play_on()
    assert (table["deal"]["known"], table["view"]["player_deck"]) == (True, cards)
    assert table["view"]["known_layers"] == [["woods"]]


@pytest.mark.usefixtures("own_tab")
def test_files_come_back_as_they_went_in(page, console):
    editor = Editor(page)
    hunt = played(challenges=["bio-terrorist", "virulent-strain"], hands="hidden", seed=2**100).position()
    night = {**played("cthulhu", decisions=12).position(), "rolls": ["lose-2"]}
    for position in [night, hunt]:
        editor.upload(position)
        assert editor.exported() == position
    editor.point("station", "lima")
    editor.do("export")
    with page.expect_download() as download:
        editor.do("download")
    assert json.loads(Path(download.value.path()).read_bytes()) == {
        **hunt,
        "stations": [*hunt["stations"], "lima"],
    }
    editor.press("dialog header button")

    # Undo covers imports. A spelled-out deck keeps its order, less the card that is drawn.
    editor.do("undo", "undo", "undo")
    assert editor.draft() == night
    editor.tab("team")
    card = next(card for card in night["player_deck"] if card != "evil-stirs")
    editor.choose("players[1].hand", card)
    night["player_deck"].remove(card)
    assert editor.draft()["player_deck"] == night["player_deck"]

    team = [{"role": "Medic", "hand": ["Lima"]}, {"role": "Generalist", "hand": ["%s"]}]
    text = json.dumps({"game": "pandemic", "players": team})
    editor.paste(text % "Limma")
    expect(page.locator("dialog .alert")).to_contain_text('Did you mean "lima"?')
    console.clear()  # the refusal
    page.locator("dialog textarea").fill(text % "LIMA")
    editor.do("paste")
    editor.press("[data-problem='players[1].hand[0]']")
    expect(page.locator("[data-pile$=p2] [data-chip=lima]")).to_have_attribute("data-faulted", "true")
    editor.move("players[1].hand", "lima", "deck")
    assert [each["hand"] for each in editor.draft()["players"]] == [["lima"], []]
    editor.tab("game")
    editor.press("[data-switch=brink]", "[data-switch=mutation]")
    assert editor.draft()["infection_discards"] == ["mutation", "mutation"]
