"""Contests as people enter and play them."""

from server.people import QUICK


def organise(person, teams="Red Blue", options=QUICK, **wish):
    body = {"name": "Cup", "teams": teams.split(), "options": options, **wish}
    reply = person.http.post("/api/contests", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()["id"]


def try_team(person, contest, team, name="Ann"):
    return person.http.post(f"/api/contests/{contest}/join", json={"team": team, "name": name})


def enter(person, contest, team, name="Ann"):
    return person.took(try_team(person, contest, team, name))


def begin(person, contest, team, name="Ann"):
    """They play every seat of the team."""
    enter(person, contest, team, name)
    person.do("configure", settings={"window_seconds": None, "bot_seconds": 0})
    for seat in person.table["seats"]:
        if not seat["member"] and not seat["bot"]:
            person.sit(seat["seat"])
    person.do("start")
    return person


def page(person, contest):
    return person.ask(f"contests/{contest}")


def close(person, contest):
    reply = person.http.post(f"/api/contests/{contest}/close")
    assert reply.status_code == 200, reply.text
    return reply.json()


def column(shown, key):
    return [team[key] for team in shown["teams"]]


def play_turn(person):
    """They do as little as they can for one turn."""
    turn = person.table["view"]["turn"]
    while person.table["view"]["turn"] == turn and not person.table["result"]:
        person.play(
            next(each for each in person.offered() if each.split()[1] in ("pass", "continue", "discard"))
        )
