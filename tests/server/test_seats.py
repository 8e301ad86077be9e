"""The lobby, and who may sit where."""

import hashlib

import pytest

import stemtide
from api.games import typed
from server.people import Site, error, wait_for

TERRORIST = {"challenges": ["bio-terrorist"]}


def holders(table):
    names = {each["id"]: each["name"] for each in table["members"]}
    return [names.get(seat["member"], seat["bot"]) for seat in table["seats"]]


def lobby(site, **body):
    ann, ben = site.person(), site.person()
    ann.open(online=True, name="Ann", **body)
    ben.join(ann, "Ben")
    return ann, ben


def finish(person):
    while not person.table["result"]:
        person.play(
            next(m["text"] for m in person.table["moves"] if m["verb"] in ("pass", "continue", "discard"))
        )


def test_friends_join_take_seats_pick_roles_and_the_host_deals(site):
    ann, ben = site.person(), site.person()
    ben.table = ann.open(online=True, name=" Ann ", options={"players": 4}, bots={"p4": "novice"})
    asked = ben.get("")
    assert error(asked) == (403, "table.not-joined")
    assert asked.json()["error"]["details"] == {
        "game": "pandemic",
        "host": "Ann",
        "phase": "lobby",
        "locked": False,
    }
    table = ben.join(ann, "Ben")
    assert (table["seat"], table["view"], table["log"], table["deciding"]) == (None, None, [], None)
    ben.sit("p2")
    assert ann.attempt("start").json()["error"]["details"] == {"seats": ["p3"]}
    ben.sit("p3")
    ben.do("role", target="p3", role="Medic")
    assert error(ann.attempt("role", target="p1", role="medic")) == (409, "table.role-taken")
    assert error(ann.attempt("role", target="p1", role="generalist")) == (422, "input.unknown-name")
    assert error(ben.attempt("role", target="p1", role="scientist")) == (403, "table.host-only")
    assert error(ben.attempt("start")) == (403, "table.host-only")
    assert error(ann.post("/moves", lines=["pass"])) == (409, "table.not-dealt")
    assert ben.http.get("/api/tables").json()[0]["roles"] == ["medic"]
    table = ann.do("start")
    assert (holders(table), table["view"]["players"][2]["role"]) == (["Ann", "Ben", "Ben", "novice"], "medic")
    assert ben.news() == [
        "Ben joined.",
        "Ben took a seat: Player 2.",
        "Ben took a seat: Player 3.",
        "The game has started.",
    ]
    assert error(ann.attempt("configure", options={})) == (409, "table.dealt")


def test_new_options_keep_the_seats_and_roles_that_still_fit(site):
    options = {"roles": ["generalist", "medic", "random"], "events": ["airlift"], "seed": 3}
    ann, ben = lobby(site, options=options)
    ben.sit("p3")
    same = ann.do("configure", options=ann.table["options"])
    assert ([each["role"] for each in same["seats"]], same["options"]["events"]) == (
        ["generalist", "medic", None],
        ["airlift"],
    )
    table = ann.do("configure", options={"players": 2})
    assert ([each["role"] for each in table["seats"]], table["deal"]["known"]) == ([None, "medic"], False)
    assert ben.news()[-1] == "Ben no longer plays Player 3: the game has no such seat now."
    assert error(ann.attempt("configure", options={"players": 9}, settings={"locked": True}))[0] == 422
    assert not ann.look()["settings"]["locked"]


@pytest.mark.parametrize(("pick", "waiting"), [(None, "draft"), ("hunter", "action")])
def test_cthulhu_drafts_unless_somebody_picks(site, pick, waiting):
    ann, ben = lobby(site, game="cthulhu")
    ben.sit("p2")
    ben.do("role", target="p2", role=pick)
    view = ann.do("start")["view"]
    assert (view["waiting"], view["players"][1]["role"]) == (waiting, pick)


def test_names_and_chat_are_kept_as_one_line_of_text(site):
    ann, ben = lobby(site)
    assert error(ben.attempt("join", name="ANN")) == (409, "table.name-taken")
    assert error(ben.attempt("join", name="\u200b ")) == (422, "table.name-needed")
    assert error(site.person().http.post("/api/tables", json={"online": True})) == (422, "table.name-needed")
    ben.do("join", name="<b>{seat}\u202e p1")
    words = "'); DROP TABLE chat; <img src=x> 東京 👩\u200d🔬"
    ben.do("say", text=words.replace(" <", "\n\0<"))
    site.restart()
    assert ann.news()[-2:] == ["Ben is now called <b>{seat} p1.", words]
    assert (ann.table["chat"][-1]["name"], ann.table["chat"][-1]["code"]) == ("<b>{seat} p1", None)


