"""A browser's token owns its tables, and a reply holds one seat's view."""

import json
import re

import pytest

import stemtide
from api.games import typed
from server.people import error, said, stored
from server.surface import EVERYTHING, operations


def test_another_browser_can_neither_list_see_play_nor_delete_a_table(browser, site):
    other = site.person()
    other.table = browser.deal()
    assert other.http.get("/api/tables").json() == []
    for reply in (
        other.http.get(other.path()),
        other.http.get(other.path("/record")),
        other.post("/moves", lines=["pass"]),
        other.post("/undo"),
        other.ask_always("p1"),
        other.http.delete(other.path()),
    ):
        assert error(reply) == (404, "table.not-found")
    assert browser.look() == other.table


def test_the_token_is_hidden_from_scripts_and_stored_only_as_a_hash(browser, site):
    reply = browser.http.post("/api/tables", json={})
    assert "HttpOnly" in reply.headers["set-cookie"]
    assert "default-src 'self'" in reply.headers["content-security-policy"]
    stored = b"".join(path.read_bytes() for path in site.folder.iterdir())
    assert reply.json()["id"].encode() in stored
    assert reply.cookies["stemtide-token"].encode() not in stored


def test_a_request_from_another_site_is_refused_and_does_not_replace_the_token(browser):
    reply = browser.http.post("/api/tables", json={}, headers={"origin": "http://elsewhere.test"})
    assert (error(reply), reply.headers.get("set-cookie")) == ((403, "table.foreign-origin"), None)


def test_a_reply_is_the_same_whatever_the_seed_and_the_order_of_the_decks(browser):
    assert said(browser.set_up(typed("lima", seed=1))) == said(browser.set_up(typed("lima", seed=2)))


def test_with_hidden_hands_neither_a_reply_nor_a_refusal_tells_of_another_hand(browser):
    told = []
    for card in "airlift", "paris":
        position = {"game": "pandemic", "options": {"hands": "hidden"}, "players": typed()["players"]}
        position["players"][1]["hand"] = [card]
        table = browser.set_up(position)
        tries = [
            browser.post("/moves", lines=[line]).text for line in ("airlift p1 lima", "p2: airlift p1 lima")
        ]
        told.append((said(table), tries))
        assert browser.look(seat="p2")["view"]["players"][1]["hand"] == [card]
    assert told[0] == told[1]


def test_the_team_is_told_the_same_wherever_the_bio_terrorist_drives(browser):
    told = []
    for at, drives in ("seoul", []), ("cairo", ["drive riyadh", "drive karachi"]):
        options = {"challenges": ["bio-terrorist"]}
        browser.set_up(typed(options=options, current="bt", bt={"at": at, "hand": [at]}))
        for line in drives:
            browser.play(line)
        during = said(browser.look(seat="p1")), browser.post("/undo").text
        browser.look(seat="bt")
        browser.play("pass")
        told.append((during, said(browser.look(seat="p1")), browser.post("/undo").text))
    assert told[0] == told[1]


def test_a_route_stops_where_the_bio_terrorist_is_found(browser):
    browser.set_up(typed(options={"challenges": ["bio-terrorist"]}, bt={"at": "miami"}))
    table = browser.play("drive miami", "drive bogota")
    assert (table["view"]["players"][0]["at"], table["can_undo"]) == ("miami", False)
    assert "p1: capture" in [each["text"] for each in table["moves"]]


def test_a_bad_last_line_does_not_take_back_what_earlier_lines_revealed(browser):
    browser.set_up(typed(options={"challenges": ["bio-terrorist"]}, bt={"at": "seoul"}))
    assert browser.play("drive miami", "drive paris")["view"]["players"][0]["at"] == "miami"
    browser.set_up(typed(player_deck=["lima", "tokyo", "..."]))
    assert browser.play("pass", "continue", "discard lima")["view"]["players"][0]["hand"] == ["lima", "tokyo"]


def answers(person, table_id):
    """What every route says about this table, asked as plainly as it can be. Commands are asked amiss."""
    bodies = {"retry": {"step": 0}, "sign": {"name": "Eve"}, "moves": {"version": -1, "lines": ["pass"]}}
    asked = [("POST", "/api/tables", {key: table_id}) for key in ("deal", "same_deal")]
    asked += [
        (method, re.sub(r"{\w+}", table_id, path), bodies.get(path.rpartition("/")[2], {}))
        for method, path, _ in operations(EVERYTHING)
        if method == "GET" or (method == "POST" and "{" in path)
    ]
    asked += [("GET", f"/api/puzzles/{table_id}.0{end}", {}) for end in ("", ".line")]
    asked += [("POST", f"/api/puzzles/{table_id}.0.line/answer", {"lines": []})]
    return {
        (method, path.replace(table_id, "ID"), *body): person.http.request(method, path, json=body)
        for method, path, body in asked
    }


