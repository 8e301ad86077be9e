"""One player on several devices: pairing, removal, recovery, export and deletion."""

import asyncio
import json
import threading

import pytest
from starlette.websockets import WebSocketDisconnect

import stemtide
from api.games import typed
from puzzles.test_routes import WINS, send, solve
from review.test_stored import upload
from server.people import QUICK, Site, error, execute, lose, stored, wait_for
from server.test_database_files import dump, restore
from stemtide.server.players import recovery
from stemtide.server.players.tokens import hash_token
from stemtide.server.store import holdings, storage

TERRORIST = {"challenges": ["bio-terrorist"]}
HIDDEN = {"hands": "hidden"}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/17.4 Mobile/15E148 Safari/604.1"
)


def post(person, path, **body):
    return person.http.post(f"/api/me{path}", json=body)


def paired(site, other):
    device = site.person()
    assert device.pair(other).status_code == 200
    device.table = other.table
    return device


def tables(person):
    return {each["id"] for each in person.ask("tables")}


def remove(person, device):
    return person.http.delete(f"/api/me/devices/{device.ask('me')['devices'][0]['id']}")


def id_of(person):
    return hash_token(person.http.cookies["stemtide-token"])


def rows(site):
    return "\n".join(dump(site.storage.path)[0])


def test_every_sql_table_with_a_holder_says_what_becomes_of_its_rows(site):
    """Add an entry to `HOLDINGS`, or a merge would leave rows behind, and a deletion keep them."""
    query = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.name = 'holder'"""
    assert set(stored(site, query)) == holdings.HOLDINGS.keys()


def test_a_stranger_is_a_player_of_whom_nothing_is_stored(site, browser):
    before = rows(site)
    me = browser.ask("me")
    assert (me["name"], [each["current"] for each in me["devices"]], me["recovery"]) == (None, [True], None)
    assert browser.ask("me/export")["tables"] == []
    assert error(post(browser, "/pair", key="none")) == (403, "table.me-bad-key")
    assert browser.http.delete("/api/me").status_code == 204
    assert (rows(site), site.lobby.directory.players, site.lobby.directory.used) == (before, {}, {})


def test_a_name_is_the_chosen_one_or_else_the_latest_tables(site, browser):
    browser.open(online=True, name="Ann")
    phone = paired(site, browser)
    assert phone.ask("me")["name"] == "Ann"
    assert error(post(phone, "", name=" ")) == (422, "table.name-needed")
    post(phone, "", name=" Annie\n")
    assert browser.ask("me")["name"] == "Annie"


def test_two_devices_play_one_seat_at_once(site):
    ann, ben = site.gather(typed())
    phone = paired(site, ann)
    laptop, pocket = ann.listen(), phone.listen()
    laptop.play("drive miami")
    pocket.drain()
    pocket.play("drive bogota")
    laptop.drain()
    assert laptop.table == pocket.table == ann.look() == phone.look()
    assert laptop.table["view"]["players"][0]["at"] == "bogota"
    pocket.close()
    assert [each["present"] for each in ben.look()["members"]] == [True, False]


def test_a_key_works_once_and_not_for_long(tmp_path):
    with Site(tmp_path) as site:
        ann, phone, thief = site.person(), site.person(), site.person()
        link, later = (post(ann, "/link").json() for _ in range(2))
        assert (link["path"], link["seconds"]) == (f"/you#key={link['key']}", 600)
        assert link["key"] not in rows(site)
        assert post(ann, "/preview", key=link["key"]).json()["done"]
        assert post(ann, "/pair", key=link["key"]).status_code == 200  # its own link is not spent
        assert len(post(phone, "/pair", key=link["key"]).json()["devices"]) == 2
        assert error(post(thief, "/pair", key=link["key"])) == (403, "table.me-bad-key")
        execute(site.storage.path, "UPDATE passes SET made = made - 602")
        assert error(post(thief, "/pair", key=later["key"])) == (403, "table.me-bad-key")


def test_a_link_carries_the_way_past_the_password(tmp_path):
    with Site(tmp_path, password="open sesame") as site:  # noqa: S106
        ann = site.person()
        assert error(post(ann, "/link")) == (401, "table.password-needed")
        ticket = ann.http.post("/api/gate", json={"password": "open sesame"}).json()["ticket"]
        link = ann.http.post("/api/me/link?table=abc").json()
        assert link["path"] == f"/you#key={link['key']}&table=abc&ticket={ticket}"


@pytest.mark.parametrize("in_memory", [True, False])
def test_pairing_brings_everything_along(site, finisher, in_memory):
    phone, laptop, ben = finisher, site.person(), site.person()
    finished, deal = phone.table["id"], phone.share()
    tablet = paired(site, phone)
    solve(phone, WINS[0])
    review = upload(phone)
    ben.open(online=True, name="Ben")
    phone.join(ben, "Ann")
    phone.sit("p2")
    own = laptop.deal()["id"]
    if not in_memory:
        site.restart()
    assert laptop.ask(f"deals/{deal}")["seen"] is False
    assert phone.pair(laptop).status_code == 200
    assert [each for each in rows(site).splitlines() if id_of(phone) in each and "devices" not in each] == []
    for _ in range(2):
        for device in laptop, phone, tablet:
            assert tables(device) == {finished, own, ben.table["id"]}
            assert device.ask(f"tables/{ben.table['id']}")["seat"] == "p2"
            assert [each["table"] for each in device.ask("results")["latest"]] == [finished]
            assert (device.ask("results")["puzzles"], device.ask(f"deals/{deal}")["seen"]) == (1, True)
            assert device.ask(review)["may_share"]
            assert device.ask(f"reviews/{finished}")["may_share"]
        site.restart()
    assert laptop.open(deal=deal)["deal"]["kind"] == "again"


def test_of_two_tries_at_a_puzzle_the_earlier_is_the_first(site):
    phone, laptop = site.person(), site.person()
    send(phone, WINS[0]["id"], "nudge")
    solve(laptop, WINS[0])
    phone.pair(laptop)
    assert [(each["clean"], each["solved"]) for each in laptop.ask("me/export")["puzzle_tries"]] == [(0, 1)]


@pytest.mark.parametrize("later_joins", [True, False])
def test_of_two_tries_at_a_deal_the_earlier_is_the_first(site, finisher, later_joins):
    deal, (phone, laptop, ben) = finisher.share(), [site.person() for _ in range(3)]
    first = phone.open(deal=deal)["id"]
    lose(phone)
    second = laptop.open(deal=deal, online=True, name="Ann")["id"]
    ben.join(laptop, "Ben"), ben.sit("p2"), laptop.do("start")
    lose(laptop, ben)
    assert ben.ask(f"deals/{deal}")["finished"] == 3
    assert (laptop.pair(phone) if later_joins else phone.pair(laptop)).status_code == 200
    page = phone.ask(f"deals/{deal}")
    assert (page["finished"], [each["yours"] for each in page["standings"]].count(True)) == (2, 1)
    tries = page["yours"] + ben.ask(f"deals/{deal}")["yours"]
    assert [(each["table"], each["kind"], each["spoiled_by"]) for each in tries] == [
        (second, "again", "other-table"),
        (first, "shared", None),
        (second, "again", "other-person"),
    ]


def test_an_open_socket_goes_on_as_the_player_whom_its_device_joins(site):
    ann, ben = site.gather(typed())
    socket = ann.listen()
    laptop = site.person()
    ann.pair(laptop)
    socket.play("drive miami")
    laptop.table = ann.table
    assert (socket.table, ben.look()["members"][0]["present"]) == (laptop.look(), True)


@pytest.mark.parametrize("in_memory", [True, False])
def test_two_members_of_one_side_become_one(site, in_memory):
    ann, ben, cat = site.gather(typed(), "Ann Ben Cat")
    ann.play("drive miami")
    if in_memory:
        socket = ann.listen()
    else:
        site.restart()
    ann.pair(ben)
    table = ann.look()
    assert [each["member"] for each in table["seats"]] == [ben.table["you"]] * 2
    assert ([each["name"] for each in table["members"]], table["host"]) == (["Ben", "Cat"], table["you"])
    assert (cat.news()[-1], stored(site, "SELECT player FROM moves")) == (
        "Ann and Ben are one player now.",
        ["m2"],
    )
    assert [each["host"] for each in ben.ask("tables")] == [True]
    if in_memory:
        wait_for(lambda: cat.look()["members"][0]["present"])
        socket.play("drive bogota")
        assert socket.table["you"] == table["you"]


def test_two_results_of_one_game_become_one_and_its_hints_still_count(site):
    ann, ben = site.gather({**QUICK, "hands": "hidden"})
    lose(ann, ben)
    execute(site.storage.path, f"UPDATE sittings SET hints = 1 WHERE holder = '{id_of(ann)}'")  # noqa: S608
    assert ann.pair(ben).status_code == 200
    assert (len(ann.ask("results")["latest"]), stored(site, "SELECT hints FROM sittings")) == (1, [1])
    assert ann.look()["phase"] == "over"


@pytest.mark.parametrize(
    ("options", "how"),
    [(TERRORIST, "seated"), (TERRORIST, "having left"), (HIDDEN, "on the disk"), (HIDDEN, "by code")],
)
def test_players_on_different_sides_are_kept_apart(site, options, how):
    ann, *_, other = site.gather(options, "Ann Ben Tom" if options is TERRORIST else "Ann Ben")
    key, code = post(ann, "/link").json()["key"], post(ann, "/recovery").json()["code"]
    if how == "having left":
        other.http.delete(other.path())
    elif how == "on the disk":
        site.restart()
    before = rows(site)
    reply = post(other, "/recover", code=code) if how == "by code" else post(other, "/pair", key=key)
    assert (error(reply), rows(site)) == ((409, "table.me-other-side"), before)
    assert reply.json()["error"]["details"] == {"table": ann.table["id"]}
    assert other.get("", seat="p1").status_code == 403
    ann.http.delete(ann.path())
    assert post(other, "/pair", key=key).status_code == 200


def test_a_lobby_keeps_the_team_and_its_opponent_apart(site):
    ann, tom = site.person(), site.person()
    ann.open(options=TERRORIST, online=True, name="Ann")
    tom.join(ann, "Tom")
    tom.sit("bt")
    assert error(tom.pair(ann)) == (409, "table.me-other-side")


def test_secrets_seen_on_one_device_bar_the_other_side_on_every_device(site):
    ann, ben, tom = site.gather(TERRORIST, "Ann Ben Tom")
    ben.http.delete(ben.path())
    tom.http.delete(tom.path())
    site.restart()
    laptop = site.person()
    tom.pair(laptop)
    laptop.join(ann, "New")
    assert error(laptop.attempt("seat", target="p2", member=laptop.table["you"])) == (403, "table.other-side")


def test_a_merge_that_cannot_be_stored_changes_nothing(site):
    ann, ben = site.gather(typed())
    key = post(ben, "/link").json()["key"]
    fault = "CREATE TRIGGER fault BEFORE INSERT ON progress BEGIN SELECT raise(ABORT, 'no'); END"
    execute(site.storage.path, fault)
    before = rows(site), ann.look(), ben.look()
    assert error(post(ann, "/pair", key=key)) == (503, "table.storage-failed")
    assert (rows(site), ann.look(), ben.look()) == before
    execute(site.storage.path, "DROP TRIGGER fault")
    assert post(ann, "/pair", key=key).status_code == 200


def test_nothing_that_is_done_during_a_merge_is_left_behind(site, monkeypatch):
    ann, ben = site.gather(typed())
    laptop, other = site.person(), site.person()
    other.open(online=True, name="Cat")
    key = post(laptop, "/link").json()["key"]
    site.restart()
    writing, go_on, execute_changes = threading.Event(), threading.Event(), storage._execute

    def slowly(db, changes):
        if any("UPDATE OR IGNORE" in statement for each in changes for statement, _ in each.statements):
            writing.set()
            go_on.wait()
        execute_changes(db, changes)

    monkeypatch.setattr(storage, "_execute", slowly)
    merge = threading.Thread(target=lambda: post(ann, "/pair", key=key))
    rename = threading.Thread(target=lambda: ben.do("join", name="Benny"))
    merge.start()
    try:
        writing.wait()
        rename.start()
        refused = [
            ann.http.post("/api/tables", json={}),
            ann.http.post(other.path("/join"), json={"name": "Ann"}),
        ]
    finally:
        go_on.set()
    merge.join(), rename.join()
    assert [error(each) for each in refused] == [(503, "table.player-changing")] * 2
    site.restart()
    assert [each["name"] for each in laptop.ask(f"tables/{ben.table['id']}")["members"]] == ["Ann", "Benny"]


def test_devices_are_listed_by_what_they_are_and_when_they_were_used(site, browser):
    phone = site.person()
    phone.http.headers["User-Agent"] = IPHONE
    phone.pair(browser)
    execute(site.storage.path, "UPDATE devices SET used = 0")
    site.lobby.directory.used.clear()
    own, other = browser.ask("me")["devices"]
    assert (own["current"], other["label"], other["used"][:4]) == (True, "Mobile Safari, iOS", "1970")
    phone.ask("tables")
    site.restart()
    assert browser.ask("me")["devices"][1]["used"] >= own["used"]
    assert id_of(browser) not in json.dumps(browser.ask("me/export"))


@pytest.mark.parametrize("first", [True, False])
def test_a_removed_device_is_a_stranger_at_once_and_for_good(site, first):
    ann, _ = site.gather(typed())
    phone = paired(site, ann)
    lost, kept = (ann, phone) if first else (phone, ann)
    socket, staying, key = lost.listen(), kept.listen(), post(lost, "/link").json()["key"]
    assert error(remove(site.person(), lost)) == (404, "table.me-no-device")
    assert remove(kept, lost).status_code == 204
    while (frame := socket.receive())["type"] != "closed":
        pass
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive()
    assert (frame["error"]["code"], closed.value.code) == ("table.signed-out", 4401)
    staying.play("drive miami")
    assert error(post(lost, "/pair", key=key)) == (403, "table.me-bad-key")
    other = site.person()
    lost.pair(other)
    remove(other, lost)
    for _ in range(2):
        assert (tables(lost), len(tables(kept)), error(lost.get(""))) == (set(), 1, (403, "table.not-joined"))
        site.restart()


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_removed_device_cannot_take_a_seat_by_a_link_that_it_made(site, in_memory):
    ann, _ = site.gather(HIDDEN)
    lost = paired(site, ann)
    key = lost.http.post(lost.path("/link")).json()["path"].partition("#key=")[2]
    if not in_memory:
        site.restart()
    remove(ann, lost)
    assert (error(lost.attempt("join", key=key)), ann.look()["seat"]) == ((403, "table.bad-key"), "p1")


def test_a_request_whose_device_is_removed_before_its_body_arrives_is_refused(site):
    ann, _ = site.gather(typed())
    phone, begun, removed, sent = paired(site, ann), threading.Event(), threading.Event(), []

    async def receive():
        begun.set()
        await asyncio.to_thread(removed.wait)
        return {"type": "http.request", "body": b'{"text": "Still here"}'}

    async def note(message):
        sent.append(message)

    headers = {"host": "localhost", "content-type": "application/json"}
    headers["authorization"] = f"Bearer {phone.http.cookies['stemtide-token']}"
    scope = {
        "type": "http",
        "method": "POST",
        "path": ann.path("/say"),
        "query_string": b"",
        "scheme": "http",
    }
    scope["headers"] = [(key.encode(), value.encode()) for key, value in headers.items()]
    request = site.portal.start_task_soon(site.app, scope, receive, note)
    begun.wait()
    remove(ann, phone)
    removed.set()
    request.result()
    assert (sent[0]["status"], "Still here" in ann.news()) == (503, False)


def test_a_recovery_code_outlives_every_device(site, finisher):
    assert error(remove(finisher, finisher)) == (409, "table.me-last-device")
    old, code = (post(finisher, "/recovery").json()["code"] for _ in range(2))
    assert remove(finisher, finisher).status_code == 204
    assert (code in rows(site), code.replace("-", "") in rows(site)) == (False, False)
    site.restart()
    new = site.person()
    assert error(post(new, "/recover", code=old)) == (403, "table.me-bad-code")
    assert error(post(new, "/pair", key=code.replace("-", ""))) == (403, "table.me-bad-key")
    assert post(new, "/recover", code=code).json()["recovery"]
    assert (tables(new), tables(finisher)) == ({finisher.table["id"]}, set())


@pytest.mark.parametrize(
    "typed_as",
    [
        "7K2M-Q9XD-4TRB-0HWE-5NC1",
        " 7k2m q9xd 4trb ohwe 5ncl\r\n",
        "７Ｋ２Ｍー Ｑ９ＸＤ－４ｔｒｂ　０ＨＷＥ‐５ＮＣＩ",
        "\ufeff“7K2M–Q9XD—4TRB\u00a00HWE\u200b5NC1”",
    ],
)
def test_a_recovery_code_is_read_however_it_is_typed(typed_as):
    assert recovery.canonical(typed_as) == "7K2MQ9XD4TRB0HWE5NC1"


def test_the_sample_databases_code_and_devices_work(tmp_path):
    restore(tmp_path, 5)
    with Site(tmp_path) as site:
        new = site.person()
        me = post(new, "/recover", code="7k2m q9xd 4trb ohwe 5ncl").json()
        assert (me["name"], len(me["devices"])) == ("Ann", 3)
        assert tables(new) == tables(site.person("p" * 43)) != set()


def test_guesses_at_a_code_are_limited_by_address(site, browser):
    code = post(browser, "/recovery").json()["code"]
    assert post(site.person(), "/recover", code=code[:-1]).json()["error"]["details"] == {
        "needed": 20,
        "found": 19,
    }
    guesses = [
        post(site.person(address="192.0.2.1"), "/recover", code=each) for each in ["0" * 20] * 10 + [code]
    ]
    assert [each.status_code for each in guesses] == [403] * 10 + [429]
    assert post(site.person(address="192.0.2.2"), "/recover", code=code).status_code == 200


def test_released_tokens_are_players(tmp_path):
    restore(tmp_path, 4)
    with Site(tmp_path) as site:
        ben = site.person("b" * 43)
        before = ben.ask("tables"), ben.ask("results")
        phone = paired(site, ben)
        assert (phone.ask("me")["name"], phone.ask("tables"), phone.ask("results")) == ("Ben", *before)
        laptop = site.person()
        ben.pair(laptop)
        assert (laptop.ask("tables"), laptop.ask("results")) == before
        assert [laptop.ask(f"tables/{each['id']}")["id"] for each in before[0]]


def test_an_export_has_the_records_of_finished_games_alone(site, finisher):
    ann, ben, finished = finisher, site.person(), finisher.table
    upload(ann)
    ann.open(online=True, name="Ann", bots={"p2": "random"}, ready=False)
    ben.join(ann, "Ben")
    ben.do("say", text="Ben's words")
    ann.do("say", text="Ann's words")
    ann.do("start")
    ann.do("note", place="lima", text="Mind Lima")
    reply = ann.http.get("/api/me/export")
    running, over = reply.json()["tables"]
    assert (running["record"], running["said"]) == (None, ["Ann's words"])
    assert (running["notes"], ben.ask("me/export")["tables"][0]["notes"]) == ({"lima": "Mind Lima"}, {})
    assert stemtide.from_record(over["record"]).view()["outbreaks"] == finished["view"]["outbreaks"]
    assert [len(reply.json()[key]) for key in ("results", "uploads", "devices")] == [1, 1, 1]
    (seed,) = stored(site, f"SELECT DISTINCT seed FROM sittings WHERE id = '{running['id']}'")  # noqa: S608
    assert (seed in reply.text, "Ben" in reply.text) == (False, False)


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_deleted_player_leaves_no_trace_and_friends_play_on(site, in_memory):
    ann, ben = site.gather(QUICK, "Annabel Ben")
    ann.do("say", text="Annabel was here")
    finished = lose(ann, ben)["id"]
    ann.open(online=True, name="Annabel")
    ben.join(ann, "Ben")
    ben.sit("p2")
    ann.do("start")
    ann.do("join", name="Annabella")
    running, own = ann.table["id"], ann.deal()["id"]
    phone = paired(site, ann)
    solve(ann, WINS[0]), upload(ann), post(ann, "", name="Annabel")
    code = post(ann, "/recovery").json()["code"]
    if not in_memory:
        site.restart()
    assert phone.http.delete("/api/me").status_code == 204
    for _ in range(2):
        assert ("Annabel" in rows(site), own in stored(site, "SELECT id FROM games")) == (False, False)
        assert rows(site).count(id_of(ann)) == 1  # her token, which is now somebody else's
        assert "Annabel" not in json.dumps(ben.ask(f"tables/{finished}"))
        assert (tables(ann), tables(phone), ann.ask("me")["name"]) == (set(), set(), None)
        assert {each["id"]: each["host"] for each in ben.ask("tables")} == {running: True, finished: True}
        assert len(ben.ask("results")["latest"]) == 1
        assert ben.ask(f"reviews/{finished}")["may_share"]
        site.restart()
    assert error(post(ann, "/recover", code=code)) == (403, "table.me-bad-code")
    ben.look()
    ben.sit("p1")
    assert lose(ben)["result"]


@pytest.mark.parametrize("how", ["left a lobby", "left with secrets", "was sent away", "became another"])
def test_words_are_exported_and_deleted_when_their_member_is_no_more(site, how):
    if how == "left a lobby":
        ann, zoe = site.person(), site.person()
        ann.open(online=True, name="Ann")
        zoe.join(ann, "Zoë")
    else:
        ann, zoe = site.gather(HIDDEN if how == "left with secrets" else typed(), "Ann Zoë")
    zoe.do("say", text="Zoë's words"), zoe.do("join", name="Zoë B"), ann.do("say", text="Ann's words")
    laptop = site.person()
    if how == "became another":
        laptop.join(ann, "Laptop")
    elif how == "was sent away":
        ann.do("remove", member=zoe.table["you"])
    else:
        zoe.http.delete(zoe.path())
    site.restart()
    zoe.pair(laptop)
    export = laptop.ask("me/export")
    assert [each["said"] for each in export["tables"] + export["tables_left"]] == [["Zoë's words"]]
    assert laptop.http.delete("/api/me").status_code == 204
    assert ("Zoë" in rows(site), id_of(laptop) in stored(site, "SELECT holder FROM former_members")) == (
        False,
        False,
    )
    assert [each for each in ann.news() if "words" in each or "Zoë" in each] == ["Ann's words"]