def test_the_chat_keeps_its_last_two_hundred_entries(site):
    ann, _ = lobby(site)
    socket = ann.listen()
    for number in range(205):
        socket.send("say", text=str(number))
    chat = socket.table["chat"]
    site.restart()
    assert (ann.look()["chat"], [each["text"] for each in chat]) == (chat, [str(n) for n in range(5, 205)])


def test_nobody_takes_a_seat_that_is_held_or_moves_for_it(site):
    ann, ben, wim = site.gather(typed(), "Ann Ben Wim")
    assert error(wim.attempt("seat", target="p1", member=wim.table["you"])) == (403, "table.host-only")
    assert error(wim.post("/moves", lines=["p1: pass"])) == (403, "table.no-seat")
    assert error(ben.post("/moves", lines=["p1: pass"])) == (403, "table.not-your-seat")
    assert error(ben.post("/moves", lines=["pass"], seat="p1")) == (403, "table.not-your-seat")
    assert error(ben.post("/moves", lines=["pass"])) == (422, "refusal.not-your-turn")
    assert error(ben.attempt("pauses", target="p1", pauses="never")) == (403, "table.not-your-seat")
    for rest in "", "/hint", "/odds":
        assert error(ben.get(rest, seat="p1")) == (403, "table.not-your-seat")
    assert (wim.table["view"]["seat"], wim.table["moves"], ann.look()["view"]["actions_left"]) == (
        None,
        [],
        4,
    )


def test_the_host_gives_away_only_an_absent_players_seat(site):
    ann, ben, wim = site.gather(typed(), "Ann Ben Wim")
    socket, _ = ben.listen(), ann.listen()
    gift = {"target": "p2", "member": wim.table["you"]}
    assert error(ann.attempt("seat", **gift)) == (409, "table.still-here")
    assert error(ann.attempt("remove", member=ben.table["you"])) == (409, "table.still-here")
    socket.close()
    wait_for(lambda: not ann.look()["members"][1]["present"])
    assert holders(ann.do("seat", **gift)) == ["Ann", "Wim"]
    assert (ben.news()[-1], ben.table["seat"], wim.look()["seat"]) == (
        "Ann gave Player 2 to Wim.",
        None,
        "p2",
    )


def test_a_reload_or_a_restart_does_not_make_anybody_absent(tmp_path):
    with Site(tmp_path, away_seconds=600) as site:
        ann, ben = site.gather(typed())
        ben.listen().close()
        assert error(ann.attempt("seat", target="p2", bot="random")) == (409, "table.still-here")
        site.restart()
        assert error(ann.attempt("seat", target="p2", bot="random")) == (409, "table.still-here")


def test_a_player_can_replace_a_host_who_is_absent_but_a_watcher_cannot(site):
    ann, ben, wim = site.gather(typed(current="p2"), "Ann Ben Wim")
    socket = ann.listen()
    assert error(ben.attempt("seat", target="p1", bot="random")) == (403, "table.host-only")
    socket.close()
    wait_for(lambda: not ben.look()["members"][0]["present"])
    assert error(wim.attempt("seat", target="p1", bot="random")) == (403, "table.host-only")
    assert holders(ben.do("seat", target="p1", bot="random")) == ["random", "Ben"]


def test_nobody_holds_the_bio_terrorist_and_a_team_seat_at_once_or_in_turn(site):
    ann, ben = lobby(site, options=TERRORIST)
    assert error(ann.attempt("seat", target="bt", member="m1")) == (403, "table.other-side")
    ben.sit("bt")
    assert error(ben.attempt("seat", target="p2", member="m2")) == (403, "table.other-side")
    ann.sit("p2")
    assert [each["may_take"] for each in ann.do("start")["members"]] == [["p1", "p2"], ["bt"]]
    ann.do("seat", target="p2")
    assert ben.http.delete(ben.path()).status_code == 204
    assert ben.http.get("/api/tables").json() == []
    ben.join(ann, "Someone else")
    assert error(ben.attempt("seat", target="p2", member=ben.table["you"])) == (403, "table.other-side")
    ann.do("seat", target="p1")
    assert error(ann.attempt("seat", target="bt", member="m1")) == (403, "table.other-side")
    assert ben.sit("bt")["seat"] == "bt"


def test_nobody_looks_into_a_bots_hidden_hand_by_taking_its_seat(site):
    (ann,) = site.gather(typed(options={"hands": "hidden"}), "Ann")
    assert error(ann.attempt("seat", target="p2", member="m1")) == (403, "table.other-side")
    ann.open(options=TERRORIST, bots={"bt": "random"})
    assert error(ann.attempt("seat", target="bt", member="m1")) == (403, "table.other-side")
    assert error(ann.get("", seat="bt")) == (403, "table.not-your-seat")