@pytest.fixture
def plain_hints(site, monkeypatch):
    async def advise(_queue, view, _allies):
        return {"plans": [], "odds": view}  # all that a hint is made from

    monkeypatch.setattr(site.lobby.advisers, "advise", advise)


def test_no_route_tells_anybody_what_an_unfinished_table_hides_from_them(site, plain_hints, on_day):
    """Two tables differ in the seed, both decks, a hidden hand and the Bio-Terrorist's place and hand.

    They also differ in his note, and in the standing answer of that hand's holder.
    """
    on_day(1)
    told = []
    for seed, card, city in (10**30, "airlift", "seoul"), (10**31, "paris", "cairo"):
        position = typed("lima", options={"challenges": ["bio-terrorist"], "hands": "hidden"}, seed=seed)
        position["players"][1]["hand"], position["bt"] = [card], {"at": city, "hand": [city]}
        ann, ben, tom, watcher = site.gather(position, "Ann Ben Tom Cat", pace="days")
        ben.do("standing", answers={"take": ["blue" if card == "paris" else "red"]})
        tom.do("note", place=city, text=city)
        ann.play("drive miami")
        heard = {}
        for index, person in enumerate([ann, watcher, site.person()]):
            for question, reply in answers(person, ann.table["id"]).items():
                text = re.sub(
                    r'#key=[\w-]+|"(updated|ends_in|used)":[^,]+|"id":"\w{16}","label"', "", reply.text
                )
                heard[index, *question] = re.sub(r'"(hash|now|at)":("\w{64}"|\d+)', "", text)
        told.append({key: text.replace(ann.table["id"], "ID") for key, text in heard.items()})
    assert told[0] == told[1]
    assert '"lima"' in told[0][0, "GET", "/api/tables/ID/hint"]


def test_an_unfinished_fresh_deal_cannot_be_dealt_again_reviewed_or_shared(site, plain_hints):
    ann, _ = site.gather({})
    replies = answers(ann, ann.table["id"])
    (opening,), (facts,) = (stored(site, f"SELECT {name} FROM games") for name in ("opening", "facts"))  # noqa: S608
    secrets = re.search(r"seed: (\d+)", opening)[1], json.loads(facts)["salt"]
    assert [key for key, reply in replies.items() if any(each in reply.text for each in secrets)] == []
    held_back = [key[1:] for key, reply in replies.items() if "table.not-over" in reply.text]
    assert sorted(held_back) == [
        ("/api/puzzles/ID.0",),
        ("/api/puzzles/ID.0.line",),
        ("/api/puzzles/ID.0.line/answer", "lines"),
        ("/api/reviews/ID",),
        ("/api/reviews/ID/analysis",),
        *[("/api/reviews/ID/link",)] * 2,
        ("/api/reviews/ID/retry", "step"),
        ("/api/tables", "same_deal"),
        ("/api/tables/ID/record",),
        ("/api/tables/ID/share",),
    ]


def test_the_team_cannot_tell_that_the_bio_terrorist_has_used_all_of_his_moves(site):
    told = []
    for drives in [], ["drive riyadh", "drive karachi"]:
        options = {"challenges": ["bio-terrorist"]}
        ann, _, tom = site.gather(typed(options=options, current="bt", bt={"at": "cairo"}), "Ann Ben Tom")
        socket = ann.listen()
        socket.drain()
        for line in *drives, "draw":
            tom.play(line)
        during = said(socket.drain())
        tom.play("pass")
        told.append((during, said(socket.drain())))
    assert told[0] == told[1]


def test_a_record_without_confirm_gains_the_bio_terrorists_pass_at_a_table(browser):
    game = stemtide.from_position(
        typed(options={"challenges": ["bio-terrorist"]}, current="bt", bt={"at": "cairo"})
    )
    for line in "drive riyadh", "drive karachi", "draw", "drive miami":
        game.play(line)
    table = browser.took(browser.http.post("/api/tables/import", content=game.record()))
    assert table["view"]["players"][0]["at"] == "miami"
