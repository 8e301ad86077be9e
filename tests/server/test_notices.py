"""Notices by Web Push and in the host's channels. Every one goes to a receiver of the test's own."""

import asyncio
import json
import os
import re
import signal
import sys
import threading
from base64 import urlsafe_b64decode

import pytest

from api.games import typed
from contests.teams import enter, organise
from server.people import QUICK, Site, error, execute, lose, stored, wait_for
from server.receiver import KEYS, Receiver
from server.test_identity import paired, remove
from server.test_your_move import TERRORIST, pair
from stemtide.cli import main
from stemtide.server.http.addresses import Addresses
from stemtide.server.notices import push, wording

CALM = ["lima", "osaka", "tokyo", "paris", "essen", "milan", "..."]
# Whoever has no socket is away at once.
NO_GRACE = """import functools; from stemtide.server import app, limits
limits.Limits = functools.partial(limits.Limits, away_seconds=0)
sys.exit"""


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Receiver() as receiver:
        monkeypatch.setattr(push, "SERVICES", {"the test": re.escape(f"{receiver.address}/")})
        yield receiver


@pytest.fixture
def site(tmp_path, receiver):
    addresses = Addresses(public_url="https://games.example.org")
    with Site(tmp_path, addresses, notify=[receiver.channel]) as site:
        site.receiver = receiver
        yield site


def subscribe(person, name, language="en"):
    body = {"endpoint": f"{person.site.receiver.address}/{name}", "language": language, **KEYS}
    assert person.http.post("/api/me/push", json=body).status_code == 204