def key_of(person):
    return person.attempt("link").json()["path"].partition("#key=")[2]


def test_a_personal_link_moves_the_seat_once_and_is_stored_only_as_a_hash(site):
    ann, ben = site.gather(typed(current="p2"))
    socket, replaced, key, phone = ben.listen(), key_of(ben), key_of(ben), site.person()
    assert key.encode() not in b"".join(path.read_bytes() for path in site.folder.glob("*.sqlite3*"))
    phone.table = ben.table
    assert error(phone.attempt("join", key=replaced)) == (403, "table.bad-key")
    assert phone.do("join", key=key)["seat"] == "p2"
    while (frame := socket.receive())["type"] != "closed":
        pass
    assert (frame["error"]["code"], error(ben.get(""))) == ("table.not-joined", (403, "table.not-joined"))
    assert error(ben.attempt("join", key=key)) == (403, "table.bad-key")
    assert (ann.news()[-1], phone.play("pass")["view"]["actions_left"]) == ("Ben moved to another device.", 0)
    assert [len(each.http.get("/api/tables").json()) for each in (ben, phone)] == [0, 1]


def test_a_personal_link_cannot_bring_two_sides_to_one_device(site):
    ann, _, tom, wim = site.gather(TERRORIST, "Ann Ben Tom Wim")
    key = key_of(tom)
    assert error(ann.attempt("join", key=key)) == (403, "table.other-side")
    assert (wim.do("join", key=key)["seat"], len(wim.table["members"])) == ("bt", 3)
    ann.do("seat", target="p1")
    tom.join(ann, "Tom again")
    assert error(tom.attempt("seat", target="p1", member=tom.table["you"])) == (403, "table.other-side")


def test_a_personal_link_moves_a_one_screen_game_too(site, browser):
    phone = site.person()
    phone.table = browser.deal()
    assert error(phone.attempt("join", name="Eve")) == (404, "table.not-found")
    assert phone.do("join", key=key_of(browser))["view"] == browser.table["view"]
    assert phone.http.delete(phone.path()).status_code == 204


def test_the_host_can_send_somebody_away_and_lock_the_table(site):
    ann, ben = lobby(site)
    ben.sit("p2")
    assert error(ben.attempt("remove", member="m1")) == (403, "table.host-only")
    ann.do("configure", settings={"locked": True})
    assert holders(ann.do("remove", member="m2")) == ["Ann", None]
    assert ann.table["settings"] == {
        "window_seconds": 20,
        "consent": True,
        "bot_seconds": 1,
        "locked": True,
        "ask_events": True,
        "nod": False,
        "pace": "live",
    }
    assert error(ben.attempt("join", name="Ben")) == (403, "table.locked")


def test_deleting_a_table_closes_its_sockets(site):
    ann, ben = site.gather(typed())
    socket = ben.listen()
    assert ann.http.delete(ann.path()).status_code == 204
    while (frame := socket.receive())["type"] != "closed":
        pass
    assert (frame["error"]["code"], ben.http.get("/api/tables").json()) == ("table.not-found", [])


def test_the_hash_from_the_start_proves_the_seed_at_the_end(browser):
    first = browser.open(online=True, name="Ann", options={"events": []})["deal"]
    browser.sit("p2")
    start = browser.do("start")
    assert (start["deal"], first["seed"], first["salt"], first["known"]) == (first, None, None, False)
    finish(browser)
    last = browser.table["deal"]
    assert hashlib.sha256(f"{last['salt']}:{last['seed']}".encode()).hexdigest() == first["hash"]
    assert stemtide.new_game(**start["options"], seed=last["seed"]).view(start["seat"]) == start["view"]
    again = browser.open(same_deal=start["id"], online=True, name="Ann")
    assert (again["deal"]["known"], again["deal"]["hash"] == first["hash"]) == (True, False)
    assert error(browser.attempt("configure", options={})) == (409, "table.fixed")
    browser.sit("p2")
    assert browser.do("start")["view"] == start["view"]


@pytest.mark.parametrize("source", [{"seed": 7}, {"Seed": "7"}, typed()])
def test_everybody_is_told_of_a_known_deal(site, source):
    _, ben = site.gather(source)
    assert (ben.table["deal"]["known"], "known deal" in ben.news()[-1]) == (True, True)
    assert ben.table["deal"]["hash"] != hashlib.sha256(b"7").hexdigest()
    assert "seed" not in ben.table["options"]
