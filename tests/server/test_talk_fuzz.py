"""Whatever people say to bots, the game goes on, no bot fails, and the Bio-Terrorist hears none of it."""

import random

import pytest

from server.people import wait_for
from server.test_frames import some_line
from server.test_fuzz import TERRORIST, TIMES
from stemtide.registry import plugin

TABLES = [{"brink": True}, {**TERRORIST, "hands": "hidden"}, {"game": "cthulhu"}]


def talk_or_move(person, table, chance):
    teamwork, version = plugin(table["game"]).knowledge().teamwork, {"version": table["version"]}
    target = chance.choice(["p3", "p3", "p3", chance.choice(table["seats"])["seat"]])
    cards = [card for player in table["view"]["players"] for card in player["hand"]] or ["lima"]
    near = teamwork.roads.next_to[table["view"]["players"][2]["at"]]
    values = {"meet": near, "treat": teamwork.places.ids, "keep": cards, "hold": cards}
    kind, names = chance.choice([*values.items(), ("collect", teamwork.suits.ids)])
    flags = {"insist": chance.random() < 0.5, "withdraw": chance.random() < 0.1}
    commands = [("ask", {"target": target, kind: chance.choice(names), **flags})] * 4
    commands += [
        ("nod", {"target": target, "go": chance.random() < 0.5}),
        ("tell", chance.choice([{}, {"target": target}, {"cards": [chance.choice(cards)]}])),
        ("configure", {"settings": {chance.choice(["nod", "ask_events", "consent"]): chance.random() < 0.6}}),
        ("seat", {"target": "p3", "bot": chance.choice(["random", "novice"])}),
        ("configure", {"settings": {"pace": chance.choice(["live", "days"])}}),
        ("standing", {"answers": {"move": True, "other_cards": chance.choice(["hazard", "lend"])}}),
        ("undo", version),
    ]
    commands += [
        ("answer", {"request": each["id"], "allow": chance.random() < 0.7}) for each in table["requests"]
    ] * 9
    if plan := table["talk"]["plan"]:
        lines = chance.choice([plan["lines"][:2], ["pass"]])
        commands += [
            ("nod", {"target": "p3"}),
            ("propose", {**version, "lines": lines, "insist": flags["insist"]}),
        ] * 5
    if table["moves"]:
        commands += [("moves", {**version, "lines": [some_line(person, table, chance)]})] * 20
    return chance.choice(commands)


@pytest.mark.parametrize("options", TABLES * TIMES)
def test_whatever_is_said_sockets_memory_and_disk_agree(site, jobs_in_process, caplog, monkeypatch, options):
    monkeypatch.setattr("stemtide.server.bots.driver._LEAST_DECLINE_SECONDS", 0)
    seed = 1 if TIMES == 1 else random.getrandbits(32)
    print("seed", seed)
    chance = random.Random(seed)
    people = site.gather({**options, "players": 3, "seed": seed}, "Ann Ben Cat Tom")
    people[2].do("seat", target="p3", bot="novice")
    sockets = [person.listen() for person in people]
    live = site.lobby._open[people[0].table["id"]].live
    for _ in range(50):
        wait_for(lambda: not live._tasks)
        due = [
            index
            for index in (0, 1, 3)
            if sockets[index].drain() is not None and sockets[index].table["moves"]
        ]
        index = chance.choice(due * 3 + [0, 1, 2, 3])
        sockets[index].drain()
        table = sockets[index].table
        name, body = talk_or_move(people[index], table, chance)
        if sockets[index].send(name, **body)["type"] == "error":
            assert sockets[index].table == table
    wait_for(lambda: not live._tasks)
    for socket in sockets:
        socket.drain()
    hears = [any(each["code"] == "mate.said" for each in socket.table["chat"]) for socket in sockets]
    assert hears[2:] == [hears[0] and not table["secrets"]] * 2
    del site.lobby._open[people[0].table["id"]]  # so that it is read from the disk
    for person, socket in zip(people, sockets, strict=True):
        said = ["talk", "remarks", "chat", "requests", "proposals", "log"]
        assert [socket.table[key] for key in said] == [person.look()[key] for key in said]
    for socket in sockets:
        socket.close()
    assert not caplog.records