def sent(site):
    """All that has arrived since the last call, once nothing more is on its way."""

    async def tables_are_done():
        while any(each.live._tasks for each in site.lobby._open.values()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    site.portal.call(tables_are_done)
    notifier = site.lobby.notifier
    for outbox in *notifier.push._outboxes.values(), *(each._outbox for each in notifier.channels):
        outbox.put((done := threading.Event()).set)
        done.wait()
    got, site.receiver.got = site.receiver.got, []
    return sorted(got, key=lambda each: each[0])


def reached(site):
    """The devices, and the names for whom the channel was told that the game waits."""
    return [
        to if to != "channel" else re.search(r"for (.*)\.", body["message"])[1] for to, body in sent(site)
    ]


def gather(site, position, names="Ann Ben", **settings):
    people = site.gather(position, names, **{"pace": "days", **settings})
    sent(site)
    for person, name in zip(people, names.split(), strict=True):
        subscribe(person, name.lower())
    return people


def end_turn(person):
    person.look()
    person.play("pass", "continue")


def test_each_device_and_the_channel_are_told_once_whose_move_it_is(site, receiver):
    ann, ben = gather(site, typed(player_deck=CALM))
    subscribe(paired(site, ben), "ben-phone", "de")
    end_turn(ann)
    path = f"/table/{ann.table['id']}"
    laptop, phone, (_, channel) = sent(site)
    assert laptop == ("ben", {"title": "Your move", "body": "Pandemic with Ann", "path": path})
    assert phone == ("ben-phone", {"title": "Du bist dran", "body": "Pandemic mit Ann", "path": path})
    message = "The game of Ann, Ben is waiting for Ben.\nhttps://games.example.org/"
    assert (channel["title"], channel["message"]) == ("Pandemic", message)
    assert ann.table["id"] not in json.dumps(channel)  # it would be an invitation
    ann.do("say", text="Over to you")
    ben.look(), ben.play("drive miami")
    site.restart()
    ben.look(), ben.undo()
    assert sent(site) == []
    end_turn(ben)
    assert reached(site) == ["ann", "Ann"]


def test_a_push_is_signed_with_a_key_that_outlives_a_restart(site, receiver, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login host password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    site.notify = []
    ann, ben = gather(site, typed(player_deck=CALM))
    state = ben.ask("me/push")
    site.restart()
    end_turn(ann)
    assert (reached(site), ben.ask("me/push")) == (["ben"], state)
    claims, key = re.fullmatch(r"vapid t=.+\.(.+)\..+,k=(.+)", receiver.headers["Authorization"]).groups()
    assert (key, json.loads(urlsafe_b64decode(f"{claims}=="))["aud"]) == (state["key"], receiver.address)


def test_a_live_table_sends_nothing(site):
    ann, _ = gather(site, typed(player_deck=CALM), pace="live")
    end_turn(ann)
    assert (sent(site), stored(site, "SELECT id FROM notices")) == ([], [])


def test_a_wait_that_is_taken_back_and_begun_again_has_one_notice(site):
    ann, ben = gather(site, pair(["atlanta"]))
    ann.play("give p2 atlanta")
    assert reached(site) == ["ben", "Ben"]
    for _ in range(2):
        ann.do("answer", request=ann.look()["requests"][0]["id"], allow=False)
        ann.play("drive miami"), ann.undo(), ann.play("give p2 atlanta")
        assert "ben" not in reached(site)
        site.restart()
    ben.do("answer", request=ben.look()["requests"][0]["id"], allow=False)
    sent(site)
    ann.look(), ann.play("give p2 atlanta")
    assert reached(site) == ["ben", "Ben"]  # he had answered, so this is news


def test_nobody_is_told_while_they_look_but_a_hidden_tab_does_not_count(site):
    ann, ben = gather(site, typed(player_deck=CALM))
    socket = ben.listen()
    end_turn(ann)
    socket.send("hide")
    assert sent(site) == []  # he has seen that it is his move
    socket.send("show")
    end_turn(ben)
    socket.send("hide")
    assert reached(site) == ["ann", "Ann"]
    end_turn(ann)
    assert reached(site) == ["ben", "Ben"]


def test_whoever_looks_away_without_moving_is_reminded_once(tmp_path, receiver):
    with Site(tmp_path, reminder_seconds=0.01) as site:
        site.receiver = receiver
        ann, ben = gather(site, typed(player_deck=CALM))
        socket = ben.listen()
        end_turn(ann)
        assert sent(site) == []
        socket.close()
        wait_for(lambda: receiver.got)
        ben.listen().close()
        assert reached(site) == ["ben"]


def test_a_page_that_is_left_open_does_not_keep_the_notice_from_a_phone(tmp_path, receiver):
    with Site(tmp_path, open_page_seconds=0.01) as site:
        site.receiver = receiver
        ann, ben = gather(site, typed(player_deck=CALM))
        laptop = paired(site, ben).listen()
        end_turn(ann)
        wait_for(lambda: any(to == "ben" for to, _ in receiver.got))
        laptop.drain(), laptop.play("drive miami")
        assert reached(site).count("ben") == 1


def test_a_notice_that_a_stop_forestalled_is_sent_after_it(site, receiver):
    ann, ben = gather(site, typed(player_deck=CALM))
    ben.listen()
    end_turn(ann)
    site.restart()
    wait_for(lambda: len(receiver.got) == 2)
    assert reached(site) == ["ben", "Ben"]
    site.restart()
    site.portal.call(site.lobby.resume_notices)
    assert site.lobby._open == {}


def test_a_full_lobby_and_the_end_are_announced(site):
    ann, ben = site.person(), site.person()
    subscribe(ann, "ann", "ja")
    ann.open(options=QUICK, online=True, name="Ann", settings={"pace": "days"})
    ben.join(ann, "Ben"), ben.sit("p2")
    (_, own), (_, channel) = sent(site)
    assert (own["body"], "ready for Ann to start" in channel["message"]) == (
        "パンデミック（Benとのゲーム）",
        True,
    )
    ann.do("start")
    lose(ann, ben)
    site.receiver.got = [each for each in sent(site) if "is over" in each[1].get("message", "")]
    site.restart()
    ann.look()
    assert len(sent(site)) == 1


def test_the_channel_does_not_learn_who_is_asked_for_a_hidden_card(site):
    ann, ben = gather(site, pair(["atlanta"], options={"hands": "hidden"}))
    ann.play("give p2 atlanta")
    assert reached(site) == ["ben"]
    ben.do("answer", request=ben.look()["requests"][0]["id"], allow=False)
    assert reached(site) == ["ann"]


def test_a_contests_turns_are_told_to_the_team_and_not_to_the_channel(site):
    ann, ben = site.person(), site.person()
    contest = organise(ann, pace="days")
    for person, name in (ann, "Ann"), (ben, "Ben"):
        enter(person, contest, 1, name)
        subscribe(person, name.lower())
    ben.sit("p2")
    mover = {"p1": "ann", "p2": "ben"}[ann.do("start")["deciding"]]
    told = reached(site)
    assert (mover in told, set(told) - {"ann", "ben"}) == (True, set())


def test_notices_are_the_same_whatever_is_in_a_hidden_hand_and_wherever_the_bio_terrorist_drives(site):
    told = []
    for card, drives in ("airlift", []), ("cairo", ["drive riyadh", "drive karachi"]):
        options = {**TERRORIST, "hands": "hidden"}
        position = pair([], [card], options=options, current="bt", bt={"at": "cairo"}, player_deck=CALM)
        *team, tom = gather(site, position, "Ann Ben Tom")
        for line in drives:
            tom.play(line)
        heard = [reached(site)]
        tom.play("pass")
        heard.append(reached(site))
        for _ in range(3):
            person = next(each for each in (*team, tom) if each.ask("tables")[0]["your_move"])
            person.look(), person.play("continue" if person.table["waiting"]["window"] else "pass")
            heard.append(reached(site))
        told.append(heard)
    assert (told[0], told[0][0]) == (told[1], [])
    assert len([each for each in told[0] if each]) >= 2


def test_a_name_stays_text_in_a_channel(site):
    ann, ben = gather(site, typed(player_deck=CALM))
    ben.do("join", name="@everyone")
    end_turn(ann)
    assert reached(site) == ["ben", "＠everyone"]
    markup = "<!channel> <@123> [a](http://b.co) **a** _b_ `c` ~d~ ||e|| a.com :x: #b &lt;"
    assert re.findall(r"[@<>\[\]*_`~|:#&/]|\.\w", wording.inert(markup)) == []


def test_an_ordinary_name_is_left_alone():
    assert [wording.inert(each) for each in ("J. O'Neil-Ünal (2)", "さくら!")] == [
        "J. O'Neil-Ünal (2)",
        "さくら!",
    ]


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/d1:APA91b-x_y", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAA", "Mozilla"),
        ("https://web.push.apple.com/QGu-x", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b%3d", "Microsoft"),
        *[
            (each, None)
            for each in (
                "http://fcm.googleapis.com/fcm/send/a",
                "https://fcm.googleapis.com:8443/fcm/send/a",
                "https://fcm.googleapis.com.example.org/fcm/send/a",
                "https://fcm.googleapis.com@example.org/fcm/send/a",
                "https://fcm.googleapis.com/fcm/send/../../v1/a",
                "https://fcm.googleapis.com/v1/projects/a",
                "https://example.org/https://web.push.apple.com/a",
                "https://example.org\\.notify.windows.com/a",
                "https://example.org#.notify.windows.com/a",
                "https://examplenotify.windows.com/a",
                "https://web.push.apple.com/a\n",
                "https://web.push.apple.com/a b",
                "https://localhost/a",
                "",
            )
        ],
    ],
)
def test_only_the_browsers_push_services_pass_the_check(endpoint, service):
    """No connection is made."""
    assert push.service_of(endpoint) == service


def test_a_subscription_is_checked_when_it_is_made_and_when_it_is_used(site, receiver, monkeypatch):
    ann, ben = gather(site, typed(player_deck=CALM))
    body = {"endpoint": f"{receiver.address}/x", "language": "en", **KEYS}
    for keys in {"p256dh": "B" * 87}, {"auth": "AAAA"}, {"auth": "A"}:
        assert error(ben.http.post("/api/me/push", json=body | keys)) == (422, "table.me-push-keys")
    monkeypatch.setattr(push, "SERVICES", {})
    assert error(ben.http.post("/api/me/push", json=body)) == (422, "table.me-push-service")
    end_turn(ann)
    assert reached(site) == ["Ben"]


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (307, True), (500, True)])
def test_a_subscription_that_is_gone_is_removed_and_no_redirect_is_followed(
    site, receiver, caplog, status, is_kept
):
    site.notify = []
    site.restart()
    ann, ben = gather(site, typed(player_deck=CALM))
    receiver.status = status
    end_turn(ann)
    assert reached(site) == ["ben"]
    wait_for(lambda: (ben.ask("me/push")["endpoint"] is not None) == is_kept)
    assert ("do not reach" in caplog.text, "/ben" in caplog.text) == (is_kept, False)


@pytest.mark.parametrize("how", ["off", "removed", "deleted", "taken over"])
def test_notices_stop_with_the_device(site, how):
    ann, ben = gather(site, typed(player_deck=CALM))
    phone = paired(site, ben)
    if how == "removed":
        remove(phone, ben)
    elif how == "taken over":
        subscribe(site.person(), "ben")
    else:
        ben.http.delete("/api/me/push" if how == "off" else "/api/me")
    end_turn(ann)
    assert "ben" not in reached(site)


def test_a_busy_push_service_is_tried_again(site, receiver, monkeypatch):
    monkeypatch.setattr(push, "_BACKOFF_SECONDS", 0)
    ann, _ = gather(site, typed(player_deck=CALM))
    receiver.status = 503
    end_turn(ann)
    assert reached(site) == ["ben"] * 4 + ["Ben"]


def test_a_new_password_ends_the_pushes_to_whoever_has_not_come_in_again(site):
    ann, ben = gather(site, typed(player_deck=CALM))
    site.password = "open sesame"  # noqa: S105
    site.restart()
    ann.http.post("/api/gate", json={"password": site.password})
    end_turn(ann)
    assert reached(site) == ["Ben"]
    ben.http.post("/api/gate", json={"password": site.password})
    subscribe(ben, "ben")
    site.restart()
    assert ben.ask("me/push")["endpoint"].endswith("/ben")


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_the_host_is_told_when_the_player_in_turn_has_gone(site, how):
    ann, ben = gather(site, typed(player_deck=CALM))
    end_turn(ann)
    sent(site)
    site.restart()
    ben.http.delete(ben.path() if how == "leaves" else "/api/me")
    assert (reached(site), ann.ask("tables")[0]["your_move"]) == (["ann", "Ann"], True)


def test_a_damaged_key_is_replaced(site, browser):
    old = browser.ask("me/push")["key"]
    execute(site.storage.path, "UPDATE secrets SET value = substr(value, 1, 70) WHERE name = 'vapid'")
    site.restart()
    assert len({old, browser.ask("me/push")["key"], browser.ask("me/push")["key"]}) == 2


@pytest.mark.parametrize(
    "words", [["nothing://hunter2"], ["discord://hunter2"], ["hunter2"], ["json://a", "hunter2"]]
)
def test_a_bad_url_stops_the_start_and_is_not_shown(tmp_path, capsys, caplog, words):
    try:
        status = main(["serve", "--data", str(tmp_path / "data"), "--notify", *words])
    except SystemExit as stop:
        status = stop.code
    said = capsys.readouterr().err + caplog.text
    assert (status, "notify" in said, "hunter2" in said, list(tmp_path.iterdir())) == (2, True, False, [])


@pytest.mark.skipif(sys.platform != "linux", reason="It sends signals.")
def test_a_receiver_that_hangs_delays_neither_moves_nor_a_stop_and_a_kill_repeats_nothing(tmp_path, receiver):
    from server.test_process import ANN, BEN, HASTY
    from tasks.server import Server

    program = [sys.executable, "-c", HASTY.format(pong=120).replace("sys.exit", NO_GRACE)]
    receiver.answering.clear()
    with Server(
        tmp_path, program, {**os.environ, "STEMTIDE_NOTIFY": f"{receiver.channel}?rto=9999"}
    ) as server:
        wish = {
            "online": True,
            "name": "Ann",
            "options": {"events": [], "seed": 1},
            "settings": {"pace": "days"},
        }
        at = "/api/tables/" + server.ask("/api/tables", ANN, wish)["id"]
        server.ask(
            f"{at}/seat",
            BEN,
            {"target": "p2", "member": server.ask(f"{at}/join", BEN, {"name": "Ben"})["you"]},
        )
        wait_for(lambda: receiver.got)
        server.kill()
        server.start()
        table = server.ask(f"{at}/start", ANN, {})
        for _ in range(2):
            token = ANN if table["deciding"] == "p1" else BEN
            table = server.ask(
                f"{at}/moves", token, {"version": table["version"], "lines": ["pass", "continue"]}
            )
        wait_for(lambda: len(receiver.got) == 2)
        assert server.stop(signal.SIGINT) == 130
    assert ["to start" in body["message"] for _, body in receiver.got] == [True, False]
    assert "/channel" not in server.log.read_text()
